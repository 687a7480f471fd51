"""Triggers that count a table's changes in its column of `revisions`."""


def count_changes(table: str, columns: str = "") -> str:
    """Triggers. With `columns`, an update counts only if it changes one of those."""
    changed = " OR ".join(f"old.{name} IS NOT new.{name}" for name in columns.split()) or "1"
    return "".join(
        f"""CREATE TRIGGER {table}_{event} AFTER {event} ON {table} WHEN {condition}
            BEGIN UPDATE revisions SET {table} = {table} + 1; END;"""
        for event, condition in (("insert", "1"), ("delete", "1"), ("update", changed))
    )
