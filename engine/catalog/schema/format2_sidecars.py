"""Format 2: the ratings, captions and rotations that the user made."""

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

    CREATE TRIGGER details_value AFTER UPDATE OF value ON details BEGIN
        UPDATE photos SET rating = new.value WHERE id = new.photo AND new.name = 'rating';
        UPDATE photos SET caption = new.value WHERE id = new.photo AND new.name = 'caption';
        -- Orientations from 5 up show the picture sideways.
        UPDATE photos SET width = height, height = width
            WHERE id = new.photo AND new.name = 'orientation'
            AND (ifnull(orientation, 1) >= 5) != (ifnull(new.value, 1) >= 5);
        UPDATE photos SET orientation = new.value WHERE id = new.photo AND new.name = 'orientation';
    END;
    CREATE TRIGGER details_saved AFTER UPDATE OF saved ON details WHEN old.saved IS NOT new.saved
        BEGIN UPDATE revisions SET tags = tags + 1; END;
"""
