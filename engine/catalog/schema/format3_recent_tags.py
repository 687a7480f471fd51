"""Format 3: which photos the latest changes of tags were on, so that a click reads only those."""

SLOTS = 64

_CHANGED = (("insert", "new"), ("delete", "old"), ("update", "new"))

SCRIPT = f"""
    CREATE TABLE recent_tags (slot INTEGER PRIMARY KEY, revision INTEGER, photo_id INTEGER);
    INSERT INTO recent_tags (slot) VALUES {", ".join(f"({slot})" for slot in range(SLOTS))};
""" + "".join(
    f"""DROP TRIGGER tags_{event};
        CREATE TRIGGER tags_{event} AFTER {event} ON tags BEGIN
            UPDATE revisions SET tags = tags + 1;
            UPDATE recent_tags SET revision = (SELECT tags FROM revisions), photo_id = {row}.photo
                WHERE slot = (SELECT tags % {SLOTS} FROM revisions);
        END;"""
    for event, row in _CHANGED
)
