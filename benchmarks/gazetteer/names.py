"""Collect each place's names, as engine/geography/names.py reads them."""

import re
from collections import Counter
from collections.abc import Iterator
from difflib import SequenceMatcher

from opencc import OpenCC

from benchmarks.gazetteer.sources import Sources
from engine.geography.names import NAME_ENDS, PLACE_ENDS, TRANSLATED, line_start, name_key
from engine.records.places import Place
from engine.text.languages import LANGUAGES

_SHORT_NAME_USUAL = ("HK", "MO", "PS")
_SMALLEST_NAMED = 15_000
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


def name_lines(sources: Sources) -> tuple[list[str], list[str]]:
    """A line of names and a line of their keys for each place, the largest first."""
    lines: dict[str, tuple[str, str]] = {}
    for _, place, code, spellings in sorted(_places(sources), key=lambda entry: -entry[0]):
        labels = [_label(sources, code, language, spellings) for language in TRANSLATED]
        names = [place.name, *labels, *spellings, *_EVERYDAY.get(code, "").split(NAME_ENDS)]
        names += map(_simplified, filter(_HAN.fullmatch, names.copy()))
        if place.region:
            names += [_RANK.sub("", name) for name in names]
        further = {name_key(name): name for name in reversed(names) if NAME_ENDS not in name}
        further.pop("", None)
        keys = NAME_ENDS.join(further)
        for name in (place.name, *labels):
            further.pop(name_key(name), None)
        shown = ["" if label == place.name else label for label in labels]
        lines.setdefault(line_start(place), (NAME_ENDS.join([*shown, *further.values()]), keys))
    return (
        [f"{start}{PLACE_ENDS}{names}" for start, (names, _) in lines.items()],
        [keys for _, keys in lines.values()],
    )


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
