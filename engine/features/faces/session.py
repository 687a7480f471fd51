"""An ONNX network that runs on the calling thread, and on several threads at once."""

import os
from pathlib import Path

from engine.common.arrays import Floats


class Network:
    def __init__(self, graph: Path | bytes) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # Windows ignores the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4  # failures come as exceptions
        options.enable_mem_pattern = False  # it would keep a plan for each size of picture
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        self._input = self._session.get_inputs()[0].name
        self._outputs = [output.name for output in self._session.get_outputs()]

    def __call__(self, pixels: Floats) -> dict[str, Floats]:
        results = self._session.run(None, {self._input: pixels})
        return dict(zip(self._outputs, results, strict=True))
