import numpy as np
import pytest

from engine.features.neural.preparing import Trial, best_bits


@pytest.mark.parametrize(
    ("eight", "seven", "chosen"),
    [
        ((0.992, 1.1), (0.990, 1.0), 8),  # as quick, and more exact
        ((0.985, 1.0), (0.990, 1.0), 7),  # sums saturate
        ((0.5, 1.0), (0.97, 1.0), 32),  # integers are broken
        ((0.992, 3.0), (0.990, 3.0), 32),  # or slow
    ],
)
def test_weights_are_chosen_by_their_cosine_and_time(eight, seven, chosen):
    measured = {8: eight, 7: seven, 32: (1, 2.0)}
    trials = {bits: Trial(np.array([[cosine]]), time) for bits, (cosine, time) in measured.items()}
    assert best_bits(trials) == chosen
