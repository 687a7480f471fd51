"""Change the details of many photos as one edit."""

from collections.abc import Mapping
from functools import cache

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable, to_column
from engine.catalog.facts import facts_of
from engine.geography.names import places_named
from engine.geography.stated import recognised
from engine.records.details import DetailValue, Location, Origin
from engine.records.edits import Edit
from engine.records.facts import Facts
from engine.records.places import Place, Position
from engine.workflows.describing.derived import names_at, place_at
from engine.workflows.describing.showing import batches, show_rows
from engine.workflows.describing.values import checked


def change(
    catalog: Catalog, values: Mapping[int, Mapping[str, DetailValue]], origin: Origin = Origin.USER
) -> Edit:
    """Give each photo its values, by the details' names. One that it has already is no change."""
    check = cache(checked)
    with catalog.editing() as edit:
        for photos in batches(list(values)):
            wanted = {
                p: {name: check(name, one) for name, one in values[p].items()} for p in photos
            }
            _change_some(catalog, edit, wanted, origin)
    return edit


def place(
    catalog: Catalog,
    positions: Mapping[int, Position | None],
    place: Place | None = None,
    origin: Origin = Origin.USER,
) -> Edit:
    """Set or remove positions, and the names of the place with them.

    The names are those of `place` if the user chose one, and else the gazetteer's.
    """
    with catalog.editing():
        values: dict[int, dict[str, DetailValue]] = {}
        for photo, facts in facts_of(catalog.database, list(positions)).items():
            position = positions[photo]
            checked("gps", position)
            names = Location.of(place) if place else _names_for(position, facts)
            values[photo] = {"gps": position, "location": names}
        return change(catalog, values, origin)


def _change_some(
    catalog: Catalog, edit: Edit, values: Mapping[int, Mapping[str, DetailValue]], origin: Origin
) -> None:
    table, photos = DetailTable(catalog.database), list(values)
    shown, rows = facts_of(catalog.database, photos), table.of_photos(photos)
    changed = [
        (photo, name, value)
        for photo, facts in shown.items()
        for name, value in values[photo].items()
        if (value or None) != (getattr(facts, name) or None)
    ]
    started: dict[int, list[DetailRow]] = {}
    for photo, name, _ in changed:
        if name not in rows.get(photo, ()):
            started.setdefault(photo, []).append(_as_read(shown[photo], name))
    table.store(started)
    new: dict[int, list[DetailRow]] = {}
    for photo, name, value in changed:
        columns = {"value": to_column(value), "origin": origin.value}
        catalog.edits.change_row(edit, "details", {"photo": photo, "name": name}, columns, [photo])
        new.setdefault(photo, []).append(DetailRow(name, value, None, origin))
    show_rows(catalog, shown, new)


def _names_for(position: Position | None, old: Facts) -> Location | None:
    """Names that were typed for a photo without a position stay, unless they contradict it."""
    if position and position == old.gps:
        return old.location
    located = place_at(position)
    if located and old.location and not old.gps:
        stated = recognised(old.location.place or Place(), located)
        is_unknown_town = bool(stated.city) and not places_named(stated.city or "")
        if stated == located or (is_unknown_town and stated.country == located.country):
            return old.location
    return names_at(position)


def _as_read(facts: Facts, name: str) -> DetailRow:
    value = getattr(facts, name)
    return DetailRow(name, value, value, (name == "date" and facts.taken_from) or Origin.PHOTO)
