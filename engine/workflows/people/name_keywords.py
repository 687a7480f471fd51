"""Learn faces from plain name keywords, which do not say where in a photo the person is."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from engine.annotation.faces.recognition import Groups
from engine.annotation.faces.shared_faces import NOBODY, owners_of_groups
from engine.common.arrays import Floats, Ints, Sparse, distinct, locate
from engine.common.late import scipy
from engine.geography.names import places_named
from engine.records.library import Keyword, Kind, Tag
from engine.text.keywords import fold, leaf
from engine.workflows.people.decisions import NO_NAME, Names, PhotoTags, pairs
from engine.workflows.people.table import FaceTable
from engine.workflows.words.built_in import built_in
from engine.workflows.words.cues import cues, kind_of_children

# The share of a keyword's photos that one group must be in, to show that it is that person's name.
KNOWN_NAME, _GIVEN_NAME, _AMBIGUOUS, _NO_NAME = 0.0, 0.5, 0.75, np.inf
# A dog's or a town's photos may have one face often, but hardly always a face.
_LEAST_WITH_FACES = 0.75
_LEAST_AMBIGUOUS_PHOTOS = 3


@lru_cache(1 << 15)
def proof_needed(keyword: Keyword) -> float:
    if keyword.kind:
        return KNOWN_NAME if keyword.kind is Kind.PERSON else _NO_NAME
    name, says = leaf(keyword.path), cues(keyword.path)
    if keyword.category or says.is_note or says.is_event or kind_of_children(name):
        return _NO_NAME
    is_word = fold(name) in built_in().by_name
    if says.inherited:
        is_name = says.inherited is Kind.PERSON and (says.is_given_name or not is_word)
        return KNOWN_NAME if is_name else _NO_NAME
    if is_word or places_named(name):
        return _AMBIGUOUS if says.is_given_name and says.could_be_name else _NO_NAME
    if says.is_given_name:
        return _GIVEN_NAME
    return _NO_NAME if says.is_spot else _AMBIGUOUS


def examples_from_keywords(
    table: FaceTable, groups: Groups, names: Names, tags: PhotoTags, library: Sequence[Keyword]
) -> Ints:
    """For each face its keyword or NO_NAME: the given names, and those that keywords show."""
    ids, needed, entries = _possible_names(table, names, tags, library)
    examples = names.given.copy()
    if not entries.size:
        return examples
    tagged = _matrix(entries[0], entries[1], len(ids), table)
    is_free = (names.given == NO_NAME) & (groups.sizes[groups.numbers] > 1) & (groups.numbers > 0)
    free = np.flatnonzero(is_free)
    shown = _matrix(groups.numbers[free], table.indices[free], len(groups.sizes), table)
    owners = owners_of_groups(tagged, shown, needed, _named_groups(groups, names, ids))
    rows = owners[groups.numbers[free]]
    free, rows = free[rows >= 0], rows[rows >= 0]
    is_tagged = locate(_entries(tagged), pairs(rows, table.indices[free])) >= 0
    _give(examples, names, table, free[is_tagged], ids[rows[is_tagged]])
    _give_only_faces(
        examples, names, table, ids[needed == KNOWN_NAME], tagged[needed == KNOWN_NAME]
    )
    return examples


def _possible_names(
    table: FaceTable, names: Names, tags: PhotoTags, library: Sequence[Keyword]
) -> tuple[Ints, Floats, Ints]:
    """Their ids, the proof that they need, and their photos in which no face has the name.

    The last is (2, pairs), of indices in the ids and in the photo index.
    """
    index, named = tags.index, np.flatnonzero(names.given)
    confirmed = (index.states == Tag.CONFIRMED) & table.is_analysed[index.indices]
    keywords, indices = index.keywords[confirmed], index.indices[confirmed]
    ids, by_id = distinct(keywords), {keyword.id: keyword for keyword in library}
    rows = locate(ids, keywords)
    sizes = np.bincount(rows, minlength=len(ids))
    has_faces = np.bincount(rows, table.counts[indices] > 0, len(ids)) >= _LEAST_WITH_FACES * sizes
    needed = np.array([proof_needed(by_id[n]) if n in by_id else _NO_NAME for n in ids.tolist()])
    needed[~has_faces & (needed > KNOWN_NAME)] = _NO_NAME
    needed[(sizes < _LEAST_AMBIGUOUS_PHOTOS) & (needed == _AMBIGUOUS)] = _NO_NAME
    needed[np.isin(ids, names.given[named])] = KNOWN_NAME
    wanted = (needed < _NO_NAME)[rows] & (table.counts[indices] > 0)
    keywords, indices = keywords[wanted], indices[wanted]
    settled = np.append(pairs(names.given[named], table.indices[named]), pairs(*names.unseen))
    is_open = locate(np.sort(settled), pairs(keywords, indices)) < 0
    ids, needed = ids[needed < _NO_NAME], needed[needed < _NO_NAME]
    return ids, needed, np.array([locate(ids, keywords[is_open]), indices[is_open]])


def _named_groups(groups: Groups, names: Names, ids: Ints) -> Ints:
    """For each group, the index in `ids` of its faces' commonest name, or NOBODY."""
    named = np.flatnonzero(names.given)
    keys = pairs(names.given[named], groups.numbers[named])
    _, first, counts = np.unique(keys, return_index=True, return_counts=True)
    faces, owners = (
        named[first[np.argsort(counts, kind="stable")]],
        np.full(len(groups.sizes), NOBODY),
    )
    owners[groups.numbers[faces]] = locate(ids, names.given[faces])  # the last stays
    return owners


def _give_only_faces(
    examples: Ints, names: Names, table: FaceTable, ids: Ints, tagged: Sparse
) -> None:
    """With nothing else to go by, a photo's only name belongs to its only face."""
    rows, indices = tagged.nonzero()
    is_alone = (np.bincount(indices, minlength=tagged.shape[1]) == 1) & (table.counts == 1)
    wanted = is_alone[indices] & ~np.isin(ids, examples)[rows]
    _give(examples, names, table, table.starts[indices[wanted]], ids[rows[wanted]])


def _give(examples: Ints, names: Names, table: FaceTable, faces: Ints, keywords: Ints) -> None:
    """But not to two faces of one picture, nor against the user's word."""
    _, inverse, counts = np.unique(
        pairs(keywords, table.pictures[faces]), return_inverse=True, return_counts=True
    )
    wanted = (counts[inverse] == 1) & (examples[faces] == NO_NAME)
    wanted &= ~names.are_denied(keywords, faces)
    examples[faces[wanted]] = keywords[wanted]


def _matrix(rows: Ints, indices: Ints, height: int, table: FaceTable) -> Sparse:
    """(height, photos), of 0 and 1."""
    ones, shape = np.ones(len(rows), np.int64), (height, len(table.photo_index))
    return scipy.sparse.csr_array((ones, (rows, indices)), shape).minimum(1)


def _entries(matrix: Sparse) -> Ints:
    rows, columns = matrix.nonzero()
    return np.sort(pairs(rows.astype(np.int64), columns))
