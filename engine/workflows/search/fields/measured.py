"""The states that analysis measures."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from engine.catalog import quality
from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Bools
from engine.workflows.duplicates.sets import duplicate_photos
from engine.workflows.search.scope import Scope

T = TypeVar("T")

# How the systems name their screenshots, in the six languages.
_SCREENSHOT_NAMES = (
    *("screenshot", "screen shot", "bildschirmfoto", "capture d'ecran", "captura de pantalla"),
    *("schermata", "istantanea schermo", "截屏", "屏幕截图"),
)


def _read(measure: Callable[[Catalog, PhotoIndex], T], scope: Scope) -> T:
    scope.not_analysed.append(~quality.is_measured(scope.catalog, scope.photos))
    return measure(scope.catalog, scope.photos)


def _blurry(scope: Scope) -> Bools:
    return _read(quality.sharpness, scope) < quality.BLURRY_BELOW


def _screenshots(scope: Scope) -> Bools:
    """What a camera took is none, though it may show a screen."""
    is_named_so = " OR ".join(["instr(folded_name, ?)"] * len(_SCREENSHOT_NAMES))
    found = _read(quality.looks_like_a_screenshot, scope)
    found |= scope.where(f"camera IS NULL AND ({is_named_so})", *_SCREENSHOT_NAMES)
    return found & scope.where("camera IS NULL AND media = 'photo'")


MEASURED: dict[str, Callable[[Scope], Bools]] = {
    "blurry": _blurry,
    "monochrome": partial(_read, quality.is_monochrome),
    "screenshot": _screenshots,
    "duplicate": lambda scope: scope.photos.mask(duplicate_photos(scope.catalog)),
}
