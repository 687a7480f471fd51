import itertools

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import squareform

from engine.common.arrays import unit
from engine.numerics import joinable, linkage
from engine.numerics.linkage import NONE, Clustering, merge


def partition(labels):
    return {frozenset(np.flatnonzero(labels == label)) for label in set(labels)}


def blobs(seed, count=60, centres=8, spread=0.5):
    random = np.random.default_rng(seed)
    truth = random.integers(centres, size=count)
    own, noise = (unit(random.normal(size=(rows, 64))) for rows in (centres, count))
    return truth, unit(own[truth] + spread * noise).astype(np.float32)


def naive_merge(similarities, least, doubt):
    def worth(pair):
        return similarities[np.ix_(*pair)].mean() - sum(doubt / len(one) for one in pair)

    clusters = {(item,) for item in range(len(similarities))}
    while worth(best := max(itertools.combinations(clusters, 2), key=worth)) > least:
        clusters = clusters - set(best) | {best[0] + best[1]}
    return set(map(frozenset, clusters))


def cluster(vectors, sources=None, labels=None, owners=None):
    count = len(vectors)
    clustering = Clustering(
        vectors,
        np.zeros(count, np.float32),
        np.arange(count) if sources is None else sources,
        np.full(count, NONE) if labels is None else labels,
        np.zeros(count, np.int64) if owners is None else owners,
    )
    list(clustering.add_all(0.4, 0.05))
    return clustering.labels


@pytest.mark.parametrize("seed", range(4))
def test_without_doubt_it_is_scipys_average_linkage(seed):
    vectors = blobs(seed, spread=1.5)[1]
    similarities = vectors @ vectors.T
    tree = hierarchy.average(squareform(1 - similarities, checks=False))
    expected = hierarchy.fcluster(tree, 1 - 0.2, "distance")
    assert partition(merge(similarities, np.ones(60), 0.2, 0)) == partition(expected)


@pytest.mark.parametrize("seed", range(3))
def test_doubt_and_forbidden_pairs_match_a_naive_version(seed):
    vectors = blobs(seed, 20, 3, spread=1.2)[1]
    similarities = vectors @ vectors.T
    for first in range(0, 8, 2):
        similarities[first, first + 1] = similarities[first + 1, first] = -np.inf
    expected = naive_merge(similarities, 0.15, 0.1)
    assert partition(merge(similarities, np.ones(20), 0.15, 0.1)) == expected


def test_small_batches_find_the_same_clusters(monkeypatch):
    truth, vectors = blobs(0)
    monkeypatch.setattr(linkage, "_BATCH", 7)
    monkeypatch.setattr(linkage, "_LARGEST", 3)
    assert partition(cluster(vectors)) == partition(truth)


def test_items_of_one_source_stay_apart_across_batches(monkeypatch):
    monkeypatch.setattr(linkage, "_BATCH", 7)
    sources = np.arange(60) % 30
    labels = cluster(blobs(0, centres=2)[1], sources)
    assert len(set(zip(labels, sources, strict=True))) == 60
    assert np.bincount(labels).max() > 10


def test_clusters_of_two_owners_take_new_items_and_stay_apart():
    labels, owners = np.full(20, NONE), np.zeros(20, np.int64)
    labels[:4] = owners[:4] = 1, 1, 2, 2
    found = cluster(blobs(0, 20, 1)[1], labels=labels, owners=owners)
    assert found[0] == found[1] != found[2] == found[3]
    assert len(set(found)) == 2


@pytest.mark.parametrize("seed", range(3))
def test_cells_and_shortcuts_find_the_clusters_of_one_exact_batch(monkeypatch, seed):
    vectors = blobs(seed, 900, 400, spread=0.4)[1]
    vectors[:300], sources = blobs(seed + 9, 300, 3, spread=0.4)[1], np.arange(900) % 890
    exact = partition(cluster(vectors, sources))
    for module, name, value in (
        (linkage, "_BATCH", 50),
        (linkage, "_LARGEST", 20),
        (linkage, "_PACKED", 16),
        (joinable, "_ALL_PAIRS_UP_TO", 10),
    ):
        monkeypatch.setattr(module, name, value)
    found = partition(cluster(vectors, sources))
    assert len(found & exact) > 0.98 * len(exact)


def test_stopping_leaves_only_the_small_new_clusters_to_be_added_again(monkeypatch):
    monkeypatch.setattr(linkage, "_BATCH", 20)
    vectors = np.vstack([blobs(0, 10, 1)[1], blobs(1, 30, 1000)[1]])
    count, zeros = len(vectors), np.zeros(len(vectors), np.int64)
    clustering = Clustering(vectors, zeros, np.arange(count), np.full(count, NONE), zeros)
    assert list(itertools.islice(clustering.add_all(0.4, 0.05), 2)) == [40, 20]
    assert (clustering.labels == NONE).tolist() == [False] * 10 + [True] * 30
