"""Put the details' values in the photos table, where search, the timeline and the map see them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from engine.catalog import facts
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.records.edits import Edit
from engine.records.facts import DateSource, Facts
from engine.workflows.describing.derived import with_place, with_time
from engine.workflows.places import zones

_BATCH = 4000  # photos whose facts are in memory at once


def show_edit(catalog: Catalog, edit: Edit) -> None:
    """Call in the transaction in which an edit was undone or done again."""
    show(catalog, list({p for row in edit.rows if row.table == "details" for p in row.photos}))


def show(catalog: Catalog, photos: Sequence[int]) -> None:
    """Call in the transaction in which their rows changed."""
    for some in batches(photos):
        rows = DetailTable(catalog.database).of_photos(some)
        shown = facts.facts_of(catalog.database, list(rows))
        show_rows(catalog, shown, {photo: rows[photo].values() for photo in rows})


def show_rows(
    catalog: Catalog, shown: Mapping[int, Facts], rows: Mapping[int, Iterable[DetailRow]]
) -> None:
    moved = False
    for photo, some in rows.items():
        old = shown[photo]
        new = with_details(old, some)
        facts.store(catalog.database, photo, old, new)
        moved |= (old.instant, old.taken) != (new.instant, new.taken)
    if moved:
        zones.settle(catalog)


def batches(photos: Sequence[int]) -> Iterator[Sequence[int]]:
    return (photos[start : start + _BATCH] for start in range(0, len(photos), _BATCH))


def with_details(old: Facts, rows: Iterable[DetailRow]) -> Facts:
    changes: dict[str, Any] = {}
    for row in rows:
        changes[row.name] = row.value
        if row.name == "date":
            changes["taken_from"] = DateSource(row.origin) if row.value else None
    new = replace(old, **changes)
    if (new.gps, new.location) != (old.gps, old.location):
        new = with_place(new)
    return with_time(new) if (new.gps, new.date) != (old.gps, old.date) else new
