"""The small words of queries, from resources/search_words.toml."""

import tomllib
from functools import cache

import resources
from engine.text.tokens import Tokens, tokens


@cache
def listed(name: str) -> frozenset[Tokens]:
    return frozenset(map(tokens, _sections()["lists"][name].split(",")))


@cache
def in_english(section: str) -> dict[Tokens, str]:
    """Each phrase of a section, and the English that it stands under."""
    entries = _sections()[section].items()
    found = {tokens(english): english for english, _ in entries if english}
    return found | {tokens(one): english for english, text in entries for one in text.split(",")}


@cache
def _sections() -> dict[str, dict[str, str]]:
    with (resources.FOLDER / "search_words.toml").open("rb") as file:
        return tomllib.load(file)
