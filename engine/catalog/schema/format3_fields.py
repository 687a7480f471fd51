"""Format 3: the fields that describe a photo."""

SCRIPT = """
    ALTER TABLE photos ADD COLUMN texts TEXT;     -- JSON: the text fields that have no column
    ALTER TABLE photos ADD COLUMN location TEXT;  -- JSON: the place's names, as they were stated
    ALTER TABLE photos ADD COLUMN date TEXT;      -- see `records.dates`
    UPDATE photos SET date = iif(
        zone_assumed, strftime('%Y-%m-%dT%H:%M:%SZ', instant, 'unixepoch'), taken
    );
    CREATE TRIGGER photos_update_details AFTER UPDATE OF texts, location, date ON photos
        WHEN (old.texts, old.location, old.date) IS NOT (new.texts, new.location, new.date)
        BEGIN UPDATE revisions SET photos = photos + 1; END;

    -- Format 2 had rows only for what the user edited, and showed them by a trigger.
    ALTER TABLE details ADD COLUMN origin TEXT NOT NULL DEFAULT 'user';
    DROP TRIGGER details_value;
"""
