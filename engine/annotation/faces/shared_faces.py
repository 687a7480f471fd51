"""Whom a name keyword stands for: the group of faces that its photos share."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from engine.common.arrays import Bools, Floats, Ints, Sparse

NOBODY = -1
_LEAST_PHOTOS = 2
_LEAST_OF_GROUP = 0.25  # of a group's photos with any name, that have this one


class _Pair(NamedTuple):
    rank: tuple[bool, float]  # known names first, then by Dice's coefficient
    keyword: int
    group: int
    photos: frozenset[int]  # that have both


def owners_of_groups(tagged: Sparse, shown: Sparse, proof_needed: Floats, owners: Ints) -> Ints:
    """For each group, its keyword or NOBODY. `owners` are those that are settled already.

    `tagged` is (keywords, photos) and `shown` is (groups, photos), with 1 where a photo has one.
    `proof_needed` is the share of a keyword's photos that one group must be in to show that it is
    a name, and 0 if that is known. A face has one name and a name one face in a photo, so the best
    pairs go first and rule others out. Two people who are only ever seen together get no names.
    """
    owners, pairs = owners.copy(), _pairs(tagged, shown, proof_needed == 0)
    sizes, explained = np.diff(tagged.indptr), defaultdict[int, set[int]](set)
    rivals = defaultdict[tuple[bool, float], list[_Pair]](list)
    for pair in pairs:
        rivals[pair.rank].append(pair)
        if owners[pair.group] == pair.keyword:
            explained[pair.keyword] |= pair.photos

    def is_open(pair: _Pair) -> bool:
        known = explained[pair.keyword]
        if owners[pair.group] != NOBODY or 2 * len(pair.photos & known) >= len(pair.photos):
            return False
        return bool(known or len(pair.photos) >= proof_needed[pair.keyword] * sizes[pair.keyword])

    def competes(pair: _Pair, other: _Pair) -> bool:
        one_in_common = (pair.keyword == other.keyword) != (pair.group == other.group)
        return one_in_common and 2 * len(pair.photos & other.photos) >= len(pair.photos)

    for pair in pairs * 2:  # a later pair may settle an earlier tie
        if is_open(pair) and not any(competes(pair, o) and is_open(o) for o in rivals[pair.rank]):
            owners[pair.group] = pair.keyword
            explained[pair.keyword] |= pair.photos
    return owners


def _pairs(tagged: Sparse, shown: Sparse, is_name: Bools) -> list[_Pair]:
    """The keywords and groups that may belong together, the best first."""
    both = (tagged @ shown.T).tocoo()
    keywords, groups, counts = both.row, both.col, both.data
    # A photo that has no name at all says nothing against one.
    with_names, with_any = (shown @ (some.sum(axis=0) > 0) for some in (tagged[is_name], tagged))
    group_sizes = np.where(is_name[keywords], with_names[groups], with_any[groups])
    dice = 2 * counts / (np.diff(tagged.indptr)[keywords] + group_sizes)
    wanted = (counts >= _LEAST_PHOTOS) & (counts >= _LEAST_OF_GROUP * group_sizes)
    photos_of = {keyword: _row(tagged, keyword) for keyword in set(keywords[wanted].tolist())}
    pairs = [
        _Pair(
            (bool(is_name[keyword]), score), keyword, group, photos_of[keyword] & _row(shown, group)
        )
        for keyword, group, score in zip(
            keywords[wanted].tolist(), groups[wanted].tolist(), dice[wanted].tolist(), strict=True
        )
    ]
    return sorted(pairs, key=lambda pair: pair[:3], reverse=True)


def _row(matrix: Sparse, row: int) -> frozenset[int]:
    return frozenset(matrix.indices[matrix.indptr[row] : matrix.indptr[row + 1]].tolist())
