"""The one place where an ONNX session is opened."""

import os
from pathlib import Path
from typing import Any

from engine.common.arrays import Floats
from engine.common.errors import ModelUnavailableError, cause


class RuntimeUnavailableError(ModelUnavailableError):
    """ONNX Runtime itself does not load, through no fault of any model's files."""


class Network:
    """A graph with one input. Several threads may call it at once."""

    def __init__(self, graph: Path | bytes, threads: int = 1) -> None:
        """With one thread, a call runs on the calling thread alone."""
        runtime = _runtime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4  # failures come as exceptions
        options.enable_mem_pattern = False  # it would keep a plan for each size of picture
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = runtime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name
        self._outputs = [output.name for output in self._session.get_outputs()]

    def __call__(self, values: Floats) -> dict[str, Floats]:
        """The outputs by name, in the graph's order."""
        results = self._session.run(None, {self._input: values})
        return dict(zip(self._outputs, results, strict=True))


def _runtime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
    try:
        import onnxruntime
    except ImportError as error:
        raise RuntimeUnavailableError(
            f"ONNX Runtime, which runs the models, does not load: {cause(error).rstrip('.')}. "
            "On Windows, install Microsoft's Visual C++ Redistributable. "
            "Elsewhere, install Tagloom again."
        ) from error
    onnxruntime.disable_telemetry_events()  # Windows ignores the variable
    return onnxruntime
