"""Find a catalogue's photos, whose paths are usually another machine's."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.imported import ImportedTable
from engine.common.errors import UsageError
from engine.media.catalogues.contents import Catalogue, CataloguePhoto
from engine.records.importing import FolderMatch
from engine.workflows.importing.disk import Disk, common_end, parts_of

_SAMPLE = 200  # photos of a top folder, by whose names the library's folders are looked through
_DAY = len("2019-07-14")


@dataclass
class Located:
    folders: list[FolderMatch] = field(default_factory=list)
    files: dict[str, CataloguePhoto] = field(default_factory=dict)  # by their paths here
    missing: list[str] = field(default_factory=list)


def locate(
    catalog: Catalog, catalogue: Catalogue, file: Path, roots: Mapping[str, Path]
) -> Located:
    """`roots` say where some folders are now, and may lie above or below the catalogue's own."""
    finder, located = _Finder(catalog, catalogue, file), Located()
    for (root, given), photos in _by_root(catalogue, roots, finder.disk).items():
        choices = [given] if given else finder.best_folders(root, photos)
        folder = choices[0] if len(choices) == 1 else None
        missing = len(located.missing)
        for parts, photo in photos:
            if folder and (path := finder.disk.find(folder, parts)):
                stem = os.path.splitext(parts[-1])[0]
                beside = ([f"{stem}.{ending}"] for ending in photo.companions)
                others = (finder.disk.find(os.path.dirname(path), name) for name in beside)
                located.files |= dict.fromkeys([path, *filter(None, others)], photo)
            else:
                located.missing.append(f"{photo.root.rstrip('/')}/{photo.path}")
        found = len(photos) - (len(located.missing) - missing)
        new, undecided = (Path(folder), ()) if folder else (None, tuple(map(Path, choices)))
        located.folders.append(FolderMatch(root, new, len(photos), found, undecided))
    return located


_Photos = list[tuple[list[str], CataloguePhoto]]  # each with its path's parts below a folder


def _by_root(
    catalogue: Catalogue, roots: Mapping[str, Path], disk: Disk
) -> dict[tuple[str, str], _Photos]:
    """By the top folder, and the folder that the user gave for it or ""."""
    for folder in roots.values():
        if not os.path.isdir(folder):
            raise UsageError(f"{folder} is not a folder.")
    given = sorted(((parts_of(old), old) for old in roots), key=lambda one: -len(one[0]))
    groups, used = defaultdict[tuple[str, str], _Photos](list), set()
    for photo in catalogue.photos:
        root, new, parts = photo.root, "", photo.path.split("/")
        whole = parts_of(root) + parts if given else []
        for start, old in given:
            if len(start) < len(whole) and common_end(start, whole[: len(start)]) == len(start):
                used.add(old)
                between = whole[len(start) : -len(parts)]
                above = os.path.abspath(roots[old])
                new = disk.find(above, between) or os.path.join(above, *between)
                if len(whole) - len(start) < len(parts):
                    root, parts = old, whole[len(start) :]
                break
        groups[root, new].append((parts, photo))
    if unused := roots.keys() - used:
        known = ", ".join(sorted({photo.root for photo in catalogue.photos}))
        raise UsageError(f"No photo of the catalogue lies in {unused.pop()}. Its folders: {known}")
    return groups


class _Finder:
    def __init__(self, catalog: Catalog, catalogue: Catalogue, file: Path) -> None:
        self.disk, self._table = Disk(), ImportedTable(catalog.database)
        self._home, self._relative = (
            os.path.dirname(os.path.abspath(file)),
            catalogue.relative_roots,
        )
        self._added = catalog.folders.added()

    def best_folders(self, root: str, photos: _Photos) -> list[str]:
        """Those that have the most photos. Then the library's count, and the longest common end."""
        sample = photos[:: -(-len(photos) // _SAMPLE)]
        in_library = set(self._in_library(root, sample))
        candidates = {
            os.path.realpath(one): one for one in (*self._at_hand(root), *sorted(in_library))
        }

        def fit(folder: str) -> tuple[int, ...]:
            found = sum(bool(self.disk.find(folder, parts)) for parts, _ in photos)
            return found, folder in in_library, common_end(parts_of(folder), parts_of(root))

        fits = {folder: fit(folder) for folder in candidates.values()}
        best = max(fits.values(), default=(0,))
        return sorted(folder for folder in fits if fits[folder] == best and best[0])

    def _at_hand(self, root: str) -> Iterator[str]:
        """Where the catalogue says, and under its own folder, the next above or the library's."""
        if os.path.isabs(root):
            yield os.path.abspath(root)
        if root in self._relative:
            yield os.path.abspath(os.path.join(self._home, self._relative[root]))
        parts = parts_of(root)
        for folder in (self._home, os.path.dirname(self._home), *self._added):
            ends = (self.disk.find(folder, parts[start:]) for start in range(len(parts)))
            yield from filter(None, ends)
            if common_end(parts_of(folder), parts):
                yield folder

    def _in_library(self, root: str, sample: _Photos) -> Iterator[str]:
        """The folders under which the library has files at these paths."""
        namesakes = self._table.files_named([parts[-1] for parts, _ in sample])
        by_name_alone = defaultdict(list)
        for parts, photo in sample:
            for path, taken in namesakes(parts[-1]):
                shared = common_end(path.split(os.sep), parts_of(root) + parts)
                if shared > 1 and shared >= len(parts):
                    yield str(Path(path).parents[len(parts) - 1])
                elif len(parts) == 1:
                    by_name_alone[os.path.dirname(path)].append(_may_be(photo, taken))
        yield from (f for f, fits in by_name_alone.items() if _are_enough(fits, len(sample)))


def _may_be(photo: CataloguePhoto, taken: str | None) -> bool:
    theirs = photo.details.get("date")
    return not (taken and theirs) or taken[:_DAY] == theirs[:_DAY]


def _are_enough(fits: Sequence[bool], wanted: int) -> bool:
    """Every camera has an IMG_0001.JPG, so most of the names must be there, with their dates."""
    return 2 * sum(fits) >= wanted
