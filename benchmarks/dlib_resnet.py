"""dlib's face ResNet (Davis King, CC0) as an ONNX graph, read from its file without dlib."""

import re
from collections.abc import Iterator

import numpy as np

from engine.common.arrays import Floats
from engine.features.neural.graph import Graph

SIZE = 150
_PIXEL_MEAN = np.array([122.782, 117.001, 104.298], np.float32).reshape(1, 3, 1, 1)
# Channels, whether the first block halves the picture, and blocks: dlib's dnn_face_recognition_ex.
_LEVELS = ((32, False, 3), (64, True, 4), (128, True, 3), (256, True, 3), (256, True, 1))
_LAYER = re.compile(rb"\x01(?:\x05con_4|\x07affine_|\x04fc_2)")


class Resnet:
    """Takes RGB bytes as floats. `output` names the value of its 128 numbers in `graph`."""

    def __init__(self, serialised: bytes) -> None:
        self.graph = Graph(lambda _: np.empty(0))
        self._parameters = _parameters(serialised)
        op = self.graph.op
        value = op("Div", op("Sub", "input", _PIXEL_MEAN), np.float32(256))
        value = op("Relu", self._convolve(value, 3, 32, kernel=7, stride=2))
        value = op("MaxPool", value, kernel_shape=[3, 3], strides=[2, 2])
        self._channels, self._side = 32, 35
        for channels, halves, blocks in _LEVELS:
            for block in range(blocks):
                value = self._block(value, channels, halves and block == 0)
        pooled = op("Flatten", op("GlobalAveragePool", value))
        self.output = op("MatMul", pooled, next(self._parameters).reshape(self._channels, -1))

    def to_bytes(self) -> bytes:
        return self.graph.finish([1, 3, SIZE, SIZE], self.output)

    def _block(self, value: str, channels: int, halves: bool) -> str:
        op = self.graph.op
        hidden = self._convolve(value, self._channels, channels, stride=1 + halves)
        change = self._convolve(op("Relu", hidden), channels, channels)
        if halves:  # dlib adds tensors of different shapes by padding them with zeros
            short = self._side // 2 - (self._side - 1) // 2
            value = op("AveragePool", value, kernel_shape=[2, 2], strides=[2, 2])
            value = op("Pad", value, [0] * 5 + [channels - self._channels, 0, 0])
            change = op("Pad", change, [0] * 6 + [short, short])
            self._channels, self._side = channels, self._side // 2
        return op("Relu", op("Add", value, change))

    def _convolve(
        self, value: str, inputs: int, outputs: int, kernel: int = 3, stride: int = 1
    ) -> str:
        """A convolution, with the affine layer that follows it folded in."""
        weights, biases = np.split(next(self._parameters), [-outputs])
        gains, shifts = next(self._parameters).reshape(2, outputs)
        kernels = (weights.reshape(outputs, -1) * gains[:, None]).reshape(
            -1, inputs, kernel, kernel
        )
        pads = [kernel // 2 if stride == 1 else 0] * 4
        bias = biases * gains + shifts
        return self.graph.op("Conv", value, kernels, bias, strides=[stride] * 2, pads=pads)


def _parameters(serialised: bytes) -> Iterator[Floats]:
    """Each layer's tensor. dlib writes an integer as a count of bytes, and then those bytes."""
    position = 0
    while layer := _LAYER.search(serialised, position):
        position, integers = layer.end(), []
        for _ in range(7 if layer[0].endswith(b"fc_2") else 5):  # the last four are the shape
            start, position = position + 1, position + 1 + (serialised[position] & 0x0F)
            integers.append(int.from_bytes(serialised[start:position], "little"))
        tensor = np.frombuffer(serialised, "<f4", int(np.prod(integers[-4:])), position)
        position += tensor.nbytes
        yield tensor
