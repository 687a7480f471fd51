"""Format 3: what keeps a guess from destroying work."""

SCRIPT = """
"""
