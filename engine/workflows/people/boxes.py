"""Draw, move and delete the boxes of faces. None of it needs a face model."""

from collections.abc import Iterator

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.faces import NOT_A_FACE
from engine.common.errors import UsageError
from engine.numerics.boxes import intersection_over_union
from engine.records.edits import Edit
from engine.records.history import Action
from engine.records.library import Kind, Tag
from engine.records.orientation import reoriented_box
from engine.records.people import Area, Face
from engine.workflows.files import regions
from engine.workflows.people.person_keywords import PersonKeywords
from engine.workflows.people.state import PeopleState
from engine.workflows.people.table import NO_FACE

_SAME_BOX = 0.5  # the overlap from which a new box replaces another; a child may sit on a lap
_LEAST_SIDE = 0.001
_ROUNDING = 0.001  # by which a typed box may pass the picture's edge


def checked(box: Area) -> Area:
    left, top, width, height = box
    is_inside = left >= 0 and top >= 0 and max(left + width, top + height) <= 1 + _ROUNDING
    if not (is_inside and width >= _LEAST_SIDE and height >= _LEAST_SIDE):
        raise UsageError(
            "A box is its left, top, width and height as shares of the upright picture, such as "
            "0.4,0.2,0.1,0.15. It must have a size, and lie within the picture."
        )
    return left, top, min(width, 1 - left), min(height, 1 - top)


class Boxes:
    """Boxes are in the upright picture. With `tiles`, an edit goes to all the files of a tile."""

    def __init__(self, catalog: Catalog, state: PeopleState, *, tiles: bool) -> None:
        self._catalog, self._table, self._tiles = catalog, state.table, tiles
        self._people = PersonKeywords(catalog, state)

    def add(self, photo: int, name: str, box: Area) -> Edit:
        """The box loses the name that it had, and another box of the photo loses this one."""
        catalog = self._catalog
        with catalog.editing() as edit:
            path = self._people.path_for(name, catalog.tags.keywords_on([photo]))
            keyword = catalog.keywords.enlist(path, edit)
            catalog.keywords.change(keyword, edit, kind=Kind.PERSON)
            for file, spot in self._places(photo, checked(box)):
                self._unname(edit, file, spot)
                for row in catalog.faces.names_on(file):
                    is_rival = row.accepted and spots.same_frame(row.spot, spot)
                    if row.keyword == keyword.id and (
                        is_rival or self._is_at(file, row.spot, spot)
                    ):
                        catalog.faces.set_name(edit, file, row.spot, keyword.id, None)
                catalog.faces.set_name(edit, file, spot, keyword.id, True)
                catalog.tags.change(keyword.id, {file: Tag.CONFIRMED}, edit)
        return edit

    def move(self, face: Face, box: Area, name: str | None) -> Edit:
        if not face.person:
            raise UsageError("Only the box of a face that has a name can be moved. Name it first.")
        with self._catalog.editing() as edit:
            edit.describe(Action.MOVE_FACE)
            for file, spot in self._places(face.id.photo, face.box):
                self._adopt_regions(file, spot)
            for person in dict.fromkeys([face.person, name or face.person]):
                self.add(face.id.photo, person, box)
        return edit

    def remove(self, face: Face) -> Edit:
        """The photo loses the face's name too. A face that the model found is not found again."""
        with self._catalog.editing() as edit:
            edit.describe(Action.REMOVE_FACE)
            for file, spot in self._places(face.id.photo, face.box, face.frame):
                self._unname(edit, file, spot)
                if not face.drawn and (found := self._found_at(file, spot)) != NO_FACE:
                    self._catalog.faces.set_group(
                        edit, file, int(self._table.spots[found]), NOT_A_FACE
                    )
        return edit

    def _places(self, photo: int, box: Area, frame: int = 0) -> Iterator[tuple[int, int]]:
        """Each file, with the box's spot in it."""
        files = self._catalog.files_of([photo]) if self._tiles else [photo]
        for file in self._catalog.photos.get(files):
            yield file.id, spots.pack(reoriented_box(box, file.facts.orientation, None), frame)

    def _unname(self, edit: Edit, photo: int, spot: int) -> None:
        catalog = self._catalog
        self._adopt_regions(photo, spot)
        for other, keyword in catalog.faces.counting_names(photo):
            if self._is_at(photo, other, spot):
                catalog.faces.set_name(edit, photo, other, keyword, None)
                if keyword not in dict(catalog.faces.counting_names(photo)).values():
                    catalog.tags.change(keyword, {photo: Tag.NONE}, edit)

    def _adopt_regions(self, photo: int, spot: int) -> None:
        """Those at the spot that another program drew, while face finding is off."""
        for region in self._catalog.faces.regions_on(photo):
            if region.face is None and self._is_at(photo, region.spot, spot):
                regions.adopt(self._catalog, region, self._people.path_for(region.name))

    def _is_at(self, photo: int, first: int, second: int) -> bool:
        if (found := self._found_at(photo, first)) != NO_FACE:
            return found == self._found_at(photo, second)
        overlap = intersection_over_union(*spots.boxes(np.array([first, second])))
        return spots.same_frame(first, second) and bool(overlap >= _SAME_BOX)

    def _found_at(self, photo: int, spot: int) -> int:
        return int(self._table.at(np.array([photo]), np.array([spot]))[0])
