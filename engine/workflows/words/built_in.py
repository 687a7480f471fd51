"""The vocabulary and the fitted numbers that ship with the program."""

from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

import resources
from engine.annotation.scenes import SceneModel
from engine.annotation.vector_tree import VectorTree
from engine.common.arrays import Floats, Ints, unit
from engine.media.lists import read_keyword_list
from engine.records.library import ListedKeyword
from engine.text.keywords import fold, is_within, leaf, parent
from engine.workflows.words import scene_model_files

VECTORS_FILE = resources.FOLDER / "vocabulary.npz"
_TELLING = 8  # dimensions, which tell any two words apart
_NOT_ONLY_SPORTS = ("running", "swimming", "frisbee")  # a dog does these too


@dataclass(frozen=True)
class BuiltIn:
    entries: list[ListedKeyword]  # categories too

    @cached_property
    def words(self) -> list[ListedKeyword]:
        return [entry for entry in self.entries if not entry.category]

    @cached_property
    def names(self) -> list[str]:
        return [leaf(word.path) for word in self.words]

    @cached_property
    def by_name(self) -> dict[str, int]:
        """A folded word or synonym to its index in `words`."""
        return {
            fold(name): index
            for index, word in enumerate(self.words)
            for name in (leaf(word.path), *word.synonyms)
        }

    def index_of(self, vector: Floats) -> int | None:
        """Of the built-in word that has this centred vector, if any."""
        return self._by_vector.get(vector[:_TELLING].tobytes())

    @cached_property
    def _by_vector(self) -> dict[bytes, int]:
        return {vector[:_TELLING].tobytes(): index for index, vector in enumerate(self.vectors)}

    @cached_property
    def tree(self) -> VectorTree:
        with np.load(VECTORS_FILE) as stored:
            if stored["words"].tolist() != self.names:
                raise RuntimeError("Run benchmarks/make_vocabulary.py after editing the words.")
            texts = np.asarray(stored["vectors"], np.float32)
        indices = {word.path: index for index, word in enumerate(self.words)}
        parents = [indices.get(parent(word.path) or "", -1) for word in self.words]
        for word in _NOT_ONLY_SPORTS:
            parents[self.by_name[word]] = -1
        return VectorTree(texts, np.array(parents))

    @property
    def vectors(self) -> Floats:
        return self.tree.centred

    def centred(self, text_vectors: Floats) -> Floats:
        """On the vocabulary's mean: a list's own mean would fail for a list of one word."""
        return unit(text_vectors - self.tree.mean)

    @cached_property
    def model(self) -> SceneModel:
        model = scene_model_files.read(resources.FOLDER, self.tree)
        if len(model.word_shares) != len(self.words):
            raise RuntimeError("Run benchmarks/fit after editing the words.")
        return model

    @property
    def photo_mean(self) -> Floats:
        return self.model.photo_mean

    def centred_photos(self, vectors: Floats) -> Floats:
        """Unit vectors from the average photo, so that unrelated photos have a cosine near 0."""
        return self.model.centred(vectors)


@cache
def built_in() -> BuiltIn:
    return BuiltIn(read_keyword_list(resources.FOLDER / "vocabulary.txt"))


@cache
def words_under(paths: tuple[str, ...]) -> Ints:
    """The indices of the built-in words at or below these paths."""
    words = built_in().words
    return np.flatnonzero([any(is_within(word.path, path) for path in paths) for word in words])
