"""`library.photos`: what browsing shows."""

from collections.abc import Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.picture_text import PictureTexts
from engine.records.library import Photo, Pixels, Selection
from engine.records.results import Order, Results
from engine.records.timeline import Stacking, Timeline
from engine.workflows.browsing import overview
from engine.workflows.browsing.timeline import timeline
from engine.workflows.pictures import pictures


class Photos:
    """A tile is one photo, or files that are shown as one, such as a RAW file and its JPEG."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def get(self, photos: Sequence[int]) -> list[Photo]:
        """One record for each file, in the order asked for."""
        return PictureTexts(self._catalog).added_to(self._catalog.photos.get(photos))

    def tiles(self, photos: Sequence[int]) -> list[Photo]:
        """Each photo with the keywords and troubles of the other files of its tile."""
        return overview.tiles(self._catalog, photos)

    def paths(self, photos: Sequence[int]) -> dict[int, Path]:
        """Where each photo is, or last was."""
        return self._catalog.photos.paths(photos)

    def files_of(self, tiles: Sequence[int]) -> list[int]:
        """These photos, and the other files of their tiles."""
        return self._catalog.files_of(tiles)

    def everything(self, order: Order) -> Results:
        """What an empty query finds."""
        return overview.everything(self._catalog, order)

    def as_tiles(self, results: Results) -> Results:
        """One photo for each tile of which a file was found."""
        return overview.as_tiles(self._catalog, results)

    def timeline(self, tiles: Sequence[int], order: Order, stacking: Stacking) -> Timeline:
        """Those that are still in the library. By relevance, they keep the order given."""
        return timeline(self._catalog, tiles, order, stacking)

    def still_shown(self, photos: Sequence[int]) -> list[int]:
        """Those that have not left the library."""
        return overview.still_shown(self._catalog, photos)

    def in_state(self, state: str) -> list[int]:
        """The files that the query `is:STATE` finds."""
        return overview.in_state(self._catalog, state)

    def rejected(self) -> list[int]:
        """The files whose rating is -1."""
        return list(overview.rejected(self._catalog).tolist())

    def without_rejected(self, results: Results) -> Results:
        """Unless all of them are rejected."""
        return overview.without_rejected(self._catalog, results)

    def state_counts(self) -> dict[str, int]:
        """Tiles in each `is:` state, and in `all`."""
        return overview.state_counts(self._catalog)

    def count_by_folder(self) -> dict[str, int]:
        """Tiles, without those of subfolders."""
        return overview.count_by_folder(self._catalog)

    def selection(self, tiles: Sequence[int]) -> Selection:
        """On how many of these tiles each keyword is."""
        return overview.selection(self._catalog, tiles)

    def thumbnail(self, photo: Photo) -> Pixels:
        """From the cache, which also serves offline photos, else from the file."""
        return pictures.thumbnail(self._catalog, photo)

    def preview(self, photo: Photo, side: int) -> Pixels:
        """From the file, with a shorter side of at least `side` if it is that large."""
        return pictures.preview(photo, side)
