"""The labelled photos that the benchmarks run on, analysed once and kept in a library."""

import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.cli.output import watch
from engine.common.arrays import Bools, Floats
from engine.common.directories import cache_folder
from engine.features.neural.model import NeuralModel
from engine.library import Library
from engine.media.label_files import read_label_file
from engine.media.lists import read_keyword_list
from engine.workflows.analysis import runner
from engine.workflows.files import scan
from engine.workflows.suggesting.learning import LearningScorer
from engine.workflows.training.extraction import Extraction

DATA = Path(os.environ.get("TAGLOOM_DATA", Path(__file__).parents[2] / "shared" / "data"))
STORE = cache_folder() / "features"  # its cache is the one that `train` and `evaluate` use
COREL = DATA / "corel5k"


@dataclass(frozen=True)
class Split:
    paths: list[Path]
    words: list[str]
    truth: Bools  # (photos, words)
    vectors: Floats


@contextmanager
def stored_scorer() -> Iterator[LearningScorer]:
    catalog = Catalog(STORE)
    catalog.change_settings(fast_analysis=False)  # encoders.py measures its price
    try:
        yield LearningScorer(catalog, NeuralModel())
    finally:
        catalog.close()


@contextmanager
def extraction() -> Iterator[Extraction]:
    with stored_scorer() as scorer, Extraction.opened(scorer.catalog, scorer.model) as opened:
        yield opened


def load(name: str) -> Split:
    """Such as `coco/train`."""
    file = DATA / f"{name}.tsv"
    entries = read_label_file(file)
    words = [word.path for word in read_keyword_list(file.with_name("words.txt"))]
    truth = np.array([[word in entry.keywords for word in words] for entry in entries])
    paths = [entry.path for entry in entries]
    with stored_scorer() as scorer:
        photos = watch(scan.add(scorer.catalog, paths)).photos
        watch(runner.analyse(scorer, photos))
        scorer.refresh()
        photo_at = {path: photo for photo, path in scorer.catalog.photos.paths(photos).items()}
        rows = scorer.rows[scorer.tags.photo_index.indices(photo_at[path] for path in paths)]
        return Split(paths, words, truth, scorer.photos.vectors[rows])


def word_vectors(words: list[str]) -> Floats:
    with stored_scorer() as scorer:
        watch(scorer.words.encode(scorer.words.missing((word,) for word in words)))
        return np.array([scorer.words.known((word,)) for word in words])


@contextmanager
def fresh_library() -> Iterator[Library]:
    """An empty library that need not analyse again what `load` has."""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copy(STORE / "cache.sqlite", folder)
        with Library(Path(folder)) as library:
            yield library


def add(library: Library, paths: list[Path]) -> list[int]:
    """The photos' ids, in the order of the paths."""
    photos = library.photos.get(watch(library.files.add(paths)).photos)
    photo_at = {photo.path: photo.id for photo in photos}
    return [photo_at[path] for path in paths]
