"""Split a run of bare words, such as `red bicycle in Oslo last summer`, into its parts."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby

from engine.text.tokens import UNSPACED, is_unspaced
from engine.workflows.search.sources import Phrase
from engine.workflows.search.word_lists import listed

# A word, or one character of a script without spaces.
_UNIT = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")
_LONGEST_PHRASE = 12  # units


class Role(Enum):
    FACT = auto()  # a person, place, date, folder, file number, or keyword that is no thing
    THING = auto()
    TEXT = auto()  # only a caption, a file name or a longer name of a thing has it
    FILLER = auto()
    DESCRIPTION = auto()  # the library has nothing by this name


# The split whose pieces cost least wins. It has the fewest unknown words and then the fewest parts,
# but two whole names cost less than a run of words inside a third.
_FILLER, _NAMED, _IN_A_NAME, _RUN_IN_A_NAME, _UNKNOWN = 2, 4, 7, 12, 20


@dataclass(frozen=True)
class Piece:
    start: int  # in the query
    end: int
    role: Role


class Splitter:
    def __init__(self, query: str, phrase: Callable[[str], Phrase]) -> None:
        self._query, self._phrase = query, phrase

    def phrase(self, piece: Piece) -> Phrase:
        return self._phrase(" ".join(self._query[piece.start : piece.end].split()))

    def words(self, start: int, end: int, *, whole: bool = True) -> list[Piece]:
        """Into names, longest first, and single other words. Without `whole`, into two or more."""
        units = [found.span() for found in _UNIT.finditer(self._query, start, end)]
        best: dict[int, tuple[int, list[Piece]]] = {len(units): (0, [])}
        for first in reversed(range(len(units))):
            options = []
            for after in range(min(len(units), first + _LONGEST_PHRASE), first, -1):
                if whole or after - first < max(len(units), 2):
                    piece = Piece(units[first][0], units[after - 1][1], Role.DESCRIPTION)
                    if found := self._classified(piece, after - first, len(units)):
                        options.append((found[0] + best[after][0], [found[1], *best[after][1]]))
            best[first] = min(options, key=lambda option: option[0])
        return self._with_text(best[0][1])

    def parts(self, words: list[Piece], *, trusting_text: bool) -> list[Piece]:
        """Between the facts, things with any unknown word among them become one description."""
        apart = (Role.FACT, Role.TEXT) if trusting_text else (Role.FACT,)
        parts = list[Piece]()
        for is_apart, group in groupby(words, lambda piece: piece.role in apart):
            pieces = [piece for piece in group if piece.role is not Role.FILLER]
            if is_apart or all(piece.role is Role.THING for piece in pieces):
                parts += pieces
            else:
                parts.append(Piece(pieces[0].start, pieces[-1].end, Role.DESCRIPTION))
        return parts

    def _classified(self, piece: Piece, length: int, total: int) -> tuple[int, Piece] | None:
        """With its cost. None for several words that are no name."""
        phrase, is_all = self.phrase(piece), length == total
        is_filler = phrase.tokens in listed("fillers") or not phrase.tokens
        if is_filler and not is_all and not _is_keyword(phrase):
            return _FILLER, replace(piece, role=Role.FILLER)
        is_adjective = phrase.tokens in listed("adjectives") and not is_all
        if phrase.is_named and not (is_adjective and not phrase.exact):
            return _NAMED, replace(piece, role=Role.THING if phrase.is_thing else Role.FACT)
        is_one_character = len(phrase.text) == 1 and is_unspaced(phrase.text)
        if phrase.is_in_a_name and not is_adjective and (is_all or not is_one_character):
            role = Role.TEXT if phrase.is_in_things_only else Role.FACT
            return _IN_A_NAME if length == 1 else _RUN_IN_A_NAME, replace(piece, role=role)
        return (_UNKNOWN, piece) if length == 1 else None

    def _with_text(self, pieces: list[Piece]) -> list[Piece]:
        """Look for the unknown words in folders, captions and file names."""
        joined = list[Piece]()
        for piece in pieces:
            last = joined[-1] if joined else None
            if last and last.end == piece.start and last.role is piece.role is Role.DESCRIPTION:
                joined[-1] = replace(last, end=piece.end)  # characters of one word
            else:
                joined.append(piece)
        return [self._looked_up(piece, is_alone=len(joined) == 1) for piece in joined]

    def _looked_up(self, piece: Piece, *, is_alone: bool) -> Piece:
        phrase = self.phrase(piece)
        if piece.role is not Role.DESCRIPTION:
            return piece
        if phrase.in_folders and (is_alone or phrase.tokens not in listed("adjectives")):
            return replace(piece, role=Role.FACT)
        if phrase.in_files and any(map(str.isdigit, phrase.tokens)):  # `IMG_6253` describes nothing
            return replace(piece, role=Role.FACT)
        return replace(piece, role=Role.TEXT) if phrase.in_folders or phrase.in_files else piece


def _is_keyword(phrase: Phrase) -> bool:
    """A filler may also be the user's keyword, as `Al` and `🐕` may."""
    return any(keyword.listed for keyword in phrase.exact.keywords)
