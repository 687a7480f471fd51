"""What the names of the user's keywords say of a photo, without any example."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from engine.annotation.detectors import Detectors
from engine.annotation.sampling import spread_evenly
from engine.common.arrays import Bools, Floats, Ints
from engine.common.derived import Memo, lazy
from engine.records.places import Place
from engine.records.suggestions import Because
from engine.text.tokens import tokens
from engine.workflows.kinds.surroundings import Surroundings
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.thesaurus import Names

_SAMPLE = 48  # photos, which show how a name scores in this library
_NO_NAME = -4.0  # the log-odds of a name that is not encoded yet, or is a pet's


class Detection:
    """By the picture."""

    def __init__(self, names: Sequence[Names], scenes: BuiltInModel, memo: Memo) -> None:
        self.names, self._scenes, self._memo = names, scenes, memo

    def logits(self, indices: Ints) -> Floats:
        logits = np.full((len(indices), len(self.names)), _NO_NAME, np.float32)
        if self.known:
            rows = self._scenes.rows[indices]
            logits[:, list(self.known)] = self._scenes.scenes.logits(rows, self._detectors)
        return logits

    @lazy
    def on_library(self) -> Floats:
        analysed = np.flatnonzero(self._scenes.rows >= 0)
        return self.logits(analysed[spread_evenly(len(analysed), _SAMPLE)])

    def on_examples(self, examples: Ints) -> Floats:
        logits, scenes = np.full(examples.shape, _NO_NAME, np.float32), self._scenes
        rows, counts = scenes.rows[examples], np.sum(examples >= 0, axis=1).tolist()
        for number, keyword in enumerate(self.known):
            its = rows[keyword, : counts[keyword]]
            made_from, score = (
                (scenes.table.generation, its.tobytes()),
                partial(self._on, its, number),
            )
            logits[keyword, : len(its)] = self._memo.get(self.names[keyword], made_from, score)
        return logits

    def _on(self, rows: Ints, detector: int) -> Floats:
        return self._scenes.scenes.logits(rows, self._detectors[[detector]])[:, 0]

    @lazy
    def known(self) -> dict[int, Floats]:
        """The vectors of the names that have one."""
        vectors = enumerate(map(self._scenes.word_vector, self.names))
        return {keyword: vector for keyword, vector in vectors if vector is not None}

    @lazy
    def _detectors(self) -> Detectors:
        return self._scenes.scenes.model.words.detectors(np.array(list(self.known.values())))


class Spelling:
    """By the facts: `nikon` on a Nikon's photo, `2019` in that year, `Norwegen` in Norway."""

    def __init__(self, names: Sequence[str], surroundings: Surroundings) -> None:
        self._names, self._surroundings = names, surroundings

    def spelled(self, index: int) -> Bools:
        found = np.zeros(len(self._names), bool)
        found[list(self.reasons(index))] = True
        return found

    def reasons(self, index: int) -> dict[int, Because]:
        """For each keyword that the photo's facts spell, which of them does."""
        origins, places = self._surroundings.origins, self._surroundings.places
        taken, code = places.taken[index], places.codes[index]
        facts = {
            Because.FOLDER: origins.folder_name(index),
            Because.TIME: "" if np.isnan(taken) else str(np.datetime64(int(taken), "s"))[:4],
            Because.CAMERA: f"{origins.cameras.of(index)} {origins.lenses.of(index)}",
        }
        found: dict[int, Because] = {}
        for because, text in facts.items():
            words = set(tokens(text))
            named = (one for word in words for one in self._by_first_word.get(word, ()))
            found |= {keyword: because for keyword, its_words in named if its_words <= words}
        for level in places.places[code].lineage if code >= 0 else ():
            found |= dict.fromkeys(self._by_place.get(level, ()), Because.PLACE)
        return found

    @lazy
    def _by_first_word(self) -> dict[str, list[tuple[int, set[str]]]]:
        found = defaultdict(list)
        for keyword, words in enumerate(map(tokens, self._names)):
            if words:
                found[words[0]].append((keyword, set(words)))
        return found

    @lazy
    def _by_place(self) -> dict[Place, list[int]]:
        found = defaultdict(list)
        for keyword, name in enumerate(self._names):
            for place in self._surroundings.places_called(name):
                found[place].append(keyword)
        return found
