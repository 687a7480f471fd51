"""Format 2: the words of file names and captions, and keys that tell ß from ss."""

SCRIPT = """
    UPDATE keywords SET key = keyword_key(path) WHERE key != keyword_key(path);

    -- A row's id is its photo's. The text is `common.tokens`, joined by spaces.
    CREATE VIRTUAL TABLE photo_text USING fts5 (name, caption, tokenize = 'ascii', columnsize = 0);
    CREATE VIRTUAL TABLE photo_text_words USING fts5vocab (photo_text, 'row');

    -- SQL cannot split words as Tagloom does, so triggers only list the photos to index.
    CREATE TABLE photo_text_queue (photo INTEGER PRIMARY KEY);
    INSERT INTO photo_text_queue SELECT id FROM photos;
    CREATE TRIGGER photo_text_insert AFTER INSERT ON photos
        BEGIN INSERT INTO photo_text_queue VALUES (new.id) ON CONFLICT DO NOTHING; END;
    CREATE TRIGGER photo_text_update AFTER UPDATE OF name, caption ON photos
        WHEN old.name IS NOT new.name OR old.caption IS NOT new.caption
        BEGIN INSERT INTO photo_text_queue VALUES (new.id) ON CONFLICT DO NOTHING; END;
    CREATE TRIGGER photo_text_delete AFTER DELETE ON photos BEGIN
        DELETE FROM photo_text WHERE rowid = old.id;
        DELETE FROM photo_text_queue WHERE photo = old.id;
    END;
"""
