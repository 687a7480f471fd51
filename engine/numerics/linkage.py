"""Average-linkage clustering of vectors, with pairs that must stay apart, in bounded memory.

The similarity of two items is their dot product less the offset of each. Its mean over all pairs
of two clusters is the same expression in the clusters' means, so a cluster is just its mean.
"""

from collections.abc import Iterator

import numpy as np

from engine.common.arrays import Floats, Ints
from engine.common.late import scipy
from engine.numerics.joinable import joinable_pairs

NONE = -1
_BATCH = 2048
_LARGEST = 2048  # clusters, with which each item is compared at once
_ESTABLISHED = 8  # items, from which a cluster's mean is sure enough to take one in by itself
_PACKED, _MOST_MERGED = 512, 4096  # clusters in one call of `merge`: usually, and at most


def merge(similarities: Floats, sizes: Floats | Ints, least: float, doubt: float) -> Ints:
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
    """Exact for one batch. The time for more grows about linearly, in two steps.

    First each batch is clustered together with the largest clusters so far. Then the clusters
    that have changed are compared with all others, until none does.
    """

    def __init__(
        self, vectors: Floats, offsets: Floats, sources: Ints, labels: Ints, owners: Ints
    ) -> None:
        """Items with one source stay apart, and so do items with different owners other than 0.

        `labels` are the clusters so far, and NONE for an item that is to be added.
        """
        count = len(vectors)
        self._is_new, self._is_finished = labels == NONE, False
        self._siblings = _pairs_within(sources)
        # A cluster is known by one of its items, and has its figures in that item's row.
        self._roots, self._sizes = np.arange(count), np.ones(count, np.int64)
        self._means, self._offsets = vectors.copy(), offsets.astype(np.float32)
        self._lowest, self._highest = (np.where(owners, owners, no) for no in (np.inf, -np.inf))
        self._has_changed = np.zeros(count, bool)
        placed = np.flatnonzero(~self._is_new)
        _, first, inverse = np.unique(labels[placed], return_index=True, return_inverse=True)
        self._unite(placed, placed[first][inverse])
        self._has_changed[:] = self._is_new

    @property
    def labels(self) -> Ints:
        """Not those that were given. Before the end, NONE for the items that are not settled."""
        is_open = self._is_new & (self._sizes[self._roots] < _ESTABLISHED)
        return self._roots if self._is_finished else np.where(is_open, NONE, self._roots)

    def add_all(self, least: float, doubt: float) -> Iterator[int]:
        """Yields how many items still wait. The arguments are those of `merge`."""
        waiting, is_placed = np.flatnonzero(self._is_new), ~self._is_new
        is_one_batch = len(waiting) <= _BATCH and not is_placed.any()
        for start in range(0, len(waiting), _BATCH):
            yield len(waiting) - start
            items, clusters = (
                waiting[start : start + _BATCH],
                np.flatnonzero(self._sizes * is_placed),
            )
            if len(clusters) > _LARGEST:
                clusters = clusters[np.argpartition(-self._sizes[clusters], _LARGEST)[:_LARGEST]]
            self._add(items, clusters, least, doubt)
            is_placed[items] = True
        while self._has_changed.any() and not is_one_batch:
            yield from self._join_changed(least, doubt)
        self._is_finished = True

    def _add(self, items: Ints, clusters: Ints, least: float, doubt: float) -> None:
        if len(clusters):
            means, offsets = self._means[clusters], self._offsets[clusters]
            similarities = self._means[items] @ means.T
            similarities -= offsets + (doubt / self._sizes[clusters]).astype(np.float32)
            best = similarities.argmax(axis=1)
            worth = similarities[np.arange(len(items)), best] - self._offsets[items] - doubt
            # An item is sure if it is nearer to how alike the cluster's own are than to the limit.
            within = np.einsum("ij,ij->i", means, means) - 2 * offsets
            is_sure = worth > np.maximum(least, (least + within[best] - doubt) / 2)
            is_sure &= (self._sizes[clusters[best]] >= _ESTABLISHED) & np.isinf(self._lowest[items])
            roots = self._roots.copy()
            roots[items[is_sure]] = clusters[best[is_sure]]
            clashing = self._siblings[:, np.equal(*roots[self._siblings])]
            is_sure &= ~np.isin(items, clashing)
            self._unite(items[is_sure], clusters[best[is_sure]])
            items = np.append(
                np.unique(clusters[best[~is_sure & (worth > least)]]), items[~is_sure]
            )
        self._merge(items, least, doubt)

    def _join_changed(self, least: float, doubt: float) -> Iterator[int]:
        clusters = np.flatnonzero(self._sizes)
        found: list[Ints] = [np.empty((2, 0), np.int64)]
        offsets = self._offsets[clusters] + doubt / self._sizes[clusters] + least / 2
        for pairs in joinable_pairs(self._means[clusters], offsets, self._has_changed[clusters]):
            found.append(pairs)
            yield 0
        self._has_changed[:] = False
        for some in _packed_components(np.hstack(found)):
            self._merge(clusters[some], least, doubt)
            yield 0

    def _merge(self, clusters: Ints, least: float, doubt: float) -> None:
        if not len(clusters):
            return
        means, offsets = self._means[clusters], self._offsets[clusters]
        similarities = means @ means.T
        similarities -= offsets[:, None]
        similarities -= offsets
        rows = np.full(len(self._roots), -1, np.int32)
        rows[clusters] = np.arange(len(clusters))
        siblings = rows[self._roots][self._siblings]
        first, second = siblings[:, siblings.min(axis=0, initial=len(clusters)) >= 0]
        similarities[first, second] = similarities[second, first] = -np.inf
        owned = np.flatnonzero(np.isfinite(self._lowest[clusters]))
        first, second = (
            self._highest[clusters[owned], None] > self._lowest[clusters[owned]]
        ).nonzero()
        similarities[owned[first], owned[second]] = similarities[
            owned[second], owned[first]
        ] = -np.inf
        self._unite(clusters, clusters[merge(similarities, self._sizes[clusters], least, doubt)])

    def _unite(self, clusters: Ints, into: Ints) -> None:
        """Each of the clusters goes into one that stays."""
        gone, into = clusters[clusters != into], into[clusters != into]
        kept, rows = np.unique(into, return_inverse=True)
        parts, rows = np.append(kept, gone), np.append(np.arange(len(kept)), rows)
        sizes = np.bincount(rows, self._sizes[parts])
        shares = (self._sizes[parts] / sizes[rows]).astype(np.float32)
        averaging = scipy.sparse.csr_array((shares, (rows, parts)), (len(kept), len(self._roots)))
        self._means[kept], self._offsets[kept] = averaging @ self._means, averaging @ self._offsets
        self._sizes[kept], self._sizes[gone] = sizes, 0
        np.minimum.at(self._lowest, into, self._lowest[gone])
        np.maximum.at(self._highest, into, self._highest[gone])
        self._has_changed[kept], self._has_changed[gone] = True, False
        self._roots[gone] = into
        self._roots = self._roots[self._roots]


def _pairs_within(sources: Ints) -> Ints:
    """(2, pairs) of the items that have one source."""
    order = np.argsort(sources, kind="stable")
    pairs, starts, gap = [np.empty((2, 0), np.int64)], np.arange(len(order)), 1
    while len(starts := starts[starts + gap < len(order)]):
        starts = starts[sources[order[starts]] == sources[order[starts + gap]]]
        pairs.append(order[[starts, starts + gap]])
        gap += 1
    return np.hstack(pairs)


def _packed_components(pairs: Ints) -> Iterator[Ints]:
    """The nodes of a graph in sets that no pair crosses, unless a component is very large."""
    if not pairs.size:
        return
    nodes, ends = np.unique(pairs, return_inverse=True)
    ones, shape = np.ones(pairs.shape[1], bool), (len(nodes), len(nodes))
    graph = scipy.sparse.csr_array((ones, tuple(ends.reshape(2, -1))), shape)
    components = scipy.sparse.csgraph.connected_components(graph, directed=False)[1]
    order = scipy.sparse.csgraph.reverse_cuthill_mckee(graph)  # component by component, near first
    starts = np.flatnonzero(np.diff(components[order], prepend=-1))
    cuts = starts[np.flatnonzero(np.diff(starts // _PACKED)) + 1]
    for some in np.split(nodes[order], cuts):
        yield from np.array_split(some, -(-len(some) // _MOST_MERGED))
