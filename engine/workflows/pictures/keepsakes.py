"""Keep the thumbnails by which photos are known again once an editor has changed them."""

import time
from collections.abc import Sequence
from contextlib import suppress

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Whereabouts
from engine.common.errors import UnreadableError
from engine.workflows.pictures import pictures

_SECONDS = 3  # that a command may spend on them


def keep_thumbnails(catalog: Catalog, photos: Sequence[int]) -> None:
    """Analysis makes them too, but commands can tag photos that it has never seen."""
    lacking = Whereabouts(catalog.database).by_need_of_thumbnail(photos)
    for identity in catalog.cache.with_thumbnail(lacking).tolist():
        del lacking[identity]
    end = time.monotonic() + _SECONDS
    for photo in lacking.values():
        if time.monotonic() > end:
            break
        with suppress(UnreadableError):
            pictures.thumbnail(catalog, catalog.photos.get([photo])[0])
