"""Format 3: the fields that describe a photo."""

SCRIPT = """
"""
