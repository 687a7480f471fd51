"""The labelled photos that the benchmarks run on, encoded once and kept in the user's cache."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from PIL import ImageOps
from threadpoolctl import threadpool_limits

from benchmarks import DATA
from engine.annotation.scenes import SceneModel, Scenes
from engine.catalog.catalog import Catalog
from engine.catalog.results import UNKNOWN_ORIENTATION, Result
from engine.cli.output import watch
from engine.common.arrays import Bools, Floats
from engine.common.atomic import replacing
from engine.common.directories import cache_folder
from engine.common.parallel import map_lazily, usable_cores
from engine.features.neural import prompts
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.library import Library
from engine.media.decode import decode
from engine.media.label_files import read_label_file
from engine.media.lists import read_keyword_list
from engine.text.keywords import key
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.training.extraction import Extraction
from engine.workflows.words.built_in import built_in
from engine.workflows.words.word_vectors import WordVectors

STORE = cache_folder() / "benchmarks"  # delete it after a change to the encoder
COREL = DATA / "corel5k"
SETS = ("coco", "flickr8k", "ade20k")
INCOMPLETE = "flickr8k"  # its words come from captions, which leave much unsaid


@dataclass(frozen=True, eq=False)
class Split:
    name: str  # of the set
    paths: list[Path]
    words: list[str]
    truth: Bools  # (photos, words)
    vectors: Floats  # (photos, dimensions)
    regions: Floats  # (photos, regions, dimensions)

    def scenes(self, model: SceneModel) -> Scenes:
        return Scenes(model, model.columns(self.vectors, self.regions))


@cache
def neural() -> NeuralModel:
    return NeuralModel()


@contextmanager
def extraction() -> Iterator[Extraction]:
    with Extraction.opened(neural(), usable_cores()) as opened:
        yield opened


def load(name: str, some: slice = slice(None)) -> Split:
    """Such as `coco/train`, with fast analysis, which is the default."""
    file = DATA / f"{name}.tsv"
    entries = read_label_file(file)[some]
    words = [word.path for word in read_keyword_list(file.with_name("words.txt"))]
    truth = np.array([[word in entry.keywords for word in words] for entry in entries])
    paths = [entry.path for entry in entries]
    return Split(file.parent.name, paths, words, truth, *encoded(paths))


def encoded(paths: Sequence[Path], *, reframed: bool = False) -> tuple[Floats, Floats]:
    """The vectors and regions of photos under DATA. A `reframed` one stands for a second shot."""

    suffix = ".reframed.npy" if reframed else ".npy"

    def one(path: Path) -> Floats:
        file = STORE / path.resolve().relative_to(DATA.resolve()).with_suffix(suffix)
        if not file.exists():
            watch(neural().ensure())
            picture = decode(path, SceneAnalyser.side)
            if reframed:
                width, height = picture.size
                picture = ImageOps.mirror(picture.crop((width // 5, height // 5, width, height)))
            _keep(file, np.vstack(neural().image_encoder(True).with_regions(picture)))
        return np.asarray(np.load(file))

    with threadpool_limits(1):
        table = np.array(list(map_lazily(one, paths, usable_cores())), np.float32)
    return table[:, 0].copy(), table[:, 1:].copy()


def text_vector(text: str) -> Floats:
    """The text encoder's, for a whole prompt."""
    file = STORE / "texts" / f"{text.encode().hex()[:240]}.npy"
    if not file.exists():
        watch(neural().ensure_text())
        _keep(file, neural().text_encoder()(text))
    return np.asarray(np.load(file), np.float32)


def _keep(file: Path, vectors: Floats) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with replacing(file) as opened:
        np.save(opened, vectors.astype(np.float16))


def encoded_words(words: Sequence[str]) -> dict[str, Floats]:
    """As a library's cache holds them: only those that are not built in."""
    missing = WordVectors({}).missing((word,) for word in words)
    return {key(word): prompts.word_vector(text_vector, word) for word in missing}


def word_vectors(words: Sequence[str]) -> Floats:
    """Centred, as the model takes them."""
    vectors = WordVectors(encoded_words(words))
    return np.array([vectors.known((word,)) for word in words])


@contextmanager
def library_of(*splits: Split, words: Sequence[str] = ()) -> Iterator[Library]:
    """A library with these photos and no tag, which need not encode them or these words again."""
    with tempfile.TemporaryDirectory() as name:
        with Library(Path(name)) as library:
            ids = [add(library, split.paths) for split in splits]
        with closing(Catalog(Path(name))) as catalog:
            analyser = SceneAnalyser(catalog, neural())
            for split, photos in zip(splits, ids, strict=True):
                _store(catalog, analyser, split, photos)
                catalog.cache.store_words(ENCODER.space, encoded_words([*split.words, *words]))
        with Library(Path(name)) as library:
            yield library


def _store(catalog: Catalog, analyser: SceneAnalyser, split: Split, photos: list[int]) -> None:
    columns, index = built_in().model.columns(split.vectors, split.regions), catalog.photo_index()
    results = []
    for row, identity in enumerate(index.identities[index.indices(photos)].tolist()):
        rows = {name: column[row : row + 1] for name, column in columns.items()}
        results.append(Result(identity, analyser.version, UNKNOWN_ORIENTATION, rows))
    analyser.store.add(results)


def add(library: Library, paths: list[Path]) -> list[int]:
    """The photos' ids, in the order of the paths."""
    photos = library.photos.get(watch(library.files.add(paths)).photos)
    photo_at = {photo.path: photo.id for photo in photos}
    return [photo_at[path] for path in paths]
