"""What the pictures of a keyword's examples say about its kind."""

import numpy as np

from engine.annotation.alike import MOST_EXAMPLES, SAMPLE, Crowd, WordCrowd, mean_cosine
from engine.common.arrays import Floats, Ints
from engine.common.derived import lazy
from engine.numerics.logistic import expit
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.pets import NEARLY_ALL, PET_KINDS
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import names_of

_BY_CHANCE = 0.03  # of notes pass each test; benchmarks/kinds.py shows the other error
_NOTICEABLE = 0.03  # the least mean cosine: with many examples, any slight bias is significant
_NAME_FITS = 3  # standard errors
_SMALLEST_CROWD = 50  # a smaller library may show nothing but the thing itself
_ALIKE_ANYWHERE = 0.15  # the mean cosine that is asked for then


class Looks:
    def __init__(self, scenes: BuiltInModel) -> None:
        self._scenes = scenes

    def analysed(self, photos: Ints) -> Ints:
        """One photo for each picture that has been analysed."""
        rows, first = np.unique(self._scenes.rows[photos], return_index=True)
        return photos[first[rows >= 0]]

    def share_showing(self, word: str, photos: Ints) -> float:
        """Of those that are analysed, of which there must be some. Takes a built-in word."""
        return float(np.mean(self._logits([word], photos) > 0))

    def show_a_pet(self, photos: Ints) -> bool:
        """Whether nearly all show one kind of pet, and more clearly than they show a person."""
        people, pets = np.hsplit(self._logits(["person", *PET_KINDS], photos), [1])
        is_clearer = np.median(pets - people, axis=0) > 0
        return bool(np.any((np.mean(pets > 0, axis=0) >= NEARLY_ALL) & is_clearer))

    def apart(self, case: Case) -> Ints:
        """Analysed examples of which no two are of one occasion or one day."""
        examples = self.analysed(case.examples)
        undated = examples[np.isnan(case.surroundings.timeline.taken[examples])]
        of_runs = (run[np.isin(run, examples)][:1] for run in _some_of(case.runs, MOST_EXAMPLES))
        return _some(np.concatenate([undated, *of_runs]), MOST_EXAMPLES)

    def are_alike(self, photos: Ints) -> bool:
        """More than the library's photos are. Takes two or more analysed ones."""
        vectors = self._vectors(_some(photos, MOST_EXAMPLES))
        if len(self._crowd) < _SMALLEST_CROWD:
            return mean_cosine(built_in().centred_photos(vectors)) >= _ALIKE_ANYWHERE
        return _stand_out(vectors, self._crowd)

    def share_a_word(self, photos: Ints) -> bool:
        """Whether two or more analysed photos all show something that is rare in the library."""
        if len(self._crowd) < _SMALLEST_CROWD:
            return False
        rows = np.sort(self._scenes.rows[_some(photos, MOST_EXAMPLES)])
        return self._word_crowd.chance_of_shared_word(self._word_chances(rows)) < _BY_CHANCE

    def stand_out(self, photos: Ints, among: Ints) -> bool:
        """Whether some analysed photos are more alike than the others of their occasion."""
        others = _some(self.analysed(among), SAMPLE)
        if len(photos) < 2 or len(others) < 2 * len(photos):
            return False
        vectors = self._vectors(_some(photos, MOST_EXAMPLES))
        return _stand_out(vectors, Crowd.of(self._vectors(others)))

    def fit_their_name(self, case: Case, photos: Ints) -> bool:
        word = self._scenes.word_vector(names_of(case.keyword))
        if word is None or not len(photos):
            return False
        centred = built_in().centred(word[None])[0]
        return self._crowd.standard_score(self._vectors(photos), centred) >= _NAME_FITS

    @lazy
    def _sample(self) -> Ints:
        return _some(self._scenes.rows_of(slice(None)), SAMPLE)

    @lazy
    def _crowd(self) -> Crowd:
        return Crowd.of(self._scenes.vectors[self._sample])

    @lazy
    def _word_crowd(self) -> WordCrowd:
        return WordCrowd(self._word_chances(self._sample))

    def _logits(self, words: list[str], photos: Ints) -> Floats:
        rows = np.sort(self._scenes.rows[_some(self.analysed(photos), MOST_EXAMPLES)])
        return self._scenes.scenes.word_logits(
            rows, np.array([built_in().by_name[w] for w in words])
        )

    def _word_chances(self, rows: Ints) -> Floats:
        words = np.arange(len(built_in().words))
        return np.asarray(expit(self._scenes.scenes.word_logits(rows, words)))

    def _vectors(self, photos: Ints) -> Floats:
        return self._scenes.vectors[self._scenes.rows[photos]]


def _stand_out(vectors: Floats, crowd: Crowd) -> bool:
    is_noticeable = crowd.similarity(vectors) >= _NOTICEABLE
    return is_noticeable and crowd.chance_of_similarity(vectors) < _BY_CHANCE


def _some(values: Ints, most: int) -> Ints:
    """Evenly spread."""
    return values[np.linspace(0, len(values), min(most, len(values)), False, dtype=np.int64)]


def _some_of(runs: list[Ints], most: int) -> list[Ints]:
    return [runs[number] for number in _some(np.arange(len(runs)), most)]
