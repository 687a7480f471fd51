"""Format 3 of the cache: the text that was read in pictures."""

SCRIPT = """
    -- A row's id is that of its picture's result. The lines are JSON.
    CREATE VIRTUAL TABLE picture_text USING fts5 (
        words, lines UNINDEXED, tokenize = 'ascii', columnsize = 0
    );
    CREATE VIRTUAL TABLE picture_text_words USING fts5vocab (picture_text, 'row');
    CREATE TRIGGER picture_text_delete AFTER DELETE ON results WHEN old.analyser = 'text'
        BEGIN DELETE FROM picture_text WHERE rowid = old.id; END;
"""
