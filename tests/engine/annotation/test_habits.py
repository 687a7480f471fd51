import numpy as np
import pytest
from scipy.optimize import nnls
from sklearn.linear_model import LogisticRegression

from engine.annotation.habits.coding import codes
from engine.annotation.habits.likeness import Circumstances, likeness, moments_of
from engine.annotation.habits.memory import Memory
from engine.annotation.habits.weights import Cases, fitted
from engine.annotation.when_and_where.spots import in_space
from engine.common.arrays import unit


def memory_of(photos, keywords=12):
    chance = np.random.default_rng(photos)
    taken = np.where(chance.random(photos) < 0.2, np.nan, chance.random(photos) * 3e7)
    positions = np.where(chance.random((photos, 1)) < 0.5, np.nan, 48 + chance.random((photos, 2)))
    folders = chance.integers(3, size=photos)
    circumstances = Circumstances(
        moments_of(taken, folders),
        in_space(positions),
        chance.integers(2, size=(photos, 3)),
        folders,
        np.array([0.2, 0.9, 0.5], np.float32)[folders],
    )
    looks = unit(chance.normal(size=(photos, 8))).astype(np.float32)
    has = (chance.random((photos, keywords)) < 0.3) & (np.arange(photos) > 4)[:, None]
    return Memory(circumstances, looks.__getitem__, np.nonzero(has), keywords), has


def test_the_likeness_is_a_kernel():
    memory, _ = memory_of(80)
    photos = memory.photos(np.arange(80))
    assert np.linalg.eigvalsh(likeness(photos, photos).joint).min() > -1e-4


@pytest.mark.parametrize("only_earlier", [False, True])
def test_a_recall_counts_as_a_naive_table_does_and_leaves_the_photo_out(only_earlier):
    memory, has = memory_of(90)
    index = int(memory.indices[50])
    (recall,) = memory.recalls(np.array([index]), only_earlier=only_earlier)
    others = memory.indices[:50] if only_earlier else np.delete(memory.indices, 50)
    recalled, looks = memory.indices[recall.positions], recall.likeness.looks
    assert sorted(recalled) == sorted(others)
    assert (recall.total, *recall.counts) == (len(others), *has[others].sum(axis=0))
    assert recall.sums(looks) == pytest.approx(looks @ has[recalled], abs=1e-4)
    assert recall.most(looks) == pytest.approx((looks[:, None] * has[recalled]).max(axis=0))


def test_among_very_many_a_photo_recalls_few_and_its_neighbours_in_time():
    memory, _ = memory_of(5000)
    (recall,) = memory.recalls(memory.indices[[3001]])
    _, among_others, _ = memory.recalls(memory.indices[[10, 3001, 3060]])
    assert among_others.positions.tolist() == recall.positions.tolist()
    assert len(recall.positions) < 300
    assert {3000, 3002} <= set(recall.positions.tolist())


def test_the_code_is_the_non_negative_lasso():
    memory, _ = memory_of(50)
    other, recall = memory.recalls(np.array([9, 0]))
    photos = memory.photos_at(recall.positions)
    gram = likeness(photos, photos).joint.astype(float)
    np.fill_diagonal(gram, np.maximum(gram.diagonal(), 1) + 0.05)
    root = np.linalg.cholesky(gram)
    expected, _ = nnls(root.T, np.linalg.solve(root, recall.likeness.joint - 0.03))
    assert codes(memory, [other, recall])[1].sparse == pytest.approx(expected, abs=1e-5)
    assert 0 < np.count_nonzero(expected) < len(expected) / 2


def test_the_weights_are_a_logistic_regression_drawn_to_the_prior():
    chance = np.random.default_rng(0)
    signs = chance.normal(size=(400, 3)).astype(np.float32)
    cases = Cases(signs, signs @ [2, -1, 0] + chance.logistic(size=400) > 0)
    expected = LogisticRegression(C=1 / 5, fit_intercept=False).fit(*cases).coef_[0]
    assert fitted(cases, np.zeros(3), 5) == pytest.approx(expected, abs=0.01)
    assert fitted(cases, np.ones(3), 1e5) == pytest.approx(np.ones(3), abs=0.01)
