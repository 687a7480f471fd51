"""The fields for where a photo was taken."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import and_

from engine.common.arrays import Bools
from engine.geography.names import name_in
from engine.records.places import Position
from engine.records.searching import Sense
from engine.text.tokens import tokens
from engine.workflows.search.fields.field import BadValueError, Fact
from engine.workflows.search.scope import Scope

_NEAR_KM = 5.0  # about a town
_KM_IN = {"km": 1.0, "m": 0.001, "mi": 1.609344}
_NUMBER = r"\s*([-+]?\d+(?:\.\d*)?)\s*"


class PlaceField(Fact):
    """A town, district, county, island, region or country."""

    name, sense = "place", Sense.PLACE
    examples = ("Norway", '"Cape Town"', '"Paris, France"')

    def photos(self, value: str, scope: Scope) -> Bools:
        photos_in = scope.place_names.photos_in
        found, names = photos_in(value), [name for name in value.split(",") if tokens(name)]
        return found if found.any() or not names else reduce(and_, map(photos_in, names))

    def values(self, scope: Scope) -> Iterable[str]:
        levels = (level for place in scope.places.places for level in place.lineage)
        return dict.fromkeys(name_in(place, scope.language) for place in dict.fromkeys(levels))

    def shown(self, value: str, scope: Scope) -> str:
        named = scope.place_names.named(value)
        return name_in(named[0], scope.language) if named else value


class NearField(Fact):
    """Within 5 km of a latitude and longitude, or within a distance in km, m or mi."""

    name, sense, examples = "near", Sense.NEAR, ("60.39,5.32", "60.39,5.32,25km")

    def photos(self, value: str, scope: Scope) -> Bools:
        found = re.fullmatch(rf"{_NUMBER},{_NUMBER}(?:,{_NUMBER}(km|mi|m)?)?", value.lower())
        if found:
            centre = Position(float(found[1]), float(found[2]))
            radius = float(found[3] or _NEAR_KM) * _KM_IN[found[4] or "km"]
            if abs(centre.latitude) <= 90 and abs(centre.longitude) <= 180 and radius >= 0:
                return scope.places.distances_km(centre) <= radius
        raise BadValueError("Write a latitude and a longitude as 60.39,5.32 or 60.39,5.32,25km")
