"""Which of a timeline's tiles are selected."""

from collections.abc import Iterable

from engine.records.timeline import Timeline


class Selection:
    """Tiles are counted from the timeline's start. The keys move from the `current` one."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self.tiles: set[int] = set()
        self.current: int | None = None
        self._anchor: int | None = None  # where a range made with Shift starts

    @property
    def current_photo(self) -> int | None:
        return None if self.current is None else self._timeline.photos[self.current]

    def photos(self) -> list[int]:
        """In order, with all the photos of each closed stack."""
        tops = list(map(self._timeline.photos.__getitem__, sorted(self.tiles)))
        stacks = self._timeline.closed_stacks
        return [photo for top in tops for photo in stacks.get(top, (top,))] if stacks else tops

    def replace(self, tiles: Iterable[int], current: int | None) -> None:
        self.tiles, self.current, self._anchor = set(tiles), current, current

    def replace_photos(self, photos: Iterable[int], current: int | None) -> None:
        """Those that the timeline has. A photo in a closed stack selects the stack."""
        timeline = self._timeline
        top_of = {photo: top for top, stack in timeline.closed_stacks.items() for photo in stack}

        def tile(photo: int) -> int | None:
            return timeline.tile_of.get(top_of.get(photo, photo))

        tiles = {found for found in map(tile, photos) if found is not None}
        focused = None if current is None else tile(current)
        self.replace(tiles, min(tiles, default=None) if focused is None else focused)

    def toggle(self, tile: int) -> None:
        self.replace(self.tiles ^ {tile}, tile)

    def extend_to(self, tile: int, *, adding: bool = False) -> None:
        first, last = sorted((tile if self._anchor is None else self._anchor, tile))
        self.tiles = set(range(first, last + 1)) | (self.tiles if adding else set())
        self.current = tile
