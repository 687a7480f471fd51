"""What analysis has measured of each photo. Each array has an entry for each photo of the index."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.result_table import Column
from engine.common.arrays import Bools, Floats

NAME = "quality"
COLUMNS = {"sharpness": Column("<f4"), "monochrome": Column("?"), "screenshot": Column("?")}
BLURRY_BELOW = 1


def sharpness(catalog: Catalog, photos: PhotoIndex) -> Floats:
    """About 2 is crisp. NaN for a video, a screenshot, a blank, and one that is not analysed yet.

    It is measured at thumbnail size, so it says nothing of a file's resolution.
    """
    return _column(catalog, photos, "sharpness", np.nan)


def is_monochrome(catalog: Catalog, photos: PhotoIndex) -> Bools:
    return _column(catalog, photos, "monochrome", False)


def looks_like_a_screenshot(catalog: Catalog, photos: PhotoIndex) -> Bools:
    return _column(catalog, photos, "screenshot", False)


def is_measured(catalog: Catalog, photos: PhotoIndex) -> Bools:
    return catalog.results(NAME, COLUMNS).table().first_row_of(photos.identities) >= 0


def _column(catalog: Catalog, photos: PhotoIndex, name: str, unknown: float | bool) -> np.ndarray:
    table = catalog.results(NAME, COLUMNS).table()
    column = table.columns[name]
    return np.append(column, column.dtype.type(unknown))[table.first_row_of(photos.identities)]
