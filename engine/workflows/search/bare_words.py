"""Answer bare and quoted words.

Taken strictly, words are keywords if every one of them is, and otherwise one description. Quoted
and negated words are taken only so. Other words also find all that their parts find together.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial, reduce
from operator import and_, or_

import numpy as np

from engine.common.errors import ModelUnavailableError, QueryError
from engine.common.keywords import fold, quoted
from engine.common.searching import Note, Notice, Part, Reading, Sense
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.match import Grade, Match, Outcome
from engine.workflows.search.query import Words
from engine.workflows.search.scope import Scope
from engine.workflows.search.sources import Find, Phrase
from engine.workflows.search.splitting import Piece, Role, Splitter

_LONGEST_KEYWORD = 40  # words
_MOST_ALTERNATIVES = 10


class BareWords:
    """For one query."""

    def __init__(self, query: str, scope: Scope) -> None:
        self._query, self._scope, self._judge = query, scope, scope.judge
        self._phrase = cache(partial(Phrase, scope=scope))
        self._splitter = Splitter(query, self._phrase)
        self.lacks_model = False  # a description that is surely one could not be answered
        scope.catalog.text.catch_up()

    def check(self, words: Words) -> None:
        """Raises QueryError if they look like a mistyped field."""
        mistyped = re.search(r"(?<!\S)[a-z]+:(?=[^\s/])", self._query[words.start : words.end])
        if mistyped and not words.quoted and not self._keywords(words):
            known = ", ".join(f"{name}:" for name in FIELDS)
            message = f"{mistyped[0]} is not a field. Put it in quotes, or use one of {known}"
            raise QueryError(message, words.start + mistyped.start())

    def meanings(self, words: Words) -> Iterator[Meaning]:
        """All whose suggestions may count."""
        yield from (self._phrase(text).exact for text, _, _ in self._keywords(words))
        for piece in [] if words.quoted else self._splitter.words(words.start, words.end):
            phrase = self._splitter.phrase(piece)
            if piece.role in (Role.THING, Role.FACT):
                yield from (
                    phrase.exact,
                    phrase.similar,
                    self._judge.lexicon.meaning(phrase.longer),
                )

    def describes(self, words: Words, *, strictly: bool) -> bool:
        """Whether the words cannot be understood without the text encoder."""
        if self._keywords(words):
            return False
        if strictly or words.quoted:
            return True
        pieces = self._splitter.words(words.start, words.end)
        return all(one.role is Role.FILLER for one in pieces) or any(
            one.role is Role.DESCRIPTION for one in pieces
        )

    def strictly(self, words: Words) -> Outcome:
        if keywords := self._keywords(words):
            return reduce(and_, (self._keyword(*one) for one in keywords))
        match = self._described(words.text, is_sure=words.quoted)
        finds = [] if words.quoted else self._phrase(words.text).finds
        part = Part(words.start, words.end, _as_description(words.text), self._counted(finds))
        return Outcome.of_part(match, part)

    def widely(self, words: Words) -> Outcome:
        pieces = self._splitter.words(words.start, words.end)
        splits = [self._splitter.parts(pieces, trusting_text=trust) for trust in (True, False)]
        is_one_description = [piece.role for piece in splits[0]] == [Role.DESCRIPTION]
        if not splits[0] or (is_one_description and not self._keywords(words)):
            splits = [[Piece(words.start, words.end, Role.DESCRIPTION)]]
        outcome = reduce(and_, map(self._part, splits[0]))
        if splits[-1] != splits[0] and len(splits[-1]) > 1:
            outcome = self._with_text_as_description(outcome, splits[-1])
        if self._keywords(words):
            return replace(outcome, match=outcome.match | self.strictly(words).match)
        roles = [piece.role for piece in pieces]
        has_name = Role.FACT in roles or roles == [Role.THING]
        if has_name and not self._judge.lookalikes:
            return outcome
        whole = self._described_if_possible(words.text)
        for piece in splits[0]:
            if piece.role is not Role.DESCRIPTION:
                whole = whole.without(self._splitter.phrase(piece).rejected)
        if has_name or roles == [Role.TEXT]:
            return replace(outcome, match=outcome.match | whole.at_most(Grade.LOOKALIKE))
        return self._with_whole_picture(outcome, whole, words)

    def _with_text_as_description(self, outcome: Outcome, split: list[Piece]) -> Outcome:
        """That one caption says `flying` must not hide `children flying a kite in 2019`."""
        if not self._judge.can_describe:
            return outcome
        looser = reduce(and_, map(self._part, split))
        is_better = looser.match.found.any() and not outcome.match.found.any()
        return replace(looser if is_better else outcome, match=outcome.match | looser.match)

    def _with_whole_picture(self, outcome: Outcome, whole: Match, words: Words) -> Outcome:
        """With no fact among them, the words are as likely a description: `a dog in a car`."""
        if whole.found.any() and not outcome.match.found.any():
            return Outcome.of_part(whole, Part(words.start, words.end, _as_description(words.text)))
        fits = np.where(whole.found, whole.scores, np.float32(-1))
        ranked = Match(outcome.match.grades, outcome.match.scores + fits)
        return replace(outcome, match=ranked | whole)

    def _keywords(self, words: Words) -> list[tuple[str, int, int]]:
        """Each keyword or whole name with its place, longest first; none if a word is left over."""
        if words.quoted:
            return [(words.text, words.start, words.end)] if self._is_known(words.text) else []
        found = re.compile(r"\S+").finditer(self._query, words.start, words.end)
        each = [one for one in found if one[0] != "-"]
        splits: dict[int, list[tuple[str, int, int]]] = {len(each): []}
        for first in reversed(range(len(each))):
            for after in (one for one in list(splits) if one - first <= _LONGEST_KEYWORD):
                if self._is_known(text := " ".join(one[0] for one in each[first:after])):
                    place = (each[first].start(), each[after - 1].end())
                    splits[first] = [(text, *place), *splits[after]]
                    break
        return splits.get(0, [])

    def _is_known(self, text: str) -> bool:
        return bool(self._phrase(text).exact or self._people_called(text))

    def _people_called(self, text: str) -> list[str]:
        return [name for name in self._phrase(text).people if fold(name) == fold(text)]

    def _keyword(self, text: str, start: int, end: int) -> Outcome:
        scope, meaning, people = self._scope, self._phrase(text).exact, self._people_called(text)
        match = self._judge.keyword(meaning)
        for name in people:
            match |= Match.of(
                scope.photos.mask(scope.people[name]) & ~self._judge.rejected(meaning)
            )
        reading = self._judge.reading(meaning, text)
        reading = reading if meaning else replace(reading, sense=Sense.PERSON, value=people[0])
        return Outcome.of_part(match, Part(start, end, reading, self._narrower(meaning)))

    def _part(self, piece: Piece) -> Outcome:
        phrase = self._splitter.phrase(piece)
        finds = phrase.finds
        if piece.role is Role.DESCRIPTION:
            text = " ".join(self._query[piece.start : piece.end].split())
            finds = [*finds, Find(_as_description(text), self._described(text))]
        match = reduce(or_, [find.match for find in finds] + self._by_year(piece))
        # What finds nothing is no choice, unless nothing finds anything.
        readings = self._counted(finds) or (replace(finds[0].reading, photos=0),)
        others = (*readings, *self._narrower(phrase.exact or phrase.similar))
        if piece.role is not Role.DESCRIPTION and not (phrase.exact or phrase.periods):
            others += (_as_description(phrase.text),)
        choices = tuple({one.query: one for one in others}.values())
        part = Part(piece.start, piece.end, readings[0], choices if len(choices) > 1 else ())
        return Outcome.of_part(match, part)

    def _by_year(self, piece: Piece) -> list[Match]:
        """`Norway 2023` may be a keyword, and is a place and a year too."""
        phrase = self._splitter.phrase(piece)
        if piece.role is not Role.FACT or not re.search(r"\D \d{4}$|^\d{4} \D", phrase.text):
            return []
        pieces = self._splitter.words(piece.start, piece.end, whole=False)
        pieces = [one for one in pieces if one.role is not Role.FILLER]
        if any(one.role is Role.DESCRIPTION for one in pieces):
            return []
        each = [reduce(or_, (one.match for one in self._splitter.phrase(p).finds)) for p in pieces]
        return [reduce(and_, each).at_most(Grade.TEXT, -1).without(phrase.rejected)]

    def _counted(self, finds: list[Find]) -> tuple[Reading, ...]:
        counted = [replace(one.reading, photos=self._scope.count(one.match.found)) for one in finds]
        return tuple(one for one in counted if one.photos)[:_MOST_ALTERNATIVES]

    def _narrower(self, meaning: Meaning) -> tuple[Reading, ...]:
        """Ways to ask for one keyword of several, for a name's built-in word, or for no guesses."""
        judge, scope = self._judge, self._scope
        listed = [keyword for keyword in meaning.keywords if keyword.listed][:_MOST_ALTERNATIVES]
        readings = [judge.reading(judge.lexicon.meaning([one])) for one in listed if listed[1:]]
        if meaning.namesakes:
            readings.append(judge.reading(judge.lexicon.meaning([], meaning.concept)))
        for keyword in listed if len(listed) == 1 else ():
            photos = scope.count(FIELDS["tag"].match(keyword.path, scope).found)
            readings.append(FIELDS["tag"].reading(keyword.path, scope, photos))
        return tuple(readings)

    def _described(self, text: str, *, is_sure: bool = False) -> Match:
        try:
            return self._judge.described(text)
        except ModelUnavailableError as error:
            self._scope.notes.append(Note(Notice.DESCRIPTION_NEEDS_MODEL, text, cause=str(error)))
            # One or two bare words are as likely a keyword that no photo has.
            self.lacks_model |= is_sure or len(text.split()) > 2
            return Match.of(self._scope.nothing())

    def _described_if_possible(self, text: str) -> Match:
        with suppress(ModelUnavailableError):
            return self._judge.described(text)
        return Match.of(self._scope.nothing())


def _as_description(text: str) -> Reading:
    return Reading(Sense.DESCRIPTION, text, quoted(text))
