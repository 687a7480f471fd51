"""SigLIP 2's image and text towers as ONNX graphs, each for one input at a time.

One at a time keeps a photo's vector independent of its neighbours, whose activations would
otherwise share its integer scale.
"""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from safetensors import safe_open

from engine.common.arrays import Floats
from engine.features.neural.encoder import ENCODER
from engine.features.neural.graph import HEADS, WIDTH, Graph
from engine.features.neural.merging import Merger

_HEAD_SIZE = WIDTH // HEADS
_OUTLIER_LAYERS = {5, 9, 10, 11}  # their second MLP product sees activations of up to 1,700
_MERGING_LAYERS, _MERGED = range(3, 8), 16  # earlier or more costs quality; later saves little


def image_tower(weights: Path, bits: int, *, merging: bool = False) -> bytes:
    """Patches to two outputs: the vector of the whole picture, and those of its regions."""
    graph = _graph(weights, "vision_model", bits)
    kernel, bias = graph.layer("embeddings.patch_embedding")
    positions = graph.weight("embeddings.position_embedding.weight")
    tokens = graph.exact("input", kernel.reshape(WIDTH, -1), bias + positions)
    merger = Merger(graph, _patches_by_region())
    for layer in range(ENCODER.layers):
        name = f"encoder.layers.{layer}"
        tokens, keys = graph.attention_block(tokens, name, merger.bias)
        if merging and layer in _MERGING_LAYERS:
            tokens = merger.merge(tokens, keys, _MERGED)
        tokens = graph.mlp_block(tokens, name, outliers=layer in _OUTLIER_LAYERS)
    tokens = graph.norm(tokens, "post_layernorm")
    whole = _pool_whole(graph, tokens, merger.bias)
    regions = _pool_regions(graph, tokens, merger.patches_by_region)
    return graph.finish([ENCODER.patches, 3 * ENCODER.patch**2], whole, regions)


def text_tower(weights: Path, bits: int = 32) -> bytes:
    """Rows of the token table to a vector."""
    graph = _graph(weights, "text_model", bits)
    tokens = graph.op("Add", "input", graph.weight("embeddings.position_embedding.weight"))
    for layer in range(ENCODER.layers):
        tokens, _ = graph.attention_block(tokens, f"encoder.layers.{layer}")
        if layer == ENCODER.layers - 1:  # only the last token is read
            tokens = graph.op("Gather", tokens, [ENCODER.text_length - 1])
        tokens = graph.mlp_block(tokens, f"encoder.layers.{layer}", outliers=True)
    vector = graph.exact(graph.norm(tokens, "final_layer_norm"), *graph.layer("head"))
    return graph.finish([ENCODER.text_length, WIDTH], vector)


def _graph(weights: Path, tower: str, bits: int) -> Graph:
    def weight(name: str) -> Floats:
        with safe_open(weights, "numpy") as file:  # reopened so that read pages are let go
            return np.asarray(file.get_tensor(f"{tower}.{name}"), np.float32)

    return Graph(weight, bits)


def _patches_by_region() -> Floats:
    """(patches, regions): 1 where a patch lies in a region. Both are counted row by row."""
    across = ENCODER.patches_across
    band = np.arange(across) * ENCODER.grid // across
    return np.asarray(
        np.eye(ENCODER.regions, dtype=np.float32)[(band[:, None] * ENCODER.grid + band).ravel()]
    )


def _probes(graph: Graph) -> Floats:
    """(heads, WIDTH): the head's one learned query, folded into its key weights."""
    wq, wk, _ = np.split(graph.weight("head.attention.in_proj_weight"), 3)
    bq, _, _ = np.split(graph.weight("head.attention.in_proj_bias"), 3)
    query = (wq @ graph.weight("head.probe").ravel() + bq) / np.float32(np.sqrt(_HEAD_SIZE))
    keys = wk.reshape(HEADS, _HEAD_SIZE, WIDTH)
    return np.asarray(np.einsum("hs,hsw->hw", query.reshape(HEADS, _HEAD_SIZE), keys))


def _value_layer(graph: Graph) -> tuple[Floats, Floats]:
    weight, bias = (graph.weight(f"head.attention.in_proj_{part}") for part in ("weight", "bias"))
    return weight[2 * WIDTH :], bias[2 * WIDTH :]


def _pool_whole(graph: Graph, tokens: str, bias: str | None) -> str:
    """The query attends to all tokens, in floats.

    The value weights are applied after the averaging: the same result for a hundredth of the
    arithmetic.
    """
    weight, offset = _value_layer(graph)
    logits = graph.op("Gemm", _probes(graph), tokens, *([bias] if bias else []), transB=1)
    means = graph.op("MatMul", graph.op("Softmax", logits), tokens)
    per_head = weight.reshape(HEADS, _HEAD_SIZE, WIDTH).transpose(0, 2, 1)
    values = graph.op("MatMul", graph.op("Reshape", means, [HEADS, 1, WIDTH]), per_head)
    values = graph.op("Add", graph.op("Reshape", values, [1, WIDTH]), offset)
    return _finish_head(graph, values, graph.exact)


def _pool_regions(graph: Graph, tokens: str, patches_by_region: str | Floats) -> str:
    """The same query attends to one region at a time, which puts a region among the words too.

    A token draws attention in proportion to its patches in the region: none gives a logit of
    minus infinity. In floats, the 49 rows would cost a tenth of the whole tower.
    """
    op = graph.op
    logits = op("Reshape", op("Gemm", _probes(graph), tokens, transB=1), [HEADS, 1, -1])
    attention = op("Softmax", op("Add", logits, op("Log", op("Transpose", patches_by_region))))
    values = op("Reshape", graph.linear(tokens, *_value_layer(graph)), [0, HEADS, -1])
    mixed = op("MatMul", attention, op("Transpose", values, perm=[1, 0, 2]))
    mixed = op("Reshape", op("Transpose", mixed, perm=[1, 0, 2]), [0, WIDTH])
    return _finish_head(graph, mixed, graph.linear)


def _finish_head(graph: Graph, mixed: str, linear: Callable[[str, Floats, Floats], str]) -> str:
    pooled = linear(mixed, *graph.layer("head.attention.out_proj"))
    hidden = linear(graph.norm(pooled, "head.layernorm"), *graph.layer("head.mlp.fc1"))
    return graph.op("Add", pooled, linear(graph.gelu(hidden), *graph.layer("head.mlp.fc2")))
