"""`library.sharing`: copies to send to someone."""

from collections.abc import Sequence

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError, cause
from engine.common.progress import Progress, Stage, Task
from engine.records.library import Kind, Photo
from engine.records.sharing import Keep, Shared, ShareOptions
from engine.workflows.browsing import overview
from engine.workflows.doors.parts import Parts
from engine.workflows.places.photo_places import photo_places
from engine.workflows.sharing.disclosure import Discloser
from engine.workflows.sharing.share import share

_PREVIEWED_A_STEP = 200


class Sharing:
    def __init__(self, catalog: Catalog, parts: Parts) -> None:
        self._catalog, self._parts = catalog, parts

    def share(self, photos: Sequence[int], options: ShareOptions) -> Task[list[Shared]]:
        """One copy for each tile: beside its JPEG, a RAW file or a Live Photo's clip gets none."""
        tiles, others = self._tiles(photos)
        discloser = self._discloser() if options.keep else Discloser({})
        try:
            return (yield from share(self._catalog, tiles, options, discloser)) + others
        except OSError as error:
            raise TagloomError(f"{options.to} cannot be written: {cause(error)}.") from error

    def preview(self, photos: Sequence[int]) -> Task[dict[Keep | None, list[str]]]:
        """The texts that each choice would add to the copies. Under None are those they all get."""
        discloser, added = self._discloser(), {keep: list[str]() for keep in (None, *Keep)}
        for done in range(0, len(photos), _PREVIEWED_A_STEP):
            tiles = overview.tiles(self._catalog, photos[done : done + _PREVIEWED_A_STEP])
            for keep, texts in added.items():
                texts += discloser.added_by(tiles, keep)
            yield Progress(Stage.COMPARING, done, len(photos))
        return {keep: list(dict.fromkeys(texts)) for keep, texts in added.items()}

    def _tiles(self, photos: Sequence[int]) -> tuple[list[Photo], list[Shared]]:
        tiles, index = overview.tiles(self._catalog, photos), self._catalog.photo_index()
        hidden = set(index.ids[index.hidden_by_pairing].tolist())
        shown_as = {
            partner: tile.path
            for tile in tiles
            if tile.id not in hidden
            for partner in tile.partners
        }
        others = [tile for tile in tiles if tile.id in hidden and tile.path in shown_as]
        return (
            [tile for tile in tiles if not (tile.id in hidden and tile.path in shown_as)],
            [Shared(tile.path, stood_for_by=shown_as[tile.path]) for tile in others],
        )

    def _discloser(self) -> Discloser:
        kinds = self._parts.learner.refresh().kinds
        listed = {one.path: kinds[one.id] for one in kinds.tree.keywords if one.listed}
        known = {path: one.kind for path, one in listed.items() if not one.is_patternless}
        # Where a keyword puts its photos on the map, it tells a place, whatever its kind seems.
        for keyword in photo_places(self._catalog).keywords:
            if not kinds[keyword].is_stated:
                known[kinds.tree.by_id[keyword].path] = Kind.PLACE
        return Discloser(known, [one.path for one in self._catalog.all_keywords() if one.category])
