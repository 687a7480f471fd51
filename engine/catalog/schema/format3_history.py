"""Format 3: the history of edits."""

SCRIPT = """
"""
