"""Format 1 of the library and of its cache. It is released, and never changes."""

from engine.catalog.schema.triggers import count_changes

LIBRARY = (
    """
    CREATE TABLE folders (path BLOB PRIMARY KEY, excluded INTEGER NOT NULL) WITHOUT ROWID;

    -- Names are the file system's own bytes, which need not be UTF-8.
    CREATE TABLE photos (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        folder BLOB NOT NULL,
        name BLOB NOT NULL,
        folded_folder TEXT NOT NULL,
        folded_name TEXT NOT NULL,
        presence INTEGER NOT NULL DEFAULT 0,
        stamp TEXT,           -- of the photo and its sidecars when last read
        content INTEGER,
        raw_partner INTEGER,  -- the RAW file of the same shot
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
        UNIQUE (folder, name)
    );
    CREATE INDEX photos_by_content ON photos (content);
    CREATE INDEX photos_by_partner ON photos (raw_partner) WHERE raw_partner IS NOT NULL;
    CREATE INDEX photos_with_people ON photos (people) WHERE people IS NOT NULL;

    -- JSON: each keyword field of the photo and its sidecars as last read or written.
    CREATE TABLE sources (photo INTEGER PRIMARY KEY REFERENCES photos, fields TEXT NOT NULL);

    CREATE TABLE keywords (
        id INTEGER PRIMARY KEY,
        key TEXT NOT NULL UNIQUE,
        path TEXT NOT NULL,
        listed INTEGER NOT NULL DEFAULT 0,
        category INTEGER NOT NULL DEFAULT 0,
        synonyms TEXT NOT NULL DEFAULT '[]',
        never_suggest INTEGER NOT NULL DEFAULT 0
    );

    CREATE TABLE tags (
        photo INTEGER NOT NULL REFERENCES photos,
        keyword INTEGER NOT NULL REFERENCES keywords,
        state INTEGER NOT NULL DEFAULT 0,  -- what the user says
        saved INTEGER NOT NULL DEFAULT 0,  -- what the files say
        removed_elsewhere INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (photo, keyword)
    ) WITHOUT ROWID;
    CREATE INDEX tags_by_keyword ON tags (keyword, state);

    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

    -- Tells what is held in memory that a table has changed, in this process or another.
    CREATE TABLE revisions (photos, keywords, tags, settings);
    INSERT INTO revisions VALUES (0, 0, 0, 0);
    """
    + count_changes(
        "photos",
        "folder presence content raw_partner error sidecar_error export_error"
        " modified taken camera rating label caption people",
    )
    + count_changes("keywords")
    + count_changes("tags")
    + count_changes("settings")
)

CACHE = """
    CREATE TABLE thumbnails (
        content INTEGER PRIMARY KEY, made_by TEXT NOT NULL, jpeg BLOB NOT NULL
    );

    CREATE TABLE vectors (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,    -- vectors of one space can be compared
        content INTEGER NOT NULL,
        made_by TEXT NOT NULL,
        vector BLOB NOT NULL,   -- float16
        code_stamp TEXT,        -- names the dictionary of the code
        code BLOB,              -- float16
        UNIQUE (space, content)
    );
    CREATE INDEX vectors_by_maker ON vectors (space, made_by, content);

    CREATE TABLE words (
        space TEXT NOT NULL, text TEXT NOT NULL, vector BLOB NOT NULL, PRIMARY KEY (space, text)
    );
    """
