"""Suggestions, their reasons and review. All of it only reads a snapshot."""
