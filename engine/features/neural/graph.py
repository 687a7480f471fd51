"""A small builder of ONNX graphs, with the transformer parts that both towers share."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from engine.common.arrays import Floats
from engine.features.neural.encoder import ENCODER

WIDTH, HEADS = ENCODER.dimensions, ENCODER.heads
_MICROSOFT = "com.microsoft"


class Graph:
    """Values are known by name. An array given as an input becomes a constant."""

    def __init__(self, weight: Callable[[str], Floats], bits: int = 32) -> None:
        self.weight = weight
        self._bits = bits
        opsets = [helper.make_opsetid("", 18), helper.make_opsetid(_MICROSOFT, 1)]
        self._model = helper.make_model(onnx.GraphProto(), opset_imports=opsets, ir_version=9)
        self._count = 0

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        return self.ops(1, kind, *inputs, **attributes)[0]

    def ops(self, outputs: int, kind: str, *inputs: Any, **attributes: Any) -> list[str]:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        results = [self._name() for _ in range(outputs)]
        self._model.graph.node.append(helper.make_node(kind, names, results, **attributes))
        return results

    def finish(self, shape: Sequence[int], *outputs: str) -> bytes:
        """The serialised model, with one input called `input`."""
        graph = self._model.graph
        graph.name = "tower"
        graph.input.append(helper.make_tensor_value_info("input", onnx.TensorProto.FLOAT, shape))
        for output in outputs:
            graph.output.append(helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None))
        return bytes(self._model.SerializeToString())

    def layer(self, name: str) -> tuple[Floats, Floats]:
        return self.weight(f"{name}.weight"), self.weight(f"{name}.bias")

    def norm(self, tokens: str, name: str) -> str:
        return self.op("LayerNormalization", tokens, *self.layer(name), epsilon=1e-6)

    def exact(self, tokens: str, weight: Floats, bias: Floats) -> str:
        return self.op("Add", self.op("MatMul", tokens, weight.T), bias)

    def linear(self, tokens: str, weight: Floats, bias: Floats, *, outliers: bool = False) -> str:
        """In integers if the graph is, with a scale for each output channel.

        The activations share one scale. Where some tokens are hundreds of times larger than the
        rest (`outliers`), that would round the rest to zero, so each is scaled on its own first.
        """
        if self._bits == 32:
            return self.exact(tokens, weight, bias)
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / (2 ** (self._bits - 1) - 1)
        integers = np.rint(weight.T / scale).astype(np.int8)
        if not outliers:
            inputs = (tokens, integers, scale, "", bias)
            return self.op("DynamicQuantizeMatMul", *inputs, domain=_MICROSOFT)
        peak = self.op("ReduceMax", self.op("Abs", tokens), [-1])
        scaled = self.op("Div", tokens, peak)
        product = self.op("DynamicQuantizeMatMul", scaled, integers, scale, domain=_MICROSOFT)
        return self.op("Add", self.op("Mul", product, peak), bias)

    def gelu(self, tokens: str) -> str:
        return self.op("FastGelu", tokens, domain=_MICROSOFT)

    def attend(self, queries: str, keys: str, values: str, bias: str | None = None) -> str:
        """Each is (tokens, WIDTH); the queries are already divided by the root of a head's size."""
        q, k, v = (
            self.op("Transpose", self.op("Reshape", tokens, [0, HEADS, -1]), perm=order)
            for tokens, order in ((queries, [1, 0, 2]), (keys, [1, 2, 0]), (values, [1, 0, 2]))
        )
        logits = self.op("MatMul", q, k)
        if bias:
            logits = self.op("Add", logits, bias)
        mixed = self.op("MatMul", self.op("Softmax", logits), v)
        return self.op("Reshape", self.op("Transpose", mixed, perm=[1, 0, 2]), [0, WIDTH])

    def attention_block(self, tokens: str, name: str, bias: str | None = None) -> tuple[str, str]:
        """The tokens after self-attention, and the keys that it used."""
        q, k, v = (self.layer(f"{name}.self_attn.{part}_proj") for part in "qkv")
        root = np.float32(np.sqrt(WIDTH // HEADS))
        weight, offset = (np.concatenate([q[part] / root, k[part], v[part]]) for part in (0, 1))
        fused = self.linear(self.norm(tokens, f"{name}.layer_norm1"), weight, offset)
        queries, keys, values = self.ops(3, "Split", fused, axis=-1, num_outputs=3)
        mixed = self.attend(queries, keys, values, bias)
        change = self.linear(mixed, *self.layer(f"{name}.self_attn.out_proj"))
        return self.op("Add", tokens, change), keys

    def mlp_block(self, tokens: str, name: str, *, outliers: bool = False) -> str:
        normed = self.norm(tokens, f"{name}.layer_norm2")
        hidden = self.gelu(self.linear(normed, *self.layer(f"{name}.mlp.fc1")))
        change = self.linear(hidden, *self.layer(f"{name}.mlp.fc2"), outliers=outliers)
        return self.op("Add", tokens, change)

    def _constant(self, value: Any) -> str:
        name = self._name()
        array = np.asarray(value, np.int64) if isinstance(value, list) else np.asarray(value)
        self._model.graph.initializer.append(numpy_helper.from_array(array, name))
        return name

    def _name(self) -> str:
        self._count += 1
        return f"v{self._count}"
