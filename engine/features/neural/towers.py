"""SigLIP 2's image and text towers as ONNX graphs, each for one input at a time.

One at a time keeps a photo's vector independent of its neighbours, whose activations would
otherwise share its integer scale.
"""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from engine.common.arrays import Floats
from engine.features.neural.graph import HEADS, LAYERS, WIDTH, Graph
from engine.features.neural.merging import Merger
from engine.features.neural.runtime import PATCH, PATCHES, TEXT_LENGTH

_OUTLIER_LAYERS = {5, 9, 10, 11}  # their second MLP product sees activations of up to 1,700
_MERGING_LAYERS, _MERGED = range(3, 8), 16  # earlier, later or more costs too much quality


def image_tower(weights: Path, bits: int, *, merging: bool = False) -> bytes:
    """Patches to a vector."""
    graph = _graph(weights, "vision_model", bits)
    kernel, bias = graph.layer("embeddings.patch_embedding")
    positions = graph.weight("embeddings.position_embedding.weight")
    tokens = graph.exact("input", kernel.reshape(WIDTH, -1), bias + positions)
    merger = Merger(graph, PATCHES)
    for layer in range(LAYERS):
        name = f"encoder.layers.{layer}"
        tokens, keys = graph.attention_block(tokens, name, merger.bias)
        if merging and layer in _MERGING_LAYERS:
            tokens = merger.merge(tokens, keys, _MERGED)
        tokens = graph.mlp_block(tokens, name, outliers=layer in _OUTLIER_LAYERS)
    pooled = _pool(graph, graph.norm(tokens, "post_layernorm"), merger.bias)
    return graph.finish([PATCHES, 3 * PATCH * PATCH], pooled)


def text_tower(weights: Path) -> bytes:
    """Rows of the token table to a vector."""
    graph = _graph(weights, "text_model", 32)
    tokens = graph.op("Add", "input", graph.weight("embeddings.position_embedding.weight"))
    for layer in range(LAYERS):
        tokens, _ = graph.attention_block(tokens, f"encoder.layers.{layer}")
        if layer == LAYERS - 1:  # only the last token is read
            tokens = graph.op("Gather", tokens, [TEXT_LENGTH - 1])
        tokens = graph.mlp_block(tokens, f"encoder.layers.{layer}")
    vector = graph.exact(graph.norm(tokens, "final_layer_norm"), *graph.layer("head"))
    return graph.finish([TEXT_LENGTH, WIDTH], vector)


def _graph(weights: Path, tower: str, bits: int) -> Graph:
    def weight(name: str) -> Floats:
        with safe_open(weights, "numpy") as file:  # reopened so that read pages are let go
            return np.asarray(file.get_tensor(f"{tower}.{name}"), np.float32)

    return Graph(weight, bits)


def _pool(graph: Graph, tokens: str, bias: str | None) -> str:
    """One learned query attends to the tokens, in floats.

    As the query is fixed, it is folded into the key weights, and the value weights are applied
    after the averaging: the same result for a hundredth of the arithmetic.
    """
    size = WIDTH // HEADS
    wq, wk, wv = np.split(graph.weight("head.attention.in_proj_weight"), 3)
    bq, _, bv = np.split(graph.weight("head.attention.in_proj_bias"), 3)
    query = (wq @ graph.weight("head.probe").ravel() + bq) / np.float32(np.sqrt(size))
    probes = np.einsum("hs,hsw->hw", query.reshape(HEADS, size), wk.reshape(HEADS, size, WIDTH))
    logits = graph.op("Gemm", probes, tokens, *([bias] if bias else []), transB=1)
    means = graph.op("MatMul", graph.op("Softmax", logits), tokens)
    per_head = wv.reshape(HEADS, size, WIDTH).transpose(0, 2, 1)
    values = graph.op("MatMul", graph.op("Reshape", means, [HEADS, 1, WIDTH]), per_head)
    values = graph.op("Add", graph.op("Reshape", values, [1, WIDTH]), bv)
    pooled = graph.exact(values, *graph.layer("head.attention.out_proj"))
    hidden = graph.exact(graph.norm(pooled, "head.layernorm"), *graph.layer("head.mlp.fc1"))
    return graph.op("Add", pooled, graph.exact(graph.gelu(hidden), *graph.layer("head.mlp.fc2")))
