"""Average-linkage clustering of vectors, with pairs that must stay apart, in bounded memory.

The similarity of two items is their dot product less the offset of each. Its mean over all pairs
of two clusters is the same expression in the clusters' means, so a cluster is just its mean.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from engine.common.arrays import Bools, Floats, Ints

NONE = -1
_BATCH = 2048
_MEANS_AT_ONCE = 8192


def merge(similarities: Floats, sizes: Floats, least: float) -> Ints:
    """For each cluster, the lowest one that it is joined with while the mean is above `least`.

    By the nearest-neighbour chain (Murtagh, 1983). A similarity of minus infinity keeps a pair
    apart, with all that they are joined with. `similarities` is symmetric, and is overwritten.
    """
    np.fill_diagonal(similarities, -np.inf)
    sizes, roots = sizes.astype(np.float32), np.arange(len(sizes))
    waiting, chain = np.flatnonzero(similarities.max(axis=1) > least).tolist(), list[int]()
    while chain or waiting:
        last = chain.pop() if chain else waiting.pop()
        row = similarities[last]
        nearest = int(row.argmax())
        if roots[last] != last or row[nearest] <= least:
            continue
        if not chain or row[chain[-1]] < row[nearest]:
            chain += [last, nearest]
            continue
        kept, gone = sorted((last, chain.pop()))
        share = sizes[gone] / (sizes[kept] + sizes[gone])
        joined = (1 - share) * similarities[kept] + share * similarities[gone]
        similarities[kept] = similarities[:, kept] = joined
        similarities[:, gone] = -np.inf
        sizes[kept] += sizes[gone]
        roots[roots == gone] = kept
        waiting.append(kept)
    return roots


class Clustering:
    """Adds items a batch at a time: exact within a batch and the clusters nearest to it."""

    def __init__(
        self, vectors: Floats, offsets: Floats, sources: Ints, labels: Ints, fixed: Bools
    ) -> None:
        """Items with one source stay apart, and so do clusters that have a `fixed` item.

        `labels` are the clusters so far, and NONE for an item that is to be added.
        """
        count = len(vectors)
        self._vectors, self._offsets, self._sources, self._fixed = vectors, offsets, sources, fixed
        self.labels = np.full(count, NONE)  # from 0, not those that were given
        placed = np.flatnonzero(labels != NONE)
        given, self.labels[placed] = np.unique(labels[placed], return_inverse=True)
        self._means, self._mean_offsets = np.zeros_like(vectors), np.zeros(count, np.float32)
        self._used = len(given)
        self._average(np.arange(self._used))

    def add_all(self, least: float) -> Iterator[int]:
        """Yields how many items still wait."""
        waiting = np.flatnonzero(self.labels == NONE)
        for start in range(0, len(waiting), _BATCH):
            yield len(waiting) - start
            self._add(waiting[start : start + _BATCH], least)

    def _add(self, items: Ints, least: float) -> None:
        near = self._nearest_clusters(items, least)
        new = self.labels[items] = self._used + np.arange(len(items))
        self._means[new], self._mean_offsets[new] = self._vectors[items], self._offsets[items]
        clusters = np.concatenate([near, new])
        means, offsets = self._means[clusters], self._mean_offsets[clusters]
        similarities = means @ means.T
        similarities -= offsets[:, None] + offsets
        members = self._members(clusters)
        similarities[self._kept_apart(members)] = -np.inf
        roots = merge(similarities, members.sum(axis=1), least)
        survivors, numbers = np.unique(roots, return_inverse=True)
        fresh = np.count_nonzero(survivors >= len(near))
        survivors = np.concatenate([near[survivors[survivors < len(near)]], new[:fresh]])
        rows, columns = members.nonzero()
        self.labels[columns] = survivors[numbers[rows]]
        self._used += fresh
        self._mean_offsets[near] = np.inf  # for those that were merged away
        self._average(survivors)

    def _nearest_clusters(self, items: Ints, least: float) -> Ints:
        """Each item's best cluster of those that it may join, in each block of clusters."""
        found, vectors, rows = [items[:0]], self._vectors[items], np.arange(len(items))
        for start in range(0, self._used, _MEANS_AT_ONCE):
            block = slice(start, min(start + _MEANS_AT_ONCE, self._used))
            similarities = vectors @ self._means[block].T
            similarities -= self._mean_offsets[block]
            best = similarities.argmax(axis=1)
            values = similarities[rows, best] - self._offsets[items]
            found.append(start + best[values > least])
        return np.unique(np.concatenate(found))

    def _members(self, clusters: Ints) -> sparse.csr_array:
        """(clusters, items), 1 for a member."""
        rows = np.full(len(self.labels) + 1, -1)  # the last is that of NONE
        rows[clusters] = np.arange(len(clusters))
        items = np.flatnonzero(rows[self.labels] >= 0)
        ones, shape = np.ones(len(items), np.float32), (len(clusters), len(self.labels))
        return sparse.csr_array((ones, (rows[self.labels[items]], items)), shape)

    def _kept_apart(self, members: sparse.csr_array) -> tuple[Ints, Ints]:
        rows, items = members.nonzero()
        fixed = rows[self._fixed[items]]  # as if they all had one further source
        sources = np.concatenate([self._sources[items] + 1, np.zeros_like(fixed)])
        has = sparse.csr_array((np.ones(len(sources)), (np.concatenate([rows, fixed]), sources)))
        first, second = (has @ has.T).nonzero()
        return first, second

    def _average(self, clusters: Ints) -> None:
        members = self._members(clusters)
        sizes = members.sum(axis=1)
        self._means[clusters] = members @ self._vectors / sizes[:, None]
        self._mean_offsets[clusters] = members @ self._offsets / sizes
