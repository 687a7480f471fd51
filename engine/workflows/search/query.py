"""The query language, parsed to a tree."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from engine.common.errors import QueryError

MAX_LENGTH = 4000
MAX_DEPTH = 50
MAX_TERMS = 200


@dataclass(frozen=True)
class Words:
    """A run of bare words, or one quoted text."""

    text: str
    quoted: bool
    start: int  # in the query, with any quotes
    end: int


@dataclass(frozen=True)
class FieldTerm:
    name: str
    value: str
    start: int
    end: int


@dataclass(frozen=True)
class Not:
    part: "Query"


@dataclass(frozen=True)
class Without:
    """A negation in plain words. Unlike `Not`, it reads its part as it would be read alone."""

    part: "Query"
    start: int  # of the negation's word
    removal: tuple[int, int]  # what goes from the query if the user drops it


@dataclass(frozen=True)
class All:
    parts: tuple["Query", ...]


@dataclass(frozen=True)
class AnyOf:
    parts: tuple["Query", ...]


Query: TypeAlias = Words | FieldTerm | Not | Without | All | AnyOf


class _Token(NamedTuple):
    kind: str  # one of ( ) AND OR NOT term end
    position: int
    term: Words | FieldTerm | None = None


def token_pattern(fields: Iterable[str]) -> re.Pattern[str]:
    """A quote opens only at the start of a word, and is doubled to stand for itself."""
    return re.compile(
        rf"""(?P<mark>[()]|-(?=[^\s)-])|(?:AND|OR|NOT)(?![^\s()]))
          | (?:(?P<field>(?ai:{"|".join(fields)})):)?
            (?:["“„](?P<quoted>(?:[^"”“]|""|””|““)*+)(?P<closed>["”“])?|(?P<bare>[^\s()]*))""",
        re.VERBOSE,
    )


def parse(text: str, fields: Iterable[str], *, forgiving: bool = False) -> Query:
    """`forgiving` makes what it can of a half-typed query. An empty one finds everything."""
    if len(text) > MAX_LENGTH:
        raise QueryError(f"The query is over the limit of {MAX_LENGTH} characters", MAX_LENGTH)
    return _Parser(text, token_pattern(fields), forgiving).query()


def terms(query: Query) -> list[Words | FieldTerm]:
    if isinstance(query, All | AnyOf):
        return [term for part in query.parts for term in terms(part)]
    return terms(query.part) if isinstance(query, Not | Without) else [query]


class _Parser:
    def __init__(self, text: str, pattern: re.Pattern[str], forgiving: bool) -> None:
        self._forgiving = forgiving
        tokens = [self._token(match) for match in pattern.finditer(text) if match[0]]
        self._tokens = [_Token("end", len(text)), *reversed(list(filter(None, tokens)))]
        if sum(token.kind == "term" for token in self._tokens) > MAX_TERMS:
            raise QueryError(f"The query is over the limit of {MAX_TERMS} terms", 0)

    def _token(self, match: re.Match[str]) -> _Token | None:
        position, quoted = match.start(), match["quoted"] is not None
        if match["mark"]:
            return _Token("NOT" if match["mark"] == "-" else match["mark"], position)
        if quoted and not match["closed"]:
            self._complain("This quote is never closed", match.start("quoted") - 1)
        value = (re.sub(r'(["”“])\1', r"\1", match["quoted"]) if quoted else match["bare"]).strip()
        if not value:
            self._complain("A value is missing after this", position)
            return None
        if match["field"]:
            return _Token("term", position, FieldTerm(match["field"].lower(), value, *match.span()))
        return (
            _Token("term", position, Words(value, quoted, *match.span())) if value != "-" else None
        )

    def query(self) -> Query:
        parts = [self._any_of(0)]
        while self._next.kind == ")":
            self._complain("This bracket closes nothing", self._tokens.pop().position)
            parts.append(self._any_of(0))
        return _joined(All, parts) or All(())

    @property
    def _next(self) -> _Token:
        return self._tokens[-1]

    def _any_of(self, depth: int) -> Query | None:
        parts = [self._all(depth)]
        while self._next.kind == "OR":
            position = self._tokens.pop().position
            parts.append(self._all(depth))
            if None in parts[-2:]:
                self._complain("OR needs something on each side", position)
        return _joined(AnyOf, parts)

    def _all(self, depth: int) -> Query | None:
        parts: list[Query | None] = []
        while self._next.kind not in ("OR", ")", "end"):
            if self._next.kind == "AND":
                position = self._tokens.pop().position
                if not parts or self._next.kind in ("AND", "OR", ")", "end"):
                    self._complain("AND needs something on each side", position)
            else:
                parts.append(self._one(depth, whole_run=True))
        return _joined(All, parts)

    def _one(self, depth: int, *, whole_run: bool) -> Query | None:
        token = self._tokens.pop()
        if depth > MAX_DEPTH:
            raise QueryError(f"The query is nested over {MAX_DEPTH} levels deep", token.position)
        if token.kind == "NOT":
            if self._next.kind not in ("NOT", "(", "term"):
                self._complain("There is nothing after this to leave out", token.position)
                return None
            part = self._one(depth + 1, whole_run=False)
            return part and Not(part)
        if token.kind == "(":
            group = self._any_of(depth + 1)
            if self._next.kind != ")":
                self._complain("This bracket is never closed", token.position)
                return group
            self._tokens.pop()
            if group is None:
                self._complain("These brackets are empty", token.position)
            return group
        term = token.term
        while whole_run and _is_bare(term) and _is_bare(self._next.term):
            following = self._tokens.pop().term
            assert isinstance(term, Words) and isinstance(following, Words)
            term = Words(f"{term.text} {following.text}", False, term.start, following.end)
        return term

    def _complain(self, message: str, position: int) -> None:
        if not self._forgiving:
            raise QueryError(message, position)


def _is_bare(term: Words | FieldTerm | None) -> bool:
    return isinstance(term, Words) and not term.quoted


def _joined(kind: type[All] | type[AnyOf], parts: list[Query | None]) -> Query | None:
    found = tuple(part for part in parts if part is not None)
    return kind(found) if len(found) > 1 else next(iter(found), None)
