"""The fields whose values are a fixed list: `is:` and `has:`."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import ClassVar

from engine.catalog.filters import STATES
from engine.common.arrays import Bools
from engine.media.formats import RAW_SUFFIXES
from engine.records.searching import Sense
from engine.text.keywords import fold
from engine.workflows.search.fields.field import BadValueError, Fact
from engine.workflows.search.fields.files import with_suffix
from engine.workflows.search.fields.measured import MEASURED
from engine.workflows.search.scope import Scope

BEST = "best"
# Width over height, in thousandths. A square may be a few pixels off, and the narrowest panorama
# is a whole sphere's.
_SQUARE_FROM, _SQUARE_TO, _PANORAMA_FROM = 980, 1020, 2000


def _where(condition: str, scope: Scope) -> Bools:
    return scope.where(condition)


def _shaped(least: float, most: float, scope: Scope) -> Bools:
    return (scope.photos.aspects >= least) & (scope.photos.aspects <= most)


def _has_faces(scope: Scope) -> Bools:
    found = scope.photos.mask(scope.judge.snapshot.people.photos_with_faces)
    return found | scope.where("id IN (SELECT photo FROM face_regions)")


class _Choice(Fact):
    choices: ClassVar[Mapping[str, Callable[[Scope], Bools]]]

    def photos(self, value: str, scope: Scope) -> Bools:
        if fold(value) not in self.choices:
            raise BadValueError(f"After {self.name}: write one of {', '.join(self.choices)}")
        return self.choices[fold(value)](scope)

    def values(self, scope: Scope) -> Iterable[str]:
        return self.choices

    def shown(self, value: str, scope: Scope) -> str:
        return fold(value)


class StateField(_Choice):
    """The state of a photo's keywords or of its file, its shape, or what analysis measured."""

    choices: ClassVar = {
        **{name: partial(_where, condition) for name, condition in STATES.items()},
        "photo": partial(_where, "media = 'photo'"),
        "raw": partial(with_suffix, RAW_SUFFIXES),
        "portrait": partial(_shaped, 1, _SQUARE_FROM - 1),
        "landscape": partial(_shaped, _SQUARE_TO + 1, float("inf")),
        "square": partial(_shaped, _SQUARE_FROM, _SQUARE_TO),
        "panorama": partial(_shaped, _PANORAMA_FROM, float("inf")),
        **MEASURED,
        BEST: partial(_where, "rating IS NOT -1"),  # the evaluation puts them in order
    }
    name, sense, examples = "is", Sense.STATE, tuple(choices)


class HasField(_Choice):
    """A position, or faces that Tagloom or another program has found."""

    choices: ClassVar = {"gps": lambda scope: scope.places.has_gps, "faces": _has_faces}
    name, sense, examples, uses_model = "has", Sense.HAS, tuple(choices), True
