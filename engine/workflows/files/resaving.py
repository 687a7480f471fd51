"""Decide whether a file with a new picture is a known photo that an editor has saved again."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import PurePath

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.media.fields import keywords_in
from engine.media.sources import PHOTO, sidecars_among
from engine.media.stamps import Stamp
from engine.records.details import TEXT_FIELDS
from engine.workflows.files import copies
from engine.workflows.files.likeness import Verdict, compare
from engine.workflows.files.succession import Move

_ENTERED = (*TEXT_FIELDS, "rating", "label", "people")
_MOST_NAMESAKES = 8  # comparing two pictures takes up to a tenth of a second


def saved_again(catalog: Catalog, path: str, *, first_chance: bool) -> Move | None:
    """Under its own name. A known picture has only the second chance, so renumbering wins."""
    whereabouts = Whereabouts(catalog.database)
    file, *former = whereabouts.at(path)
    former = [one for one in former if _is_worth_following(catalog, one)]
    if not former:
        return None
    for old in former if first_chance else ():
        is_reverted = file.identity in whereabouts.earlier_pictures(old.id)
        if is_reverted and not _has_come(whereabouts, old):
            return Move(old, file, True, compare(catalog, old, file).framing)
    is_new = not whereabouts.is_known(file.identity or 0, file.id)
    if is_new != first_chance:
        return None
    for old in former:
        if file.has_work and not is_new and not old.error:
            continue
        likeness = compare(catalog, old, file)
        # Only its looks can speak for a picture that is known, or whose name's owner has come.
        may_guess = old.error or (is_new and not _has_come(whereabouts, old))
        is_same = likeness.verdict is Verdict.SAME and (likeness.by_looks or may_guess)
        is_undecided = likeness.verdict is Verdict.UNKNOWN and may_guess
        if is_same or (is_undecided and _all_stays_beside(catalog, old, file)):
            return Move(old, file, True, likeness.framing)
    return None


class Departed:
    """The photos with work that a scan has seen go, by what a new version would keep of them."""

    def __init__(self, catalog: Catalog, vanished: Collection[int]) -> None:
        self._by_mark: dict[str, list[Entry]] = defaultdict(list)
        for one in Whereabouts(catalog.database).of_all(vanished).values():
            for mark in _marks(one) if one.has_work else ():
                self._by_mark[mark].append(one)

    def like(self, file: Entry) -> list[Entry]:
        found: list[Entry] = next(filter(None, map(self._by_mark.get, _marks(file))), [])
        found = [one for one in found if not (file.shot and one.shot and file.shot != one.shot)]
        # A stripped version may be meant for sharing.
        return [one for one in found[:_MOST_NAMESAKES] if not one.metadata & ~file.metadata]


def saved_elsewhere(
    catalog: Catalog, path: str, claimants: list[int], namesakes: list[int], absent: Collection[int]
) -> Move | None:
    """Under another path. `claimants` are pictures for which its sidecar was written."""
    whereabouts = Whereabouts(catalog.database)
    file = whereabouts.at(path)[0]
    former = [one for identity in claimants for one in whereabouts.once_with(identity)]
    for old in (*former, *whereabouts.of_all(namesakes).values()):
        is_lost = old.id in absent and old.presence in (Presence.OFFLINE, Presence.MISSING)
        if file.unplaced and is_lost and not copies.is_on_an_absent_drive(catalog, old):
            likeness = compare(catalog, old, file)
            if likeness.verdict is Verdict.SAME and likeness.by_looks:
                return Move(old, file, True, likeness.framing)
    return None


def _marks(photo: Entry) -> list[str]:
    """Its sidecars' sizes and times, its capture time and camera, and its name before the dot."""
    stamps = [one.unmoving for one in Stamp.all_in(photo.stamp)]
    return [*stamps, *filter(None, [photo.shot]), PurePath(photo.name).stem.casefold()]


def _is_worth_following(catalog: Catalog, photo: Entry) -> bool:
    """A sidecar or the old file itself may hold work, and a removal is work too."""
    if photo.presence == Presence.GONE:
        facts = catalog.photos.get([photo.id])[0].facts
        is_described = any(getattr(facts, name) for name in _ENTERED)
        return bool(is_described or photo.sidecar_time or catalog.tags.removals(photo.id))
    return photo.presence == Presence.MISSING


def _has_come(whereabouts: Whereabouts, photo: Entry) -> bool:
    return any(one.unplaced for one in whereabouts.with_identity(photo.identity or 0))


def _all_stays_beside(catalog: Catalog, old: Entry, file: Entry) -> bool:
    """Whether all its work is in a sidecar that belongs to the new file in any case."""
    (photo,), sources = catalog.photos.get([old.id]), catalog.photos.sources(old.id)
    beside = sidecars_among(sources)
    only_inside = set(keywords_in([sources.get(PHOTO, {})])) - set(keywords_in(beside))
    has_stayed = any(one.is_in(old.stamp) for one in Stamp.all_in(file.stamp)[1:])
    return bool(beside and has_stayed and not (photo.unsaved or photo.rejected or only_inside))
