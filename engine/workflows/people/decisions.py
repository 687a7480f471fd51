"""What the user has said about faces, as arrays over a table of faces."""

from dataclasses import dataclass

import numpy as np

from engine.catalog.faces import NOT_A_FACE
from engine.catalog.tag_index import TagIndex
from engine.common.arrays import Bools, Ints, locate
from engine.records.library import Tag
from engine.workflows.people.table import NO_FACE, FaceTable

NO_NAME = 0  # no keyword has this id
_INDEX_BITS = 32


class PhotoTags:
    """The state of any keyword on any photo."""

    def __init__(self, index: TagIndex) -> None:
        self.index = index
        keys = index.keywords << _INDEX_BITS | index.indices
        order = np.argsort(keys, kind="stable")
        self._keys, self._states = keys[order], np.append(index.states[order], Tag.NONE)

    def states(self, keywords: Ints, indices: Ints) -> Ints:
        return self._states[locate(self._keys, keywords << _INDEX_BITS | indices)]


@dataclass(frozen=True, eq=False)
class Names:
    given: Ints  # for each face a keyword, or NO_NAME
    denials: Ints  # (2, denials): the keyword and the face of each "not this person", sorted
    unseen: Ints  # (2, names): the keyword and the photo's index where no face was found

    @classmethod
    def of(cls, table: FaceTable, rows: Ints, tags: PhotoTags) -> "Names":
        """`rows` is the catalog's table of names."""
        photos, spots, keywords, accepted = rows
        faces, indices = table.at(photos, spots), table.photo_index.indices(photos)
        states = tags.states(keywords, indices.clip(min=0))
        counts = (accepted > 0) & (indices >= 0) & np.isin(states, (Tag.CONFIRMED, Tag.AUTOMATIC))
        is_found, given = faces != NO_FACE, np.full(len(table), NO_NAME)
        given[faces[counts & is_found]] = keywords[counts & is_found]
        denials = np.array([keywords, faces])[:, is_found & (accepted == 0)]
        unseen = np.array([keywords, indices])[:, counts & ~is_found]
        return cls(given, denials[:, np.lexsort(denials[::-1])], unseen)

    def denied(self, keyword: int) -> Ints:
        """The faces that were said not to be this person, ascending."""
        start, end = np.searchsorted(self.denials[0], [keyword, keyword + 1])
        return self.denials[1, start:end]

    def are_denied(self, keywords: Ints, faces: Ints) -> Bools:
        return locate(pairs(*self.denials), pairs(keywords, faces)) >= 0


@dataclass(frozen=True, eq=False)
class Pins:
    """The groups that the user merged, split or hid."""

    numbers: Ints  # for each face, or 0
    hidden: Ints  # the numbers of the hidden groups
    highest: int  # of all the numbers, also those on photos that are not shown

    @classmethod
    def of(cls, table: FaceTable, rows: Ints) -> "Pins":
        """`rows` is the catalog's table of groups."""
        photos, spots, numbers, hidden = rows[:, rows[2] != NOT_A_FACE]
        faces, pinned = table.at(photos, spots), np.zeros(len(table), np.int64)
        pinned[faces[faces != NO_FACE]] = numbers[faces != NO_FACE]
        return cls(pinned, np.unique(numbers[hidden > 0]), int(numbers.max(initial=0)))


def pairs(keywords: Ints, others: Ints) -> Ints:
    """One number for each pair, which sorts by the keyword first."""
    return keywords << _INDEX_BITS | others
