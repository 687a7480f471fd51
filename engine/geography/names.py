"""What countries, regions and the larger towns are called, in Tagloom's languages and their own."""

from collections import defaultdict
from functools import cache

from engine.geography import table
from engine.records.places import Place
from engine.text.languages import ENGLISH
from engine.text.tokens import tokens

# A line of the table has a country, a region and a city, then its name in each of these languages
# if that differs from the English, and then any further names. Larger places come first.
TRANSLATED = ("de", "fr", "es", "it", "zh")
PLACE_ENDS, NAME_ENDS = "\t", "|"

_SHORT_FORMS = {"saint": "st", "sankt": "st", "sainte": "ste", "mount": "mt", "fort": "ft"}


def name_in(place: Place, language: str) -> str:
    """The name of the place's finest level, in English if the language has no other."""
    names = _names().get(line_start(place))
    if not names or language == ENGLISH:
        return place.name
    return names.split(NAME_ENDS)[TRANSLATED.index(language)] or place.name


def other_names(place: Place) -> list[str]:
    """Of the place's finest level: Rom, Roma and 罗马 for Rome; USA for the United States."""
    names = _names().get(line_start(place), "")
    return list(dict.fromkeys(filter(None, names.split(NAME_ENDS))))


def is_called(place: Place, text: str) -> bool:
    """Whether the text is a name of the place's finest level."""
    return name_key(text) in map(name_key, [place.name, *other_names(place)])


def places_named(text: str) -> list[Place]:
    """The countries, regions and towns of over 15,000 people with this name, the largest first."""
    return [_place(start) for start in _by_name().get(name_key(text), ())]


def country_with_code(code: str) -> Place | None:
    """Takes ISO 3166's codes of two and of three letters."""
    for country, codes in zip(table.lines("countries"), table.lines("country_codes"), strict=True):
        if code.upper() in codes.split():
            return Place(country=country)
    return None


def region_with_code(code: str, country: str) -> Place | None:
    """Takes GeoNames' codes that are letters, such as those of the states of the USA."""
    return _regions_by_code().get((country, code.upper()))


def name_key(name: str) -> str:
    """What spellings of one name have in common: `St. Gallen`, `Sankt Gallen`, `st-gallen`."""
    return "".join(_SHORT_FORMS.get(word, word) for word in tokens(name))


def line_start(place: Place) -> str:
    return NAME_ENDS.join(name or "" for name in (place.country, place.region, place.city))


def _place(start: str) -> Place:
    return Place(*(name or None for name in reversed(start.split(NAME_ENDS))))


@cache
def _names() -> dict[str, str]:
    return dict(line.split(PLACE_ENDS) for line in table.lines("names"))


@cache
def _by_name() -> dict[str, list[str]]:
    found = defaultdict(list)
    for start, keys in zip(_names(), table.lines("name_keys"), strict=True):
        for key in keys.split(NAME_ENDS):
            found[key].append(start)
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
