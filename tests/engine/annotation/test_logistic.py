import numpy as np
from scipy.optimize import minimize
from sklearn.linear_model import LogisticRegression

from engine.annotation.calibration import fit_logistic
from engine.numerics import kernel_logistic


def test_logistic_fit_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    terms = random.normal(size=(4000, 3)) * [1, 10, 0.1]
    truth = terms @ [1, -0.1, 5] + random.logistic(size=4000) > 0
    theirs = LogisticRegression(C=1e9, fit_intercept=False, tol=1e-9).fit(terms, truth).coef_[0]
    np.testing.assert_allclose(fit_logistic(terms, truth), theirs, rtol=1e-2)


def problem():
    random = np.random.default_rng(0)
    features = random.normal(0, 0.3, (40, 30))
    offsets, targets, weights = (
        random.normal(0, 4, 40),
        random.random(40).round(),
        random.random(40),
    )
    return [one.astype(np.float32) for one in (features, offsets, targets, weights)]


def naive_direction(features, offsets, targets, weights):
    def loss(direction):
        logits = offsets + features @ direction
        return direction @ direction / 2 + weights @ (np.logaddexp(0, logits) - targets * logits)

    return minimize(loss, np.zeros(features.shape[1])).x


def test_the_fit_over_the_examples_equals_the_fit_over_the_features():
    features, *rest = problem()
    fit = kernel_logistic.fit(features @ features.T, *rest)
    np.testing.assert_allclose(
        fit.coefficients @ features, naive_direction(features, *rest), atol=0.01
    )


def test_without_its_own_share_an_example_scores_as_if_it_were_left_out():
    features, *rest = parts = problem()
    kernel = features @ features.T
    fit = kernel_logistic.fit(kernel, *rest)
    worst = int(np.argmax(np.abs(fit.own_shares)))
    left_out = features[worst] @ naive_direction(*(np.delete(one, worst, 0) for one in parts))
    assert abs(fit.own_shares[worst]) > 1
    assert abs(kernel[worst] @ fit.coefficients - fit.own_shares[worst] - left_out) < 0.15
