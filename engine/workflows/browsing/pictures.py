"""Thumbnails and previews."""

import io

from PIL import Image

from engine.catalog.catalog import Catalog
from engine.common.records import Photo, Pixels
from engine.media.decode import THUMBNAIL_SIDE, decode, thumbnail_jpeg

DECODED_SIDE = THUMBNAIL_SIDE * 3 // 4  # the shorter side that is enough for a thumbnail
_MADE_BY = f"jpeg {THUMBNAIL_SIDE}"


def keep_thumbnail(catalog: Catalog, identity: int, picture: Image.Image) -> None:
    if catalog.cache.thumbnail(identity, _MADE_BY) is None:
        catalog.cache.store_thumbnail(identity, _MADE_BY, thumbnail_jpeg(picture))


def thumbnail(catalog: Catalog, photo: Photo) -> Pixels:
    """From the cache, which also serves offline photos, else from the file."""
    jpeg = catalog.cache.thumbnail(photo.identity, _MADE_BY) if photo.identity else None
    if jpeg is None:
        jpeg = thumbnail_jpeg(decode(photo.path, DECODED_SIDE))
        if photo.identity:
            catalog.cache.store_thumbnail(photo.identity, _MADE_BY, jpeg)
    return _pixels(Image.open(io.BytesIO(jpeg)))


def preview(photo: Photo, side: int) -> Pixels:
    return _pixels(decode(photo.path, side, photo.facts.orientation))


def _pixels(picture: Image.Image) -> Pixels:
    return Pixels(picture.width, picture.height, picture.tobytes())
