"""The small words of queries, from resources/search_words.toml."""

import tomllib
from collections.abc import Mapping
from functools import cache

import resources
from engine.text.tokens import Tokens, stems

_LONGEST_TERM = 4  # tokens


@cache
def listed(name: str) -> frozenset[Tokens]:
    return frozenset(map(stems, _sections()["lists"][name].split(",")))


@cache
def stands_for(section: str) -> dict[Tokens, str]:
    """Each phrase of a section, and the key that it stands under."""
    entries = _sections()[section].items()
    return {stems(one): key for key, text in entries for one in text.split(",")}


def languages_of(query: str) -> list[str]:
    """Those besides English that its small words are in."""
    known = stands_for("languages")
    return list(dict.fromkeys(known[(word,)] for word in stems(query) if (word,) in known))


@cache
def in_english(section: str) -> dict[Tokens, str]:
    """For a section whose keys are its English words."""
    itself = {stems(english): english for english in _sections()[section] if english}
    return itself | stands_for(section)


def in_small_english(text: str, known: Mapping[Tokens, str]) -> str:
    """With each term replaced by the one that it stands for. Empty if one is unknown."""
    words, english, start = stems(text), [], 0
    while start < len(words):
        terms = (words[start : start + length] for length in range(_LONGEST_TERM, 0, -1))
        term = next((term for term in terms if term in known), words[start : start + 1])
        if not (term in known or term[0].isdecimal()):
            return ""
        english.append(known.get(term, term[0]))
        start += len(term)
    return " ".join(filter(None, english)) if english and english[-1] else ""


@cache
def _sections() -> dict[str, dict[str, str]]:
    with (resources.FOLDER / "search_words.toml").open("rb") as file:
        return tomllib.load(file)
