"""What a field of a query is."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from engine.catalog.database import IN_LIST
from engine.common.arrays import Bools
from engine.records.searching import FieldHelp, Reading, Sense
from engine.text.keywords import fold, quoted
from engine.workflows.search.match import Match
from engine.workflows.search.scope import Scope


class BadValueError(Exception):
    """Its message says how to write the value."""


class Field(ABC):
    """The first line of a subclass's docstring is its help."""

    name: str
    sense: ClassVar[Sense]
    examples: tuple[str, ...]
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

    def prefix(self) -> Reading:
        """As completion offers it, without a value."""
        return Reading(self.sense, "", f"{self.name}:")

    def reading(self, value: str, scope: Scope, photos: int | None = None) -> Reading:
        written = quoted(value) if re.search(r'[\s()"“”„]', value) else value
        shown, query = self.shown(value, scope), f"{self.name}:{written}"
        return replace(self.prefix(), value=shown, query=query, photos=photos)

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


class TextFact(Fact):
    """Text in the photos' column of the field's name."""

    @property
    def column(self) -> str:
        """As SQL."""
        return self.name

    def fits(self, wanted: str, stored: str) -> bool:
        """Both are folded."""
        return wanted in stored

    def photos(self, value: str, scope: Scope) -> Bools:
        wanted, stored = fold(value), scope.catalog.photos.values_of(self.column)
        found = [text for text in stored if self.fits(wanted, fold(text))]
        return scope.where(f"{self.column} {IN_LIST}", json.dumps(found))
