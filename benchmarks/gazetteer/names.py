"""Collect each place's names, as engine/geography/names.py reads them."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import NamedTuple

from opencc import OpenCC

from benchmarks.gazetteer.sources import Sources, Town
from engine.geography.names import NAME_ENDS, TRANSLATED, line_start, name_key
from engine.records.places import Place
from engine.text.languages import LANGUAGES
from engine.workflows.words.built_in import built_in

_SHORT_NAME_USUAL = ("HK", "MO", "PS")
_SMALLEST_NAMED = 15_000
_SHORTEST_SPELLING, _ALIKE = 4, 0.6
_RENAMED_CITY = 500_000  # inhabitants, from which unlike names count too: Peking, Madras
_HAN = re.compile("[\u4e00-\u9fff]{2,}")
# What people leave out of a name: Stockholm County, Provincia de Cádiz, 罗马市, Frankfurt am Main.
_RANK_BEFORE = re.compile(
    r"(?i)^(state|provinc(e|ia)|provinz|r[eé]gi[oó]ne?|[ck]anton|comté|municipalité|[eé]?sta[dt]o"
    r"|état|pr[eéä]fe[ckt]tur[ae]?) (of |de |du |del |di |d[’'])?(the |la )?"
)
_RANK = re.compile(
    _RANK_BEFORE.pattern
    + r"| (city|county|province|region|prefecture|state|district|governorate|oblast|department)$"
    r"|(?<=..)[市省州县縣都府岛島]$| \(.*\)$| (am|an der|ob der|im|de la|upon) .*$"
)
_simplified = OpenCC("t2s").convert
# What people write, by GeoNames' code or id. The list is model-written.
_EVERYDAY = {
    "US": "USA|US|United States of America|America|Amerika|Vereinigte Staaten|EE. UU.|Stati Uniti",
    "GB": "UK|Great Britain|Britain|Großbritannien|Grande-Bretagne|Gran Bretaña|Gran Bretagna",
    "NL": "Holland|The Netherlands|Hollande|Holanda|Olanda",
    "AE": "UAE|Emirates|VAE|阿联酋",
    "CZ": "Czech Republic|Tschechien|République tchèque|República Checa|Repubblica Ceca|捷克",
    "KR": "Korea|Corée|Corea|韩国",
    "TR": "Türkiye",
    "MM": "Burma|Birma|Birmanie|Birmania",
    "CI": "Côte d'Ivoire",
    "CV": "Cape Verde",
    "SZ": "Swaziland",
    "MK": "Macedonia",
    "MO": "Macau|澳门",
    "HK": "Hongkong|香港",
    "VA": "Vatican|Vatikan|Vaticano",
    "BA": "Bosnia|Bosnien|Bosnie",
    "RU": "Russian Federation",
    "AU": "澳洲",
    "SJ": "Svalbard|Spitsbergen|Spitzbergen",
    "5128581": "NYC",
    "4140963": "Washington DC",
    "5368361": "LA",
    "3451190": "Rio",
    "1566083": "Saigon",
    "1275339": "Bombay",
}


class Line(NamedTuple):
    text: str
    keys: list[str]
    spellings: set[str]  # the keys of rarer ones
    population: int
    town: int  # its number, or -1


def name_lines(sources: Sources) -> list[Line]:
    """One for each place, the largest first."""
    lines: dict[str, Line] = {}
    towns = {town.id: number for number, town in enumerate(sources.towns)}
    for size, place, code, spellings in sorted(_places(sources), key=lambda entry: -entry[0]):
        labels = [_label(sources, code, language, spellings) for language in TRANSLATED]
        names = [place.name, *labels, *spellings, *_EVERYDAY.get(code, "").split(NAME_ENDS)]
        names += map(_simplified, filter(_HAN.fullmatch, names.copy()))
        if place.region:
            names += [_RANK.sub("", name) for name in names]
        keys = list(dict.fromkeys(filter(None, map(name_key, names))))
        shown = NAME_ENDS.join("" if label == place.name else label for label in labels)
        town = towns.get(code, -1)
        rarer = _rarer_spellings(sources.towns[town], keys) if town >= 0 else set()
        start = line_start(place)
        lines.setdefault(start, Line(start + NAME_ENDS + shown, keys, rarer, size, town))
    return list(lines.values())


def _rarer_spellings(town: Town, keys: list[str]) -> set[str]:
    """Such as Cracow and Kiev. GeoNames mixes them with codes and nicknames."""
    latin = (name_key(name) for name in town.spellings if not name.isupper() and name[:1].isupper())
    return {
        key
        for key in latin
        if key.isascii() and len(key) >= _SHORTEST_SPELLING and key not in keys
        if key not in built_in().by_name
        if town.population >= _RENAMED_CITY
        or any(SequenceMatcher(None, key, known).ratio() >= _ALIKE for known in keys)
    }


def _places(sources: Sources) -> Iterator[tuple[int, Place, str, list[str]]]:
    """Each with its population, its code in the translations, and names in its own languages."""

    def native(code: str, country: str) -> list[str]:
        languages = sources.countries[country]["languages"].split(",")[:3]
        codes = [language.partition("-")[0] for language in languages if language]
        return [sources.translated(code, language) for language in ("en", "zh_CN", *codes)]

    def name(country: str) -> str:
        return sources.countries[country]["name"]

    for code, country in sources.countries.items():
        variants = [one for language in LANGUAGES for one in sources.territories(language)[code]]
        variants += [sources.translated(code, language) for language in TRANSLATED]
        yield country["population"], Place(country=name(code)), code, native(code, code) + variants
    populations = Counter[str]()
    for town in sources.towns:
        populations[town.region] += town.population
        if town.population >= _SMALLEST_NAMED:
            country = town.region[:2]
            place = Place(town.name, sources.regions.get(town.region), name(country))
            chinese = list(filter(_HAN.fullmatch, town.spellings))
            yield (
                town.population,
                place,
                town.id,
                [town.spellings[0], *native(town.id, country), *chinese],
            )
    for code, population in populations.items():
        if region := sources.listed_regions.get(code):
            # The translations are older than the regions, and some codes have changed hands since.
            old = name_key(_RANK.sub("", sources.translated(code, "en")))
            is_same = SequenceMatcher(None, old, name_key(_RANK.sub("", region))).ratio() > 0.5
            known = code if is_same else "?"
            place = Place(None, sources.regions[code], name(code[:2]))
            yield population, place, known, [region, *native(known, code[:2])]


def _label(sources: Sources, code: str, language: str, spellings: list[str]) -> str:
    if names := sources.territories(language).get(code if code.isalpha() else ""):
        return names[-1 if code in _SHORT_NAME_USUAL else 0]
    name = sources.translated(code, language)
    if language == "zh":
        name = next(filter(_HAN.fullmatch, [name, *spellings]), name)
        return re.sub("(?<=..)市$", "", _simplified(name))
    return re.sub(r" \(.*\)$", "", _RANK_BEFORE.sub("", name))
