"""The import itself: find the photos, add their folders, and take their work as one edit."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.database import as_list
from engine.catalog.imported import Imported, ImportedTable
from engine.catalog.schema.states import Presence
from engine.common.progress import Progress, Stage, Task
from engine.media.catalogues import read_catalogue
from engine.media.catalogues.contents import Catalogue
from engine.records.details import Origin
from engine.records.edits import Edit
from engine.records.history import Action
from engine.records.importing import ImportReport
from engine.records.library import ListedKeyword, Tag
from engine.text import keywords
from engine.workflows.describing import editing
from engine.workflows.files import scan
from engine.workflows.importing.comparing import NOT_IN_LIBRARY, Comparison, Taken, checksum
from engine.workflows.importing.locating import Located, locate
from engine.workflows.keywords import tree

_PHOTOS_AT_ONCE = 5000  # which bounds the memory for their facts


def import_catalogue(
    catalog: Catalog, file: Path, roots: Mapping[str, Path], *, dry_run: bool
) -> Task[ImportReport]:
    """A preview changes nothing, and so does not read the photos that the library lacks."""
    catalogue = yield from read_catalogue(file)
    yield Progress(Stage.FINDING)
    located = locate(catalog, catalogue, file, roots)
    report = ImportReport(catalogue.program, located.folders, located.missing)
    known = _ids(catalog, located)
    report.new_photos = len(located.files) - len(known)
    if dry_run:
        photos = [(known.get(path, NOT_IN_LIBRARY), path) for path in located.files]
    else:
        found = yield from scan.add(catalog, _paths_to_add(located))
        aliases = {str(path): photo for path, photo in found.aliases.items()}
        ids = _ids(catalog, located) | aliases
        photos = list({ids[path]: path for path in located.files if path in ids}.items())
        report.missing += [path for path in located.files if path not in ids]
        report.new_photos = len({photo for photo, _ in photos}.difference(known.values()))
    yield Progress(Stage.IMPORTING)
    if dry_run:
        _Importer(catalog, report, None).run(catalogue, located, photos)
    else:
        with catalog.editing() as report.edit:
            report.edit.describe(Action.IMPORT, os.fsencode(file.name).decode(errors="replace"))
            _Importer(catalog, report, report.edit).run(catalogue, located, photos)
    return report


def _ids(catalog: Catalog, located: Located) -> dict[str, int]:
    """Of the files that the library shows, by their paths."""
    in_folder = cache(catalog.photos.in_folder)
    entries = (
        (path, in_folder(os.path.dirname(path)).get(os.path.basename(path)))
        for path in located.files
    )
    return {path: one.id for path, one in entries if one and one.presence <= Presence.OFFLINE}


def _paths_to_add(located: Located) -> Iterator[Path]:
    """The top folders. Of a whole drive or home folder, only the parts that have photos."""
    for root in (one.new for one in located.folders if one.new and one.found):
        if root.parent != root and root != Path.home():
            yield root
        else:
            within = (path for path in map(Path, located.files) if path.is_relative_to(root))
            yield from sorted({root / path.relative_to(root).parts[0] for path in within})


class _Importer:
    """Without an edit, it only counts."""

    def __init__(self, catalog: Catalog, report: ImportReport, edit: Edit | None) -> None:
        self._catalog, self._report, self._edit = catalog, report, edit
        self._table = ImportedTable(catalog.database)

    def run(self, catalogue: Catalogue, located: Located, photos: list[tuple[int, str]]) -> None:
        report = self._report
        known = {keywords.key(keyword.path): keyword for keyword in self._catalog.keywords.all()}
        entries = self._changed_entries(catalogue.keywords)
        keys = {keywords.key(step) for one in entries for step in keywords.lineage(one.path)}
        report.new_keywords = sum(not (key in known and known[key].listed) for key in keys)
        if self._edit is not None:
            self._store_entries(entries, self._edit)
        for start in range(0, len(photos), _PHOTOS_AT_ONCE):
            some = photos[start : start + _PHOTOS_AT_ONCE]
            comparison = Comparison(self._catalog, [photo for photo, _ in some], known)
            taken = [(p, comparison.take(p, path, located.files[path])) for p, path in some]
            report.conflicts += comparison.conflicts
            for _, one in taken:
                report.changed_photos += bool(one)
                report.tags += len(one.keywords)
                report.faces += sum(face.accepted for face in one.faces)
                report.details += len(one.details)
            if self._edit is not None:
                self._store(dict(taken), comparison.before, self._edit)

    def _changed_entries(self, entries: list[ListedKeyword]) -> list[ListedKeyword]:
        """So a keyword that was deleted or renamed here does not come back."""
        offered, by_key = self._table.offered_keywords(), dict[str, ListedKeyword]()
        for entry in entries:
            first = by_key.setdefault(keywords.key(entry.path), entry)
            synonyms = keywords.distinct(map(keywords.clean, first.synonyms + entry.synonyms))
            by_key[keywords.key(entry.path)] = replace(first, synonyms=tuple(synonyms))
        return [entry for key, entry in by_key.items() if offered.get(key) != checksum(entry)]

    def _store_entries(self, entries: list[ListedKeyword], edit: Edit) -> None:
        tree.create(self._catalog, entries)
        for entry in entries:
            key, row = {"key": keywords.key(entry.path)}, {"offered": checksum(entry)}
            self._catalog.edits.change_row(edit, "imported_keywords", key, row)

    def _store(self, taken: dict[int, Taken], before: dict[int, Imported], edit: Edit) -> None:
        catalog = self._catalog
        enlisted = cache(lambda path: catalog.keywords.enlist(path, edit).id)
        tagged, given = defaultdict[int, dict[int, int]](dict), {}
        for photo, one in taken.items():
            known = before.get(photo, Imported())
            if one.offered != known.offered:
                given[photo] = known.given.union(map(enlisted, one.keywords))
            for keyword in map(enlisted, one.keywords):
                tagged[keyword][photo] = Tag.CONFIRMED
            for path, box, accepted in one.faces:
                keyword = catalog.keywords.row_for(path).id
                catalog.faces.set_name(edit, photo, spots.pack(box), keyword, accepted)
        for keyword, states in tagged.items():
            catalog.tags.change(keyword, states, edit)
        details = {photo: one.details for photo, one in taken.items() if one.details}
        editing.change(catalog, details, Origin.CATALOGUE)
        self._table.store_given(given)
        for photo in given:
            row = {"offered": as_list(sorted(taken[photo].offered))}
            catalog.edits.change_row(edit, "imported", {"photo": photo}, row)
