"""Recognise a photo that an editor has saved again, with other image data."""

import io
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from PIL import Image

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.media import opening, versions
from engine.media.decode import decode
from engine.media.embedded import read_embedded
from engine.media.identity import identify
from engine.records.library import Photo
from engine.workflows.files.reading import Reading
from engine.workflows.pictures import pictures

_SECONDS_FOR_THUMBNAILS = 3  # that a command may spend on them


def shot_of(reading: Reading) -> str | None:
    """The capture time and camera in the file itself. A sidecar may be another photo's."""
    facts = reading.embedded.facts if reading.embedded else None
    return f"{facts.taken} {facts.camera}" if facts and facts.taken and facts.camera else None


def is_same_shot(old: Entry, new: Entry) -> bool:
    return old.shot is not None and old.shot == new.shot


def looks_the_same(catalog: Catalog, old: Entry, new: Entry) -> bool:
    """By the old picture's thumbnail. Two capture times that differ mean two photos."""
    is_other_shot = bool(old.shot and new.shot and old.shot != new.shot)
    if is_other_shot and not old.by_bytes:  # format 1 may have had its time from a sidecar
        return False
    thumbnail = catalog.cache.any_thumbnail(old.identity or 0)
    try:
        if thumbnail is None:
            return old.by_bytes and not is_other_shot and _has_same_size(catalog, old, new)
        picture = decode(Path(new.path), versions.SIDE)
        return bool(versions.framing(picture, Image.open(io.BytesIO(thumbnail))))
    except (UnreadableError, OSError):
        return False


def _has_same_size(catalog: Catalog, old: Entry, new: Entry) -> bool:
    """All there is to go by when format 1 made no thumbnail, and any edit changed its identity."""
    (photo,) = catalog.photos.get([old.id])
    return (photo.width, photo.height) == read_embedded(Path(new.path)).size


def keep_thumbnails(catalog: Catalog, photos: Sequence[int]) -> None:
    """Analysis makes them too, but commands can tag photos that it has never seen."""
    lacking = Whereabouts(catalog.database).by_need_of_thumbnail(photos)
    for identity in catalog.cache.with_thumbnail(lacking).tolist():
        del lacking[identity]
    end = time.monotonic() + _SECONDS_FOR_THUMBNAILS
    for photo in lacking.values():
        if time.monotonic() > end:
            break
        with suppress(UnreadableError):
            _keep_thumbnail(catalog, catalog.photos.get([photo])[0])


def _keep_thumbnail(catalog: Catalog, photo: Photo) -> None:
    with opening.reading(photo.path) as file:
        is_unchanged = identify(file) == photo.identity
    if is_unchanged:
        pictures.thumbnail(catalog, photo)
