"""Where a bare word is looked for: keywords, people, places, dates, and the files' own text."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import numpy as np

from engine.common.arrays import Bools, Ints
from engine.common.derived import lazy
from engine.records.library import Keyword, Kind
from engine.records.searching import Reading
from engine.text.inflection import other_forms
from engine.text.keywords import fold
from engine.text.tokens import Tokens, tokens
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.scope import Scope
from engine.workflows.search.typed_dates import Calendar
from engine.workflows.search.word_lists import listed

# Added to scores. They only order the photos that are found by their own data, so that `2015`
# gives that year before IMG_2015.jpg.
_IN_A_NAME, _IN_A_CAPTION, _IN_A_FOLDER, _IN_A_FILE_NAME, _IN_ANY_YEAR = -1, -2, -3, -4, -5
_MOST_APART = 8  # keywords with the word in them, beyond which they are offered as one
_PUNCTUATION = ",.;:!?#'’，。、"


@dataclass(frozen=True)
class Find:
    reading: Reading
    match: Match


class Phrase:
    """Some bare words, and what each source makes of them. A source is asked when it is needed."""

    def __init__(self, typed: str, scope: Scope) -> None:
        self.typed, self._scope, self._judge = typed, scope, scope.judge
        self.text = re.sub(r"(?<=\w\w)['’]s$", "", typed.strip(_PUNCTUATION)) or typed
        self.tokens = tokens(self.text)

    @lazy
    def exact(self) -> Meaning:
        """The keywords and the built-in word that have just this name."""
        return self._judge.lexicon.meaning_of(self.typed)

    @lazy
    def similar(self) -> Meaning:
        """Those that have it but for number, punctuation or language."""
        lexicon = self._judge.lexicon
        named = dict.fromkeys(self._keywords(lexicon.names.by_words.exactly))
        others = [keyword for keyword in named if keyword not in self.exact.keywords]
        is_new = not (self.exact.concept or any(one.listed for one in self.exact.keywords))
        return lexicon.meaning(others, lexicon.concept_like(self.text) if is_new else None)

    @lazy
    def longer(self) -> list[Keyword]:
        """The keywords in use that have the words among others."""
        named = (*self.exact.keywords, *self.similar.keywords)
        found = dict.fromkeys(self._keywords(self._judge.lexicon.names.by_words.containing))
        return [one for one in found if one not in named and self._judge.is_in_use(one)]

    @lazy
    def periods(self) -> list[str]:
        calendar = Calendar(self._scope.today, self._is_southern)
        return list(map(str, calendar.periods(self.text)))

    @lazy
    def is_place(self) -> bool:
        return bool(self.tokens) and self._scope.place_names.knows(self.text)

    @lazy
    def people(self) -> list[str]:
        return self._scope.people_by_words.containing(self.tokens)

    @property
    def is_named(self) -> bool:
        """Whether the library or the calendar has something by just this name."""
        is_person = self._scope.people_by_words.exactly(self.tokens)
        return bool(self.exact or self.periods or self.is_place or is_person or self.similar)

    @property
    def is_in_a_name(self) -> bool:
        return bool(self.longer or self.people or self._is_video)

    @property
    def is_in_things_only(self) -> bool:
        """As `light` may be in `traffic light`, which makes it no less an ordinary word."""
        kinds = set(map(self._judge.kind, self.longer))
        return kinds == {Kind.THING} and not (self.people or self._is_video)

    @property
    def is_thing(self) -> bool:
        """Whether it says what a picture shows, and so may be a word of a description."""
        keywords = [one for one in (*self.exact.keywords, *self.similar.keywords) if one.listed]
        is_other = any(self._judge.kind(one) is not Kind.THING for one in keywords)
        is_fact = self.is_place or self.people or (self.periods and not self._is_word)
        return bool(self.exact or self.similar) and not (is_other or is_fact)

    @lazy
    def in_folders(self) -> list[Find]:
        found = [entry for form in self._forms for entry in self._scope.folders.containing(form)]
        if not found:
            return []
        names = {name for name, _ in found}
        value = names.pop() if len(names) == 1 else self.text
        return self._in("folder", value, np.concatenate([ids for _, ids in found]), _IN_A_FOLDER)

    @lazy
    def in_files(self) -> list[Find]:
        return self._in_text("caption", _IN_A_CAPTION) + self._in_text("name", _IN_A_FILE_NAME)

    @lazy
    def rejected(self) -> Bools:
        """Where the user has said that the photo is not this."""
        meant = self.exact.exact | self.similar.exact
        meaning = replace(self.exact, exact=meant or {keyword.id for keyword in self.longer})
        return self._judge.rejected(meaning) & ~self._judge.confirmed(self.exact)

    @lazy
    def finds(self) -> list[Find]:
        """The likeliest reading first."""
        own, built_in = list[Find](), list[Find]()
        for meaning, grade in ((self.exact, Grade.CONFIRMED), (self.similar, Grade.TEXT)):
            if meaning:
                is_own = any(keyword.listed for keyword in meaning.keywords)
                match = self._judge.keyword(meaning).at_most(grade)
                find = Find(self._judge.reading(meaning, self.text), match)
                (own if is_own else built_in).append(find)
        facts = [*self._of_people(), *self._of_place(), *self._of_dates()]
        first = [*built_in, *facts] if self._is_word and not self.is_place else [*facts, *built_in]
        rest = [*self._of_longer(), *self._of_videos(), *self.in_folders, *self.in_files]
        finds = (*own, *first, *rest)
        return [Find(find.reading, find.match.without(self.rejected)) for find in finds]

    @property
    def _is_word(self) -> bool:
        return self.exact.concept is not None

    @property
    def _is_video(self) -> bool:
        return self.tokens in listed("videos")

    @lazy
    def _forms(self) -> list[Tokens]:
        if not self.tokens:
            return []
        forms = [self.tokens, tokens(self.typed)]
        return list(dict.fromkeys(forms + other_forms(self.tokens, self._judge.lexicon.languages)))

    def _keywords(self, look_up: Callable[[Tokens], list[Keyword]]) -> Iterator[Keyword]:
        """`roses` are no plural of `People|Rose`, nor is Andreas of Andrea if both are known."""
        judge, as_typed = self._judge, (self.tokens, tokens(self.typed))
        is_known = bool(judge.lexicon.names.by_words.containing(self.tokens))
        for form in self._forms:
            for keyword in look_up(form):
                if form in as_typed or not (
                    judge.lexicon.is_namesake(keyword)
                    or (is_known and judge.kind(keyword) is Kind.PERSON)
                ):
                    yield keyword

    def _of_longer(self) -> Iterator[Find]:
        """`Marie` also finds where Marie Curie is suggested, but `dog` guesses no hot dog."""
        judge, longer = self._judge, self.longer
        is_word = self._is_word or self.similar.concept is not None
        for some in [[one] for one in longer] if len(longer) <= _MOST_APART else [longer]:
            meaning = judge.lexicon.meaning(some)
            is_other_thing = is_word and any(judge.kind(one) is Kind.THING for one in some)
            match = Match.of(judge.confirmed(meaning)) if is_other_thing else judge.keyword(meaning)
            reading = judge.reading(meaning, self.text)
            reading = reading if len(some) == 1 else replace(reading, query=self.typed)
            yield Find(reading, match.at_most(Grade.TEXT, _IN_A_NAME))

    def _of_people(self) -> Iterator[Find]:
        scope = self._scope
        for name in self.people:
            found, is_whole = scope.photos.mask(scope.people[name]), fold(name) == fold(self.typed)
            match = Match.of(found) if is_whole else Match.of(found, Grade.TEXT, _IN_A_NAME)
            yield Find(FIELDS["person"].reading(name, scope), match)

    def _of_place(self) -> Iterator[Find]:
        if self.is_place:
            yield self._of_field("place", self.text, 0)

    def _of_dates(self) -> Iterator[Find]:
        for period in self.periods:
            yield self._of_field("date", period, _IN_ANY_YEAR if period.startswith("--") else 0)

    def _of_videos(self) -> Iterator[Find]:
        if self._is_video:
            yield self._of_field("is", "video", 0)

    def _of_field(self, name: str, value: str, score: float) -> Find:
        match = FIELDS[name].match(value, self._scope).at_most(Grade.TEXT, score)
        return Find(FIELDS[name].reading(value, self._scope), match)

    def _in_text(self, column: Literal["name", "caption"], score: float) -> list[Find]:
        matching = partial(self._scope.catalog.text.matching, column)
        found = {form: photos for form in self._forms if len(photos := matching(form))}
        if not found:
            return []
        value = self.text if self.tokens in found else " ".join(next(iter(found)))
        return self._in(column, value, np.concatenate(list(found.values())), score)

    def _in(self, field: str, value: str, photos: Ints, score: float) -> list[Find]:
        found = self._scope.photos.mask(photos)
        reading = FIELDS[field].reading(value, self._scope)
        return [Find(reading, Match.of(found, Grade.TEXT, score))] if found.any() else []

    def _is_southern(self) -> bool:
        latitudes = self._scope.places.positions[:, 0]
        return bool(np.count_nonzero(latitudes < 0) > np.count_nonzero(latitudes > 0))
