import numpy as np
import pytest
from scipy import special

from engine.numerics import logistic

LOGITS = np.array([-1e4, -80, -20, -1, 0, 0.3, 20, 1e4], np.float32)


@pytest.mark.parametrize("name", ["expit", "log_expit", "softmax", "logit"])
def test_it_agrees_with_scipy(name):
    values = np.array([0, 1e-9, 0.5, 0.9, 1], np.float32) if name == "logit" else LOGITS
    found = getattr(logistic, name)(values)
    assert found.dtype == np.float32
    np.testing.assert_allclose(found, getattr(special, name)(values), rtol=1e-5, atol=1e-30)
