"""The sources that know things by name: keywords, people, places and dates."""

from collections.abc import Iterator
from dataclasses import replace

from engine.records.library import Kind
from engine.text.keywords import fold
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.sources.phrase import Phrase
from engine.workflows.search.sources.source import Claim, Find, Role, Source, Standing, by_field

# Added to scores, which order the photos that are found by their own data.
_IN_A_NAME, _IN_ANY_YEAR = -1, -9
_MOST_APART = 8  # keywords with the word in them, beyond which they are offered as one


class Keywords(Source):
    """The user's keywords and the built-in words that have just this name."""

    def claim(self, phrase: Phrase) -> Claim | None:
        own = [one for one in (*phrase.exact.keywords, *phrase.similar.keywords) if one.listed]
        if any(phrase.judge.kind(one) is not Kind.THING for one in own):
            return Claim(Role.FACT)
        is_thing = (phrase.exact or phrase.similar) and not phrase.is_measured
        return Claim(Role.THING) if is_thing else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        judge = phrase.judge
        for meaning, grade in ((phrase.exact, Grade.CONFIRMED), (phrase.similar, Grade.TEXT)):
            # The city of Bergen is no form of the German for mountains.
            is_far_fetched = phrase.is_place and meaning is phrase.similar and not meaning.is_own
            if not meaning or is_far_fetched:
                continue
            is_guessed = not (phrase.is_measured or phrase.is_a_tagged_place)
            match = judge.keyword(meaning) if is_guessed else Match.of(judge.confirmed(meaning))
            reading = judge.reading(meaning, phrase.text)
            yield Find(reading, match.at_most(grade), self._standing(phrase, meaning))

    def _standing(self, phrase: Phrase, meaning: Meaning) -> Standing:
        if meaning.is_own:
            return Standing.OWN_KEYWORD
        is_plain = phrase.is_built_in and not (phrase.is_place or phrase.is_measured)
        return Standing.BUILT_IN_WORD if is_plain else Standing.OTHER


class LongerKeywords(Source):
    """`Marie` also finds where Marie Curie is suggested, but `dog` guesses no hot dog."""

    def claim(self, phrase: Phrase) -> Claim | None:
        """That `light` is in `traffic light` makes it no less an ordinary word."""
        if phrase.exact or phrase.similar or not phrase.longer:
            return None
        is_in_things = {phrase.judge.kind(one) for one in phrase.longer} == {Kind.THING}
        return Claim(Role.TEXT if is_in_things else Role.FACT, is_whole=False)

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        judge, longer = phrase.judge, phrase.longer
        is_word = phrase.is_built_in or phrase.similar.concept is not None
        for some in [[one] for one in longer] if len(longer) <= _MOST_APART else [longer]:
            meaning, kinds = judge.lexicon.meaning(some), set(map(judge.kind, some))
            is_other_thing = is_word and Kind.THING in kinds
            match = Match.of(judge.confirmed(meaning)) if is_other_thing else judge.keyword(meaning)
            reading = judge.reading(meaning, phrase.text)
            reading = reading if len(some) == 1 else replace(reading, query=phrase.typed)
            standing = Standing.NAME if Kind.PERSON in kinds else Standing.OTHER
            yield Find(reading, match.at_most(Grade.TEXT, _IN_A_NAME), standing)


class People(Source):
    """The names of faces, and those in the photos' metadata."""

    def claim(self, phrase: Phrase) -> Claim | None:
        names = phrase.scope.people_by_words
        is_whole = bool(names.exactly(phrase.tokens))
        return Claim(Role.FACT, is_whole) if names.containing(phrase.tokens) else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        scope = phrase.scope
        for name in scope.people_by_words.containing(phrase.tokens):
            found = scope.photos.mask(scope.people[name])
            is_whole = fold(name) == fold(phrase.typed)
            match = Match.of(found) if is_whole else Match.of(found, Grade.TEXT, _IN_A_NAME)
            yield Find(FIELDS["person"].reading(name, scope), match, Standing.NAME)


class Places(Source):
    def claim(self, phrase: Phrase) -> Claim | None:
        return Claim(Role.FACT) if phrase.is_place else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        if phrase.is_place:
            yield by_field("place", phrase.text, phrase, Standing.NAME)


class Dates(Source):
    def claim(self, phrase: Phrase) -> Claim | None:
        """`winter` is also what a picture shows."""
        return Claim(Role.FACT) if not phrase.is_built_in and phrase.periods else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        for period in phrase.periods:
            score = _IN_ANY_YEAR if period.startswith("--") else 0
            yield by_field("date", period, phrase, Standing.NAME, score)
