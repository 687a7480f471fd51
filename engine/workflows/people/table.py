"""The faces of the photos that are shown, as arrays."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.annotation.faces.closeness import SAMPLE, Scale, Scaled, joined
from engine.catalog import spots
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.result_table import ResultTable
from engine.common.arrays import Bools, Ints, locate
from engine.common.derived import lazy
from engine.numerics.boxes import agreement
from engine.records.people import FaceId
from engine.workflows.people.analyser import models_in

_REFIT_AT = 2  # times the rows that the scale was fitted on
NO_FACE = -1


@dataclass(frozen=True, eq=False)
class FaceTable:
    """A face is an index in these arrays, which are in the order of the photos' ids.

    Copies of a picture have faces of their own, which share rows of the results.
    """

    photo_index: PhotoIndex
    results: ResultTable
    starts: Ints  # each photo's first face, and then the number of faces
    rows: Ints
    _scale: Callable[[], Scaled]
    fingerprint: int = 0  # of the model

    def __len__(self) -> int:
        return len(self.rows)

    @lazy
    def scaled(self) -> Scaled:
        """It takes seconds for a large library, and many commands do without."""
        return self._scale()

    @cached_property
    def counts(self) -> Ints:
        """For each photo, how many faces it has."""
        return np.diff(self.starts)

    @cached_property
    def indices(self) -> Ints:
        """Of each face's photo in the photo index."""
        return np.repeat(np.arange(len(self.photo_index)), self.counts)

    @cached_property
    def photos(self) -> Ints:
        return self.photo_index.ids[self.indices]

    @cached_property
    def spots(self) -> Ints:
        return self.results.columns["spots"][self.rows]

    @cached_property
    def pictures(self) -> Ints:
        """The same for the faces of one photo, or of one frame of a video."""
        return self.indices * spots.FRAMES + spots.frames(self.spots)

    @cached_property
    def smallest_first(self) -> Ints:
        """The faces, by their share of the picture."""
        return np.argsort(spots.boxes(self.spots)[:, 2:].prod(axis=1), kind="stable")

    @cached_property
    def is_analysed(self) -> Bools:
        """For each photo."""
        return self.results.first_row_of(self.photo_index.identities) >= 0

    def without(self, photos: Ints, unwanted: Ints) -> "FaceTable":
        """Less the faces at these spots."""
        kept = np.setdiff1d(np.arange(len(self)), self.at(photos, unwanted))
        starts, rows = np.searchsorted(kept, self.starts), self.rows[kept]
        return replace(self, starts=starts, rows=rows, _scale=lambda: self.scaled[kept])

    def in_photos(self, indices: Ints) -> Ints:
        """The faces of each of these photos in turn."""
        return _ranges(self.starts[indices], self.counts[indices])

    def on(self, photo: int) -> Ints:
        indices = self.photo_index.indices([photo])
        return self.in_photos(indices[indices >= 0])

    def ids(self, faces: Ints) -> list[FaceId]:
        numbers = faces - self.starts[self.indices[faces]] + 1
        return list(map(FaceId, self.photos[faces].tolist(), numbers.tolist()))

    def with_ids(self, ids: list[FaceId]) -> Ints:
        """Those that are no more are left out."""
        photos, numbers = np.array(ids, np.int64).reshape(-1, 2).T
        indices = self.photo_index.indices(photos)
        indices, numbers = indices[indices >= 0], numbers[indices >= 0]
        return (self.starts[indices] + numbers - 1)[
            (numbers > 0) & (numbers <= self.counts[indices])
        ]

    def at(self, photos: Ints, wanted: Ints) -> Ints:
        """The face at each spot, or NO_FACE. Another model or program draws another box."""
        found, indices = np.full(len(photos), NO_FACE), locate(self.photo_index.ids, photos)
        asked = np.flatnonzero(indices >= 0)
        asked, faces = np.repeat(asked, self.counts[indices[asked]]), self.in_photos(indices[asked])
        theirs, ours = wanted[asked], self.spots[faces]
        found[asked[theirs == ours]] = faces[theirs == ours]
        near = (found[asked] == NO_FACE) & (spots.frames(theirs) == spots.frames(ours))
        overlaps = agreement(spots.boxes(theirs[near]), spots.boxes(ours[near]))
        order = np.argsort(overlaps)[np.count_nonzero(overlaps == 0) :]
        found[asked[near][order]] = faces[near][order]  # the last, which is the best, stays
        return found


class FaceTables:
    """Makes each table from the one before, and scales only the rows that are new."""

    def __init__(self) -> None:
        self._table: FaceTable | None = None
        self._fitted: tuple[object, Scale, Scaled] | None = None

    def of(self, photo_index: PhotoIndex, results: ResultTable) -> FaceTable:
        table = self._table
        if table is None or table.photo_index is not photo_index or table.results is not results:
            table = self._table = self._make(photo_index, results)
        return table

    def _make(self, photo_index: PhotoIndex, results: ResultTable) -> FaceTable:
        if not len(results):
            self._fitted = None
            return without_faces(photo_index, results)
        fingerprints = models_in(results.columns)["fingerprint"]
        found = locate(results.identities, photo_index.identities)
        first, counts = (np.append(c, 0)[found] for c in (results.first_rows, results.row_counts))
        # While another model takes over, the old one's vectors cannot be compared with its own.
        counts[fingerprints[np.minimum(first, len(results) - 1)] != fingerprints[-1]] = 0
        rows, starts = _ranges(first, counts), np.append(0, np.cumsum(counts))
        model = int(fingerprints[-1])
        return FaceTable(
            photo_index, results, starts, rows, lambda: self._scaled(results)[rows], model
        )

    def _scaled(self, results: ResultTable) -> Scaled:
        """Of every row. It depends on the results alone, so the window and commands agree."""
        models = models_in(results.columns)
        fingerprint, dimensions, lookalike, deviation = models[-1].tolist()
        vectors = results.columns["vectors"][:, :dimensions]
        rows = np.flatnonzero(models["fingerprint"] == fingerprint)
        rows = rows[: _rows_to_fit(len(rows))]
        key = (results.generation, fingerprint, len(rows))
        fitted = self._fitted  # read once, since two threads may be here
        if fitted is None or fitted[0] != key:
            pictures = results.columns["identities"][rows] ^ spots.frames(
                results.columns["spots"][rows]
            )
            sample = np.argsort(pictures, kind="stable")[:SAMPLE]  # identities are hashes
            scale = Scale.of(vectors[rows[sample]], pictures[sample], lookalike, deviation)
            fitted = key, scale, scale(vectors[:0])
        _, scale, known = fitted
        if len(known) < len(vectors):
            known = joined(known, scale(vectors[len(known) :]))
        self._fitted = key, scale, known
        return known


def without_faces(photo_index: PhotoIndex, results: ResultTable) -> FaceTable:
    nothing = Scaled(np.empty((0, 1), np.float32), np.empty(0, np.float32))
    starts = np.zeros(len(photo_index) + 1, np.int64)
    return FaceTable(photo_index, results, starts, starts[:0], lambda: nothing)


def _rows_to_fit(count: int) -> int:
    if count <= SAMPLE:
        return count
    return int(SAMPLE * _REFIT_AT ** np.floor(np.emath.logn(_REFIT_AT, count / SAMPLE)))


def _ranges(starts: Ints, counts: Ints) -> Ints:
    offsets = np.repeat(starts - (np.cumsum(counts) - counts), counts)
    return np.asarray(offsets + np.arange(len(offsets)))
