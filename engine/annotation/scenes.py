"""What is stored of each picture, and how detectors read it."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.annotation.byte_vectors import ByteVectors
from engine.annotation.detectors import Detectors, best_regions, pooled, products
from engine.annotation.region_codec import REGION_BYTES, RegionCodec
from engine.annotation.words import WordModel
from engine.common.arrays import Floats, Ints, unit

Columns = Mapping[str, NDArray[Any]]

# The built-in words' log-odds take a byte each. They are cut into columns of this many words, so
# that a search for one word reads 128 bytes of each picture.
WORDS_A_COLUMN = 128
_LOWEST_LOGIT, _STEPS_A_LOGIT = -12, 12
_BLOCK = 32  # pictures, whose regions stay in the processor's cache
# The best region leads the others by less once stored. This is the slope of the exact lead on the
# stored one, over the built-in words and the training photos.
_LEAD_RESTORED = 1.04


@dataclass(frozen=True, eq=False)
class SceneModel:
    """All that was fitted beforehand."""

    words: WordModel
    word_shares: Floats  # for each built-in word, about the share of ordinary photos that show it
    stamp: str  # of the codec and the vocabulary; it names the columns, so no other misreads them

    @cached_property
    def fit(self) -> str:
        """It changes with the words' scores. Those of another fit serve until they are rescored."""
        return f"{zlib.crc32(self.word_shares.tobytes() + self.words.tree.parents.tobytes()):08x}"

    @property
    def photo_mean(self) -> Floats:
        return self.words.photo_mean

    @property
    def codec(self) -> RegionCodec:
        return self.words.codec

    def centred(self, vectors: Floats) -> Floats:
        """Unit vectors from the average photo, so that unrelated photos have a cosine near 0."""
        return unit(vectors - self.photo_mean)

    def columns(self, whole: Floats, regions: Floats) -> Columns:
        """A row for each picture. `regions` is (pictures, regions, dimensions)."""
        logits = self.words.built_in_logits(whole, regions)
        return self._columns(whole, self.codec.pack(regions), logits, has_regions=True)

    def video_columns(self, whole: Floats, regions: Floats) -> Columns:
        """One row for all these frames: a video shows what any frame shows.

        Each region is taken from the frame in which it is most clearly something.
        """
        detectors = self.words.built_in
        clarity = (products(regions, detectors.regions) + detectors.biases[:, None]).max(axis=1)
        clearest = regions[clarity.argmax(axis=0), np.arange(regions.shape[1])]
        logits = self.words.built_in_logits(whole, regions).max(axis=0)
        mean = unit(whole.mean(axis=0))
        return self._columns(
            mean[None], self.codec.pack(clearest[None]), logits[None], has_regions=True
        )

    def guessed_columns(self, whole: Floats, region_count: int) -> Columns:
        """For pictures of which only the whole vector is known."""
        detectors, gain = self.words.built_in, self.words.parameters.guess_gain
        guess = (self.codec.mean + gain * (whole - self.photo_mean))[:, None]
        alone = detectors.logits(whole, guess) + self.missing_lead(detectors)
        logits = self.words.in_context(whole, alone)
        packed = self.codec.pack(guess).repeat(region_count, axis=1)
        return self._columns(whole, packed, logits, has_regions=False)

    def blank_columns(self, region_count: int) -> Columns:
        """One row, to show their types and shapes."""
        packed = np.zeros((1, region_count, REGION_BYTES), np.uint8)
        logits = np.zeros((1, len(self.word_shares)))
        return self._columns(self.photo_mean[None], packed, logits, has_regions=False)

    def missing_lead(self, detectors: Detectors) -> Floats:
        """What picking the best of real regions would add to the log-odds of a guessed one."""
        spreads = np.linalg.norm(self.codec.along(detectors.regions), axis=1)
        return np.asarray(self.words.parameters.guess_lead * spreads)

    def _columns(
        self, whole: Floats, packed: Ints, logits: Floats, *, has_regions: bool
    ) -> Columns:
        vectors = ByteVectors.of(whole)
        return {
            "vectors": vectors.values,
            "scales": vectors.scales,
            "has_regions": np.full(len(whole), has_regions),
            f"regions-{self.stamp}": packed,
            **self._word_columns(logits),
        }

    def rescored(self, columns: Columns) -> Columns:
        """These rows with this fit's scores, from their stored vectors and regions."""
        scenes = Scenes(self, columns)
        rows = np.arange(len(scenes))
        alone = scenes.logits(rows, self.words.built_in)
        return {**columns, **self._word_columns(self.words.in_context(scenes.vectors[rows], alone))}

    def _word_columns(self, logits: Floats) -> Columns:
        steps = np.rint(np.clip((logits - _LOWEST_LOGIT) * _STEPS_A_LOGIT, 0, 255)).astype(np.uint8)
        parts = np.hsplit(steps, range(WORDS_A_COLUMN, steps.shape[1], WORDS_A_COLUMN))
        return {f"words{number}-{self.stamp}": part for number, part in enumerate(parts)}


@dataclass(frozen=True, eq=False)
class Scenes:
    """The pictures of a table. Its columns may be far larger than memory."""

    model: SceneModel
    columns: Columns

    def __len__(self) -> int:
        return len(self.columns["vectors"])

    @property
    def vectors(self) -> ByteVectors:
        return ByteVectors(self.columns["vectors"], self.columns["scales"])

    def centred(self, rows: Ints) -> Floats:
        return self.model.centred(self.vectors[rows])

    def cosines(self, directions: Floats) -> Floats:
        """(pictures, directions): `centred(all rows) @ directions.T`, in one pass."""
        mean = self.model.photo_mean
        raw = self.vectors @ np.vstack([directions, mean]).T
        lengths = np.sqrt(np.maximum(1 - 2 * raw[:, -1:] + mean @ mean, 1e-6))
        return np.asarray((raw[:, :-1] - directions @ mean) / lengths)

    def word_logits(self, rows: Ints | slice, words: Ints) -> Floats:
        """(rows, words) for built-in words, as they were stored."""
        steps = np.empty((len(words), len(self.columns["scales"][rows])), np.uint8)
        numbers, offsets = np.divmod(words, WORDS_A_COLUMN)
        for number in np.unique(numbers):
            wanted, column = numbers == number, self.columns[f"words{number}-{self.model.stamp}"]
            steps[wanted] = column[rows].take(offsets[wanted], axis=1).T
        return np.asarray(steps.T / np.float32(_STEPS_A_LOGIT) + _LOWEST_LOGIT)

    def logits(self, rows: Ints, detectors: Detectors) -> Floats:
        """(rows, detectors). It reads 6 KB of each row; screening.py is for whole libraries."""
        codec = self.model.codec
        logits = self.vectors.times(detectors.whole.T, rows)
        directions = _LEAD_RESTORED * codec.along(detectors.regions)
        for start in range(0, len(rows), _BLOCK):
            block = slice(start, start + _BLOCK)
            logits[block] += pooled(products(self._regions(rows[block]), directions))
        if (are_guessed := ~self.columns["has_regions"][rows]).any():
            logits[are_guessed] += self.model.missing_lead(detectors)
        logits += detectors.regions @ codec.mean + detectors.biases
        return logits

    def by_region(self, row: int, detectors: Detectors) -> Floats:
        """(detectors, regions): the log-odds that each region adds, beyond an average region."""
        directions = self.model.codec.along(detectors.regions)
        return np.asarray(products(self._regions(np.array([row])), directions)[0])

    def best_regions(self, rows: Ints, direction: Floats) -> Floats:
        """(rows, dimensions): the part of each picture that a detector looks at, less the mean."""
        codec = self.model.codec
        along, blocks = codec.along(direction), np.split(rows, range(_BLOCK, len(rows), _BLOCK))
        best = np.concatenate([best_regions(self._regions(block), along) for block in blocks])
        return np.asarray(best @ codec.decoder)

    def regions_showing(self, rows: Ints, direction: Floats, count: int) -> Floats:
        """(rows, count, components): the regions that a direction scores highest, as stored."""
        regions = self._regions(rows)
        best = np.argsort(regions @ self.model.codec.along(direction))[:, -count:]
        return np.take_along_axis(regions, best[..., None], axis=1)

    def _regions(self, rows: Ints) -> Floats:
        return self.model.codec.unpack(self.columns[f"regions-{self.model.stamp}"][rows])
