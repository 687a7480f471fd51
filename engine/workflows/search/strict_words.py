"""Take words strictly: as keywords if every one of them is, and otherwise as one description.

Quoted and negated words are taken only so. Bare words find at least what this finds.
"""

import re
from dataclasses import replace
from functools import reduce
from operator import and_
from typing import NamedTuple

from engine.common.arrays import Bools
from engine.common.errors import ModelUnavailableError, QueryError
from engine.records.searching import Note, Notice, Part, Sense
from engine.text.keywords import fold
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.match import Match, Outcome
from engine.workflows.search.query import Words
from engine.workflows.search.readings import as_description, narrower, with_photos
from engine.workflows.search.scope import Scope
from engine.workflows.search.splitting import Splitter

_WORD = re.compile(r"(?!-(?!\S))\S+")  # a minus by itself is none
_MISTYPED_FIELD = re.compile(r"(?<!\S)[a-z]+:(?=[^\s/])")
_LONGEST_KEYWORD = 40  # words
_SURELY_A_DESCRIPTION = 3  # words; fewer are as likely a keyword that no photo has


class Name(NamedTuple):
    """Of a keyword, a built-in word or a person."""

    text: str
    start: int  # in the query
    end: int


class StrictWords:
    """For one query."""

    def __init__(self, splitter: Splitter, scope: Scope) -> None:
        self._query, self._phrase, self._scope = splitter.query, splitter.look_up, scope

    def check(self, words: Words) -> None:
        """Raises QueryError if they look like a mistyped field."""
        mistyped = _MISTYPED_FIELD.search(self._query[words.start : words.end])
        if mistyped and not words.quoted and not self.names(words):
            known = ", ".join(f"{name}:" for name in FIELDS)
            message = f"{mistyped[0]} is not a field. Put it in quotes, or use one of {known}"
            raise QueryError(message, words.start + mistyped.start())

    def outcome(self, words: Words) -> Outcome:
        if names := self.names(words):
            return reduce(and_, map(self._named, names))
        match = self.described(words.text, is_quoted=words.quoted)
        others = with_photos([] if words.quoted else self._phrase(words.text).finds, self._scope)
        return Outcome.of_part(
            match, Part(words.start, words.end, as_description(words.text), others)
        )

    def names(self, words: Words) -> list[Name]:
        """The longest first, and none if a word would be left over."""
        if words.quoted:
            return [Name(words.text, words.start, words.end)] if self._is_name(words.text) else []
        each = list(_WORD.finditer(self._query, words.start, words.end))
        splits: dict[int, list[Name]] = {len(each): []}  # of the words from each index on
        for first in reversed(range(len(each))):
            for after in [one for one in splits if one - first <= _LONGEST_KEYWORD]:
                if self._is_name(text := " ".join(word[0] for word in each[first:after])):
                    name = Name(text, each[first].start(), each[after - 1].end())
                    splits[first] = [name, *splits[after]]
                    break
        return splits.get(0, [])

    def described(
        self, text: str, likelier: Bools | None = None, *, is_quoted: bool = False
    ) -> Match:
        """Without the model it finds nothing, and leaves a note."""
        scope = self._scope
        try:
            return scope.judge.described(text, likelier)
        except ModelUnavailableError as error:
            scope.notes.append(Note(Notice.DESCRIPTION_NEEDS_MODEL, text, cause=str(error)))
            scope.lacks_model |= is_quoted or len(text.split()) >= _SURELY_A_DESCRIPTION
            return Match.of(scope.nothing())

    def _is_name(self, text: str) -> bool:
        return bool(self._phrase(text).exact or self._people_called(text))

    def _people_called(self, text: str) -> list[str]:
        names = self._scope.people_by_words.exactly(self._phrase(text).tokens)
        return [name for name in names if fold(name) == fold(text)]

    def _named(self, name: Name) -> Outcome:
        scope, judge = self._scope, self._scope.judge
        meaning, people = self._phrase(name.text).exact, self._people_called(name.text)
        match, reading = judge.keyword(meaning), judge.reading(meaning, name.text)
        for person in people:
            match |= Match.of(scope.photos.mask(scope.people[person]) & ~judge.rejected(meaning))
        if not meaning:
            reading = replace(reading, sense=Sense.PERSON, value=people[0])
        return Outcome.of_part(match, Part(name.start, name.end, reading, narrower(meaning, scope)))
