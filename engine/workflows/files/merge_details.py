"""The three-way merge of a photo's details."""

from typing import cast

from engine.catalog import facts
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.media.details.formats import FORMATS
from engine.media.details.in_sidecars import brought_back
from engine.media.xmp.facts import read_facts
from engine.records.details import Origin
from engine.records.facts import DateSource, Facts
from engine.records.places import Position
from engine.workflows.describing.derived import names_at
from engine.workflows.describing.showing import with_details
from engine.workflows.files.reading import Reading

_BESIDE_THE_PHOTO = (Origin.SIDECAR, Origin.TAKEOUT)
_DECIDED = (Origin.USER, Origin.CATALOGUE)
_WEAK = (DateSource.NAME, DateSource.EDITED)
# Stripping a photo is how people remove its position, and a turn belongs to the pixels.
_OUTLAST_AN_EDITOR = FORMATS.keys() - {"gps", "location", "orientation"}


def merge_details(
    catalog: Catalog, photo: int, reading: Reading, before: Facts | None, *, lost_a_sidecar: bool
) -> None:
    """Call once the reading is recorded. `before` are the facts that it has replaced."""
    table, now = DetailTable(catalog.database), reading.file.facts
    old = table.of_photo(photo)
    rows = dict(old)
    if reading.embedded and reading.sidecars is not None:  # else all is taken to be as it was
        lost = _lost_with_their_file(before, reading, lost_a_sidecar) if before else {}
        for found in _found(reading, reading.embedded.facts):
            if row := old.get(found.name):
                is_takeouts = row.origin is Origin.TAKEOUT
                is_lost = not reading.has_companions if is_takeouts else lost_a_sidecar
                rows[found.name] = _merged(row, found, is_lost)
            elif row := lost.get(found.name):
                rows[found.name] = row._replace(saved=found.value)
            elif found.origin in _BESIDE_THE_PHOTO:
                rows[found.name] = found
        for sidecar in reading.sidecars:
            for name, value in brought_back(sidecar.packet).items():
                rows |= {name: old[name]._replace(saved=value)} if name in old else {}
        rows |= _names_of_a_moved_position(before, rows)
    if changed := [row for name, row in rows.items() if row != old.get(name)]:
        table.store({photo: changed})
    if rows and (shown := with_details(now, rows.values())) != now:
        facts.store(catalog.database, photo, now, shown)


def remember_own(catalog: Catalog, photo: int) -> None:
    """Call when an editor has saved the photo again. What it dropped, nobody removed."""
    table, known = DetailTable(catalog.database), facts.facts_of(catalog.database, [photo])[photo]
    names = _OUTLAST_AN_EDITOR - table.of_photo(photo).keys()
    names -= {"date"} if known.taken_from in _WEAK else set()
    values = {name: getattr(known, name) for name in names}
    table.store({photo: [DetailRow(n, v, None, Origin.SIDECAR) for n, v in values.items() if v]})


def _found(reading: Reading, own: Facts) -> list[DetailRow]:
    """Each detail as the files have it now. `own` is what the photo itself says."""
    now, rows = reading.file.facts, []
    in_sidecars = None
    for name, format_ in FORMATS.items():
        value = getattr(now, name)
        origin: Origin | DateSource
        if name == "date" and now.taken_from:
            origin = now.taken_from
        elif value == getattr(own, name) or format_.same(value, getattr(own, name)):
            origin = Origin.PHOTO
        else:
            in_sidecars = in_sidecars or [read_facts(one.own) for one in reading.sidecars or ()]
            is_sidecars = value is None or any(getattr(f, name) == value for f in in_sidecars)
            origin = Origin.SIDECAR if is_sidecars else Origin.TAKEOUT
        rows.append(DetailRow(name, value, value, origin))
    return rows


def _merged(row: DetailRow, found: DetailRow, lost_its_file: bool) -> DetailRow:
    """A change in the files wins, unless ours is yet to be exported or its file is gone."""
    same, is_pending = FORMATS[row.name].same, row.value != row.saved
    if is_pending and same(row.saved, found.value):
        return row
    if same(row.value, found.value):
        origin = row.origin if row.origin in _DECIDED else found.origin
        return row._replace(saved=row.value, origin=origin)
    is_stated = found.value is not None and found.origin not in _WEAK
    ours_wins = lost_its_file and not (is_stated and found.origin == Origin.SIDECAR)
    if is_pending:  # what is merely remembered gives way to a new statement
        ours_wins |= not (is_stated and row.origin in _BESIDE_THE_PHOTO)
    return row._replace(saved=found.value) if ours_wins else found


def _names_of_a_moved_position(
    before: Facts | None, rows: dict[str, DetailRow]
) -> dict[str, DetailRow]:
    """Names that Tagloom gave a position follow it when another program moves it."""
    position, names = rows.get("gps"), rows.get("location")
    if not (before and position and names and names.origin is Origin.USER):
        return {}
    if position.value == before.gps or not before.location == names.value == names_at(before.gps):
        return {}
    return {"location": names._replace(value=names_at(cast(Position | None, position.value)))}


def _lost_with_their_file(
    before: Facts, reading: Reading, lost_a_sidecar: bool
) -> dict[str, DetailRow]:
    """The values that nobody removed: a sidecar is gone, or a tool has dropped all metadata."""
    now = reading.file.facts
    was_stripped = bool(before.camera) and not now.camera
    if not (lost_a_sidecar or was_stripped):
        return {}
    names = [name for name in FORMATS if getattr(before, name) and not getattr(now, name)]
    if lost_a_sidecar and before.taken_from is DateSource.SIDECAR is not now.taken_from:
        names.append("date")
    return {
        name: DetailRow(name, getattr(before, name), None, Origin.SIDECAR)
        for name in names
        if lost_a_sidecar or name in _OUTLAST_AN_EDITOR
    }
