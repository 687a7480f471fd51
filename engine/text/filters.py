"""The terms of a query that a filter bar shows and changes."""

import re
from collections.abc import Callable
from itertools import accumulate

_TOKEN = re.compile(r'[()]|(?:"[^"]*"|[^\s()])+')


def term_in(query: str, is_mine: Callable[[str], bool]) -> str:
    """The last such term that every result must meet, or none."""
    return next((term[0] for term in reversed(_conditions(query)) if is_mine(term[0])), "")


def with_term(query: str, is_mine: Callable[[str], bool], new: str) -> str:
    """With `new`, which may be empty, in place of all such terms."""
    for term in reversed(_conditions(query)):
        if is_mine(term[0]):
            before = re.sub(r"\bAND$", "", query[: term.start()].rstrip())
            query = f"{before.rstrip()} {query[term.end() :].lstrip()}"
    query = re.sub(r"^\s*AND\b", "", query).strip()
    if new and any(token[0] == "OR" for token in _outermost(query)):
        query = f"({query})"
    return f"{query} {new}".strip()


def _outermost(query: str) -> list[re.Match[str]]:
    tokens = list(_TOKEN.finditer(query))
    depths = accumulate((token[0] == "(") - (token[0] == ")") for token in tokens)
    return [token for token, depth in zip(tokens, depths, strict=True) if depth <= 0]


def _conditions(query: str) -> list[re.Match[str]]:
    tokens = _outermost(query)
    words = [token[0] for token in tokens]
    if "OR" in words:
        return []
    return [token for token, before in zip(tokens, ["", *words], strict=False) if before != "NOT"]
