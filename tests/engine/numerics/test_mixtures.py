from itertools import islice

import numpy as np
import pytest
from scipy.special import logsumexp, softmax
from scipy.stats import norm
from sklearn.decomposition import PCA
from sklearn.mixture import GaussianMixture

from engine.numerics import hierarchy
from engine.numerics.mixture import Mixture, em_rounds, mean_log_likelihoods, starting_mixture
from engine.numerics.pca import principal_axes


def random_mixture(random, components, dimensions=3):
    shape = (components, dimensions)
    return Mixture(
        random.dirichlet(np.ones(components) * 5),
        random.normal(size=shape),
        random.uniform(0.3, 1, shape),
    )


def log_densities(points, mixture):
    return norm.logpdf(points[:, None], mixture.means, np.sqrt(mixture.variances)).sum(axis=2)


@pytest.mark.filterwarnings("ignore:Best performing initialization")
@pytest.mark.parametrize(("components", "threads"), [(5, 1), (120, 2)])
def test_em_agrees_with_scikit_learn(components, threads):
    samples = np.random.default_rng(0).normal(size=(9000, 4)).astype(np.float32)
    start = starting_mixture(samples, components, 1e-9)
    ours = next(islice(em_rounds(samples, start, 1e-9, threads), 3, None))
    theirs = GaussianMixture(
        components, covariance_type="diag", max_iter=4, tol=0, reg_covar=0,
        weights_init=start.weights, means_init=start.means, precisions_init=1 / start.variances,
    ).fit(samples.astype(float))  # fmt: skip
    np.testing.assert_allclose(ours.means, theirs.means_, atol=5e-3)
    np.testing.assert_allclose(ours.variances, theirs.covariances_, rtol=1e-2)
    np.testing.assert_allclose(ours.weights, theirs.weights_, atol=1e-3)


def test_likelihoods_agree_with_scipy():
    random = np.random.default_rng(0)
    mixtures, points = [random_mixture(random, 4) for _ in range(3)], random.normal(size=(50, 3))
    ours = mean_log_likelihoods(points, np.stack([one.coefficients for one in mixtures], axis=2))
    naive = [logsumexp(log_densities(points, one), 1, one.weights).mean() for one in mixtures]
    np.testing.assert_allclose(ours, naive, rtol=1e-5)


def test_a_round_of_hierarchical_em_agrees_with_the_formulas():
    random = np.random.default_rng(1)
    parent, children = random_mixture(random, 3), random_mixture(random, 20)
    samples = 30 * children.weights
    traces = (children.variances[:, None] / parent.variances).sum(axis=2)
    odds = samples[:, None] * (log_densities(children.means, parent) - traces / 2)
    shares = softmax(odds + np.log(parent.weights), axis=1) * children.weights[:, None]
    ours = hierarchy.hierarchical_round(parent, children, samples, 0)
    for k in range(3):
        mean = np.average(children.means, 0, shares[:, k])
        variance = np.average(children.variances + (children.means - mean) ** 2, 0, shares[:, k])
        np.testing.assert_allclose([ours.means[k], ours.variances[k]], [mean, variance], atol=1e-4)
        assert ours.weights[k] == pytest.approx(shares[:, k].sum(), abs=1e-4)


@pytest.mark.parametrize("levels", [2, 3])
def test_hierarchical_em_recovers_a_known_mixture(levels):
    random, centres = np.random.default_rng(0), np.array([[-4.0, 0], [4, 1]])
    photos = [
        Mixture(
            np.array([0.25, 0.75]), centres + random.normal(0, 0.6, (2, 2)), np.full((2, 2), 0.64)
        )
        for _ in range(600)
    ]
    found = hierarchy.summarise(photos, 2, levels, 1e-6)
    order = np.argsort(found.means[:, 0])
    np.testing.assert_allclose(found.means[order], centres, atol=0.1)
    np.testing.assert_allclose(found.variances, 1, atol=0.1)
    np.testing.assert_allclose(found.weights[order], [0.25, 0.75], atol=0.01)


@pytest.mark.parametrize("shape", [(12, 40), (40, 12)])
def test_principal_axes_agree_with_scikit_learn(shape):
    samples = np.random.default_rng(0).normal(size=shape)
    ours = principal_axes(samples - samples.mean(axis=0), 5)
    np.testing.assert_allclose(
        np.abs(ours @ PCA(5).fit(samples).components_.T), np.eye(5), atol=1e-6
    )
