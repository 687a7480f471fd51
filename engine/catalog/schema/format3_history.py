"""Format 3: the history of edits, corrections of other programs' names, and imports."""

_NEWEST = "(SELECT max(id) FROM edits)"


def _note_change_elsewhere(name: str, event: str, condition: str, subject: str, value: str) -> str:
    return f"""CREATE TRIGGER {name} AFTER {event} WHEN {condition} AND {_NEWEST} NOT NULL BEGIN
        INSERT INTO changed_elsewhere VALUES (new.photo, {subject}, {value}, {_NEWEST})
        ON CONFLICT DO UPDATE SET value = excluded.value, after_edit = excluded.after_edit; END;"""


SCRIPT = (
    """
    CREATE TABLE edits (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        made TEXT NOT NULL,       -- ISO 8601, with the offset
        deeds TEXT NOT NULL,      -- JSON
        photos INTEGER NOT NULL,  -- how many
        undoes INTEGER,
        is_redo INTEGER NOT NULL
    );
    CREATE TABLE edit_changes (
        edit INTEGER PRIMARY KEY REFERENCES edits ON DELETE CASCADE,
        packed BLOB NOT NULL      -- see `catalog.packed_edits`
    );

    -- Two rows of photos turned out to be one photo. The edits so far that name one mean the other.
    CREATE TABLE edit_heirs (
        former INTEGER NOT NULL, heir INTEGER NOT NULL, after_edit INTEGER NOT NULL
    );

    -- What another program last changed, which no undo of an earlier edit may take back.
    CREATE TABLE changed_elsewhere (
        photo INTEGER NOT NULL,
        subject NOT NULL,         -- a keyword's id, a detail's name, or 'pixels'
        value,                    -- that the detail got
        after_edit INTEGER NOT NULL,
        PRIMARY KEY (photo, subject)
    ) WITHOUT ROWID;
    CREATE INDEX changed_elsewhere_by_edit ON changed_elsewhere (after_edit);

    -- A name in the photo's files that stands for a keyword: see `catalog.stated_people`.
    CREATE TABLE stated_people (
        photo INTEGER NOT NULL REFERENCES photos ON DELETE CASCADE,
        name TEXT NOT NULL,
        keyword INTEGER NOT NULL REFERENCES keywords,
        saved TEXT,                -- what the last export made of the name; NULL if it took it off
        applied INTEGER NOT NULL,  -- whether the photo had the keyword then
        PRIMARY KEY (photo, name)
    ) WITHOUT ROWID;
    CREATE TRIGGER stated_people_update AFTER UPDATE ON stated_people
        BEGIN UPDATE revisions SET faces = faces + 1; END;

    -- What catalogues have offered: see `catalog.imported`.
    CREATE TABLE imported (
        photo INTEGER PRIMARY KEY REFERENCES photos ON DELETE CASCADE,
        offered TEXT NOT NULL,  -- JSON
        given TEXT NOT NULL     -- JSON
    );
    CREATE TABLE imported_keywords (key TEXT PRIMARY KEY, offered INTEGER NOT NULL) WITHOUT ROWID;
    """
    + _note_change_elsewhere(
        "tag_removed_elsewhere", "INSERT ON tags", "new.removed_elsewhere", "new.keyword", "NULL"
    )
    # An export makes `saved` the user's value, and a lost sidecar leaves a saved value standing.
    + _note_change_elsewhere(
        "detail_changed_elsewhere",
        "UPDATE OF saved ON details",
        """new.saved IS NOT old.saved AND new.saved IS NOT old.value
           AND (new.value IS new.saved OR (old.value IS NOT old.saved AND new.saved NOT NULL))""",
        "new.name",
        "new.saved",
    )
)
