"""Format 2: a keyword's kind and concept, and what edits leave behind."""

SCRIPT = """
    -- Both are what the user set. NULL leaves them to Tagloom; an empty concept means none.
    ALTER TABLE keywords ADD COLUMN kind TEXT;
    ALTER TABLE keywords ADD COLUMN concept TEXT;

    -- Photos that "export after every edit" has yet to write.
    CREATE TABLE export_queue (
        ticket INTEGER PRIMARY KEY AUTOINCREMENT,
        photo INTEGER NOT NULL UNIQUE REFERENCES photos ON DELETE CASCADE
    );
    INSERT INTO export_queue (photo)
        SELECT DISTINCT photo FROM tags
        WHERE saved != (CASE state WHEN 2 THEN 0 ELSE state END)
        AND (SELECT value FROM settings WHERE name = 'export_after_edit') = 'true';

    -- A restore draws a new number, since ids mean other things afterwards.
    CREATE TABLE history (generation INTEGER NOT NULL);
    INSERT INTO history VALUES (random());
"""
