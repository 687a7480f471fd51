"""The fields of a query. Each is declared here once: its help, its filter and its completion."""

import json
import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import reduce
from operator import and_
from pathlib import Path
from typing import ClassVar

import numpy as np

from engine.catalog.database import IN_LIST
from engine.catalog.filters import STATES
from engine.catalog.photos import WITHIN, within
from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Bools, distinct
from engine.common.errors import ModelUnavailableError, UnreadableError
from engine.geography.names import name_in
from engine.records.places import Position
from engine.records.searching import FieldHelp, Note, Notice, Reading, Sense
from engine.text.keywords import fold, quoted
from engine.text.tokens import tokens
from engine.workflows.search.match import Match
from engine.workflows.search.periods import Period, comparisons, years_of
from engine.workflows.search.scope import Scope

_SAME_FORMAT = ({"jpg", "jpeg"}, {"tif", "tiff"})
_NEAR_KM = 5.0  # about a town
_KM_IN = {"km": 1.0, "m": 0.001, "mi": 1.609344}
_NUMBER = r"\s*([-+]?\d+(?:\.\d*)?)\s*"


class BadValueError(Exception):
    """Its message says how to write the value."""


class Field(ABC):
    """The first line of a subclass's docstring is its help."""

    name: ClassVar[str]
    sense: ClassVar[Sense]
    examples: ClassVar[tuple[str, ...]]
    uses_model: ClassVar[bool] = False

    @abstractmethod
    def match(self, value: str, scope: Scope) -> Match:
        """Raises BadValueError."""

    def values(self, scope: Scope) -> Iterable[str]:
        """What completion offers after the colon, the likeliest first."""
        return ()

    def shown(self, value: str, scope: Scope) -> str:
        """A good value, as its chip says it."""
        return value

    def reading(self, value: str, scope: Scope, photos: int | None = None) -> Reading:
        written = quoted(value) if re.search(r'[\s()"“”„]', value) else value
        return Reading(self.sense, self.shown(value, scope), f"{self.name}:{written}", photos)

    def help(self) -> FieldHelp:
        summary = (self.__doc__ or "").partition("\n")[0]
        return FieldHelp(self.name, summary, tuple(f"{self.name}:{one}" for one in self.examples))


class Fact(Field):
    """A field that a photo either meets or does not."""

    @abstractmethod
    def photos(self, value: str, scope: Scope) -> Bools:
        """Raises BadValueError."""

    def match(self, value: str, scope: Scope) -> Match:
        return Match.of(self.photos(value, scope))


class TagField(Fact):
    """A keyword of your own tree or a descendant, only where it is confirmed."""

    name, sense, examples = "tag", Sense.TAG, ("dog", '"Smith, Jo"', "Pets|Rex")

    def photos(self, value: str, scope: Scope) -> Bools:
        names = scope.keywords
        return scope.tags.mask(names.with_descendants(names.named(value)), *APPLIED)

    def values(self, scope: Scope) -> Iterable[str]:
        return (keyword.path for keyword in scope.catalog.all_keywords() if keyword.listed)

    def shown(self, value: str, scope: Scope) -> str:
        named = scope.keywords.named(value)
        return named[0].path if len(named) == 1 else value


class SuggestedField(Field):
    """A keyword or a built-in word, only where it is suggested."""

    name, sense, examples, uses_model = "suggested", Sense.SUGGESTED, ("dog",), True

    def match(self, value: str, scope: Scope) -> Match:
        meaning = scope.judge.lexicon.meaning_of(value)
        return scope.judge.suggested(meaning).without(scope.tags.mask(meaning.in_tree, *APPLIED))

    def values(self, scope: Scope) -> Iterable[str]:
        return (one.keyword for one in scope.judge.snapshot.vocabulary.allowed())


class LikeField(Field):
    """Photos that look like this one, which need not be in the library."""

    name, sense, examples, uses_model = "like", Sense.LIKE, ("~/beach.jpg",), True

    def match(self, value: str, scope: Scope) -> Match:
        path = Path(os.path.abspath(os.path.expanduser(value)))
        try:
            return scope.judge.like(path)
        except UnreadableError as error:
            raise BadValueError(f"{path} is no photo to compare with: {error}") from error
        except ModelUnavailableError as error:
            scope.notes.append(Note(Notice.LIKE_NEEDS_MODEL, cause=str(error)))
            scope.lacks_model = True
            return Match.of(scope.nothing())

    def shown(self, value: str, scope: Scope) -> str:
        return os.path.basename(value)


class PersonField(Fact):
    """Any part of the name of a face, or of a person in the photo's metadata."""

    name, sense, examples = "person", Sense.PERSON, ("jo",)

    def photos(self, value: str, scope: Scope) -> Bools:
        found = (photos for name, photos in scope.people.items() if fold(value) in fold(name))
        return scope.photos.mask(np.concatenate([scope.photos.ids[:0], *found]))

    def values(self, scope: Scope) -> Iterable[str]:
        return scope.people


class PlaceField(Fact):
    """A city, region or country, from GPS or from the photo's location fields."""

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


class StateField(Fact):
    """The state of a photo's keywords or of its file."""

    name, sense, examples = "is", Sense.STATE, tuple(STATES)

    def photos(self, value: str, scope: Scope) -> Bools:
        if fold(value) not in STATES:
            raise BadValueError(f"After is: write one of {', '.join(STATES)}")
        return scope.where(STATES[fold(value)])

    def values(self, scope: Scope) -> Iterable[str]:
        return self.examples

    def shown(self, value: str, scope: Scope) -> str:
        return fold(value)


class HasField(Fact):
    """A position, or faces that Tagloom or another program has found."""

    name, sense, examples, uses_model = "has", Sense.HAS, ("gps", "faces"), True

    def photos(self, value: str, scope: Scope) -> Bools:
        if fold(value) not in self.examples:
            raise BadValueError(f"After has: write one of {', '.join(self.examples)}")
        if fold(value) == "gps":
            return scope.places.has_gps
        found = scope.photos.mask(scope.judge.snapshot.people.photos_with_faces)
        return found | scope.where("id IN (SELECT photo FROM face_regions)")

    def values(self, scope: Scope) -> Iterable[str]:
        return self.examples

    def shown(self, value: str, scope: Scope) -> str:
        return fold(value)


class DateField(Fact):
    """When it was taken. Two hyphens stand for any year."""

    name, sense = "date", Sense.DATE
    examples: ClassVar[tuple[str, ...]] = ("2024-06..2024-08", ">=2024-06-15", "--12-24")

    def photos(self, value: str, scope: Scope) -> Bools:
        try:
            return Period.parse(value).photos(scope.photos)
        except ValueError as error:
            example = "2024, 2024-06-30, >=2024-06 or 2024-06..2024-08"
            raise BadValueError(f"Write a date as {example}") from error

    def values(self, scope: Scope) -> Iterable[str]:
        return (f"{year:04}" for year in distinct(years_of(scope.photos))[::-1] if year)

    def shown(self, value: str, scope: Scope) -> str:
        return str(Period.parse(value))


class YearField(DateField):
    """The same as `date:`."""

    name, examples = "year", ("2024",)


class FolderField(Fact):
    """Text in the folder's path. A whole path means that folder and all below it."""

    name, sense, examples = "folder", Sense.FOLDER, ("Norway",)

    def photos(self, value: str, scope: Scope) -> Bools:
        path = os.path.expanduser(value)
        if os.path.isabs(path):
            return scope.where(WITHIN, *within(os.path.normpath(path)))
        return scope.where("instr(folded_folder, ?)", fold(value.replace("\\", "/")))

    def values(self, scope: Scope) -> Iterable[str]:
        return sorted({name for name, _ in scope.folders.starting(())})


class NameField(Fact):
    """Text in the file's name."""

    name, sense, examples = "name", Sense.NAME, ("IMG_12",)

    def photos(self, value: str, scope: Scope) -> Bools:
        return scope.where("instr(folded_name, ?)", fold(value))


class ExtensionField(Fact):
    """The file's extension."""

    name, sense, examples = "ext", Sense.EXTENSION, ("cr3",)

    def photos(self, value: str, scope: Scope) -> Bools:
        ending = fold(value).lstrip(".")
        endings = next((same for same in _SAME_FORMAT if ending in same), {ending})
        sql = " OR ".join(["substr(folded_name, -length(?)) = ?"] * len(endings))
        return scope.where(sql, *(f".{one}" for one in endings for _ in range(2)))


class RatingField(Fact):
    """The number of stars."""

    name, sense, examples = "rating", Sense.RATING, ("5", ">=3", "2..4")

    def photos(self, value: str, scope: Scope) -> Bools:
        tests = comparisons(value)
        if not all(re.fullmatch(r"-1|[0-5]", stars) for _, stars in tests):
            raise BadValueError("Write a rating as 3, >=3 or 2..4")
        sql = " AND ".join(f"ifnull(rating, 0) {operator} ?" for operator, _ in tests)
        return scope.where(sql, *(int(stars) for _, stars in tests))

    def values(self, scope: Scope) -> Iterable[str]:
        return ("5", ">=4", ">=3", ">=1", "0")


class _ColumnField(Fact):
    """Text in the column of the field's name."""

    def fits(self, wanted: str, stored: str) -> bool:
        return wanted in stored

    def photos(self, value: str, scope: Scope) -> Bools:
        wanted, stored = fold(value), scope.catalog.photos.values_of(self.name)
        found = [text for text in stored if self.fits(wanted, fold(text))]
        return scope.where(f"{self.name} {IN_LIST}", json.dumps(found))

    def values(self, scope: Scope) -> Iterable[str]:
        return scope.catalog.photos.values_of(self.name)


class CameraField(_ColumnField):
    """Text in the camera's name."""

    name, sense, examples = "camera", Sense.CAMERA, ("pixel",)


class LabelField(_ColumnField):
    """The colour label."""

    name, sense, examples = "label", Sense.LABEL, ("red",)

    def fits(self, wanted: str, stored: str) -> bool:
        return wanted == stored


class CaptionField(_ColumnField):
    """Text in the caption."""

    name, sense, examples = "caption", Sense.CAPTION, ("boat",)

    def values(self, scope: Scope) -> Iterable[str]:
        return ()


FIELDS: dict[str, Field] = {
    field.name: field
    for field in (
        *(TagField(), SuggestedField(), PersonField(), LikeField(), PlaceField(), NearField()),
        *(DateField(), YearField(), StateField(), HasField(), FolderField(), NameField()),
        *(ExtensionField(), CameraField(), RatingField(), LabelField(), CaptionField()),
    )
}
