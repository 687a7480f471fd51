"""The user's decisions about faces. Each is one transaction and can be undone."""

from collections.abc import Iterator

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.faces import NameRow
from engine.common.arrays import Ints, distinct
from engine.records.edits import Edit
from engine.records.history import Action
from engine.records.library import Kind, Tag
from engine.workflows.people.state import PeopleState
from engine.workflows.people.table import NO_FACE


class Editor:
    """Faces are those of the state's table."""

    def __init__(self, catalog: Catalog, state: PeopleState) -> None:
        self._catalog, self._state, self._table = catalog, state, state.table

    def name(self, faces: Ints, path: str) -> Edit:
        """Another face of the picture loses the name, and the photo the face's old one."""
        catalog, faces = self._catalog, self._one_a_picture(faces)
        with catalog.editing() as edit:
            keyword = catalog.keywords.enlist(path, edit)
            catalog.keywords.change(keyword, edit, kind=Kind.PERSON)
            for face, photo, spot in self._places(faces):
                for row, is_here in self._said_of(face):
                    if row.keyword == keyword.id:
                        is_rival = row.accepted and spots.same_frame(row.spot, spot)
                        is_replaced = row.spot != spot and (is_here or is_rival)
                    else:
                        is_replaced = is_here and row.accepted
                    if is_replaced:
                        catalog.faces.set_name(edit, photo, row.spot, row.keyword, None)
                catalog.faces.set_name(edit, photo, spot, keyword.id, True)
            photos = dict.fromkeys(self._table.photos[faces].tolist(), int(Tag.CONFIRMED))
            catalog.tags.change(keyword.id, photos, edit)
            self._drop_keywords(faces, edit)
        return edit

    def reject(self, faces: Ints, path: str) -> Edit:
        catalog = self._catalog
        with catalog.editing() as edit:
            keyword = catalog.keywords.row_for(path).id
            for face, photo, spot in self._places(faces):
                for row, is_here in self._said_of(face):
                    if is_here and row.keyword == keyword and row.spot != spot:
                        catalog.faces.set_name(edit, photo, row.spot, keyword, None)
                catalog.faces.set_name(edit, photo, spot, keyword, False)
            self._drop_keywords(faces, edit)
        return edit

    def merge(self, numbers: list[int]) -> Edit:
        """Into the first. A face that shares a picture with one before it is left out."""
        faces = np.concatenate([self._state.groups.members(number) for number in numbers])
        with self._catalog.editing() as edit:
            edit.describe(Action.GROUP_FACES)
            return self._pin(self._one_a_picture(faces), numbers[0], hidden=False)

    def split(self, faces: Ints) -> Edit:
        """Into a new group without a name. The faces that they leave stay apart from them."""
        state, paths = self._state, {one.id: one.path for one in self._catalog.all_keywords()}
        with self._catalog.editing() as edit:
            edit.describe(Action.SPLIT_FACES)
            for keyword in filter(None, distinct(state.names[faces]).tolist()):
                self.reject(faces[state.names[faces] == keyword], paths[keyword])
            for number in filter(None, distinct(state.groups.numbers[faces]).tolist()):
                rest = np.setdiff1d(state.groups.members(number), faces)
                self._pin(rest, number, hidden=bool(state.is_hidden[rest].any()))
            number = state.next_group
            while len(faces):
                together = self._one_a_picture(faces)
                self._pin(together, number, hidden=False)
                faces, number = np.setdiff1d(faces, together), number + 1
        return edit

    def set_hidden(self, numbers: list[int], hidden: bool) -> Edit:
        with self._catalog.editing() as edit:
            edit.describe(Action.HIDE_FACES if hidden else Action.SHOW_FACES)
            for number in numbers:
                self._catalog.faces.set_hidden(edit, number, hidden)
                self._pin(self._state.groups.members(number), number, hidden=hidden)
        return edit

    def with_partners(self, faces: Ints) -> Ints:
        """These faces, and the same ones in the other files of their tiles."""
        table, shots = self._table, self._table.photo_index.shots
        if not self._catalog.settings().pair_raw:
            return faces
        order = np.argsort(shots, kind="stable")
        own = shots[table.indices[faces]]
        first, last = (np.searchsorted(shots[order], own, side) for side in ("left", "right"))
        found = [faces]
        for step in range((last - first).max(initial=0)):
            has = (first + step < last) & (last - first > 1)
            photos = table.photo_index.ids[order[first[has] + step]]
            found.append(table.at(photos, table.spots[faces[has]]))
        everything = np.concatenate(found)
        return np.array(list(dict.fromkeys(everything[everything != NO_FACE].tolist())), np.int64)

    def _pin(self, faces: Ints, number: int, *, hidden: bool) -> Edit:
        catalog = self._catalog
        with catalog.editing() as edit:
            for face, photo, spot in self._places(faces):
                for other in set(catalog.faces.pinned_spots(photo)) - {spot}:
                    if self._is_at(face, other):
                        catalog.faces.set_group(edit, photo, other, None)
                catalog.faces.set_group(edit, photo, spot, number, hidden)
        return edit

    def _drop_keywords(self, faces: Ints, edit: Edit) -> None:
        """Those that these faces had as their names, and that no face of the photo has now."""
        catalog, given = self._catalog, self._state.decided.given
        for face, photo, _ in self._places(faces[given[faces] > 0]):
            old = int(given[face])
            if all(keyword != old for _, keyword in catalog.faces.counting_names(photo)):
                catalog.tags.change(old, {photo: Tag.NONE}, edit)

    def _said_of(self, face: int) -> list[tuple[NameRow, bool]]:
        """The names on the face's photo, and whether each is about this face."""
        rows = self._catalog.faces.names_on(int(self._table.photos[face]))
        return [(row, self._is_at(face, row.spot)) for row in rows]

    def _is_at(self, face: int, spot: int) -> bool:
        on_photo = self._table.spots[self._table.in_photos(self._table.indices[[face]])]
        if spot in on_photo:
            return bool(spot == self._table.spots[face])
        return bool(self._table.at(self._table.photos[[face]], np.array([spot]))[0] == face)

    def _places(self, faces: Ints) -> Iterator[tuple[int, int, int]]:
        """Each face with its photo and its spot."""
        columns = (faces, self._table.photos[faces], self._table.spots[faces])
        return zip(*(column.tolist() for column in columns), strict=True)

    def _one_a_picture(self, faces: Ints) -> Ints:
        return faces[np.sort(np.unique(self._table.pictures[faces], return_index=True)[1])]
