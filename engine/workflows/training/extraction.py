"""Features of many photos, on every core, and cached between runs in the user's cache folder."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image
from threadpoolctl import threadpool_limits

from engine.catalog import schema
from engine.catalog.database import Database
from engine.catalog.features import FeatureCache
from engine.catalog.result_table import ResultTable
from engine.catalog.saved_arrays import ArrayFile
from engine.common.arrays import Floats
from engine.common.directories import cache_folder
from engine.common.errors import UnreadableError, UsageError
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Stage, Task
from engine.features.classic import patches
from engine.features.classic.supervector import Supervectors, fit_background
from engine.features.classic.windows import Windows
from engine.features.extractor import Extractor
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.media.decode import decode
from engine.workflows.scenes.analyser import SceneAnalyser, whole_vector
from engine.workflows.training.sources import Example

_VERSION = 1  # of the classic features' code
_BACKGROUND_PATCHES = 450_000
_FITS_KEPT = 4


@dataclass(frozen=True)
class NeuralExtractor:
    model: NeuralModel
    side = SceneAnalyser.side

    def __call__(self, picture: Image.Image) -> Floats:
        vector = self.model.image_encoder(False)(picture)
        return vector.astype(np.float16).astype(np.float32)


def number_for(*parts: object) -> int:
    """A key for the cache."""
    return int.from_bytes(hashlib.sha256(repr((_VERSION, parts)).encode()).digest()[:7])


class Extraction:
    def __init__(
        self, neural: NeuralModel, shared: FeatureCache, own: ResultTable | None, threads: int
    ) -> None:
        self.neural, self.shared, self._own, self.threads = neural, shared, own, threads

    @classmethod
    @contextmanager
    def opened(
        cls, neural: NeuralModel, threads: int, library_vectors: ResultTable | None = None
    ) -> Iterator["Extraction"]:
        """A library's vectors may be fast ones, on which no evaluation should depend."""
        file = cache_folder() / "features" / "cache.sqlite"
        with closing(Database(file, schema.FEATURES, durable=False)) as database:
            yield cls(neural, FeatureCache(database), library_vectors, threads)

    def each(
        self, examples: Sequence[Example], work: Callable[[Example], Floats], stage: Stage
    ) -> Task[Floats]:
        """A row for each photo."""
        table = np.empty(0, np.float32)
        with threadpool_limits(1), closing(map_lazily(work, examples, self.threads)) as rows:
            for done, row in enumerate(rows):
                if not done:
                    table = np.empty((len(examples), *row.shape), np.float32)
                table[done] = row
                yield Progress(stage, done + 1, len(examples))
        return table

    def features(self, examples: Sequence[Example], extractor: Extractor) -> Task[Floats]:
        """Cached where they do not depend on the training set."""
        if isinstance(extractor, Supervectors):  # one product for all is far quicker than one each
            return extractor.reduced((yield from self.features(examples, extractor.background)))
        work = partial(computed, extractor, extractor.side)
        if isinstance(extractor, NeuralExtractor):
            if any(self._stored(ENCODER.space, example) is None for example in examples):
                yield from self.neural.ensure()
            work = partial(self._cached, ENCODER.space, self.neural.made_by(False), work)
        return (yield from self.each(examples, work, Stage.FEATURES))

    def mixtures(self, examples: Sequence[Example], windows: Windows) -> Task[Floats]:
        work = partial(computed, windows.packed_mixture, windows.side)
        cached = partial(self._cached, f"mixture {_VERSION} {windows}", "", work)
        return (yield from self.each(examples, cached, Stage.FEATURES))

    def supervectors(
        self, examples: Sequence[Example], keep_dc: bool
    ) -> Task[tuple[Supervectors, Floats]]:
        """Fitted to these photos, with their vectors."""
        key = number_for(keep_dc, [example.identity for example in examples])
        file = cache_folder() / "features" / f"classic-{key:x}.npz"
        if arrays := ArrayFile(file).read(key):
            return Supervectors.from_arrays(arrays, keep_dc), arrays["vectors"]

        def sample(example: Example) -> Floats:
            bag = computed(partial(patches.pyramid, keep_dc=keep_dc), patches.SIDE, example)
            count = min(1000, -(-_BACKGROUND_PATCHES // len(examples)))
            return np.random.default_rng(example.identity).permutation(bag)[:count]

        samples = yield from self.each(examples, sample, Stage.READING)
        with threadpool_limits(1):
            background = yield from fit_background(np.concatenate(samples), keep_dc, self.threads)
        del samples
        long_vectors = yield from self.features(examples, background)
        yield Progress(Stage.TRAINING)
        extractor, vectors = Supervectors.fit(background, long_vectors)
        ArrayFile(file).write(key, extractor.arrays() | {"vectors": vectors})
        with suppress(OSError):  # another run may be tidying too
            fits = sorted(file.parent.glob("classic-*.npz"), key=lambda one: one.stat().st_mtime)
            for old in fits[:-_FITS_KEPT]:
                old.unlink()
        return extractor, vectors

    def _stored(self, space: str, example: Example) -> Floats | None:
        rows = self._own.rows_of(example.identity) if self._own and space == ENCODER.space else None
        return whole_vector(rows) if rows else self.shared.vector(space, example.identity)

    def _cached(
        self, space: str, made_by: str, work: Callable[[Example], Floats], example: Example
    ) -> Floats:
        vector = self._stored(space, example)
        if vector is None:
            vector = work(example).astype(np.float16)
            self.shared.store(space, made_by, example.identity, vector)
        return vector


def computed(compute: Callable[[Image.Image], Floats], side: int, example: Example) -> Floats:
    try:
        return compute(decode(example.path, side))
    except UnreadableError as error:
        raise UsageError(f"{example.origin}: {error}. Leave that photo out.") from error
