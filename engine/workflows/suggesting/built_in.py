"""The vocabulary and the fitted numbers that ship with the program."""

import hashlib
import json
from dataclasses import dataclass
from functools import cache, cached_property

import numpy as np

import resources
from engine.annotation.learner import Learner
from engine.annotation.prototypes import PrototypeScorer
from engine.annotation.words import PENALTY, WordScorer
from engine.common.arrays import Floats, unit
from engine.common.keywords import fold, leaf
from engine.common.records import ListedKeyword
from engine.media.lists import read_keyword_list, read_lines

VECTORS_FILE = resources.FOLDER / "vocabulary.npz"
CALIBRATION_FILE = resources.FOLDER / "calibration.json"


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

    @cached_property
    def atoms(self) -> list[str]:
        return list(filter(None, read_lines(resources.FOLDER / "dictionary.txt")))

    @cached_property
    def _raw_vectors(self) -> Floats:
        with np.load(VECTORS_FILE) as stored:
            if stored["words"].tolist() != self.names:
                raise RuntimeError("Run benchmarks/make_vocabulary.py after editing the words.")
            return np.asarray(stored["vectors"], np.float32)

    @cached_property
    def _word_mean(self) -> Floats:
        return np.asarray(self._raw_vectors.mean(axis=0))

    @cached_property
    def vectors(self) -> Floats:
        return self.centred(self._raw_vectors)

    def centred(self, text_vectors: Floats) -> Floats:
        """On the vocabulary's mean: a list's own mean would fail for a list of one word."""
        return unit(text_vectors - self._word_mean)

    @property
    def photo_mean(self) -> Floats:
        return self.scorer.photo_mean

    def centred_photos(self, vectors: Floats) -> Floats:
        """Unit vectors from the average photo, so that unrelated photos have a cosine near 0."""
        return unit(vectors - self.photo_mean)

    @cached_property
    def learner(self) -> Learner:
        fitted = json.loads(CALIBRATION_FILE.read_bytes())
        return self.learner_with({name: np.array(fitted[name], np.float32) for name in fitted})

    def learner_with(self, fitted: dict[str, Floats]) -> Learner:
        atoms = self.vectors[[self.names.index(atom) for atom in self.atoms]]
        words = WordScorer(atoms, fitted["photo_mean"], fitted["words"])
        return Learner(PrototypeScorer(words, self.vectors, fitted["prototype"]), fitted["learner"])

    @property
    def scorer(self) -> WordScorer:
        return self.learner.prototype.words

    @cached_property
    def code_stamp(self) -> str:
        """Changes with anything that stored word codes depend on."""
        digest = hashlib.sha256(VECTORS_FILE.read_bytes() + repr((self.atoms, PENALTY)).encode())
        return digest.hexdigest()[:12]


@cache
def built_in() -> BuiltIn:
    return BuiltIn(read_keyword_list(resources.FOLDER / "vocabulary.txt"))
