"""Keep what older files say from passing for an edit, as when a backup drive is plugged in."""

import time
from dataclasses import replace

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailRow, DetailTable
from engine.catalog.notices import Notices
from engine.catalog.schema.states import UNSURE
from engine.catalog.tags import TagRow
from engine.catalog.whereabouts import Entry
from engine.media.details.formats import FORMATS
from engine.media.sources import PHOTO, OutsideEdits, Sources, outside_edits
from engine.media.stamps import Stamp
from engine.records.details import in_words
from engine.records.notices import SetAside
from engine.text.keywords import key, leaf
from engine.workflows.files import regions
from engine.workflows.files.earlier_versions import EarlierVersions
from engine.workflows.files.reading import Reading


def overrule(catalog: Catalog, photo: Entry, reading: Reading) -> None:
    """Call before the reading is stored. Older files still add what nobody took off."""
    if not reading.embedded or reading.sidecars is None:
        return
    earlier = EarlierVersions(catalog, photo, reading)
    is_other_file = photo.has_moved or (photo.file_stamp and photo.inode != reading.file.own.inode)
    was_put_back = earlier.are_all_back or _has_older_sidecars(photo, reading)
    has_older_photo = _has_older_photo(photo, reading)
    if not (is_other_file or was_put_back or has_older_photo or earlier.lack_an_export):
        return
    before = catalog.photos.sources(photo.id)
    now = {one.role: one.fields for one in reading.sidecars} | {PHOTO: reading.embedded.fields}
    back, lacking = _changed_keywords(catalog, photo, outside_edits(before, now))
    are_older = was_put_back or (is_other_file and _are_older(photo, reading, before))
    is_only_older = has_older_photo and reading.file.sidecar_time == photo.sidecar_time
    if are_older or (back and (photo.has_moved or is_only_older)):
        _keep_ours(catalog, photo, back + lacking, _differing_details(catalog, photo, reading))
    elif earlier.lack_an_export:  # and were edited since, so a value that is new may stand
        details = _differing_details(catalog, photo, reading)
        details = [row for row in details if earlier.was_exported_over(row.name, row.saved)]
        _keep_ours(catalog, photo, back + lacking, details)
    # The editor dropped them all, or the time alone is older, which people also set on purpose.
    elif (photo.was_saved_again and not reading.embedded.fields) or is_only_older:
        beside = {role: fields for role, fields in now.items() if role != PHOTO}
        taken_off = set(map(key, outside_edits(before, beside).removed))
        _hold(catalog, photo, [row for row in lacking if key(row.path) not in taken_off])


def _changed_keywords(
    catalog: Catalog, photo: Entry, edits: OutsideEdits
) -> tuple[list[TagRow], list[TagRow]]:
    """Those that the files have again after a removal, and those of the photo's that they lack."""
    gone, came = set(map(key, edits.removed)), set(map(key, edits.added))
    removals = catalog.tags.removals(photo.id)
    rows = {row.keyword: row for row in catalog.tags.of_photo(photo.id)}
    back = [rows.get(k) or TagRow(k, path) for k, path in removals.items() if key(path) in came]
    return back, [row for row in rows.values() if row.state.applies and key(row.path) in gone]


def _are_older(photo: Entry, reading: Reading, before: Sources) -> bool:
    if roles := {one.role for one in reading.sidecars or () if not one.inherited}:
        has_come_back = reading.file.sidecar_time == photo.sidecar_time and roles.isdisjoint(before)
        return has_come_back or reading.file.sidecar_time < photo.sidecar_time
    return _has_older_photo(photo, reading)


def _has_older_sidecars(photo: Entry, reading: Reading) -> bool:
    """A backup may be copied over the files, or only those that differ may be put back."""
    pictures = {one.picture for one in reading.sidecars or () if not one.inherited}
    is_its_own = bool(pictures) and pictures <= {None, photo.identity}
    # After a sidecar from a clock that runs ahead, every later edit would seem older.
    return is_its_own and reading.file.sidecar_time < photo.sidecar_time <= time.time_ns()


def _has_older_photo(photo: Entry, reading: Reading) -> bool:
    last = Stamp.first_in(photo.stamp if photo.has_moved else photo.file_stamp)
    now = Stamp.first_in(reading.file.own.file_stamp)
    return bool(last and now and now.modified < last.modified)


def _hold(catalog: Catalog, photo: Entry, rows: list[TagRow]) -> None:
    """The merge leaves a keyword as it is while it is unsure what the files said."""
    held = {row.keyword: replace(row, saved=UNSURE, removed_elsewhere=False) for row in rows}
    if held:
        known = {row.keyword: row for row in catalog.tags.of_photo(photo.id)}
        catalog.tags.store(photo.id, (known | held).values())


def _differing_details(catalog: Catalog, photo: Entry, reading: Reading) -> list[DetailRow]:
    """With the files' values as the saved ones, which makes ours pending."""
    return [
        row._replace(saved=found)
        for row in DetailTable(catalog.database).of_photo(photo.id).values()
        if not FORMATS[row.name].same(row.saved, found := getattr(reading.file.facts, row.name))
    ]


def _keep_ours(
    catalog: Catalog, photo: Entry, tags: list[TagRow], details: list[DetailRow]
) -> None:
    _hold(catalog, photo, tags)
    DetailTable(catalog.database).store_saved(photo.id, details)
    regions.absorb(catalog, photo.id, None)
    held = [leaf(row.path) for row in tags]
    held += [in_words(row.name) for row in details if row.saved not in (None, row.value)]
    if held:
        Notices(catalog.database).add(photo.id, SetAside.OLDER_FILES, ", ".join(held))
