"""A state's faces, people and groups, as the front ends see them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.common.arrays import Ints, distinct
from engine.numerics.boxes import agreement
from engine.numerics.logistic import expit
from engine.records.library import Photo
from engine.records.orientation import reoriented_box
from engine.records.people import Face, FaceGroup, FaceId, Guess
from engine.workflows.people.decisions import NO_NAME, pairs
from engine.workflows.people.state import PeopleState
from engine.workflows.people.table import NO_FACE


class Listing:
    """With `tiles`, a RAW file whose JPEG stands for it is left out of groups and counts."""

    def __init__(self, catalog: Catalog, state: PeopleState, *, tiles: bool = True) -> None:
        self._catalog, self._state, self._table = catalog, state, state.table
        self._paths = {keyword.id: keyword.path for keyword in catalog.all_keywords()}
        self._guessed = np.full(len(state.table), NO_NAME)
        self._confidences = np.zeros(len(state.table))
        self._guessed[state.confident.faces] = state.confident.keywords
        self._confidences[state.confident.faces] = expit(state.confident.logits.astype(float))
        self._is_shown = np.ones(len(state.table), bool)
        if tiles and catalog.settings().pair_raw:
            self._is_shown = ~state.table.photo_index.hidden_by_pairing[state.table.indices]

    def on(self, photos: Sequence[int]) -> dict[int, list[Face]]:
        return {photo.id: self._faces_on(photo) for photo in self._catalog.photos.get(photos)}

    def people(self) -> list[FaceGroup]:
        names = np.where(self._is_shown, self._state.names, NO_NAME)
        faces, photos, covers = self._summary(names)
        waiting = np.bincount(self._guessed[self._is_shown], minlength=len(faces))
        ids = self._largest_first(photos)
        return [
            FaceGroup(None, self._paths[n], int(faces[n]), int(photos[n]), cover, int(waiting[n]))
            for n, cover in zip(ids.tolist(), self._table.ids(covers[ids]), strict=True)
        ]

    def people_with_drawn_faces(self) -> list[FaceGroup]:
        """As `people`, also counting the boxes in which the model has found no face."""
        groups, names = (
            {one.person: one for one in self.people()},
            self._catalog.faces.counting_table(),
        )
        photos, where, keywords = names[:, self._table.photo_index.indices(names[0]) >= 0]
        is_drawn = self._table.at(photos, where) == NO_FACE
        for keyword in distinct(keywords[is_drawn]).tolist():
            person, own = self._paths[keyword], photos[is_drawn & (keywords == keyword)]
            if person not in groups:
                (faces,) = self.on(own[:1].tolist()).values()
                cover = next(face.id for face in faces if face.person == person)
                groups[person] = FaceGroup(None, person, 0, 0, cover)
            found = self._table.photos[self._state.names == keyword]
            counts = len(found) + len(own), len(np.union1d(found, own))
            groups[person] = replace(groups[person], faces=counts[0], photos=counts[1])
        return sorted(groups.values(), key=lambda group: -group.photos)

    def unnamed(self, *, hidden: bool, most: int | None, least_faces: int = 1) -> list[FaceGroup]:
        state = self._state
        wanted = self._is_shown & (state.names == NO_NAME) & (state.is_hidden == hidden)
        numbers = np.where(wanted, state.groups.numbers, 0)
        faces, photos, covers = self._summary(numbers)
        chosen = self._largest_first(photos)
        chosen = chosen[faces[chosen] >= least_faces][:most]
        guesses = self._guesses_for(numbers, faces)
        return [
            FaceGroup(n, None, int(faces[n]), int(photos[n]), cover, 0, guesses.get(n), hidden)
            for n, cover in zip(chosen.tolist(), self._table.ids(covers[chosen]), strict=True)
        ]

    def of_person(self, keyword: int) -> Ints:
        return self._least_typical_last(
            np.flatnonzero(self._is_shown & (self._state.names == keyword))
        )

    def of_group(self, number: int) -> Ints:
        faces = self._state.groups.members(number)
        return self._least_typical_last(
            faces[self._is_shown[faces] & (self._state.names[faces] == NO_NAME)]
        )

    def waiting(self, keyword: int) -> Ints:
        """The likeliest first."""
        found = self._state.confident.of(keyword)
        faces = found.faces[np.argsort(-found.logits, kind="stable")]
        return faces[self._is_shown[faces]]

    def _faces_on(self, photo: Photo) -> list[Face]:
        """Those that the model found, and then the others. A person's box counts before its own."""
        table, stored, turn = self._table, self._catalog.faces, photo.facts.orientation
        faces = {face: self._face(face, turn) for face in table.on(photo.id).tolist()}
        marked = [(spot, self._paths[keyword]) for spot, keyword in stored.counting_names(photo.id)]
        named = spots.boxes(np.array([spot for spot, _ in marked], np.int64))
        for row in stored.regions_on(photo.id):
            if row.face is None and not agreement(np.array(row.region.box), named).any():
                marked.append((row.spot, row.name))
        drawn: list[Face] = []
        for spot, person in sorted(marked, key=lambda one: spots.unpack(one[0])[::-1]):
            box, frame = spots.unpack(spot)
            box = reoriented_box(box, None, turn)
            found = int(table.at(np.array([photo.id]), np.array([spot]))[0])
            if found == NO_FACE:
                number = FaceId(photo.id, len(faces) + len(drawn) + 1)
                drawn.append(Face(number, box, frame, None, person, None, drawn=True))
            elif faces[found].person == person:
                faces[found] = replace(faces[found], box=box)
        return [*faces.values(), *drawn]

    def _face(self, face: int, orientation: int | None) -> Face:
        state = self._state
        box, frame = spots.unpack(int(self._table.spots[face]))
        number, name, guessed = state.groups.numbers[face], state.names[face], self._guessed[face]
        return Face(
            id=self._table.ids(np.array([face]))[0],
            box=reoriented_box(box, None, orientation),
            frame=frame,
            group=int(number) if number and state.groups.sizes[number] > 1 else None,
            person=self._paths[name] if name else None,
            suggested=Guess(self._paths[guessed], float(self._confidences[face]))
            if guessed
            else None,
            hidden=bool(state.is_hidden[face]),
            inferred=bool(name != state.decided.given[face]),
        )

    def _summary(self, labels: Ints) -> tuple[Ints, Ints, Ints]:
        """For each label: how many faces and photos it has, and its largest face."""
        faces, photo_count = np.bincount(labels, minlength=1), max(len(self._table.photo_index), 1)
        in_photos = distinct(labels * photo_count + self._table.indices) // photo_count
        covers, order = np.zeros(len(faces), np.int64), self._table.smallest_first
        covers[labels[order]] = order  # the last stays
        return faces, np.bincount(in_photos, minlength=len(faces)), covers

    @staticmethod
    def _largest_first(sizes: Ints) -> Ints:
        """The labels in use, other than 0."""
        return 1 + np.argsort(-sizes[1:], kind="stable")[: np.count_nonzero(sizes[1:])]

    def _guesses_for(self, numbers: Ints, sizes: Ints) -> dict[int, Guess]:
        """For the groups in which most faces are guessed to be one person.

        A slight guess counts if other faces of the group have that name.
        """
        state, found = self._state, self._state.guesses
        found = found.where(numbers[found.faces] > 0)
        named, keys = np.flatnonzero(state.names), pairs(found.keywords, numbers[found.faces])
        counted = np.isin(keys, pairs(state.names[named], state.groups.numbers[named]))
        counted |= self._guessed[found.faces] == found.keywords
        found = found.where(counted)
        _, first, inverse, counts = np.unique(keys[counted], True, True, True)
        means = np.bincount(inverse, expit(found.logits)) / counts
        groups, keywords = numbers[found.faces[first]], found.keywords[first]
        most = np.flatnonzero(2 * counts > sizes[groups])
        return {  # the likeliest stays
            int(groups[n]): Guess(self._paths[keywords[n]], float(means[n]))
            for n in most[np.argsort(means[most])]
        }

    def _least_typical_last(self, faces: Ints) -> Ints:
        """So that those that do not belong stand together."""
        if not len(faces):
            return faces
        scaled = self._table.scaled[faces]
        return faces[np.argsort(-scaled.mean().closeness(scaled)[0], kind="stable")]
