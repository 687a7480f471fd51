"""The sources for how a photo was taken and judged: `5 stars`, `Nikon`, `ISO 3200`, `blurry`."""

import re
from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from engine.text.keywords import fold
from engine.workflows.search.fields.camera import compact
from engine.workflows.search.sources.phrase import Phrase
from engine.workflows.search.sources.source import Claim, Courtesy, Find, Role, Source, by_field
from engine.workflows.search.word_lists import in_small_english, stands_for

_NUMBER = r"(\d{1,6}(?:[.,]\d{1,2})?)"
_SECONDS = "(?:sec|secs|second|seconds|sek|sekunden|secondes|segundos|secondi|秒)"
_EXPOSURES = {
    "focal": rf"{_NUMBER} ?(?:mm|毫米)",
    "aperture": rf"[fƒ](?:/| |:)?{_NUMBER}",
    "iso": r"iso ?(\d{1,7})|(\d{1,7}) ?(?:iso|asa)",
    # `30s` is a decade, and `1/2015` is a date as well.
    "shutter": rf"(1/[1-9]\d{{0,5}})(?:th)? ?(?:s|{_SECONDS})?|{_NUMBER}(?: s| ?{_SECONDS})",
}
_RATINGS = {
    r"([0-5]) stars": "{}",
    r"rated ([0-5])(?: stars)?": "{}",
    r"(?:least ([0-5]) stars|([0-5]) stars more|([0-5]) more stars)": ">={}",
    r"over ([0-5]) stars": ">{}",
    r"(?:most ([0-5]) stars|([0-5]) stars less|([0-5]) less stars)": "0..{}",
    r"([0-5]) to ([0-5]) stars": "{}..{}",
    "unrated": "0",
    "favourites": "5",  # as Takeout's are read
}
_LEADING_WORDS = 2  # of a camera's name: its maker and its family, as in `Apple iPhone`


class Spelled(Source):
    """Words that are another way to write one field's value."""

    @abstractmethod
    def field(self, phrase: Phrase) -> tuple[str, str] | None:
        """Its name and its value."""

    def claim(self, phrase: Phrase) -> Claim | None:
        return Claim(Role.SETTING) if self.field(phrase) else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        if field := self.field(phrase):
            yield by_field(*field, phrase)


class Ratings(Spelled):
    def field(self, phrase: Phrase) -> tuple[str, str] | None:
        if re.fullmatch("[★⭐]{1,5}", phrase.text):
            return "rating", str(len(phrase.text))
        if re.fullmatch("[1-5][*★⭐]", phrase.text):
            return "rating", phrase.text[0]
        text = re.sub(r"(?<=\d)[-–](?=\d)", " to ", phrase.text.replace("+", " or more "))
        english = in_small_english(text, stands_for("ratings"))
        for pattern, value in _RATINGS.items():
            if found := re.fullmatch(pattern, english):
                return "rating", value.format(*filter(None, found.groups()))
        return None


class Labels(Spelled):
    def field(self, phrase: Phrase) -> tuple[str, str] | None:
        words = in_small_english(phrase.text, stands_for("labels")).split()
        colours = [word for word in words if word != "label"]
        return ("label", colours[0]) if len(colours) == len(words) - 1 == 1 else None


class Exposures(Spelled):
    def field(self, phrase: Phrase) -> tuple[str, str] | None:
        for name, pattern in _EXPOSURES.items():
            if found := re.fullmatch(pattern, phrase.folded):
                return name, next(filter(None, found.groups()))
        return None


class States(Spelled):
    """Videos, shapes, duplicates, and what analysis measured."""

    def field(self, phrase: Phrase) -> tuple[str, str] | None:
        state = stands_for("states").get(phrase.tokens)
        return ("is", state) if state else None

    def claim(self, phrase: Phrase) -> Claim | None:
        """A `black and white cat` may be in a colour photo."""
        is_colour = self.field(phrase) == ("is", "monochrome")
        return Claim(Role.TEXT) if is_colour else super().claim(phrase)


@dataclass(frozen=True)
class Gear(Source):
    """Whole words of the name of a camera or a lens that the library has photos by."""

    name: str  # of the field
    courtesy = Courtesy.STEPS_ASIDE

    def claim(self, phrase: Phrase) -> Claim | None:
        is_word = phrase.exact or phrase.is_among("adjectives")
        return Claim(Role.SETTING) if not is_word and self._is_named(phrase) else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        if self._is_named(phrase):
            yield by_field(self.name, phrase.text, phrase)

    def _is_named(self, phrase: Phrase) -> bool:
        typed = compact(phrase.folded)
        if len(typed) < 2 or typed.isdecimal() or Exposures().field(phrase):
            return False
        names = (fold(name) for name in phrase.scope.gear[self.name])
        return any(typed in _callings(name) for name in names if typed in compact(name))


def _callings(name: str) -> Iterator[str]:
    """What people call it: `canon`, `eos 5d`, `5d mark ii` or `24-70`, but not `mark`."""
    words = name.split()
    yield words[0].removesuffix("film")  # Fuji
    for first in range(len(words)):
        for after in range(first + 1, len(words) + 1):
            called = compact("".join(words[first:after]))
            if first < _LEADING_WORDS or any(map(str.isdigit, called)):
                yield called
    for zoom in re.findall(r"(?<![\d.])\d+-\d+(?=mm)", compact(name)):
        yield from (zoom, f"{zoom}mm")
