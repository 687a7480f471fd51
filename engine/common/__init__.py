"""Errors and small helpers that every layer shares."""
