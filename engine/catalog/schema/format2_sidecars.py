"""Format 2: ratings, captions and rotations that the user made, and finer keyword keys."""

SCRIPT = """
    -- Like a tag, a detail has what the user says and what the files say. `name` is its column
    -- in photos, which the trigger keeps at the user's value so that search and sorting see it.
    CREATE TABLE details (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        name TEXT NOT NULL,
        value,
        saved,
        PRIMARY KEY (photo, name)
    ) WITHOUT ROWID;
    CREATE INDEX unsaved_details ON details (photo) WHERE value IS NOT saved;
"""
