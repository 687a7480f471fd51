"""Format 3: what search looks through."""

SCRIPT = """
"""
