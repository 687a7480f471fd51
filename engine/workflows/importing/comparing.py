"""Decide what to take of a catalogue's work on some photos. Nothing is changed here."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.catalog.facts import facts_of
from engine.catalog.imported import Imported, ImportedTable
from engine.common.errors import UsageError
from engine.media.catalogues.contents import CatalogueFace, CataloguePhoto
from engine.media.details.formats import FORMATS
from engine.numerics.boxes import agreement
from engine.records.dates import clock_of
from engine.records.details import DetailValue, Origin
from engine.records.facts import Facts, Media
from engine.records.importing import Clash, Conflict
from engine.records.library import Keyword, Tag
from engine.records.orientation import reoriented_size
from engine.text import keywords
from engine.workflows.describing.values import checked

NOT_IN_LIBRARY = 0  # no photo has this id; a preview takes such a file to have no work
_SAME_SHAPE = 0.05  # of the ratio of the sides: programs crop a sensor's edges differently
_checked = lru_cache(1024)(checked)


@dataclass
class Taken:
    """What one photo gets."""

    offered: set[int]  # with all that was offered before
    keywords: list[str] = field(default_factory=list)
    faces: list[CatalogueFace] = field(default_factory=list)
    details: dict[str, DetailValue] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.keywords or self.faces or self.details)

    def is_new(self, *item: object) -> bool:
        """Whether no import has offered this before. Now one has."""
        number = checksum(item)
        was_offered = number in self.offered
        self.offered.add(number)
        return not was_offered


def checksum(item: object) -> int:
    return zlib.crc32(ascii(item).encode())


class Comparison:
    """What a person did here stays. What an earlier import offered is not taken a second time."""

    def __init__(self, catalog: Catalog, photos: list[int], known: Mapping[str, Keyword]) -> None:
        """`known` are the library's keywords, by their keys."""
        table, self._faces, self._known = ImportedTable(catalog.database), catalog.faces, known
        self.before, self._tags = table.of_photos(photos), table.tags(photos)
        self._facts, self._sizes = facts_of(catalog.database, photos), table.sizes(photos)
        self._rows = DetailTable(catalog.database).of_photos(photos)
        self.conflicts: list[Conflict] = []

    def take(self, photo: int, path: str, theirs: CataloguePhoto) -> Taken:
        taken = Taken(set(self.before.get(photo, Imported()).offered))
        named = [face.keyword for face in theirs.faces if face.accepted]
        refused = set()
        for keyword in keywords.distinct([*theirs.keywords, *named]):
            if not self._take_keyword(photo, path, keyword, taken):
                refused.add(keywords.key(keyword))
        is_same_shape = self._is_same_shape(photo, theirs)
        for face in theirs.faces if is_same_shape else ():
            if taken.is_new("face", *face) and keywords.key(face.keyword) not in refused:
                self._take_face(photo, path, face, taken)
        for name, value in theirs.details.items():
            if name != "orientation" or (is_same_shape and self._can_be_turned(photo, value)):
                self._take_detail(photo, path, name, value, taken)
        return taken

    def _take_keyword(self, photo: int, path: str, keyword: str, taken: Taken) -> bool:
        """Returns whether the photo will have it."""
        key = keywords.key(keyword)
        is_new, known = taken.is_new("keyword", key), self._known.get(key)
        state = self._tags.get((photo, known.id)) if known else None
        if known and state == Tag.NONE and known.id in self.before.get(photo, Imported()).given:
            state = None  # if it is new all the same, an undo of an import took it off
        if is_new and state in (None, Tag.AUTOMATIC):
            taken.keywords.append(keyword)
        elif state not in (Tag.CONFIRMED, Tag.AUTOMATIC):
            if is_new or (known and known.listed):  # else it was renamed or deleted since
                self.conflicts.append(Conflict(Path(path), Clash.KEYWORD, keyword))
            return False
        return True

    def _take_face(self, photo: int, path: str, face: CatalogueFace, taken: Taken) -> None:
        known = self._known.get(keywords.key(face.keyword))
        for row in self._faces.names_on(photo):
            is_here = agreement(np.array(face.box), np.array(spots.unpack(row.spot)[0]))
            is_same = known and row.keyword == known.id
            counts = self._tags.get((photo, row.keyword)) in (Tag.CONFIRMED, Tag.AUTOMATIC)
            if is_same and is_here and row.accepted == face.accepted:
                return
            is_rival = row.accepted and counts and face.accepted and (is_here or is_same)
            if is_rival or (is_same and is_here):
                self.conflicts.append(Conflict(Path(path), Clash.FACE, face.keyword))
                return
        taken.faces.append(face)

    def _take_detail(self, photo: int, path: str, name: str, value: Any, taken: Taken) -> None:
        facts, row = self._facts.get(photo), self._rows.get(photo, {}).get(name)
        ours = getattr(facts, name) if facts else None
        try:
            value = _checked(name, value)
        except UsageError as error:
            self.conflicts.append(Conflict(Path(path), Clash.INVALID, str(value), name, str(error)))
            return
        is_new = taken.is_new(name, value)
        if (
            not value
            or FORMATS[name].same(value, ours)
            or (name == "date" and _is_utc(value, facts))
        ):
            return
        origin = row.origin if row else Origin.PHOTO
        if origin != Origin.USER and (is_new or origin == Origin.CATALOGUE):
            taken.details[name] = value
        if origin == Origin.USER or (origin == Origin.SIDECAR and is_new and ours):
            clash = Clash.DETAIL if origin == Origin.USER else Clash.SIDECAR
            self.conflicts.append(Conflict(Path(path), clash, _text(value), name, _text(ours)))

    def _can_be_turned(self, photo: int, orientation: int) -> bool:
        """A preview counts a file that has not been read as upright."""
        facts = self._facts.get(photo)
        return (
            facts.media is not Media.VIDEO and bool(facts.orientation) if facts else orientation > 1
        )

    def _is_same_shape(self, photo: int, theirs: CataloguePhoto) -> bool:
        """Else its pixels were turned or cropped since, and boxes and turns no longer fit."""
        if not (theirs.size and photo in self._sizes):
            return True
        width, height = reoriented_size(self._sizes[photo], self._facts[photo].orientation, None)
        return abs(width * theirs.size[1] / (height * theirs.size[0]) - 1) < _SAME_SHAPE


def _is_utc(date: object, facts: Facts | None) -> bool:
    """Whether it is only the photo's own instant, which the other program took for local time."""
    if not facts or facts.instant is None or facts.media is not Media.VIDEO:
        return False
    return (
        datetime.fromisoformat(clock_of(str(date))).replace(tzinfo=UTC).timestamp() == facts.instant
    )


def _text(value: DetailValue) -> str:
    return (
        ", ".join(filter(None, map(str, value))) if isinstance(value, tuple) else str(value or "")
    )
