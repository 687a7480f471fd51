"""Give faces the names that other programs' regions have."""

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.faces import RegionRow
from engine.common.arrays import Ints
from engine.common.progress import Progress, Stage, Task
from engine.numerics.boxes import agreement
from engine.records.edits import Edit
from engine.records.library import Kind, Photo, Tag
from engine.records.orientation import reoriented_box
from engine.text import keywords
from engine.workflows.files import regions
from engine.workflows.people.person_keywords import PersonKeywords
from engine.workflows.people.state import PeopleState

_PHOTOS_A_STEP = 200
_TURNED_BOX_COUNTS = 0.8  # of the same overlap in the standard's own way


def take_names(catalog: Catalog, state: PeopleState) -> Task[None]:
    """From the regions that are new, on the photos whose faces have been looked for."""
    table = state.table
    indices = table.photo_index.indices(catalog.faces.photos_with_new_regions())
    indices = indices[indices >= 0]
    photos = table.photo_index.ids[indices[table.is_analysed[indices]]].tolist()
    for start in range(0, len(photos), _PHOTOS_A_STEP):
        yield Progress(Stage.LEARNING, start, len(photos))
        importer = _Importer(catalog, state)
        with catalog.transaction():
            for photo in catalog.photos.get(photos[start : start + _PHOTOS_A_STEP]):
                importer.take(photo)


class _Importer:
    """Like the reading of a sidecar, this is no edit: it is not undone, and starts no export."""

    def __init__(self, catalog: Catalog, state: PeopleState) -> None:
        self._catalog, self._table = catalog, state.table
        self._people = PersonKeywords(catalog, state)
        self._keywords: dict[tuple[str, ...], int] = {}

    def take(self, photo: Photo) -> None:
        rows = self._catalog.faces.regions_on(photo.id)
        found = self._table.spots[self._table.on(photo.id)]
        faces = _faces_at(rows, found, photo.facts.orientation)
        rows = [
            row if row.face is not None else self._name(photo, row, face)
            for row, face in zip(rows, faces, strict=True)
        ]
        self._catalog.faces.replace_regions(photo.id, rows)

    def _name(self, photo: Photo, region: RegionRow, spot: int) -> RegionRow:
        """What the user has said here stands, and the next export corrects the region."""
        catalog, keyword = self._catalog, self._keyword(region.name, photo)
        is_refused = regions.is_refused(catalog, photo.id, keyword, region.name)
        is_refused |= (photo.id, spot, keyword, False) in catalog.faces.names_on(photo.id)
        is_refused |= any(other == spot for other, _ in catalog.faces.counting_names(photo.id))
        if not is_refused:
            catalog.faces.set_name(Edit(), photo.id, spot, keyword, True)
            catalog.tags.change(keyword, {photo.id: Tag.CONFIRMED}, Edit())
        return region._replace(face=spot, keyword=keyword)

    def _keyword(self, name: str, photo: Photo) -> int:
        same = [
            one for one in photo.keywords if keywords.key(keywords.leaf(one)) == keywords.key(name)
        ]
        if (key := (name, *same)) not in self._keywords:
            keyword = self._catalog.keywords.enlist(self._people.path_for(name, same), Edit())
            self._catalog.keywords.change(keyword, Edit(), kind=keyword.kind or Kind.PERSON)
            self._keywords[key] = keyword.id
        return self._keywords[key]


def _faces_at(rows: list[RegionRow], found: Ints, orientation: int | None) -> list[int]:
    """For each region the spot of the face that was found there, else its own.

    The standard puts a region in the picture as stored, but some programs use the upright one.
    """
    as_stored = [row.region.box for row in rows]
    turned_back = [reoriented_box(box, orientation, None) for box in as_stored]
    standard, other = (
        agreement(np.array(boxes).reshape(-1, 1, 4), spots.boxes(found))
        for boxes in (as_stored, turned_back)
    )
    fits = [overlaps.max(axis=1, initial=0).sum() for overlaps in (standard, other)]
    overlaps = other if _TURNED_BOX_COUNTS * fits[1] > fits[0] else standard
    faces = [row.spot for row in rows]
    while overlaps.any():
        region, face = np.unravel_index(overlaps.argmax(), overlaps.shape)
        faces[region] = int(found[face])
        overlaps[region], overlaps[:, face] = 0, 0
    return faces
