"""Take a run of bare words widely: split it into parts, and look for each in every source."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from operator import and_, or_

import numpy as np

from engine.common.arrays import Bools
from engine.common.errors import ModelUnavailableError
from engine.records.searching import Part
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.match import Grade, Match, Outcome
from engine.workflows.search.query import Words
from engine.workflows.search.readings import as_description, narrower, with_photos
from engine.workflows.search.scope import Scope
from engine.workflows.search.sources.source import Find, Role
from engine.workflows.search.splitting import Piece, Splitter
from engine.workflows.search.strict_words import StrictWords

_WITH_A_YEAR = re.compile(r"\D \d{4}$|^\d{4} \D")
# Added to scores, which order the photos of one grade.
_UNLIKE_THE_WHOLE, _BY_PIECES, _LOOSELY, _WORD_FOR_WORD = -1, -1, -100, 10


class BareWords:
    """For one query."""

    def __init__(self, splitter: Splitter, scope: Scope) -> None:
        self._splitter, self._scope, self._judge = splitter, scope, scope.judge
        self.strict = StrictWords(splitter, scope)

    def meanings(self, words: Words) -> Iterator[Meaning]:
        """All whose suggestions may count."""
        yield from (self._splitter.look_up(name.text).exact for name in self.strict.names(words))
        for piece in [] if words.quoted else self._splitter.words(words.start, words.end):
            phrase = self._splitter.phrase(piece)
            yield from (phrase.exact, phrase.similar, self._judge.lexicon.meaning(phrase.longer))

    def describes(self, words: Words, *, strictly: bool) -> bool:
        """Whether the words cannot be understood without the text encoder."""
        if self.strict.names(words):
            return False
        if strictly or words.quoted:
            return True
        roles = {piece.role for piece in self._splitter.words(words.start, words.end)}
        return Role.DESCRIPTION in roles or roles == {Role.FILLER}

    def outcome(self, words: Words) -> Outcome:
        pieces = self._splitter.words(words.start, words.end)
        parts = self._splitter.parts(pieces, trusting_text=True)
        if [part.role for part in parts] in ([], [Role.DESCRIPTION]):  # it keeps its small words
            outcome = self._part(Piece(words.start, words.end, Role.DESCRIPTION), [])
        else:
            outcome = reduce(and_, (self._part(part, pieces) for part in parts))
        phrases = list(map(self._splitter.phrase, parts))
        is_measured = any(phrase.is_measured for phrase in phrases)
        if len(parts) > 1:
            outcome = outcome.also(self.word_for_word(words.start, words.end))
        elif is_measured:
            return outcome
        if self.strict.names(words) and not is_measured:
            is_placed = any(phrase.is_a_tagged_place for phrase in phrases)
            return outcome if is_placed else outcome.also(self.strict.outcome(words).match)
        looser = self._splitter.parts(pieces, trusting_text=False)
        if looser != parts and len(looser) > 1 and self._judge.can_describe:
            # That one caption says `flying` must not hide `children flying a kite in 2019`.
            outcome = _followed_by(
                outcome, reduce(and_, (self._part(one, pieces) for one in looser))
            )
        return self._with_whole(outcome, words, [piece.role for piece in pieces], parts)

    def word_for_word(self, start: int, end: int) -> Match:
        """The photos whose text has all these words in a row, as a title does."""
        phrase = self._splitter.between(start, end)
        if not phrase.mention(is_alone=False):
            return Match.of(self._scope.nothing())
        return phrase.match.at_most(Grade.TEXT, _WORD_FOR_WORD)

    def _with_whole(
        self, outcome: Outcome, words: Words, roles: list[Role], parts: list[Piece]
    ) -> Outcome:
        """Add the photos that fit all the words as one description."""
        has_name = Role.FACT in roles or roles == [Role.THING]
        # Beside a name it is a last resort, which spares most queries the text encoder.
        is_needed = self._judge.closest or not outcome.match.found.any()
        dates = (one.text for one in map(self._splitter.phrase, parts) if one.periods)
        is_unseen = Role.SETTING in roles or any(map(str.isdigit, "".join(dates)))  # in a picture
        if is_unseen or (has_name and not (self._judge.lookalikes and is_needed)):
            return outcome
        whole = Match.of(self._scope.nothing())
        with suppress(ModelUnavailableError):
            whole = self._judge.described(words.text)
        for part in parts:
            if part.role is not Role.DESCRIPTION:
                whole = whole.without(self._splitter.phrase(part).rejected)
        if has_name or roles == [Role.TEXT]:
            return outcome.also(whole.at_most(Grade.LOOKALIKE))
        # With no name among them they are as likely a description, as `a dog in a car` is.
        fit = np.where(whole.found, whole.scores, np.float32(_UNLIKE_THE_WHOLE))
        ranked = replace(outcome, match=Match(outcome.match.grades, outcome.match.scores + fit))
        described = Part(words.start, words.end, as_description(words.text))
        return _followed_by(ranked, Outcome.of_part(whole, described))

    def _part(self, piece: Piece, pieces: list[Piece]) -> Outcome:
        """`pieces` are the words of the run, which tell what things a description names."""
        scope, phrase = self._scope, self._splitter.phrase(piece)
        finds, described = phrase.finds, as_description(phrase.typed)
        match = reduce(or_, self._by_pieces(piece), phrase.match)
        if piece.role is Role.DESCRIPTION:
            likelier = self._showing(
                [one for one in pieces if piece.start <= one.start < piece.end]
            )
            finds = [*finds, Find(described, self.strict.described(phrase.typed, likelier))]
            match |= finds[-1].match
        readings = with_photos(finds, scope) or (replace(finds[0].reading, photos=0),)
        others = (*readings, *narrower(phrase.exact or phrase.similar, scope))
        if piece.role is not Role.DESCRIPTION and not (phrase.exact or phrase.periods):
            others += (described,)
        choices = tuple({reading.query: reading for reading in others}.values())
        part = Part(piece.start, piece.end, readings[0], choices if len(choices) > 1 else ())
        return Outcome.of_part(match, part)

    def _showing(self, pieces: list[Piece]) -> Bools | None:
        """The photos with every thing among the pieces, if there is one."""
        things = [self._splitter.phrase(one) for one in pieces if one.role is Role.THING]
        found = [self._judge.keyword(one.exact or one.similar).found for one in things]
        return reduce(and_, found) if found else None

    def _by_pieces(self, piece: Piece) -> list[Match]:
        """`Norway 2023` may be a keyword, and is a place and a year too."""
        phrase = self._splitter.phrase(piece)
        if piece.role is not Role.FACT or not _WITH_A_YEAR.search(phrase.text) or phrase.periods:
            return []
        pieces = self._splitter.words(piece.start, piece.end, whole=False)
        each = [self._splitter.phrase(one) for one in pieces if one.role is not Role.FILLER]
        match = reduce(and_, (one.match for one in each))
        return [match.at_most(Grade.TEXT, _BY_PIECES).without(phrase.rejected)]


def _followed_by(first: Outcome, second: Outcome) -> Outcome:
    """The photos of both. The chips are the first's, unless only the second finds any."""
    match = first.match | Match(second.match.grades, second.match.scores + _LOOSELY)
    is_second = second.match.found.any() and not first.match.found.any()
    return replace(second if is_second else first, match=match)
