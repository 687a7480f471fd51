"""Format 2 of the cache: where the analysers' results lie in their files."""

SCRIPT = """
    CREATE TABLE result_sets (
        analyser TEXT PRIMARY KEY,
        layout TEXT NOT NULL,      -- of its columns
        generation TEXT NOT NULL,  -- names its files, in which a row never changes
        rows INTEGER NOT NULL,
        removals INTEGER NOT NULL  -- grows when results are dropped or given another identity
    );

    CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        analyser TEXT NOT NULL,
        identity INTEGER NOT NULL,
        version TEXT NOT NULL,
        orientation INTEGER,       -- in which the picture was seen; NULL if that is not known
        first_row INTEGER NOT NULL,
        row_count INTEGER NOT NULL,
        UNIQUE (identity, analyser)
    );
    CREATE INDEX results_by_version ON results (analyser, version, identity, orientation);
    CREATE INDEX vectors_by_picture ON vectors (content);
"""
