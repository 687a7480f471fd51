"""Format 2: where a date came from, positions, places, videos and the camera's settings."""

SCRIPT = """
    ALTER TABLE photos ADD COLUMN taken_from TEXT;
    ALTER TABLE photos ADD COLUMN instant INTEGER;
    ALTER TABLE photos ADD COLUMN zone_assumed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE photos ADD COLUMN latitude REAL;
    ALTER TABLE photos ADD COLUMN longitude REAL;
    ALTER TABLE photos ADD COLUMN city TEXT;
    ALTER TABLE photos ADD COLUMN region TEXT;
    ALTER TABLE photos ADD COLUMN country TEXT;
    ALTER TABLE photos ADD COLUMN place_names TEXT;  -- JSON
    ALTER TABLE photos ADD COLUMN media TEXT NOT NULL DEFAULT 'photo';
    ALTER TABLE photos ADD COLUMN duration REAL;
    ALTER TABLE photos ADD COLUMN orientation INTEGER;
    ALTER TABLE photos ADD COLUMN exposure TEXT;     -- JSON
    ALTER TABLE photos ADD COLUMN lens TEXT;

    CREATE INDEX photos_by_place ON photos (country, region, city)
        WHERE coalesce(country, region, city) IS NOT NULL;
    CREATE INDEX photos_by_place_names ON photos (place_names) WHERE place_names IS NOT NULL;
    CREATE INDEX photos_by_instant ON photos (zone_assumed, instant) WHERE instant IS NOT NULL;

    CREATE TRIGGER photos_update_facts AFTER UPDATE ON photos
    WHEN (old.latitude, old.longitude, old.city, old.region, old.country, old.place_names,
          old.media, old.orientation)
        IS NOT (new.latitude, new.longitude, new.city, new.region, new.country, new.place_names,
                new.media, new.orientation)
    BEGIN UPDATE revisions SET photos = photos + 1; END;

    -- Format 1 kept none of this, so the next scan reads every photo again.
    UPDATE photos SET stamp = NULL;
"""
