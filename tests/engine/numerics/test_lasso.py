import numpy as np
import pytest
from sklearn import linear_model

from engine.common.arrays import unit
from engine.numerics.lasso import Lasso
from engine.numerics.splitting import SignedLasso


def objective(code, query, atoms, penalty):
    return np.sum((query - code @ atoms) ** 2) / 2 + penalty * np.abs(code).sum()


@pytest.mark.parametrize("signed", [False, True])
@pytest.mark.parametrize("cached", [False, True])
def test_reaches_the_objective_of_scikit_learn(signed, cached):
    random = np.random.default_rng(0)
    atoms = unit(random.normal(size=(300, 40)) + 0.5).astype(np.float32)
    atoms[1] = atoms[0]
    queries = unit(random.normal(size=(8, 40)) + 0.3).astype(np.float32)
    gram = atoms @ atoms.T if cached else None
    codes = Lasso(atoms, 0.05, signed, step=8, gram=gram).code(queries).toarray()
    theirs = linear_model.Lasso(
        0.05 / 40, fit_intercept=False, positive=not signed, tol=1e-8, max_iter=50_000
    )
    for code, query in zip(codes, queries, strict=True):
        best = theirs.fit(atoms.T.astype(float), query).coef_
        assert objective(code, query, atoms, 0.05) == pytest.approx(
            objective(best, query, atoms, 0.05), abs=2e-5
        )
    assert (codes < 0).any() == signed


@pytest.mark.parametrize(("count", "dimensions"), [(300, 40), (20, 19), (3000, 30), (30, 200)])
def test_splitting_reaches_the_objective_of_scikit_learn(count, dimensions):
    random = np.random.default_rng(0)
    atoms = unit(random.normal(size=(count, dimensions)) + 0.5).astype(np.float32)
    atoms[1:5] = atoms[0]
    queries = unit(random.normal(size=(6, dimensions)) + 0.3).astype(np.float32)
    queries[:2] = atoms[0], np.zeros(dimensions)
    solver, with_noise = SignedLasso(atoms, 0.05), np.vstack([atoms, np.eye(dimensions)])
    theirs = linear_model.Lasso(0.05 / dimensions, fit_intercept=False, tol=1e-6, max_iter=50_000)
    for code, query in zip(solver.code(queries).toarray(), queries, strict=True):
        best = theirs.fit(with_noise.T, query).coef_
        assert objective(code, query, with_noise, 0.05) == pytest.approx(
            objective(best, query, with_noise, 0.05), abs=1e-4
        )
    assert solver.code(queries[:0]).shape == (0, count + dimensions)


def test_a_barred_atom_is_not_used():
    atoms = unit(np.random.default_rng(1).normal(size=(20, 10))).astype(np.float32)
    lasso = Lasso(atoms, 0.01, signed=True)
    assert np.all(lasso.code(atoms).diagonal() > 0.9)
    assert not lasso.code(atoms, barred=np.arange(20)).diagonal().any()


def test_a_zero_query_and_no_query_give_empty_codes():
    lasso = Lasso(np.eye(3, dtype=np.float32), 0.1)
    assert lasso.code(np.zeros((1, 3), np.float32)).nnz == 0
    assert lasso.code(np.zeros((0, 3), np.float32)).shape == (0, 3)
