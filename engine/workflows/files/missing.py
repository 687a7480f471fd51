"""What the user can say about photos whose files are gone: where they are, or to let them go."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.folders import is_inside
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UsageError
from engine.common.progress import Task
from engine.records.edits import Edit
from engine.workflows.files import scan
from engine.workflows.files.handover import Handover
from engine.workflows.files.likeness import Likeness, Verdict, compare

_LOST = (Presence.OFFLINE, Presence.MISSING)


def lost_photos(catalog: Catalog, paths: Iterable[Path]) -> list[int]:
    whereabouts = Whereabouts(catalog.database)
    entries = (one for path in paths for one in whereabouts.within(os.path.abspath(path)))
    return list(dict.fromkeys(one.id for one in entries if one.presence in _LOST))


def dismiss(catalog: Catalog, photos: Sequence[int]) -> Edit:
    whereabouts, hidden = Whereabouts(catalog.database), {"presence": int(Presence.DISMISSED)}
    with catalog.editing() as edit:
        for photo in photos:
            if whereabouts.of(photo).presence in _LOST:
                catalog.edits.change_row(edit, "photos", {"id": photo}, hidden)
    return edit


def relocate_photo(catalog: Catalog, photo: int, path: Path) -> Task[None]:
    whereabouts = Whereabouts(catalog.database)
    if whereabouts.of(photo).presence not in _LOST:
        raise UsageError(f"{whereabouts.of(photo).path} is not missing.")
    if os.path.isdir(path):
        raise UsageError(f"{path} is a folder. Name the photo's file.")
    found = yield from scan.add(catalog, [path])
    if not found.photos:
        raise UsageError(str(found.problems[0]) if found.problems else f"{path} is not a photo.")
    with catalog.sidecar_lock, catalog.transaction():
        lost, file = whereabouts.of(photo), whereabouts.of(found.photos[0])
        if lost.presence in _LOST:  # else the scan has seen it for itself
            framing = _likeness(catalog, lost, file).framing
            Handover(catalog).move(lost, file, is_guess=True, framing=framing)
    yield from scan.add(catalog, [Path(file.path)])


def relocate_folder(catalog: Catalog, old: str, new: str) -> int:
    """Returns how many photos moved. One stays behind if another picture has its new path."""
    if not os.path.isdir(new):
        raise UsageError(f"{new} is not a folder.")
    if is_inside(new, old) or is_inside(old, new):
        raise UsageError("One folder lies inside the other. A rescan follows such a move.")
    whereabouts, handover, united = Whereabouts(catalog.database), Handover(catalog), 0
    with catalog.sidecar_lock, catalog.transaction():
        there = {one.path: one for one in whereabouts.within(new) if not one.displaced}
        for photo in whereabouts.within(old) if there else ():
            file = there.get(new + photo.path[len(old) :])
            if file is None or photo.was_left or photo.displaced:
                continue
            if file.was_left or file.identity is None:
                whereabouts.give_up_path(file.id)
            elif (likeness := _likeness(catalog, photo, file)).verdict is Verdict.SAME:
                handover.move(photo, file, is_guess=False, framing=likeness.framing)
                united += 1
        return united + catalog.folders.relocate(old, new)


def _likeness(catalog: Catalog, photo: Entry, file: Entry) -> Likeness:
    is_same = photo.identity in (None, file.identity)
    return Likeness(Verdict.SAME) if is_same else compare(catalog, photo, file)
