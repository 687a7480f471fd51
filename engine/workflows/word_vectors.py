"""Vectors of words and descriptions: built in, cached, or fresh from the text encoder."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from engine.catalog.cache import Cache
from engine.features.neural.model import SPACE, NeuralModel
from engine.features.neural.prompts import text_vector
from engine.plain.arrays import Floats
from engine.plain.keywords import fold, key
from engine.plain.progress import Progress, Stage, Task
from engine.workflows.built_in import built_in

_DESCRIPTIONS_KEPT = 256


class WordVectors:
    def __init__(self, cache: Cache, model: NeuralModel) -> None:
        self._cache, self._model = cache, model
        self._found: dict[tuple[str, ...], Floats] = {}
        self._descriptions: dict[str, Floats] = {}

    @cached_property
    def _encoded(self) -> dict[str, Floats]:
        return self._cache.words(SPACE)

    def known(self, names: tuple[str, ...]) -> Floats | None:
        """The vector for a name and its synonyms, if that takes no encoding."""
        if names not in self._found:
            words = built_in()
            places = [words.by_name[name] for name in map(fold, names) if name in words.by_name]
            if places:
                self._found[names] = words.vectors[places[0]]
            elif key(names[0]) in self._encoded:
                self._found[names] = words.centred(self._encoded[key(names[0])])
        return self._found.get(names)

    def missing(self, keywords: Iterable[tuple[str, ...]]) -> list[str]:
        return list(dict.fromkeys(names[0] for names in keywords if self.known(names) is None))

    def encode(self, words: Sequence[str]) -> Task[None]:
        for done, word in enumerate(words):
            yield Progress(Stage.WORDS, done, len(words))
            vector = {key(word): text_vector(self._model.text_encoder(), word)}
            self._cache.store_words(SPACE, vector)
            self._encoded.update(vector)

    def of_description(self, text: str) -> Floats:
        """Kept in memory only: what people search for is not written down."""
        if text not in self._descriptions:
            if len(self._descriptions) > _DESCRIPTIONS_KEPT:
                self._descriptions = {}
            vector = text_vector(self._model.text_encoder(), text)
            self._descriptions[text] = built_in().centred(vector)
        return self._descriptions[text]
