"""Split a run of bare words, such as `red bicycle in Oslo last summer`, into its parts."""

import re
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby, pairwise

from engine.text.tokens import UNSPACED, is_unspaced
from engine.workflows.search.scope import Scope
from engine.workflows.search.sources.lookup import Lookup
from engine.workflows.search.sources.source import Role
from engine.workflows.search.word_lists import languages_of

# A word, or one character of a script without spaces.
_UNIT = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_LONGEST_PHRASE = 12  # units
OPERATORS = ("negations", "best")  # word lists

# The split whose pieces cost least wins. It has the fewest unknown words and then the fewest parts,
# but two whole names cost less than a run of words inside a third.
_FILLER, _NAMED, _IN_A_NAME, _RUN_IN_A_NAME, _UNKNOWN = 2, 4, 7, 12, 20


@dataclass(frozen=True)
class Piece:
    start: int  # in the query
    end: int
    role: Role


Span = tuple[int, int]


class Splitter:
    """For one query."""

    def __init__(self, query: str, scope: Scope) -> None:
        self.query = query
        self.look_up = cache(partial(Lookup, scope=scope, languages=languages_of(query)))
        self.words = cache(self._words)

    def phrase(self, piece: Piece) -> Lookup:
        return self.between(piece.start, piece.end)

    def between(self, start: int, end: int) -> Lookup:
        return self.look_up(" ".join(self.query[start:end].split()))

    def _words(self, start: int, end: int, *, whole: bool = True) -> list[Piece]:
        """Into names, longest first, and single other words. Without `whole`, into two or more."""
        units = [found.span() for found in _UNIT.finditer(self.query, start, end)]
        best: dict[int, tuple[int, list[Piece]]] = {len(units): (0, [])}
        for first in reversed(range(len(units))):
            options = []
            for after in range(min(len(units), first + _LONGEST_PHRASE), first, -1):
                is_all = after - first == len(units)
                is_allowed = whole or not is_all or len(units) == 1
                if is_allowed and (found := self._classified(units[first:after], is_all=is_all)):
                    piece = Piece(units[first][0], units[after - 1][1], found[1])
                    options.append((found[0] + best[after][0], [piece, *best[after][1]]))
            best[first] = min(options, key=lambda option: option[0])
        return self._with_text(best[0][1])

    def parts(self, words: list[Piece], *, trusting_text: bool) -> list[Piece]:
        """Between the facts, things with any unknown word among them become one description."""
        apart = {Role.FACT, Role.SETTING} | ({Role.TEXT} if trusting_text else set())
        parts = list[Piece]()
        for is_apart, group in groupby(words, lambda piece: piece.role in apart):
            pieces = [piece for piece in group if piece.role is not Role.FILLER]
            if is_apart or all(piece.role is Role.THING for piece in pieces):
                parts += pieces
            else:
                parts.append(Piece(pieces[0].start, pieces[-1].end, Role.DESCRIPTION))
        return parts

    def _classified(self, units: list[Span], *, is_all: bool) -> tuple[int, Role] | None:
        """With its cost. None for several words that are no name."""
        phrase = self.between(units[0][0], units[-1][1])
        is_filler = not is_all and (
            phrase.is_among("fillers") or not (phrase.tokens or phrase.claim)
        )
        # Either may also be the user's keyword, as `Al` and `best` may.
        if (is_filler or _is_operator(phrase)) and not phrase.exact.is_own:
            return _FILLER, Role.FILLER
        claim, is_adjective = phrase.claim, phrase.is_among("adjectives") and not is_all
        if claim and claim.is_whole and not (is_adjective and not phrase.exact):
            return _NAMED, claim.role
        if self._is_title(units):
            return _NAMED, Role.FACT
        is_one_character = len(phrase.text) == 1 and is_unspaced(phrase.text)
        if claim and not is_adjective and (is_all or not is_one_character):
            return _IN_A_NAME if len(units) == 1 else _RUN_IN_A_NAME, claim.role
        return (_UNKNOWN, Role.DESCRIPTION) if len(units) == 1 else None

    def _is_title(self, units: list[Span]) -> bool:
        """Whether an operator's word only begins some of the library's text, as in `Sans Souci`.

        That a caption says `no people` must not keep that query from leaving people out.
        """
        start, end = units[0][0], units[-1][1]
        for (_, first_end), (rest_start, _) in pairwise(units):
            if _is_operator(first := self.between(start, first_end)):
                phrase, rest = self.between(start, end), self.between(rest_start, end)
                if not (phrase.claim or phrase.mention(is_alone=False)):
                    return False
                # `Anna WITHOUT Tom` only stresses the word.
                is_stressed = first.text.isupper() and not rest.text.isupper()
                is_capitalised = first.text[0].isupper() and rest.text[0].isupper()
                is_capitalised &= not is_stressed
                if rest.is_among("fillers"):  # `without a doubt` must not spoil `without a cat`
                    return is_capitalised
                pieces = [one for one in self.words(rest_start, end) if one.role > Role.FILLER]
                is_a_name = len(pieces) == 1 and _is_familiar(self.phrase(pieces[0]))
                return bool(pieces) and (is_capitalised or not is_a_name)
        return False

    def _with_text(self, pieces: list[Piece]) -> list[Piece]:
        """Look for the unknown words in the library's text."""
        joined = list[Piece]()
        for piece in pieces:
            last = joined[-1] if joined else None
            if last and last.end == piece.start and last.role is piece.role is Role.DESCRIPTION:
                joined[-1] = replace(last, end=piece.end)  # characters of one word
            else:
                joined.append(piece)
        return [self._looked_up(piece, is_alone=len(joined) == 1) for piece in joined]

    def _looked_up(self, piece: Piece, *, is_alone: bool) -> Piece:
        if piece.role is not Role.DESCRIPTION:
            return piece
        return replace(piece, role=self.phrase(piece).mention(is_alone=is_alone) or piece.role)


def _is_operator(phrase: Lookup) -> bool:
    return any(map(phrase.is_among, OPERATORS))


def _is_familiar(phrase: Lookup) -> bool:
    """A whole name, but not as `souci` is one, which is French for a marigold."""
    is_foreign = not phrase.exact and phrase.judge.lexicon.is_foreign(phrase.text)
    return bool(phrase.claim and phrase.claim.is_whole) and not is_foreign
