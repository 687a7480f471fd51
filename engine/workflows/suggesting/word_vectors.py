"""Vectors of words and descriptions: built in, cached, or fresh from the text encoder."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from engine.catalog.cache import Cache
from engine.common.arrays import Floats
from engine.common.keywords import fold, key
from engine.common.progress import Progress, Stage, Task
from engine.features.neural.model import SPACE, NeuralModel
from engine.features.neural.prompts import description_vector, word_vector
from engine.workflows.suggesting.built_in import built_in

_SEARCHES_KEPT = 256


class WordVectors:
    def __init__(self, cache: Cache, model: NeuralModel) -> None:
        self._cache, self._model = cache, model
        self._found: dict[tuple[str, ...], Floats] = {}
        self.of_description = lru_cache(_SEARCHES_KEPT)(self._encode_description)
        self.of_search_word = lru_cache(_SEARCHES_KEPT)(self._encode_search_word)

    @cached_property
    def _encoded(self) -> dict[str, Floats]:
        return self._cache.words(SPACE)

    def known(self, names: tuple[str, ...]) -> Floats | None:
        """The vector for a name and its synonyms, if that takes no encoding."""
        if names not in self._found:
            words = built_in()
            indices = [words.by_name[name] for name in map(fold, names) if name in words.by_name]
            if indices:
                self._found[names] = words.vectors[indices[0]]
            elif key(names[0]) in self._encoded:
                self._found[names] = words.centred(self._encoded[key(names[0])])
        return self._found.get(names)

    def missing(self, keywords: Iterable[tuple[str, ...]]) -> list[str]:
        return list(dict.fromkeys(names[0] for names in keywords if self.known(names) is None))

    def encode(self, words: Sequence[str]) -> Task[None]:
        for done, word in enumerate(words):
            yield Progress(Stage.WORDS, done, len(words))
            vector = {key(word): word_vector(self._model.text_encoder(), word)}
            self._cache.store_words(SPACE, vector)
            self._encoded.update(vector)

    # What people search for is kept in memory only.

    def _encode_description(self, text: str) -> Floats:
        return description_vector(self._model.text_encoder(), text)

    def _encode_search_word(self, word: str) -> Floats:
        known = self.known((word,))
        if known is not None:
            return known
        return built_in().centred(word_vector(self._model.text_encoder(), word))
