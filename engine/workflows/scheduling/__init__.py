"""Runs work on a few threads, the most urgent first, and announces what happens."""
