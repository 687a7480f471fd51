import subprocess
import sys

from tests.helpers import ROOT


def test_the_engine_loads_no_heavy_library_until_it_is_used():
    code = "import sys, engine.cli.commands; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "engine.workflows.learning.learner" in loaded
    assert not {"scipy", "sklearn", "onnx", "onnxruntime", "av", "huggingface_hub"} & set(loaded)
