"""Format 2: a revision for the photo index and the place index, which a rating does not touch."""

_INDEXED = """folder name presence identity raw_partner width height orientation media modified
    taken instant latitude longitude city region country place_names"""
_CHANGED = " OR ".join(f"old.{name} IS NOT new.{name}" for name in _INDEXED.split())

SCRIPT = "ALTER TABLE revisions ADD COLUMN indexed DEFAULT 0;" + "".join(
    f"""CREATE TRIGGER indexed_{event} AFTER {event} ON photos WHEN {condition}
        BEGIN UPDATE revisions SET indexed = indexed + 1; END;"""
    for event, condition in (("insert", "1"), ("delete", "1"), ("update", _CHANGED))
)
