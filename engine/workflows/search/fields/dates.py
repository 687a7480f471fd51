"""The fields for when a photo was taken."""

from collections.abc import Iterable

from engine.common.arrays import Bools, distinct
from engine.records.searching import Sense
from engine.workflows.search.fields.field import BadValueError, Fact
from engine.workflows.search.periods import Period, years_of
from engine.workflows.search.scope import Scope


class DateField(Fact):
    """When it was taken. Two hyphens stand for any year."""

    name, sense = "date", Sense.DATE
    examples: tuple[str, ...] = ("2024-06..2024-08", ">=2024-06-15", "--12-24")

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
