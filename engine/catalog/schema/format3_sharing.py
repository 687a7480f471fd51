"""Format 3: the copies that were shared."""

SCRIPT = """
"""
