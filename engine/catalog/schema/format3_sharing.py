"""Format 3: the copies that were shared."""

SCRIPT = """
    CREATE TABLE shared_copies (
        size INTEGER NOT NULL,
        modified INTEGER NOT NULL,  -- in nanoseconds
        PRIMARY KEY (size, modified)
    ) WITHOUT ROWID;
"""
