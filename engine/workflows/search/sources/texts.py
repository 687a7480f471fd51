"""The sources that are text: the names of folders and files, details, and text in pictures."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Ints
from engine.records.details import TEXT_FIELDS
from engine.workflows.search.fields import FIELDS, picture_text
from engine.workflows.search.match import Grade, Match
from engine.workflows.search.sources.phrase import Phrase
from engine.workflows.search.sources.source import Courtesy, Find, Role, Source

# Added to scores, so that `2015` gives that year before IMG_2015.jpg.
_IN_A_CAPTION, _IN_A_FOLDER, _IN_A_FILE_NAME, _IN_THE_PICTURE = -2, -3, -4, -5
_CREDITS = ("creator", "copyright")  # `Jo` means the photos of Jo before all those that Jo took


@dataclass(frozen=True)
class Written(Source):
    """A field of the full-text index."""

    name: str
    score: float = _IN_A_CAPTION
    courtesy: Courtesy = Courtesy.NONE

    def mention(self, phrase: Phrase, *, is_alone: bool) -> Role | None:
        if not any(self.finds(phrase)):
            return None
        has_number = any(map(str.isdigit, phrase.tokens))  # `IMG_6253` describes nothing
        return Role.FACT if has_number else Role.TEXT

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        matching = phrase.scope.catalog.text.matching
        found = {form: ids for form in phrase.forms if len(ids := matching(self.name, form))}
        if found:
            value = phrase.text if phrase.tokens in found else " ".join(next(iter(found)))
            yield from _found(self.name, value, list(found.values()), phrase, self.score)


DETAILS = [
    Written(name, courtesy=Courtesy.STEPS_ASIDE if name in _CREDITS else Courtesy.NONE)
    for name in TEXT_FIELDS
]
FILE_NAMES = Written("name", _IN_A_FILE_NAME)


class Folders(Source):
    def mention(self, phrase: Phrase, *, is_alone: bool) -> Role | None:
        if not any(self.finds(phrase)):
            return None
        return Role.TEXT if phrase.is_among("adjectives") and not is_alone else Role.FACT

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        scope = phrase.scope
        found = [entry for form in phrase.forms for entry in scope.folders.containing(form)]
        if found:
            names = {name for name, _ in found}
            value = names.pop() if len(names) == 1 else phrase.text
            photos = scope.catalog.text.photos_in_folders(folder for _, folder in found)
            yield from _found("folder", value, [photos], phrase, _IN_A_FOLDER)


class InThePicture(Source):
    courtesy = Courtesy.GOES_LAST

    def mention(self, phrase: Phrase, *, is_alone: bool) -> Role | None:
        """That a screenshot says `sunrise` must not keep the word from describing a picture."""
        return Role.TEXT if not is_alone and any(self.finds(phrase)) else None

    def finds(self, phrase: Phrase) -> Iterator[Find]:
        match = picture_text.reading(phrase.forms, phrase.scope)
        if match.found.any():
            reading = FIELDS["text"].reading(phrase.text, phrase.scope)
            yield Find(reading, match.at_most(Grade.TEXT, _IN_THE_PICTURE))


def _found(
    field: str, value: str, photos: list[Ints], phrase: Phrase, score: float
) -> Iterator[Find]:
    found = phrase.scope.photos.mask(np.concatenate(photos))
    if found.any():
        yield Find(FIELDS[field].reading(value, phrase.scope), Match.of(found, Grade.TEXT, score))
