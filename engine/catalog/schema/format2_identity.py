"""Format 2: a photo is its picture, not its name."""

from engine.catalog.schema.triggers import count_changes

_KEPT = """id, folder, name, folded_folder, folded_name, stamp, raw_partner, width, height, error,
    sidecar_error, export_error, modified, taken, camera, rating, label, caption, people"""

# The table is made anew, since SQLite cannot drop format 1's UNIQUE (folder, name).
SCRIPT = f"""
    CREATE TABLE new_photos (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        folder BLOB NOT NULL,  -- names are the file system's own bytes, which need not be UTF-8
        name BLOB NOT NULL,
        displaced INTEGER NOT NULL DEFAULT 0,  -- its own id, once another photo has its path
        folded_folder TEXT NOT NULL,
        folded_name TEXT NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0,
        arrived INTEGER NOT NULL DEFAULT 0,  -- when the scan that found it began, in nanoseconds
        stamp TEXT,           -- of the photo and its sidecars when last read
        inode INTEGER,        -- when it was found; it tells identical copies apart after a move
        unplaced INTEGER NOT NULL DEFAULT 0,  -- a scan has yet to decide which photo this file is
        identity INTEGER,
        by_bytes INTEGER NOT NULL DEFAULT 0,  -- the identity is still format 1's hash of the file
        shot TEXT,            -- the capture time and camera in the file itself, if it has both
        raw_partner INTEGER,  -- the other file of a RAW and JPEG pair or a Live Photo
        width INTEGER,
        height INTEGER,
        error TEXT,
        sidecar_error TEXT,
        export_error TEXT,
        modified TEXT,
        taken TEXT,
        camera TEXT,
        rating INTEGER,
        label TEXT,
        caption TEXT,
        people TEXT,          -- JSON
        UNIQUE (folder, name, displaced)
    );
    INSERT INTO new_photos ({_KEPT}, presence, identity, by_bytes, shot)
        SELECT {_KEPT}, presence + (presence >= 2), content, content NOT NULL,
            taken || ' ' || camera
        FROM photos;
    DROP TABLE photos;
    ALTER TABLE new_photos RENAME TO photos;

    CREATE INDEX photos_by_identity ON photos (identity);
    CREATE INDEX photos_by_bytes ON photos (presence) WHERE by_bytes;
    CREATE INDEX photos_by_partner ON photos (raw_partner) WHERE raw_partner IS NOT NULL;
    CREATE INDEX photos_with_people ON photos (people) WHERE people IS NOT NULL;
""" + count_changes(
    "photos",
    "folder name presence identity raw_partner error sidecar_error export_error"
    " modified taken camera rating label caption people",
)
