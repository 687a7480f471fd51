"""Operators in plain words: `Anna without Tom` and `best photos of 2013`.

Only what the library holds tells them from names such as `No Man's Land`, so the parser leaves them
among the bare words, and this rewrites its tree.
"""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import TypeAlias

from engine.workflows.search.fields.states import BEST
from engine.workflows.search.query import All, AnyOf, FieldTerm, Query, Without, Words, terms
from engine.workflows.search.sources.source import Role
from engine.workflows.search.splitting import OPERATORS, Piece, Splitter

_Item: TypeAlias = Piece | Query  # a piece of a run of bare words, or any other part of a query
_COMMAS = tuple(",，、")


def with_operators(query: Query, splitter: Splitter) -> Query:
    if isinstance(query, AnyOf):
        return AnyOf(tuple(with_operators(part, splitter) for part in query.parts))
    if not isinstance(query, All | Words):
        return query
    parts = [
        with_operators(part, splitter) if isinstance(part, All | AnyOf) else part
        for part in (query.parts if isinstance(query, All) else [query])
    ]
    return All(tuple(_Rewriter(parts, splitter).rewritten() or parts))


class _Rewriter:
    """For parts that must all hold."""

    def __init__(self, parts: list[Query], splitter: Splitter) -> None:
        self._splitter, self._items = splitter, deque[_Item]()
        for part in parts:
            is_bare = isinstance(part, Words) and not part.quoted
            self._items += splitter.words(*_span(part)) if is_bare else [part]

    def rewritten(self) -> list[Query]:
        """Empty if there is no operator, or nothing for it to work on."""
        if not any(self._is(item, *OPERATORS) for item in self._items):
            return []
        parts, run = list[Query](), list[Piece]()
        while self._items:
            item = self._items.popleft()
            if isinstance(item, Piece) and not self._is(item, *OPERATORS):
                run.append(item)
                continue
            parts += self._as_words(run)
            run = []
            if not isinstance(item, Piece):
                parts.append(item)
            elif self._is(item, "best"):
                parts.append(FieldTerm("is", BEST, item.start, item.end))
            else:
                parts += self._denied(item)
        return parts + self._as_words(run)

    def _denied(self, negation: Piece) -> Iterator[Without]:
        """What follows it, and the rest of a list such as `Tom, Jo or Ann`."""
        listed = list[Query]()
        while part := self._take_part():
            listed.append(part)
            if not self._take_conjunction(part):
                break
        spans = list(map(_span, listed))
        if len(listed) == 1:
            yield Without(listed[0], negation.start, (negation.start, spans[0][1]))
        elif listed:  # each goes with a conjunction, and leaves the negation to the others
            removals = [(spans[0][0], spans[1][0]), *((a[1], b[1]) for a, b in pairwise(spans))]
            for part, removal in zip(listed, removals, strict=True):
                yield Without(part, negation.start, removal)

    def _take_part(self) -> Query | None:
        """One name or one description with the small words before it, or one other term."""
        items, taken = self._items, list[Piece]()
        while items and not self._is(items[0], *OPERATORS):
            first = items.popleft()
            if not isinstance(first, Piece):
                return first
            taken.append(first)
            if first.role is not Role.FILLER:
                following = self._describing() if first.role < Role.SETTING else []
                # `no people beach` has two things, and `no cup of coffee` has one.
                if all(piece.role is Role.THING for piece in (first, *following)):
                    following = []
                for _ in following:
                    items.popleft()
                return self._as_words(taken + following)[0]
        return None

    def _describing(self) -> list[Piece]:
        """The next pieces, as far as they may be more words of one description."""
        found = list[Piece]()
        for item in self._items:
            if not isinstance(item, Piece) or self._is(item, "conjunctions"):
                break
            is_content = Role.FILLER < item.role < Role.SETTING
            if self._follows_comma(item.start) or not (is_content or self._is(item, "binders")):
                break
            found.append(item)
        while found and found[-1].role is Role.FILLER:
            found.pop()
        return found

    def _take_conjunction(self, after: Query) -> bool:
        """Whether the list has another member."""
        items = self._items
        if items and self._is(items[0], "conjunctions"):
            items.popleft()
            return bool(items) and not self._is(items[0], "affirmations")
        is_ended = not any(self._is(item, "conjunctions") for item in items)
        return self._follows_comma(_span(after)[1]) and not is_ended

    def _follows_comma(self, position: int) -> bool:
        return self._splitter.query[:position].rstrip().endswith(_COMMAS)

    def _is(self, item: _Item, *word_lists: str) -> bool:
        """The user's keyword is never taken for a small word."""
        if not isinstance(item, Piece):
            return False
        phrase = self._splitter.phrase(item)
        return any(map(phrase.is_among, word_lists)) and not phrase.exact.is_own

    def _as_words(self, run: list[Piece]) -> list[Query]:
        """Without the small words at its end, as in `dogs that are`."""
        ends = [piece.end for piece in run if piece.role is not Role.FILLER]
        if not ends:
            return []
        start, end = run[0].start, ends[-1]
        return [Words(self._splitter.between(start, end).typed, False, start, end)]


def _span(query: Query) -> tuple[int, int]:
    found = terms(query)
    return found[0].start, found[-1].end
