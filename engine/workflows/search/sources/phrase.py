"""Some bare words, their other forms, and what several sources need to know of them."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from engine.common.arrays import Bools
from engine.common.derived import lazy
from engine.records.library import Keyword, Kind
from engine.text.inflection import other_forms
from engine.text.keywords import fold
from engine.text.tokens import Tokens, stems
from engine.workflows.search.fields.measured import MEASURED
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.scope import Scope
from engine.workflows.search.typed_dates import Calendar
from engine.workflows.search.word_lists import listed, stands_for

_PUNCTUATION = ",.;:!?#'’，。、"
_SHORTEST_OWNER = 2  # letters, as in `Jo`


class Phrase:
    """Each part is worked out when it is first needed."""

    def __init__(self, typed: str, scope: Scope, languages: Sequence[str]) -> None:
        """`languages` are those that the rest of the query is seen to be in."""
        self.typed, self.scope, self.judge = typed, scope, scope.judge
        self._languages = languages
        self.text = re.sub(r"(?<=\w\w)['’]s$", "", typed.strip(_PUNCTUATION)) or typed
        self.tokens = stems(self.text)

    def is_among(self, word_list: str) -> bool:
        return self.tokens in listed(word_list)

    @lazy
    def folded(self) -> str:
        return fold(self.text)

    @lazy
    def forms(self) -> list[Tokens]:
        """As typed, then in another number, and with `first birthday` for `1st birthday`."""
        if not self.tokens:
            return []
        languages = self.judge.lexicon.languages
        spellings = [self.tokens, *_with_other_ordinals(self.tokens)]
        spellings += _without_a_possessive(self.tokens)
        others = [form for words in spellings for form in other_forms(words, languages)]
        return list(dict.fromkeys(spellings + others))

    @lazy
    def exact(self) -> Meaning:
        """The keywords and the built-in word that have just this name."""
        return self.judge.lexicon.meaning_of(self.typed)

    @lazy
    def similar(self) -> Meaning:
        """Those that have it but for number, punctuation or language."""
        lexicon = self.judge.lexicon
        named = dict.fromkeys(self._keywords(lexicon.names.by_words.exactly))
        others = [keyword for keyword in named if keyword not in self.exact.keywords]
        is_new = not (self.exact.concept or self.exact.is_own)
        concept = lexicon.concept_like(self.text, self._languages) if is_new else None
        return lexicon.meaning(others, concept)

    @lazy
    def longer(self) -> list[Keyword]:
        """The keywords in use that have the words among others."""
        named = (*self.exact.keywords, *self.similar.keywords)
        found = dict.fromkeys(self._keywords(self.judge.lexicon.names.by_words.containing))
        return [one for one in found if one not in named and self.judge.is_in_use(one)]

    @property
    def is_built_in(self) -> bool:
        return self.exact.concept is not None

    @property
    def is_measured(self) -> bool:
        """Whether analysis measures it, which the model then need not guess."""
        return stands_for("states").get(self.tokens) in MEASURED

    @lazy
    def periods(self) -> list[str]:
        """The dates that the words may be, as `date:` writes them."""
        return list(map(str, Calendar(self.scope.today, self._is_southern).periods(self.text)))

    @lazy
    def is_place(self) -> bool:
        return bool(self.tokens) and self.scope.place_names.knows(self.text)

    @property
    def is_a_tagged_place(self) -> bool:
        """A place has one answer, to which a guess at its keyword must not add."""
        meant = self.exact.exact | self.similar.exact
        return self.is_place and not meant.isdisjoint(self.scope.places.keywords)

    @lazy
    def rejected(self) -> Bools:
        """Where the user has said that the photo is not this."""
        meant = self.exact.exact | self.similar.exact
        meaning = replace(self.exact, exact=meant or {keyword.id for keyword in self.longer})
        return self.judge.rejected(meaning) & ~self.judge.confirmed(self.exact)

    def _is_southern(self) -> bool:
        latitudes = self.scope.places.positions[:, 0]
        return bool(np.count_nonzero(latitudes < 0) > np.count_nonzero(latitudes > 0))

    def _keywords(self, look_up: Callable[[Tokens], list[Keyword]]) -> Iterator[Keyword]:
        """`roses` are no plural of `People|Rose`, nor is Andreas of Andrea if both are known."""
        judge = self.judge
        is_known = bool(judge.lexicon.names.by_words.containing(self.tokens))
        for form in self.forms:
            for keyword in look_up(form):
                if form == self.tokens or not (
                    judge.lexicon.is_namesake(keyword)
                    or (is_known and judge.kind(keyword) is Kind.PERSON)
                ):
                    yield keyword


def _without_a_possessive(words: Tokens) -> Iterator[Tokens]:
    """Its apostrophe is often left out, as in `no mans land`."""
    for position, word in enumerate(words[1:-1], 1):
        if len(word) > _SHORTEST_OWNER and word.endswith("s"):
            yield (*words[:position], word[:-1], *words[position + 1 :])


def _with_other_ordinals(words: Tokens) -> Iterator[Tokens]:
    """By themselves, `first` and `second` are too common to stand for every 1 and 2."""
    for (spelled,), number in stands_for("ordinals").items():
        for old, new in ((spelled, number), (number, spelled)):
            if old in words and (len(words) > 1 or len(number) > 1):
                yield tuple(new if word == old else word for word in words)
