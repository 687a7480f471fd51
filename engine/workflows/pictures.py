"""Thumbnails and previews."""

import io

from PIL import Image

from engine.catalog.catalog import Catalog
from engine.media.decode import THUMBNAIL_SIDE, decode, thumbnail_jpeg
from engine.plain.records import Photo, Pixels

DECODED_SIDE = THUMBNAIL_SIDE * 3 // 4  # the shorter side that is enough for a thumbnail
_MADE_BY = f"jpeg {THUMBNAIL_SIDE}"


def keep_thumbnail(catalog: Catalog, content: int, picture: Image.Image) -> None:
    if catalog.cache.thumbnail(content, _MADE_BY) is None:
        catalog.cache.store_thumbnail(content, _MADE_BY, thumbnail_jpeg(picture))


def thumbnail(catalog: Catalog, photo: Photo) -> Pixels:
    """From the cache, which also serves offline photos, else from the file."""
    jpeg = catalog.cache.thumbnail(photo.content, _MADE_BY) if photo.content else None
    if jpeg is None:
        jpeg = thumbnail_jpeg(decode(photo.path, DECODED_SIDE))
        if photo.content:
            catalog.cache.store_thumbnail(photo.content, _MADE_BY, jpeg)
    return _pixels(Image.open(io.BytesIO(jpeg)))


def preview(photo: Photo, side: int) -> Pixels:
    return _pixels(decode(photo.path, side))


def _pixels(picture: Image.Image) -> Pixels:
    return Pixels(picture.width, picture.height, picture.tobytes())
