import sys

import pytest

from engine.features.network import Network, RuntimeUnavailableError


def test_a_runtime_that_does_not_load_names_the_cure(monkeypatch):
    monkeypatch.setitem(sys.modules, "onnxruntime", None)
    with pytest.raises(RuntimeUnavailableError, match=r"Visual C\+\+"):
        Network(b"")
