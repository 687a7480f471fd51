"""Give the keeper of a set the others' work, and reject them. Nothing is taken from any file."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist

from engine.catalog.catalog import Catalog
from engine.catalog.details import DetailTable
from engine.common.errors import TagloomError
from engine.records.culling import REJECTED, Conflict, DuplicateSet, Resolution
from engine.records.dates import same_date
from engine.records.details import DETAILS, DetailValue, Origin
from engine.records.facts import DateSource, Facts
from engine.records.history import Action
from engine.records.library import Photo, Tag
from engine.records.places import Position
from engine.text import keywords
from engine.workflows.describing import editing
from engine.workflows.keywords import tagging

_FACTS = [name for name in DETAILS if name not in ("rating", "orientation")]
_GUESSED = (DateSource.NAME, DateSource.EDITED)  # a messenger's copy is named for the day it came
_STRONGEST_FIRST = (Tag.CONFIRMED, Tag.AUTOMATIC, Tag.REJECTED)
_SAME_POSITION = 1e-4  # degrees, which is about ten metres


def resolve(catalog: Catalog, sets: Sequence[DuplicateSet]) -> Resolution:
    """As one edit. Whatever the keeper says, or was cleared of, stands."""
    tags: dict[tuple[str, Tag], list[int]] = defaultdict(list)
    values: dict[int, dict[str, DetailValue]] = defaultdict(dict)
    conflicts: list[Conflict] = []
    with catalog.editing() as edit:
        for one in sets:
            keeper, *others = catalog.photos.get(one.photos)
            _check(keeper)
            # Its RAW file gets the work too. A rejection is only ever for the duplicate file.
            files = [file for file in catalog.files_of([one.keep]) if file not in one.others]
            for heir in catalog.photos.get(files):
                heritage = _Heritage(catalog, heir, others)
                for keyword_and_state in heritage.tags():
                    tags[keyword_and_state].append(heir.id)
                values[heir.id] |= heritage.details()
                conflicts += heritage.conflicts if heir.id == one.keep else []
        for other in (other for one in sets for other in one.others):
            values[other]["rating"] = REJECTED
        tagging.set_tags(catalog, [(*what, photos) for what, photos in tags.items()])
        editing.change(catalog, values)
        edit.describe(Action.RESOLVE_DUPLICATES)
    return Resolution(edit, conflicts)


def _check(keeper: Photo) -> None:
    """Or the user might go on to delete the last files of a photo."""
    if keeper.offline or keeper.facts.rating == REJECTED or not keeper.path.exists():
        raise TagloomError(
            f"{keeper.path} was to be kept, but has since gone or been rejected. Nothing changed."
        )


class _Heritage:
    """What one file gets from the others, and what it does not."""

    def __init__(self, catalog: Catalog, heir: Photo, others: list[Photo]) -> None:
        self._heir, self._others = heir, others
        rows = DetailTable(catalog.database).of_photo(heir.id).values()
        self._cleared = {row.name for row in rows if row.origin == Origin.USER and not row.value}
        removed = [*catalog.tags.removals(heir.id).values(), *heir.rejected]
        self._removed = set(map(keywords.key, removed))
        self.conflicts: list[Conflict] = []

    def tags(self) -> Iterator[tuple[str, Tag]]:
        found = [(tag, path, other) for other in self._others for path, tag in other.tags.items()]
        seen = set[str]()
        for tag, path, other in sorted(found, key=lambda one: _STRONGEST_FIRST.index(one[0])):
            own = self._heir.tags.get(path)
            if path in seen:
                continue
            seen.add(path)
            if keywords.key(path) in self._removed:
                if tag.applies:
                    self._note(other, "keyword", None, path)
            elif own is None or (own, tag) == (Tag.AUTOMATIC, Tag.CONFIRMED):
                yield path, tag

    def details(self) -> dict[str, DetailValue]:
        own, new = self._heir.facts, dict[str, DetailValue]()
        best = max(self._others, key=lambda other: other.facts.rating or 0)
        if (stars := best.facts.rating or 0) > (own.rating or 0):
            if "rating" in self._cleared:
                self._note(best, "rating", None, stars)
            else:
                new["rating"] = stars
        for other in self._others:
            for name in _FACTS:
                kept, offered = new.get(name) or _known(own, name), _known(other.facts, name)
                if not offered or (kept and _agree(name, kept, offered)):
                    continue
                if kept or name in self._cleared or self._is_elsewhere(name, other.facts, new):
                    self._note(other, name, kept, offered)
                else:
                    new[name] = offered
        return new

    def _is_elsewhere(self, name: str, other: Facts, new: dict[str, DetailValue]) -> bool:
        """The names of a place come only with their own position."""
        position = new.get("gps") or self._heir.facts.gps
        if name != "location" or not (position or "gps" in self._cleared):
            return False
        return not position or bool(other.gps and not _agree("gps", position, other.gps))

    def _note(self, other: Photo, field: str, kept: DetailValue, left: DetailValue) -> None:
        self.conflicts.append(Conflict(self._heir.id, other.id, field, kept, left))


def _known(facts: Facts, name: str) -> DetailValue:
    value: DetailValue = getattr(facts, name)
    return None if name == "date" and facts.taken_from in _GUESSED else value


def _agree(name: str, one: DetailValue, other: DetailValue) -> bool:
    if isinstance(one, Position) and isinstance(other, Position):
        return dist(one, other) < _SAME_POSITION
    return same_date(str(one), str(other)) if name == "date" else one == other
