"""What countries, regions and the larger towns are called, in Tagloom's languages and their own."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from engine.common.arrays import Bools, Ints
from engine.geography import table
from engine.records.places import Place
from engine.text.languages import ENGLISH
from engine.text.tokens import tokens

# A line of the table has a country, a region and a city, then its name in each of these languages
# if that differs from the English. Larger places come first.
TRANSLATED = ("de", "fr", "es", "it", "zh")
NAME_ENDS = "|"
_LEVELS = 3
_KEYS_KEPT = 1 << 14

SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft"}


class Named(NamedTuple):
    place: Place
    population: int
    town: int | None  # an index into the gazetteer's towns


def name_in(place: Place, language: str) -> str:
    """The name of the place's finest level, in English if the language has no other."""
    names = None if language == ENGLISH else _translations().get(line_start(place))
    return (names and names[TRANSLATED.index(language)]) or place.name


def is_called(place: Place, text: str) -> bool:
    """Whether the text is a name of the place's finest level."""
    return name_key(text) == name_key(place.name) or place in places_named(text, rare_too=True)


def places_named(text: str, *, rare_too: bool = False) -> list[Place]:
    """The countries, regions and towns of over 15,000 people with this name, the largest first.

    Rome is also Rom, Roma and 罗马. A rare spelling is one that may as well mean something else.
    """
    return [_place(line) for line in _lines_named(text, rare_too)]


def entries_named(text: str, *, rare_too: bool = False) -> list[Named]:
    """Likewise, with more about each."""
    populations, towns = _sizes_and_towns()
    return [
        Named(_place(line), int(populations[line]), int(towns[line]) if towns[line] >= 0 else None)
        for line in _lines_named(text, rare_too)
    ]


def outstanding(choices: Sequence[Named], times_larger: float) -> Named | None:
    """The one that is so much larger than all others that it must be meant.

    A town stands for the region of its name around it, and a country for such a town in it.
    """

    def stands_for(one: Place, other: Place) -> bool:
        if other.city or (other.region and not one.city):
            return one == Place(country=other.country)
        return bool(one.city and other.region and other.contains(one))

    rivals = [a for a in choices if not any(stands_for(b.place, a.place) for b in choices)]
    rivals.sort(key=lambda one: -one.population)
    is_clear = len(rivals) == 1 or (
        rivals and rivals[0].population > times_larger * rivals[1].population
    )
    return rivals[0] if is_clear else None


def island_names(english: str) -> list[str]:
    """What the islands of this name are called in other languages. Empty for any other name."""
    return _islands().get(english, [])


def country_with_code(code: str) -> Place | None:
    """Takes ISO 3166's codes of two and of three letters."""
    for country, codes in zip(table.lines("countries"), table.lines("country_codes"), strict=True):
        if code.upper() in codes.split():
            return Place(country=country)
    return None


def region_with_code(code: str, country: str) -> Place | None:
    """Takes GeoNames' codes that are letters, such as those of the states of the USA."""
    return _regions_by_code().get((country, code.upper()))


@lru_cache(maxsize=_KEYS_KEPT)
def name_key(name: str) -> str:
    """What spellings of one name have in common: `St. Gallen`, `Sankt Gallen`, `st-gallen`."""
    return "".join(SHORT_FORMS.get(word, word) for word in tokens(name))


def line_start(place: Place) -> str:
    return NAME_ENDS.join(name or "" for name in (place.country, place.region, place.city))


def key_hash(key: str) -> int:
    """The table has only these of the names, which load far quicker than a dictionary would."""
    return zlib.crc32(key.encode(errors="replace"))


def _lines_named(text: str, rare_too: bool) -> list[int]:
    (hashes, lines, are_rare), wanted = _keys(), key_hash(name_key(text))
    found = slice(*hashes.searchsorted([wanted, wanted + 1]))
    return list(lines[found][~are_rare[found] | rare_too].tolist())


def _place(line: int) -> Place:
    return Place(*(name or None for name in reversed(_lines()[line].split(NAME_ENDS)[:_LEVELS])))


@cache
def _lines() -> list[str]:
    return table.lines("names")


@cache
def _keys() -> tuple[Ints, Ints, Bools]:
    hashes = np.cumsum(table.numbers("key_steps"), dtype=np.int64)
    return hashes, table.numbers("key_names"), table.numbers("key_is_rare")


@cache
def _sizes_and_towns() -> tuple[Ints, Ints]:
    return table.numbers("name_populations"), table.numbers("name_towns")


@cache
def _translations() -> dict[str, list[str]]:
    translated = (line for line in _lines() if not line.endswith(NAME_ENDS * len(TRANSLATED)))
    rows = (line.rsplit(NAME_ENDS, len(TRANSLATED)) for line in translated)
    return {row[0]: row[1:] for row in rows}


@cache
def _islands() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for line in table.lines("islands")[1:]:
        english, *others = line.split(NAME_ENDS)
        found.setdefault(english, []).extend(others)
    return found


@cache
def _regions_by_code() -> dict[tuple[str, str], Place]:
    countries = table.lines("countries")
    regions = zip(table.lines("regions"), table.numbers("region_countries"), strict=True)
    return {
        (countries[country], code): Place(None, name, countries[country])
        for code, (name, country) in zip(table.lines("region_codes"), regions, strict=True)
        if code.isalpha() and name
    }
