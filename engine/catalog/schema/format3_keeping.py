"""Format 3: what keeps a guess from destroying work."""

_OF_A_PHOTO = "photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE"

SCRIPT = f"""
    -- Of the photo's own file when it was last read: its stamp, the orientation that it states,
    -- and the kinds of metadata in it, as bits. Format 2 can tell only the first of those.
    ALTER TABLE photos ADD COLUMN file_stamp TEXT;
    ALTER TABLE photos ADD COLUMN own_orientation INTEGER;
    ALTER TABLE photos ADD COLUMN metadata INTEGER NOT NULL DEFAULT 0;
    -- Of all the image data: the identity if that covers all, else NULL until two files share it.
    ALTER TABLE photos ADD COLUMN full_hash INTEGER;
    ALTER TABLE photos ADD COLUMN in_cloud INTEGER NOT NULL DEFAULT 0;
    -- When the newest of its sidecars so far was changed, in nanoseconds. An older one is outdated.
    ALTER TABLE photos ADD COLUMN sidecar_time INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX absent_photos_by_name ON photos (name) WHERE presence;
    CREATE INDEX photos_in_cloud ON photos (folder) WHERE in_cloud;
    CREATE INDEX unreadable_photos ON photos (presence) WHERE error NOT NULL;

    -- Format 3 reads more, so the next scan reads every photo again.
    UPDATE photos SET stamp = 'again ' || stamp, metadata = shot NOT NULL;

    -- The versions of the code that gave the stored errors.
    CREATE TABLE readers (versions TEXT NOT NULL);
    INSERT INTO readers VALUES ('');

    -- The keywords that someone took off a photo, which no copy may bring back.
    CREATE TABLE removals (
        {_OF_A_PHOTO},
        keyword INTEGER NOT NULL REFERENCES keywords ON DELETE CASCADE,
        PRIMARY KEY (photo, keyword)
    ) WITHOUT ROWID;
    INSERT INTO removals SELECT photo, keyword FROM tags
        WHERE state NOT IN (1, 3) AND (saved OR removed_elsewhere);
    CREATE TRIGGER tag_taken_off AFTER UPDATE OF state ON tags
        WHEN old.state IN (1, 3) AND new.state NOT IN (1, 3)
        BEGIN INSERT INTO removals VALUES (new.photo, new.keyword) ON CONFLICT DO NOTHING; END;
    CREATE TRIGGER tag_put_on AFTER UPDATE OF state ON tags WHEN new.state IN (1, 3)
        BEGIN DELETE FROM removals WHERE photo = new.photo AND keyword = new.keyword; END;

    -- The last change that an export made to each keyword, detail and face region.
    CREATE TABLE exported (
        {_OF_A_PHOTO},
        kind TEXT NOT NULL,
        name TEXT NOT NULL,
        value,
        mark INTEGER NOT NULL,  -- random, so that a change differs from the same one made before
        PRIMARY KEY (photo, kind, name)
    ) WITHOUT ROWID;

    -- Digests of what its files have held, by which a backup is known. See `Fate`.
    CREATE TABLE file_versions (
        {_OF_A_PHOTO}, mark INTEGER NOT NULL, fate INTEGER NOT NULL, PRIMARY KEY (photo, mark)
    ) WITHOUT ROWID;
    CREATE INDEX file_versions_by_mark ON file_versions (mark);

    -- The identities that a photo had before an editor saved it again.
    CREATE TABLE earlier_pictures (
        {_OF_A_PHOTO}, identity INTEGER NOT NULL, PRIMARY KEY (photo, identity)
    ) WITHOUT ROWID;

    -- JSON: the values in a sidecar beside the photo that are another picture's.
    CREATE TABLE foreign_values (
        {_OF_A_PHOTO}, role TEXT NOT NULL, marks TEXT NOT NULL, PRIMARY KEY (photo, role)
    ) WITHOUT ROWID;

    -- What was set aside on a guess. One that the user has seen stays, so as not to come again.
    CREATE TABLE notices (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        {_OF_A_PHOTO},
        kind TEXT NOT NULL,
        subject BLOB NOT NULL,
        seen INTEGER NOT NULL DEFAULT 0,
        UNIQUE (photo, kind, subject)
    );
""" + "".join(
    f"""CREATE TRIGGER {name} AFTER {event} BEGIN UPDATE revisions SET photos = photos + 1; END;"""
    for name, event in (
        ("notices_insert", "INSERT ON notices"),
        ("notices_update", "UPDATE ON notices"),
        ("notices_delete", "DELETE ON notices"),
        ("photos_to_cloud", "UPDATE OF in_cloud ON photos WHEN old.in_cloud != new.in_cloud"),
    )
)
