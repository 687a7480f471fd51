"""`library.people`: faces, their groups and their names."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from engine.catalog.catalog import Catalog
from engine.common.arrays import Ints
from engine.common.errors import UnreadableError, UsageError
from engine.common.progress import Task
from engine.records.edits import Edit
from engine.records.library import Pixels
from engine.records.people import Area, Face, FaceGroup, FaceId
from engine.text import keywords
from engine.workflows.analysis import runner
from engine.workflows.keywords import tree
from engine.workflows.people.boxes import Boxes
from engine.workflows.people.decisions import NO_NAME
from engine.workflows.people.editing import Editor
from engine.workflows.people.listing import Listing
from engine.workflows.people.person_keywords import PersonKeywords
from engine.workflows.people.recogniser import Recogniser
from engine.workflows.people.state import PeopleState

_MOST_GROUPS = 1000  # smaller ones come into view as these are named


class People:
    """Each edit is one undo step, and goes to all the files of a tile unless it says otherwise.

    A name is a keyword's path, or a bare name, which goes under the user's parent for people.
    """

    def __init__(self, catalog: Catalog, recogniser: Recogniser) -> None:
        self._catalog, self._recogniser = catalog, recogniser

    @property
    def bytes_to_download(self) -> int:
        """0 if a face model is installed."""
        return self._recogniser.analyser.model.bytes_to_download

    def get_model(self, source: Path | None = None) -> Task[None]:
        """Download the face model, or take one from a folder."""
        return self._recogniser.analyser.model.ensure(source)

    def find(self, photos: Sequence[int]) -> Task[int]:
        """Turn face finding on, and look at those of the photos that wait. Returns how many did."""
        analyser, catalog = self._recogniser.analyser, self._catalog
        queue = runner.waiting(catalog, [analyser], photos)
        if queue:
            yield from analyser.get_ready()  # without a model, face finding stays off
        catalog.change_settings(faces=True)
        count = yield from runner.analyse(catalog, queue)
        yield from self.catch_up()
        return count

    def catch_up(self) -> Task[None]:
        """Group the new faces, and learn from new regions. A scheduler does so by itself."""
        yield from self._recogniser.catch_up()

    def forget(self) -> None:
        """Turn face finding off, and delete all but the names. This cannot be undone."""
        self._catalog.change_settings(faces=False)
        self._recogniser.forget()

    def on(self, photos: Sequence[int]) -> dict[int, list[Face]]:
        """Each photo's faces: the model's, frame by frame from the left, and then drawn ones."""
        return self._listing().on(photos)

    def groups(self, *, hidden: bool = False) -> list[FaceGroup]:
        """The people, the largest unnamed groups and perhaps the hidden ones; the largest first."""
        listing = self._listing()
        groups = listing.people() + listing.unnamed(hidden=False, most=_MOST_GROUPS)
        return groups + (listing.unnamed(hidden=True, most=None) if hidden else [])

    def all_groups(self) -> list[FaceGroup]:
        """The people, the groups of several faces and the hidden ones, counting every file."""
        listing = Listing(self._catalog, self._recogniser.refresh(), tiles=False)
        groups = listing.people_with_drawn_faces() if self._catalog.settings().faces else []
        groups += listing.unnamed(hidden=False, most=None, least_faces=2)
        return groups + listing.unnamed(hidden=True, most=None)

    def faces_of(self, group: FaceGroup) -> list[FaceId]:
        """The least typical last."""
        state = self._recogniser.refresh()
        listing = Listing(self._catalog, state)
        if group.person:
            return state.table.ids(listing.of_person(self._id(group.person)))
        return state.table.ids(listing.of_group(group.number or 0))

    def waiting_faces(self, person: str) -> list[FaceId]:
        """Those that are suggested for the person, the likeliest first."""
        state = self._recogniser.refresh()
        return state.table.ids(Listing(self._catalog, state).waiting(self._id(person)))

    def names(self) -> list[str]:
        """The keywords that are known to be people."""
        return [one.path for one in self._keywords(self._recogniser.refresh()).known()]

    def crop(self, face: FaceId) -> Pixels:
        """A small square picture, which also serves offline photos."""
        photos, results = (
            self._catalog.photos.get([face.photo]),
            self._recogniser.analyser.store.table(),
        )
        rows = results.rows_of(photos[0].identity or 0) if photos else None
        if rows is None or not 0 < face.number <= len(rows["crops"]):
            raise UsageError("That face is no longer in the library.")
        try:
            picture = Image.open(io.BytesIO(rows["crops"][face.number - 1].tobytes()))
            return Pixels(picture.width, picture.height, picture.tobytes())
        except OSError as error:
            raise UnreadableError("The stored picture of that face is damaged.") from error

    def name(self, faces: Sequence[FaceId], name: str, *, tiles: bool = True) -> Edit:
        """Name faces, and give their photos the keyword."""
        state = self._recogniser.refresh()
        chosen, path = self._chosen(state, faces, tiles), self._path(state, name, faces)
        with self._catalog.editing():
            for face in self._drawn(state, faces):
                Boxes(self._catalog, state, tiles=tiles).add(face.id.photo, path, face.box)
            return Editor(self._catalog, state).name(chosen, path)

    def add(self, photo: int, name: str, box: Area, *, tiles: bool = True) -> Edit:
        """Name the face in a box of the upright picture, whether or not the model finds one."""
        return Boxes(self._catalog, self._recogniser.refresh(), tiles=tiles).add(photo, name, box)

    def move(self, face: Face, box: Area, name: str | None = None, *, tiles: bool = True) -> Edit:
        """Give a named face another box, and perhaps another name."""
        return Boxes(self._catalog, self._recogniser.refresh(), tiles=tiles).move(face, box, name)

    def remove(self, face: Face, *, tiles: bool = True) -> Edit:
        """Delete a face's box, and take its name off the photo."""
        return Boxes(self._catalog, self._recogniser.refresh(), tiles=tiles).remove(face)

    def name_group(self, group: FaceGroup | int, name: str) -> Edit:
        """Name a group's faces, or rename a person. A group may be given by its number."""
        state = self._recogniser.refresh()
        if isinstance(group, FaceGroup) and group.person:
            return tree.move(self._catalog, group.person, self._new_path(state, group.person, name))
        number = group.number if isinstance(group, FaceGroup) else group
        editor, path = Editor(self._catalog, state), self._path(state, name)
        return editor.name(editor.with_partners(self._to_name(state, number or 0, path)), path)

    def reject(self, faces: Sequence[FaceId], name: str, *, tiles: bool = True) -> Edit:
        """Say that these faces are not this person. A drawn box goes with its name."""
        state = self._recogniser.refresh()
        chosen, path = self._chosen(state, faces, tiles), self._path(state, name, faces)
        with self._catalog.editing():
            for face in self._drawn(state, faces):
                if keywords.key(face.person or "") in map(keywords.key, (path, name)):
                    Boxes(self._catalog, state, tiles=tiles).remove(face)
            return Editor(self._catalog, state).reject(chosen, path)

    def merge(self, groups: Sequence[FaceGroup]) -> Edit:
        """Into the first person among them, else into the first group."""
        state = self._recogniser.refresh()
        editor, people = Editor(self._catalog, state), [one.person for one in groups if one.person]
        numbers = list(dict.fromkeys(one.number for one in groups if one.number))
        if not people:
            return editor.merge(numbers)
        target, *others = dict.fromkeys(people)
        faces = [state.table.rows[:0], *(self._to_name(state, n, target) for n in numbers)]
        with self._catalog.editing():
            for other in others:
                tree.move(self._catalog, other, target)
            return editor.name(editor.with_partners(np.concatenate(faces)), target)

    def split(self, faces: Sequence[FaceId]) -> Edit:
        """Make these faces a group of their own, without a name."""
        state = self._recogniser.refresh()
        return Editor(self._catalog, state).split(self._chosen(state, faces, True))

    def set_hidden(self, groups: Sequence[FaceGroup], hidden: bool) -> Edit:
        """No name is suggested for a hidden group, nor for the faces that join it later."""
        numbers = [group.number for group in groups if group.number]
        return Editor(self._catalog, self._recogniser.refresh()).set_hidden(numbers, hidden)

    def _listing(self) -> Listing:
        return Listing(self._catalog, self._recogniser.refresh())

    def _keywords(self, state: PeopleState) -> PersonKeywords:
        return PersonKeywords(self._catalog, state)

    def _id(self, path: str) -> int:
        keyword = self._catalog.keywords.find(path)
        return keyword.id if keyword else -1

    def _path(self, state: PeopleState, name: str, faces: Sequence[FaceId] = ()) -> str:
        on_photos = self._catalog.tags.keywords_on([face.photo for face in faces])
        return self._keywords(state).path_for(name, on_photos)

    def _new_path(self, state: PeopleState, person: str, name: str) -> str:
        """A renamed person keeps their place in the tree, unless someone has that name."""
        path, name = self._path(state, name), keywords.checked(name)
        found = self._catalog.keywords.find(path)
        if keywords.parent(name) or (found and found.listed and found.path != person):
            return path
        return keywords.join(keywords.parent(person), name)

    def _chosen(self, state: PeopleState, faces: Sequence[FaceId], tiles: bool) -> Ints:
        chosen = state.table.with_ids(list(faces))
        return Editor(self._catalog, state).with_partners(chosen) if tiles else chosen

    def _drawn(self, state: PeopleState, faces: Sequence[FaceId]) -> list[Face]:
        others = set(faces).difference(state.table.ids(state.table.with_ids(list(faces))))
        if not others:
            return []
        on_photos = Listing(self._catalog, state).on([face.photo for face in others])
        return [face for some in on_photos.values() for face in some if face.id in others]

    def _to_name(self, state: PeopleState, number: int, path: str) -> Ints:
        """A group's faces, less those about which the user has already said something else."""
        members, keyword = state.groups.members(number), self._id(path)
        if not len(members):
            raise UsageError(f"There is no group {number}. `tagloom people list` shows the groups.")
        given, pictures = state.decided.given, state.table.pictures
        is_free = np.isin(state.names[members], (NO_NAME, keyword))
        if not is_free.any():  # so the user is correcting its name
            is_free = state.names[members] == np.bincount(state.names[members]).argmax()
        faces: Ints = members[is_free]
        faces = faces[
            (given[faces] == keyword) | ~np.isin(pictures[faces], pictures[given == keyword])
        ]
        undisputed: Ints = faces[~np.isin(faces, state.decided.denied(keyword))]
        return undisputed if len(undisputed) else faces
