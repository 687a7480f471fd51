"""One analyser takes a fingerprint of each picture, and another compares those that look alike."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, ResultTable, Rows
from engine.common.errors import UnreadableError
from engine.common.late import scipy
from engine.common.progress import Stage
from engine.media import copies
from engine.media.captures import can_have_copies, capture_of
from engine.media.decode import decode
from engine.records.library import Photo
from engine.workflows.analysis.analyser import Analyser, Decoded

# In grey levels. No copy in benchmarks/duplicates lies further from its original.
_SIGNATURE_REACH, _FINGERPRINT_REACH = 3.5, 7
_NEAREST, _MOST_COMPARED = 48, 6  # so that a time-lapse costs no more than other photos
_PAIRS_REMEMBERED = 4096
_BLOCK = 8192
_FINGERPRINTS = "fingerprints", {"levels": Column("u1", (copies.GRID, copies.GRID))}
_COMPARISONS = "comparisons", {"others": Column("<i8"), "differences": Column("<f4")}


def fingerprints(catalog: Catalog) -> ResultTable:
    return catalog.results(*_FINGERPRINTS).table()


def comparisons(catalog: Catalog) -> ResultTable:
    """Up to 1, a difference means a copy. It is NaN for a comparison that has to wait."""
    return catalog.results(*_COMPARISONS).table()


class FingerprintAnalyser(Analyser):
    side = 10 * copies.GRID
    version = "1"

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog, *_FINGERPRINTS)

    def analyse(self, picture: Decoded) -> Rows:
        return {"levels": copies.fingerprint(picture.frames[0])[None]}


class CopyAnalyser(Analyser):
    """One row for each other picture with which it was compared. Most pictures have none."""

    stage = Stage.COPIES
    side = copies.GRID  # it decodes both pictures of a pair itself
    version = "1"
    runs_last = True

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog, *_COMPARISONS)
        self._catalog = catalog
        self._just_compared: dict[tuple[int, int], float] = {}

    def analyse(self, picture: Decoded) -> Rows:
        table = fingerprints(self._catalog)
        if (own := table.rows_of(picture.identity)) is None:  # it came after the first pass
            return {"others": np.array([picture.identity]), "differences": np.array([np.nan])}
        others = _candidates(table, picture.identity, own["levels"])
        files = cache(self._file)
        differences = [self._difference(picture.identity, one, files) for one in others]
        return {"others": np.array(others, np.int64), "differences": np.array(differences, "f4")}

    def _difference(
        self,
        identity: int,
        other: int,
        files: Callable[[int], Photo | None],
    ) -> float:
        if (known := self._known(identity, other)) is not None:
            return known
        difference, pair = np.nan, (files(identity), files(other))
        if pair[0] and pair[1]:
            with suppress(UnreadableError):
                difference = _compared(pair[0], pair[1])
        if len(self._just_compared) > _PAIRS_REMEMBERED:
            self._just_compared = {}
        if not np.isnan(difference):
            self._just_compared[other, identity] = difference
        return difference

    def _known(self, identity: int, other: int) -> float | None:
        """From when the other picture had its turn."""
        if rows := self.store.table().rows_of(other):
            found = rows["differences"][(rows["others"] == identity) & (rows["differences"] >= 0)]
            if len(found):
                return float(found[0])
        return self._just_compared.get((identity, other))

    def _file(self, identity: int) -> Photo | None:
        """One that holds this picture, with its camera's data if there is such a one."""
        photos = self._catalog.photos
        files = photos.get([photo for photo, _ in photos.with_identity(identity)])
        readable = (one for one in files if not (one.offline or one.error))
        return max(readable, key=lambda one: bool(one.facts.camera), default=None)


@lru_cache(_MOST_COMPARED + 2)  # a burst's frames come one after another; each takes 3 MB
def _decoded(path: Path, _identity: int | None) -> Image.Image:
    return decode(path, copies.COMPARED_SIDE)


def _compared(one: Photo, other: Photo) -> float:
    if not (can_have_copies(one.path) and can_have_copies(other.path)):
        return np.inf
    first, second = capture_of(one.path), capture_of(other.path)
    if first.is_other_frame(second):
        return np.inf
    resized = first.size != second.size
    pictures = (_decoded(photo.path, photo.identity) for photo in (one, other))
    difference = copies.difference(*pictures, resized=resized)
    return difference * first.strictness(second)


def _index(table: ResultTable) -> Any:
    """A tree of the pictures' signatures, in the order of the table's identities."""
    blocks = np.split(table.first_rows, range(_BLOCK, len(table.first_rows), _BLOCK))
    levels = table.columns["levels"]
    return scipy.spatial.KDTree(np.vstack([copies.signatures(levels[rows]) for rows in blocks]))


def _candidates(table: ResultTable, identity: int, own: NDArray[np.uint8]) -> list[int]:
    """The identities of the pictures that look most like this one, if they do at all."""
    tree = table.derived(_index)
    _, near = tree.query(copies.signatures(own)[0], _NEAREST, distance_upper_bound=_SIGNATURE_REACH)
    near = near[near < tree.n]
    near = near[table.identities[near] != identity]
    apart = copies.distances(own[0], table.columns["levels"][table.first_rows[near]]).min(axis=1)
    nearest = np.argsort(apart, kind="stable")[:_MOST_COMPARED]
    return list(table.identities[near[nearest[apart[nearest] <= _FINGERPRINT_REACH]]].tolist())
