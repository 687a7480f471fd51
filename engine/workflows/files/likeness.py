"""Whether a file with other image data is still the same photo, as after an editor has saved it."""

import re
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media import opening, versions
from engine.media.decode import decode
from engine.media.embedded import read_embedded
from engine.media.formats import COMPANION_SUFFIXES, VIDEO_SUFFIXES, suffix
from engine.media.identity import holds, identify_start
from engine.media.stamps import Stamp
from engine.media.versions import Framing
from engine.records.orientation import reoriented_size
from engine.workflows.pictures import pictures

# A clock that was never set starts at New Year, or stands at a full hour.
_UNSET_CLOCK = re.compile(r"\d+-01-01|\S+:00:00 ")
_UNLIKELY_TO_RECUR = 20_000  # bytes; two larger compressed pictures hardly have the same size


class Verdict(Enum):
    SAME = auto()
    UNKNOWN = auto()
    DIFFERENT = auto()


class Likeness(NamedTuple):
    verdict: Verdict
    framing: Framing | None = None  # None if it cannot be worked out
    by_looks: bool = False


def compare(catalog: Catalog, old: Entry, new: Entry) -> Likeness:
    """`new` has its file. Without a thumbnail of `old`, their metadata is all there is to go by."""
    # Format 1 may have had its time from a sidecar.
    is_other_shot = bool(old.shot and new.shot and old.shot != new.shot and not old.by_bytes)
    try:
        if _has_grown(old, new):
            return Likeness(Verdict.SAME, Framing())
        if before := _picture_of(catalog, old):
            now = decode(Path(new.path), versions.SIDE, 1)
            if not (framing := versions.framing(now, before, may_be_tilted=not is_other_shot)):
                return Likeness(Verdict.DIFFERENT)
            # The next frame of a burst, or the same one with its date corrected.
            return Likeness(Verdict.UNKNOWN if is_other_shot else Verdict.SAME, framing, True)
        has_same_size = len(set(stored_sizes(catalog, old, new))) == 1
    except (UnreadableError, OSError):
        return Likeness(Verdict.UNKNOWN)
    if is_other_shot:
        return Likeness(Verdict.DIFFERENT)
    is_same = (
        bool(old.shot and old.shot == new.shot and not _UNSET_CLOCK.match(old.shot))
        or old.error is not None  # it never had a picture that could differ
        or (old.by_bytes and has_same_size and (old.shot == new.shot or not old.shot))
    )
    framing = Framing() if has_same_size or old.error else None
    return Likeness(Verdict.SAME if is_same else Verdict.UNKNOWN, framing)


def stored_sizes(catalog: Catalog, old: Entry, new: Entry) -> list[tuple[int, int]]:
    """The width and height of each, before any turning."""
    (photo,), embedded = catalog.photos.get([old.id]), read_embedded(Path(new.path))
    return [
        reoriented_size((photo.width or 0, photo.height or 0), photo.facts.orientation, 1),
        reoriented_size(embedded.size, embedded.facts.orientation, 1),
    ]


def _has_grown(old: Entry, new: Entry) -> bool:
    """Whether the old file was only the start of the new one, which was still being copied."""
    before, now = (Stamp.first_in(one.file_stamp) for one in (old, new))
    if not (before and now) or before.size > now.size:
        return False
    if before.size == now.size:  # Windows gives a copy its full size at once
        is_compressed = suffix(new.name) in COMPANION_SUFFIXES | VIDEO_SUFFIXES
        is_in_place = old.path == new.path and old.inode == new.inode and old.shot == new.shot
        return is_in_place and is_compressed and now.size > _UNLIKELY_TO_RECUR
    with opening.reading(Path(new.path)) as file:
        return identify_start(file, before.size) == old.identity


def _picture_of(catalog: Catalog, photo: Entry) -> Image.Image | None:
    """As its pixels are stored: from its thumbnail, else from any file that still has it."""
    if thumbnail := pictures.stored_thumbnail(catalog, photo.identity or 0):
        return thumbnail
    for copy in Whereabouts(catalog.database).with_identity(photo.identity or 0):
        if not (copy.presence or copy.error):
            with suppress(UnreadableError), opening.reading(path := Path(copy.path)) as file:
                if holds(file, copy.identity or 0):
                    return decode(path, versions.SIDE, 1)
    return None
