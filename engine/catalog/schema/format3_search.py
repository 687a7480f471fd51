"""Format 3: a row of words for each text of a photo, and indexes of cameras and lenses."""

SLOTS = 64  # a photo's rows in `photo_text` have the ids from its own times this

SCRIPT = f"""
    DROP TRIGGER photo_text_delete;
    DROP TABLE photo_text_words;
    DROP TABLE photo_text;

    -- The words are `text.tokens.stems`, joined by spaces.
    CREATE VIRTUAL TABLE photo_text USING fts5 (
        field, words, tokenize = "ascii tokenchars '_'", columnsize = 0
    );
    CREATE VIRTUAL TABLE photo_text_words USING fts5vocab (photo_text, 'col');
    INSERT OR IGNORE INTO photo_text_queue SELECT id FROM photos;
    CREATE TRIGGER photo_text_details AFTER UPDATE OF texts ON photos
        WHEN old.texts IS NOT new.texts
        BEGIN INSERT INTO photo_text_queue VALUES (new.id) ON CONFLICT DO NOTHING; END;
    CREATE TRIGGER photo_text_delete AFTER DELETE ON photos BEGIN
        DELETE FROM photo_text WHERE rowid BETWEEN old.id * {SLOTS} AND (old.id + 1) * {SLOTS} - 1;
        DELETE FROM photo_text_queue WHERE photo = old.id;
    END;

    CREATE INDEX photos_by_camera ON photos (camera) WHERE camera IS NOT NULL;
    CREATE INDEX photos_by_lens ON photos (lens) WHERE lens IS NOT NULL;
"""
