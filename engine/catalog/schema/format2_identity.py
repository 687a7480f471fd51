"""Format 2: a photo is its picture, not its name."""

SCRIPT = """
    ALTER TABLE photos RENAME COLUMN content TO identity;
"""
