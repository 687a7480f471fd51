"""The l1 solver and the mixture fitting beside scikit-learn's, on Corel5k, in one run."""

import time
import warnings
from itertools import islice

import numpy as np
from sklearn import linear_model
from sklearn.mixture import GaussianMixture
from threadpoolctl import threadpool_limits

from benchmarks import data
from engine.annotation import msc
from engine.cli.output import watch
from engine.common.parallel import usable_cores
from engine.features.classic import patches
from engine.media.decode import decode
from engine.numerics.mixture import em_rounds, starting_mixture
from engine.records.recipe import Recipe
from engine.workflows.training import sources
from engine.workflows.training.train import Training

_THEIR_QUERIES = 30
_ROUNDS = 4


def lasso() -> None:
    train, test = (
        watch(sources.from_label_file(data.COREL / f"{n}.tsv")) for n in ("train", "test")
    )
    with data.extraction() as extraction:
        training = watch(Training.prepare(Recipe.of("msc", "classic"), train, extraction))
        features = watch(extraction.features(test, training.extractor))
    annotator = msc.fit(training.recipe, training.features, training.labels)
    queries = annotator.embedded(features)

    start = time.perf_counter()
    solver = annotator.lasso
    ours = solver.code(queries).toarray()[:_THEIR_QUERIES]
    our_time = (time.perf_counter() - start) / len(queries)

    some = queries[:_THEIR_QUERIES]
    atoms = np.vstack([annotator.atoms, np.eye(queries.shape[1], dtype=np.float32)])
    model = linear_model.Lasso(solver.penalty / atoms.shape[1], fit_intercept=False, copy_X=False)
    start = time.perf_counter()
    theirs = model.fit(atoms.T, some.T).coef_
    their_time = (time.perf_counter() - start) / len(some)

    def objective(codes: np.ndarray) -> float:
        return (
            np.sum((some - codes @ atoms) ** 2) / 2 + solver.penalty * np.abs(codes).sum()
        ) / len(some)

    print(
        f"l1 over {len(atoms)} atoms: {1000 * our_time:.1f} ms a photo, "
        f"objective {objective(ours):.6f};"
        f" scikit-learn {1000 * their_time:.1f} ms, {objective(theirs):.6f}:"
        f" {their_time / our_time:.1f} times as fast"
    )


def mixture() -> None:
    paths = sorted(data.COREL.glob("*/*.jpeg"))[::200]
    bags = np.vstack([patches.pyramid(decode(path, 128), keep_dc=True) for path in paths])
    samples = np.ascontiguousarray(
        bags.reshape(len(bags), 3, -1).transpose(0, 2, 1).reshape(len(bags), -1)[:, :40]
    )
    first = starting_mixture(samples, 1024, 1e-6)

    start = time.perf_counter()
    with threadpool_limits(1):
        next(islice(em_rounds(samples, first, 1e-6, usable_cores()), _ROUNDS, None))
    our_time = time.perf_counter() - start

    model = GaussianMixture(
        1024, covariance_type="diag", max_iter=_ROUNDS, tol=0, reg_covar=1e-4,
        init_params="random_from_data",
        means_init=first.means, precisions_init=1 / first.variances, weights_init=first.weights,
    )  # fmt: skip
    start = time.perf_counter()
    with warnings.catch_warnings(action="ignore"):
        model.fit(samples)  # ends with one more E-step, hence our extra round
    their_time = time.perf_counter() - start
    print(
        f"EM on {len(samples)} patches, 1024 components: {our_time:.1f} s; "
        f"scikit-learn {their_time:.1f} s: {their_time / our_time:.1f} times as fast"
    )


if __name__ == "__main__":
    lasso()
    mixture()
