"""All that is known about the library's faces at one moment."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.annotation.faces.recognition import Groups
from engine.catalog import spots
from engine.common.arrays import Bools, Floats, Ints, distinct
from engine.common.derived import lazy
from engine.records.people import Area
from engine.workflows.people.decisions import NO_NAME, Names
from engine.workflows.people.guessing import Guesses
from engine.workflows.people.table import FaceTable


@dataclass(frozen=True, eq=False)
class PeopleState:
    """Immutable, so any thread reads it. The arrays have an entry for each face of the table."""

    table: FaceTable
    groups: Groups
    is_hidden: Bools
    decided: Names  # by the user, here or in another program
    examples: Ints  # those names, and the ones that the photos' keywords prove; else NO_NAME
    _guess: Callable[[], tuple[Ints, Guesses]]
    needed: float  # the log-odds of a confident guess
    next_group: int  # a number that no group has had

    @lazy
    def guessed(self) -> tuple[Ints, Guesses]:
        """Comparing the faces is left until it is needed, which a search for a thing never does."""
        return self._guess()

    @property
    def names(self) -> Ints:
        """The examples' names, and those of the faces that are like them in a tagged photo."""
        return self.guessed[0]

    @property
    def guesses(self) -> Guesses:
        """For the faces without a name."""
        return self.guessed[1]

    @cached_property
    def keywords(self) -> frozenset[int]:
        """Those that name a face."""
        return frozenset(distinct(self.examples).tolist()) - {NO_NAME}

    @cached_property
    def photos_with_faces(self) -> Ints:
        return self.table.photo_index.ids[self.table.counts > 0]

    @cached_property
    def confident(self) -> Guesses:
        """At most one for each face, and for each name in a picture."""
        found = self.guesses.where(self.guesses.logits >= self.needed)
        best_first = np.argsort(-found.logits, kind="stable")
        best_first = best_first[np.sort(np.unique(found.faces[best_first], return_index=True)[1])]
        keys = np.array([found.keywords, self.table.pictures[found.faces]])[:, best_first]
        return found.where(np.sort(best_first[np.unique(keys, return_index=True, axis=1)[1]]))

    def suggested(self, keyword: int) -> tuple[Ints, Floats]:
        """The ids of the photos that may show the person, ascending, and their log-odds."""
        found = self.guesses.of(keyword)
        photos = self.table.photos[found.faces]
        starts = np.flatnonzero(np.diff(photos, prepend=-1))
        return photos[starts], np.maximum.reduceat(found.logits, starts)

    def best_face(self, photo: int, keyword: int) -> int | None:
        """The photo's face that has this name, or else is the likeliest to."""
        faces, found = self.table.on(photo), self.guesses.of(keyword)
        if len(named := faces[self.names[faces] == keyword]):
            return int(named[0])
        found = found.where(np.isin(found.faces, faces))
        return int(found.faces[found.logits.argmax()]) if len(found.faces) else None

    def box(self, photo: int, keyword: int) -> Area | None:
        """Of `best_face`, in the picture as stored. None too if it is later in a video."""
        if (face := self.best_face(photo, keyword)) is None:
            return None
        box, frame = spots.unpack(int(self.table.spots[face]))
        return None if frame else box
