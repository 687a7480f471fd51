"""Thumbnails and previews."""

import io

from PIL import Image

from engine.catalog.catalog import Catalog
from engine.catalog.whereabouts import Whereabouts
from engine.common.errors import UnreadableError
from engine.media.decode import THUMBNAIL_SIDE, decode, thumbnail_jpeg
from engine.media.identity import holds
from engine.media.opening import reading, turned
from engine.media.stamps import stamp_of
from engine.records.library import Photo, Pixels
from engine.records.orientation import between

DECODED_SIDE = THUMBNAIL_SIDE * 3 // 4  # the shorter side that is enough for a thumbnail


def keep_thumbnail(
    catalog: Catalog, identity: int, picture: Image.Image, orientation: int | None = None
) -> None:
    """`picture` is upright by `orientation`, or by the file's own."""
    if catalog.cache.thumbnail(identity, _made_by(orientation)) is None:
        catalog.cache.store_thumbnail(identity, _made_by(orientation), thumbnail_jpeg(picture))


def thumbnail(catalog: Catalog, photo: Photo) -> Pixels:
    """From the cache, which also serves offline photos, else from the file."""
    identity, orientation = photo.identity, photo.facts.orientation
    jpeg = catalog.cache.thumbnail(identity, _made_by(orientation)) if identity else None
    if not jpeg and identity and photo.offline and (stored := stored_thumbnail(catalog, identity)):
        return _pixels(turned(stored, orientation or 1))
    if jpeg is None:
        jpeg = thumbnail_jpeg(_decoded(photo, DECODED_SIDE))
        if identity and _is_unchanged(catalog, photo):  # else it would pass for the old picture
            catalog.cache.store_thumbnail(identity, _made_by(orientation), jpeg)
    return _pixels(Image.open(io.BytesIO(jpeg)))


def stored_thumbnail(catalog: Catalog, identity: int) -> Image.Image | None:
    """From the cache alone, and standing as the file's pixels do."""
    if not (found := catalog.cache.any_thumbnail(identity)):
        return None
    jpeg, made_by = found
    orientation = next((number for number in range(1, 9) if made_by == _made_by(number)), None)
    return turned(Image.open(io.BytesIO(jpeg)), between(orientation, 1))


def preview(photo: Photo, side: int) -> Pixels:
    return _pixels(_decoded(photo, side))


def _is_unchanged(catalog: Catalog, photo: Photo) -> bool:
    with reading(photo.path) as file:
        stamp = Whereabouts(catalog.database).of(photo.id).file_stamp
        return stamp_of(photo.path) == stamp or holds(file, photo.identity or 0)


def _decoded(photo: Photo, side: int) -> Image.Image:
    if photo.missing:  # another picture may have its path now
        raise UnreadableError("the file is missing")
    return decode(photo.path, side, photo.facts.orientation)


def _made_by(orientation: int | None) -> str:
    """Turning a photo makes its thumbnail anew."""
    return f"jpeg {THUMBNAIL_SIDE}, orientation {orientation}"


def _pixels(picture: Image.Image) -> Pixels:
    return Pixels(picture.width, picture.height, picture.tobytes())
