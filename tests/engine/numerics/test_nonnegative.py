import numpy as np
from scipy.optimize import nnls

from engine.numerics.nonnegative import nonnegative_minima


def test_it_agrees_with_scipy_even_for_atoms_that_are_nearly_copies():
    random = np.random.default_rng(0)
    spread = np.logspace(-2, 1, 60)[:, None, None]
    atoms = random.normal(size=(60, 30, 1)) + spread * random.normal(size=(60, 30, 20))
    queries = atoms.mean(axis=2) + random.normal(size=(60, 30))
    found = nonnegative_minima(atoms.mT @ atoms, np.einsum("pda,pd->pa", atoms, queries))
    expected = [nnls(*problem)[0] for problem in zip(atoms, queries, strict=True)]
    np.testing.assert_allclose(found, expected, atol=1e-6)
