"""Format 3: what is read from files, and places."""

SCRIPT = """
"""
