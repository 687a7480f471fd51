from itertools import combinations

import numpy as np
import pytest
from PIL import Image
from scipy.fft import dctn

from engine.annotation import metrics
from engine.annotation.calibration import calibrated, fit_increasing
from engine.annotation.densities import chance_of
from engine.annotation.embedding import label_graph, scatter
from engine.features.classic.patches import dct_patches, pyramid
from engine.features.classic.supervector import Background
from engine.numerics.mixture import Mixture


def test_the_scatter_is_equation_14():
    random = np.random.default_rng(0)
    labels, x = random.random((40, 5)) < 0.4, random.normal(size=(40, 6)).astype(np.float32)
    w1 = (labels[:, None] == labels).all(axis=2) - np.eye(40)
    w2 = label_graph(labels).toarray()
    m = np.diag(w1.sum(axis=1)) - w1 + 0.1 / 2 * (np.eye(40) - w2).T @ (np.eye(40) - w2)
    assert w2.any()
    assert not w2.diagonal().any()
    np.testing.assert_allclose(scatter(x, labels), x.T @ m @ x, atol=1e-3)


def test_equation_4_agrees_with_counting():
    draws = list(combinations(range(9), 5))
    for having, times in np.ndindex(10, 6):
        counted = np.mean([sum(category < having for category in draw) >= times for draw in draws])
        assert chance_of(np.array(times), np.array(having), 9, 5) == pytest.approx(counted)


def test_patches_are_the_dct_in_zig_zag_order():
    picture = Image.fromarray(np.random.default_rng(0).integers(0, 256, (128, 192, 3), np.uint8))
    block = np.asarray(picture.convert("YCbCr"))[:8, 4:12, 1] / 255 - 0.5
    expected = dctn(block, norm="ortho")[[0, 0, 1, 2, 1, 0], [0, 1, 0, 0, 1, 2]]
    np.testing.assert_allclose(dct_patches(picture, picture.size, 4)[1, 1, :6], expected, atol=1e-5)
    assert pyramid(picture, keep_dc=False).shape == (47 * 31 + 23 * 15 + 11 * 7, 93)


def test_with_one_component_a_supervector_is_the_adapted_mean():
    picture = Image.effect_noise((30, 20), 50).convert("RGB")
    bag, mean = pyramid(picture, True)[:, :2], np.array([[0.3, -0.2]])
    background = Background(
        True, np.zeros(96), np.eye(2, 96), Mixture(np.ones(1), mean, np.full((1, 2), 4.0))
    )
    alpha = len(bag) / (len(bag) + 4)
    adapted = alpha * bag.mean(axis=0) + (1 - alpha) * mean[0]
    np.testing.assert_allclose(
        background(picture), (adapted - mean[0]) * np.sqrt(1 / 2 / 4), atol=1e-4
    )


def test_the_measures_on_a_case_worked_by_hand():
    scores = np.array([[0.9, 0.1, 0], [0.8, 0.7, 0], [0.2, 0.6, 0]])
    truth = np.array([[0, 0, 0], [1, 1, 0], [1, 0, 0]], bool)
    measured = metrics.measures(scores, metrics.annotation(scores, 1), truth)
    expected = {
        "precision": 0.25,
        "recall": 0.25,
        "words": 2,
        "words_recalled": 1,
        "coverage": 0.25,
    }
    expected |= {"retrieval_map": 0.25, "recalled_retrieval_map": 0.5, "map": (7 / 12 + 1) / 2}
    assert {name: measured[name] for name in expected} == pytest.approx(expected)


def test_calibration_is_strictly_increasing_and_true():
    random = np.random.default_rng(0)
    scores = random.normal(size=20_000)
    line = fit_increasing(scores, 3 * scores - 4 + random.logistic(size=20_000) > 0)
    assert np.all(np.diff(calibrated(np.linspace(-50, 50, 999), line)) > 0)
    np.testing.assert_allclose(calibrated(np.array([1.0, 2.0]), line), [-1, 2], atol=0.25)
