"""What a keyword's own words and its ancestors' say about its kind."""

import re
import tomllib
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache

import resources
from engine.records.library import Kind
from engine.text.keywords import leaf, levels
from engine.text.tokens import Tokens, tokens

GIVEN_NAMES_FILE = resources.FOLDER / "given_names.txt"
_YEAR = re.compile(r"(?<!\d)(?:18|19|20)\d\d(?!\d)|['’]\d\d\b")
_MARKS_A_NOTE = re.compile(r"©|\(c\)|^[★☆*!]")
_POSSESSIVE = re.compile(r"['’]s\b|s['’](?:\s|$)")
_LONGEST_PHRASE = 3  # tokens
_LONGEST_NAME = 4
_KEYWORDS_REMEMBERED = 1 << 15


@dataclass(frozen=True)
class Cues:
    inherited: Kind | None  # from the name of an ancestor
    is_note: bool
    is_trip: bool
    is_party: bool
    is_spot: bool
    years: tuple[int, ...]  # that it names
    is_year: bool  # and nothing else
    is_given_name: bool  # or a relative, with or without a surname
    is_ordinary_word: bool  # which is also a given name
    could_be_name: bool  # it is written as names are

    @property
    def is_event(self) -> bool:
        return self.is_trip or self.is_party or bool(self.years)


@lru_cache(_KEYWORDS_REMEMBERED)
def cues(path: str) -> Cues:
    name = leaf(path)
    words = tokens(name)
    phrases = (words[n : n + k + 1] for n in range(len(words)) for k in range(_LONGEST_PHRASE))
    found = {listed for phrase in phrases for listed in _phrases("words").get(phrase, ())}
    is_plain = (
        0 < len(words) <= _LONGEST_NAME
        and not any(map(str.isdigit, words))
        and not _POSSESSIVE.search(name)
        and found <= {"relative"}
    )
    return Cues(
        inherited=next(filter(None, map(kind_of_children, reversed(levels(path)[:-1]))), None),
        is_note="note" in found or bool(_MARKS_A_NOTE.search(name)),
        is_trip="trip" in found,
        is_party="party" in found,
        is_spot="spot" in found,
        years=tuple(year for found in _YEAR.findall(name) for year in _years(found)),
        is_year=name.isdigit() and bool(_YEAR.fullmatch(name)),
        is_given_name=is_plain and (bool(found) or _starts_with_given_name(words)),
        is_ordinary_word=bool(words) and words[0] in _lists()["names"]["ordinary"].split(),
        could_be_name=is_plain and not any(word[0].islower() for word in name.split()),
    )


def kind_of_children(name: str) -> Kind | None:
    """For a level such as `People` or `Orte`."""
    return next(map(Kind, _phrases("parents").get(tokens(name), ())), None)


def _years(text: str) -> list[int]:
    """`'98` does not tell its century."""
    return [int(text)] if text.isdigit() else [start + int(text[1:]) for start in (1900, 2000)]


def _starts_with_given_name(words: Tokens) -> bool:
    if len(words[0]) == 1:
        return 2 <= len(words) <= 3 and words[0] in _lists()["names"]["first_characters"]
    return words[0] in _given_names()


@cache
def _lists() -> dict[str, dict[str, str]]:
    with (resources.FOLDER / "kind_words.toml").open("rb") as file:
        return tomllib.load(file)


@cache
def _phrases(section: str) -> dict[Tokens, list[str]]:
    """Each phrase, and the lists that have it."""
    found = defaultdict(list)
    for name, text in _lists()[section].items():
        for phrase in text.split(","):
            found[tokens(phrase)].append(name)
    return dict(found)


@cache
def _given_names() -> frozenset[str]:
    lines = GIVEN_NAMES_FILE.read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))
