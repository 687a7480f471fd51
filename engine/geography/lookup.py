"""Find the place that a user types, such as `Flåm`, `Paris, Texas` or `Portland OR`."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cache

import numpy as np

from engine.common.arrays import Ints
from engine.common.errors import UsageError
from engine.geography.gazetteer import gazetteer
from engine.geography.names import (
    SHORT_FORMS,
    Named,
    country_with_code,
    entries_named,
    is_called,
    name_key,
    outstanding,
    region_with_code,
)
from engine.records.places import NamedPlace, Place
from engine.text.keywords import fold
from engine.text.tokens import tokens

_TIMES_LARGER = 20  # London is the one in England, and Cambridge needs its country
_CHOICES_SHOWN = 12
_SHORTEST_BEGINNING = 3
_MAX_LENGTH = 200
_JOINT = "|"


def the_place(text: str) -> NamedPlace:
    """Raises UsageError if there is none of that name, or several that it may mean."""
    found = _matches(text, whole=True)
    if one := outstanding(found, _TIMES_LARGER):
        return _labelled(found)[found.index(one)]
    if not found:
        raise UsageError(
            f"The gazetteer has no town, region or country called {text.strip()!r}. "
            "Name a town near it, or give the position."
        )
    choices = "; ".join(one.label for one in _labelled(found)[:_CHOICES_SHOWN])
    more = f"; and {len(found) - _CHOICES_SHOWN} more" if len(found) > _CHOICES_SHOWN else ""
    raise UsageError(f"{text.strip()!r} is ambiguous. Choose one of: {choices}{more}.")


def places_beginning(text: str, limit: int) -> list[NamedPlace]:
    """Those of just this name, then the towns whose names begin so. The largest come first."""
    found = dict.fromkeys([*_matches(text, whole=True), *_matches(text, whole=False)[:limit]])
    return _labelled(list(found))[:limit]


def _matches(text: str, *, whole: bool) -> list[Named]:
    for name, around in _readings(text[:_MAX_LENGTH]):
        for rare_too in (False, True):
            listed = entries_named(name, rare_too=rare_too) if whole else []
            named = {one.town or one.place: one for one in (*listed, *_towns(name, whole))}
            if found := [one for one in named.values() if all(_is_in(one, a) for a in around)]:
                return sorted(found, key=lambda one: -one.population)
    return []


def _readings(text: str) -> Iterator[tuple[str, list[str]]]:
    """A name and what it lies in. Without commas, the last words may be the latter."""
    yield text, []
    for marks in ("[,;，]", "[,;，()]"):  # the brackets of `Halle (Saale)` are a part of its name
        name, *around = [part for part in re.split(marks, text) if name_key(part)] or [""]
        if around:
            yield name, around
    words = name.split()
    for cut in range(len(words) - 1, 0, -1):
        yield " ".join(words[:cut]), [" ".join(words[cut:]), *around]


def _towns(name: str, whole: bool) -> list[Named]:
    """Of any size, by the gazetteer's own spelling."""
    key, short = name_key(name), {*SHORT_FORMS, *SHORT_FORMS.values()}
    word = max((word for word in tokens(name) if word not in short), key=len, default="")
    if not word or not (whole or len(key) >= _SHORTEST_BEGINNING):
        return []
    (names, starts), towns = _folded_names(), gazetteer().towns
    literal = re.escape(word)  # which goes first, since a search for a literal is far quicker
    pattern = rf"{literal}(?<!\w{literal})" + (r"(?!\w)" if whole else "")
    hits = [hit.start() for hit in re.finditer(pattern, names)]
    return [
        Named(gazetteer().place_of(town), int(towns.populations[town]), town)
        for town in np.unique(starts.searchsorted(hits, "right") - 1).tolist()
        if (own := name_key(towns.names[town])) == key or (not whole and own.startswith(key))
    ]


@cache
def _folded_names() -> tuple[str, Ints]:
    """All in one text, and where each starts."""
    names = fold(_JOINT.join(gazetteer().towns.names))
    return names, np.cumsum([0, *(len(name) + 1 for name in names.split(_JOINT))])


def _is_in(named: Named, text: str) -> bool:
    place, text = named.place, text.strip()
    if text.lower() == _level_of(named):
        return True
    around = (_city_of(named) or place).lineage
    coded = (country_with_code(text), region_with_code(text, place.country or ""))
    counties = [] if named.town is None else gazetteer().county_of(named.town)
    is_county = name_key(text) in map(name_key, counties)
    return is_county or any(level in coded or is_called(level, text) for level in around)


def _means(label: str, named: Named) -> bool:
    return outstanding(_matches(label, whole=True), _TIMES_LARGER) == named


def _level_of(named: Named) -> str:
    return "town" if named.town is not None else "region" if named.place.region else "country"


def _city_of(named: Named) -> Place | None:
    """For a district, its city."""
    city = named.town and gazetteer().towns.cities[named.town]
    return gazetteer().place_of(city) if city and city != named.town else None


def _labelled(found: list[Named]) -> list[NamedPlace]:
    """Namesakes in one region are told apart by their counties, and areas by their level."""
    namesakes, labelled = Counter(one.place for one in found), []
    for one in found:
        city, names = _city_of(one), list(reversed(one.place.names))
        if city:
            names[1:] = reversed(city.names)
        elif one.town is not None and namesakes[one.place] > 1:
            names[1:1] = gazetteer().county_of(one.town)[:1]
        position = None if one.town is None else gazetteer().position_of(one.town)
        label = ", ".join(names)
        if one.town is None and not _means(label, one):
            label += f" ({_level_of(one)})"
        labelled.append(NamedPlace(city or one.place, position, label))
    return labelled
