"""Format 2: what the user and the photos' metadata say about faces.

A face is known by where it is, so that all of this outlasts the cache and the face model. `spot`
packs a video's frame and a box in the picture as stored, before any turning: see `common.spots`.
"""

_TABLES = """
    -- A name counts only while the photo has the keyword.
    CREATE TABLE face_names (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        spot INTEGER NOT NULL,
        keyword INTEGER NOT NULL REFERENCES keywords,
        accepted INTEGER NOT NULL,  -- 0 for "not this person"
        PRIMARY KEY (photo, spot, keyword)
    ) WITHOUT ROWID;
    CREATE INDEX face_names_by_keyword ON face_names (keyword);

    -- The faces of groups that the user merged, split or hid.
    CREATE TABLE face_groups (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        spot INTEGER NOT NULL,
        number INTEGER NOT NULL,
        hidden INTEGER NOT NULL,
        PRIMARY KEY (photo, spot)
    ) WITHOUT ROWID;

    -- The named regions in the photo and its sidecars, as last read or written.
    CREATE TABLE face_regions (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        spot INTEGER NOT NULL,
        name TEXT NOT NULL,
        face INTEGER,  -- the spot and the keyword in face_names that it stands for, once it does
        keyword INTEGER REFERENCES keywords,
        PRIMARY KEY (photo, spot, name)
    ) WITHOUT ROWID;
    CREATE INDEX new_face_regions ON face_regions (photo) WHERE face IS NULL;

    ALTER TABLE revisions ADD COLUMN faces DEFAULT 0;
"""

SCRIPT = _TABLES + "".join(
    f"""CREATE TRIGGER {table}_{event} AFTER {event} ON {table}
        BEGIN UPDATE revisions SET faces = faces + 1; END;"""
    for table in ("face_names", "face_groups", "face_regions")
    for event in ("insert", "delete", "update")
)
