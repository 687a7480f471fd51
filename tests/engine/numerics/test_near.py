import numpy as np
import pytest

from engine.common.arrays import unit
from engine.numerics.near import near_pairs


@pytest.mark.parametrize(("count", "share"), [(1, 1), (300, 1), (6000, 0.9)])
def test_it_finds_what_comparing_every_two_does(count, share):
    random = np.random.default_rng(0)
    originals = unit(random.normal(size=(count, 64)).astype(np.float32))
    vectors = unit(np.vstack([originals, originals[::3] + random.normal(0, 0.02, 64)]))
    naive = set(zip(*np.nonzero(np.triu(vectors @ vectors.T >= 0.9, 1)), strict=True))
    found = {tuple(sorted(pair)) for pair in near_pairs(vectors, unit, 0.9).T}
    assert found <= naive
    assert len(found) >= share * len(naive) > 0
