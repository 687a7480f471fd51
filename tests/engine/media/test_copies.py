import numpy as np
import pytest
from scipy.ndimage import morphological_gradient

from engine.media.copies import spread_nearby


@pytest.mark.parametrize(
    ("shape", "side"), [((40, 31), 9), ((12, 12), 3), ((5, 3), 9), ((9, 20), 7)]
)
def test_the_spread_nearby_is_scipys(shape, side):
    levels = np.random.default_rng(side).random(shape, np.float32)
    assert np.array_equal(spread_nearby(levels, side), morphological_gradient(levels, side))
