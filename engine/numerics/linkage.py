"""Average-linkage clustering of vectors, with pairs that must stay apart, in bounded memory.

The similarity of two items is their dot product less the offset of each. Its mean over all pairs
of two clusters is the same expression in the clusters' means, so a cluster is just its mean.
"""

from collections.abc import Iterator

import numpy as np
from scipy import sparse

from engine.common.arrays import Floats, Ints

NONE = -1
_BATCH = 2048
_MEANS_AT_ONCE = 8192


def merge(similarities: Floats, sizes: Floats, least: float, doubt: float) -> Ints:
    """Join the best pair while one is above `least`. Gives the lowest cluster that each is in.

    A mean of few items is less sure, so a pair is worth its mean similarity less `doubt / size`
    for each of the two. Minus infinity keeps a pair apart, with all that they are joined with.
    `similarities` is symmetric, and is overwritten.
    """
    np.fill_diagonal(similarities, -np.inf)
    sizes, roots = sizes.astype(np.float32), np.arange(len(sizes))
    doubts = doubt / sizes
    bounds = similarities.max(axis=1)  # every pair is worth no more than a bound of its own two
    while bounds[first := int(bounds.argmax())] > least:
        worth = similarities[first] - doubts - doubts[first]
        second = int(worth.argmax())
        if worth[second] < bounds[first]:
            bounds[first] = worth[second]
            continue
        kept, gone = sorted((first, second))
        share = sizes[gone] / (sizes[kept] + sizes[gone])
        joined = (1 - share) * similarities[kept] + share * similarities[gone]
        similarities[kept] = similarities[:, kept] = joined
        similarities[:, gone] = bounds[gone] = -np.inf
        sizes[kept] += sizes[gone]
        doubts[kept], bounds[kept] = doubt / sizes[kept], np.inf
        roots[roots == gone] = kept
    return roots


class Clustering:
    """Adds items a batch at a time: exact within a batch and the clusters nearest to it."""

    def __init__(
        self, vectors: Floats, offsets: Floats, sources: Ints, labels: Ints, owners: Ints
    ) -> None:
        """Items with one source stay apart, and so do items with different owners other than 0.

        `labels` are the clusters so far, and NONE for an item that is to be added.
        """
        count = len(vectors)
        self._vectors, self._offsets, self._owners = vectors, offsets, owners
        self._sources = np.unique(sources, return_inverse=True)[1]
        self.labels = np.full(count, NONE)  # from 0, not those that were given
        placed = np.flatnonzero(labels != NONE)
        given, self.labels[placed] = np.unique(labels[placed], return_inverse=True)
        self._means, self._mean_offsets = np.zeros_like(vectors), np.zeros(count, np.float32)
        self._used = len(given)
        self._average(np.arange(self._used))

    def add_all(self, least: float, doubt: float) -> Iterator[int]:
        """Yields how many items still wait. The arguments are those of `merge`."""
        waiting = np.flatnonzero(self.labels == NONE)
        for start in range(0, len(waiting), _BATCH):
            yield len(waiting) - start
            self._add(waiting[start : start + _BATCH], least, doubt)

    def _add(self, items: Ints, least: float, doubt: float) -> None:
        near = self._nearest_clusters(items, least + doubt, doubt)
        new = self.labels[items] = self._used + np.arange(len(items))
        self._means[new], self._mean_offsets[new] = self._vectors[items], self._offsets[items]
        clusters = np.concatenate([near, new])
        means, offsets = self._means[clusters], self._mean_offsets[clusters]
        similarities = means @ means.T
        similarities -= offsets[:, None] + offsets
        members = self._members(clusters)
        similarities[self._sharing_a_source(members)] = -np.inf
        similarities[self._owned_differently(members)] = -np.inf
        roots = merge(similarities, members.sum(axis=1), least, doubt)
        survivors, numbers = np.unique(roots, return_inverse=True)
        fresh = int(np.count_nonzero(survivors >= len(near)))
        survivors = np.concatenate([near[survivors[survivors < len(near)]], new[:fresh]])
        rows, columns = members.nonzero()
        self.labels[columns] = survivors[numbers[rows]]
        self._used += fresh
        self._average(survivors)

    def _nearest_clusters(self, items: Ints, least: float, doubt: float) -> Ints:
        """Each item's best cluster of those that it may join, in each block of clusters."""
        found, vectors, rows = [items[:0]], self._vectors[items], np.arange(len(items))
        sizes = np.bincount(self.labels[self.labels != NONE], minlength=self._used)
        doubts = np.where(sizes, doubt / np.maximum(sizes, 1), np.inf).astype(np.float32)
        for start in range(0, self._used, _MEANS_AT_ONCE):
            block = slice(start, min(start + _MEANS_AT_ONCE, self._used))
            similarities = vectors @ self._means[block].T
            similarities -= self._mean_offsets[block] + doubts[block]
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

    def _sharing_a_source(self, members: sparse.csr_array) -> tuple[Ints, Ints]:
        rows, items = members.nonzero()
        has = sparse.csr_array((np.ones(len(items)), (rows, self._sources[items])))
        first, second = (has @ has.T).nonzero()
        return first, second

    def _owned_differently(self, members: sparse.csr_array) -> tuple[Ints, Ints]:
        owners, starts = self._owners[members.indices], members.indptr[:-1]
        highest = np.maximum.reduceat(np.where(owners, owners, -np.inf), starts)
        lowest = np.minimum.reduceat(np.where(owners, owners, np.inf), starts)
        owned = np.flatnonzero(np.isfinite(highest))
        differ = highest[owned, None] > lowest[owned]
        first, second = (differ | differ.T).nonzero()
        return owned[first], owned[second]

    def _average(self, clusters: Ints) -> None:
        members = self._members(clusters)
        sizes = members.sum(axis=1)
        self._means[clusters] = members @ self._vectors / sizes[:, None]
        self._mean_offsets[clusters] = members @ self._offsets / sizes
