"""The fields for what the user has said about a photo."""

import re
from collections.abc import Iterable
from dataclasses import replace

from engine.catalog.text_index import text_column
from engine.common.arrays import Bools
from engine.records.details import in_words
from engine.records.searching import FieldHelp, Reading, Sense
from engine.workflows.search.fields.field import BadValueError, Fact, TextFact
from engine.workflows.search.periods import comparisons
from engine.workflows.search.scope import Scope


class RatingField(Fact):
    """The number of stars. A rejected photo has -1."""

    name, sense, examples = "rating", Sense.RATING, ("5", ">=3", "2..4")

    def photos(self, value: str, scope: Scope) -> Bools:
        tests = comparisons(value)
        if not all(re.fullmatch(r"-1|[0-5]", stars) for _, stars in tests):
            raise BadValueError("Write a rating as 3, >=3 or 2..4")
        sql = " AND ".join(f"ifnull(rating, 0) {operator} ?" for operator, _ in tests)
        return scope.where(sql, *(int(stars) for _, stars in tests))

    def values(self, scope: Scope) -> Iterable[str]:
        return ("5", ">=4", ">=3", ">=1", "0")


class LabelField(TextFact):
    """The colour label."""

    name, sense, examples = "label", Sense.LABEL, ("red",)

    def fits(self, wanted: str, stored: str) -> bool:
        return wanted == stored

    def values(self, scope: Scope) -> Iterable[str]:
        return scope.catalog.photos.values_of(self.column)


class DetailField(TextFact):
    """One of the details that are plain text."""

    sense = Sense.DETAIL

    def __init__(self, name: str) -> None:
        self.name, self.examples = name, ("jo",)

    @property
    def column(self) -> str:
        return text_column(self.name)

    def prefix(self) -> Reading:
        return replace(super().prefix(), detail=self.name)

    def help(self) -> FieldHelp:
        return replace(super().help(), summary=f"Text in the {in_words(self.name)}.")
