"""`library.details`: ratings, turns, texts, labels, dates and positions."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from engine.catalog.catalog import Catalog
from engine.catalog.facts import facts_of
from engine.catalog.summaries import common_details, dates_of
from engine.common.errors import UsageError
from engine.records.dates import Dated, Shift, typed_date
from engine.records.details import Common, DetailValue
from engine.records.edits import Edit
from engine.records.facts import Facts
from engine.records.orientation import rotated
from engine.records.places import Place, Position
from engine.workflows.describing import dating, editing
from engine.workflows.describing.values import checked

T = TypeVar("T")


class Details:
    """Each call is one undo step. With `tiles`, it goes to all the files of each photo's tile."""

    def __init__(self, catalog: Catalog, *, tiles: bool = False) -> None:
        self._catalog, self._tiles = catalog, tiles

    def set(self, photos: Sequence[int], values: Mapping[str, DetailValue]) -> Edit:
        """By the names in `Description`. None or an empty text takes a value off."""
        values = {name: checked(name, value) for name, value in values.items()}
        return editing.change(self._catalog, dict.fromkeys(self._files(photos), values))

    def set_positions(
        self, positions: Mapping[int, Position | None], place: Place | None = None
    ) -> Edit:
        """The place's names follow: those of `place`, or else those that the gazetteer has."""
        return editing.place(self._catalog, self._for_files(positions), place)

    def rate(self, photos: Sequence[int], stars: int) -> Edit:
        """0 takes the stars off, and -1 marks a photo as rejected."""
        return self.set(photos, {"rating": stars})

    def set_caption(self, photos: Sequence[int], text: str) -> Edit:
        return self.set(photos, {"caption": text})

    def apply_template(self, photos: Sequence[int]) -> Edit:
        """Set the creator and the copyright that the settings have."""
        settings = self._catalog.settings()
        template = {"creator": settings.template_creator, "copyright": settings.template_copyright}
        if not any(template.values()):
            raise UsageError("The template is empty. Set template_creator or template_copyright.")
        with self._catalog.editing():
            values = {
                photo: {
                    name: dating.with_year(text, facts) for name, text in template.items() if text
                }
                for photo, facts in facts_of(self._catalog.database, self._files(photos)).items()
            }
            return editing.change(self._catalog, values)

    def common(self, photos: Sequence[int]) -> Common:
        """What the photos agree on, and which details differ among them."""
        return common_details(self._catalog.database, photos)

    def dates(self, photos: Sequence[int]) -> list[Dated]:
        """In the order of time. Those without a date come last."""
        return dates_of(self._catalog.database, photos)

    def rotate(self, photos: Sequence[int], quarter_turns: int) -> Edit:
        """Clockwise. A photo that has not been read is left out, since its way up is unknown."""
        return self._change(
            photos, "orientation", lambda f: f.orientation and rotated(f.orientation, quarter_turns)
        )

    def set_date(self, photos: Sequence[int], text: str) -> Edit:
        """A local time, or a day, a month or a year alone. An empty text takes the date off."""
        date = text.strip() and typed_date(text)
        if dating.is_to_come(date):
            raise UsageError(f"{text.strip()} lies in the future.")
        return self._change(photos, "date", lambda facts: dating.set_to(facts, date))

    def shift(self, photos: Sequence[int], shift: Shift) -> Edit:
        """A photo without a date is left out."""
        return self._change(photos, "date", lambda facts: dating.shifted(facts, shift))

    def shift_between(self, wrong: int, right: int) -> Shift:
        """How far a camera's clock was off, if these two photos were taken at the same moment."""
        facts = facts_of(self._catalog.database, [wrong, right])
        if (shift := dating.between(facts[wrong], facts[right])) is None:
            raise UsageError("Both photos of the same moment need a date with a time of day.")
        return shift

    def shift_to_match(self, photos: Sequence[int], wrong: int, right: int) -> Edit:
        """Shift the photos as far as takes `wrong` to the time of `right`, which itself stays."""
        shift = self.shift_between(wrong, right)
        model, stay = facts_of(self._catalog.database, [right])[right], self._files([right])
        others = [photo for photo in photos if photo not in stay]
        return self._change(others, "date", lambda facts: dating.shifted(facts, shift, model))

    def _change(
        self, photos: Sequence[int], name: str, new: Callable[[Facts], DetailValue]
    ) -> Edit:
        with self._catalog.editing():
            shown = facts_of(self._catalog.database, self._files(photos))
            return editing.change(self._catalog, {p: {name: new(f)} for p, f in shown.items()})

    def _files(self, photos: Sequence[int]) -> Sequence[int]:
        return self._catalog.files_of(photos) if self._tiles else photos

    def _for_files(self, values: Mapping[int, T]) -> dict[int, T]:
        """A tile's other files get its value."""
        others = set(self._files(list(values))) - values.keys()
        tiles = {file: [tile for tile in self._files([file]) if tile in values] for file in others}
        return {file: values[found[0]] for file, found in tiles.items() if found} | dict(values)
