"""Which of the user's keywords name a place: `Germany|Munich` does, and `Florence` may."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from engine.geography.names import Named, entries_named, outstanding
from engine.records.library import Keyword, Kind
from engine.records.places import Place
from engine.text.keywords import fold, levels
from engine.workflows.places.names import PlaceNames
from engine.workflows.words.built_in import built_in
from engine.workflows.words.cues import cues

_AGREEING = 0.5  # of its photos whose place is known
_WELL_KNOWN = 200_000  # inhabitants, for a bare name to be a place with no photo to show it
_MORE_THAN_A_NAME = 2_000_000  # Paris is the city, and Florence may be someone
_TIMES_LARGER = 3  # than any other of its name
# Large places whose names mostly mean something else. The list is model-written.
_ALSO_WORDS = frozenset({
    "acre", "aurora", "batman", "bay", "buffalo", "capital", "center", "central", "centre", "coast",
    "cork", "delta", "derby", "east", "enterprise", "essen", "halle", "highlands", "hue", "hull",
    "lakes", "male", "mesa", "mobile", "natal", "nice", "north", "oriental", "paradise", "phoenix",
    "plateau", "reading", "reunion", "rivers", "south", "split", "toyota", "unity", "van", "west",
    "alexandria", "carolina", "chad", "georgia", "jersey", "jordan", "salvador", "santiago",
    "sydney", "victoria", "virginia",
})  # fmt: skip
_WORDS_IN_LOWER_CASE = ("chile", "china", "turkey")


@dataclass(frozen=True)
class PlaceKeyword:
    id: int
    name: str  # its deepest level that is a place's
    choices: tuple[Named, ...]  # countries, then towns, then regions
    is_declared: bool  # by its kind, or by a parent such as `Places` or `Germany`
    visited: tuple[Place, ...]  # those of the choices that the library has photos of

    def place_given(self, evidence: Mapping[Place, int]) -> Place | None:
        """`evidence` is where its photos are, as far as that is known without it."""
        for choice in self.choices:
            inside = sum(n for place, n in evidence.items() if choice.place.contains(place))
            telling = sum(
                n for place, n in evidence.items()
                if place == choice.place or not place.contains(choice.place)
            )  # fmt: skip
            if inside and inside >= _AGREEING * telling:
                return choice.place
        visited = [one for one in self.choices if one.place in self.visited]
        likeliest = outstanding(visited or self.choices, _TIMES_LARGER)
        if not likeliest or self.is_declared:
            return likeliest and likeliest.place
        # The photos of a trip to a town are also of the villages around it.
        around = Place(None, likeliest.place.region, likeliest.place.country)
        is_elsewhere = any(not (around.contains(one) or one.contains(around)) for one in evidence)
        is_known = likeliest.population >= _WELL_KNOWN or not likeliest.place.region
        is_likely = likeliest.place in self.visited or (is_known and not is_elsewhere)
        return likeliest.place if is_likely and not self._is_a_word(likeliest) else None

    def _is_a_word(self, named: Named) -> bool:
        name, is_famous = fold(self.name), named.population >= _MORE_THAN_A_NAME
        is_listed = name in _ALSO_WORDS or self.name in _WORDS_IN_LOWER_CASE
        return (
            is_listed
            or name in built_in().by_name
            or (cues(self.name).is_given_name and not is_famous)
        )


def place_keywords(keywords: Iterable[Keyword], own: PlaceNames) -> list[PlaceKeyword]:
    """Those that may name a place. `own` adds the villages that the library has photos of."""
    listed = (one for one in keywords if one.listed and one.kind in (None, Kind.PLACE))
    return list(filter(None, (_read(keyword, own) for keyword in listed)))


def _read(keyword: Keyword, own: PlaceNames) -> PlaceKeyword | None:
    name, choices, is_nested = "", list[Named](), False
    for level in levels(keyword.path):
        named = entries_named(level)
        listed = [one.place for one in named]
        named += [Named(place, 0, None) for place in own.spelled(level) if place not in listed]
        inside = [one for one in named if any(above.place.contains(one.place) for above in choices)]
        if inside or (named and not is_nested):
            name, choices, is_nested = level, inside or named, bool(inside)
    if not choices:
        return None
    kind = keyword.kind or cues(keyword.path).inherited
    if kind not in (None, Kind.PLACE, Kind.EVENT):
        return None
    choices.sort(key=lambda one: (bool(one.place.region or one.place.city), not one.place.city))
    is_declared = is_nested or kind is Kind.PLACE
    return PlaceKeyword(keyword.id, name, tuple(choices), is_declared, tuple(own.named(name)))
