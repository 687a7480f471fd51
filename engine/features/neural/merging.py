"""Bipartite token merging (Bolya et al. 2023): alike patches go through later layers as one."""

import numpy as np

from engine.common.arrays import Floats
from engine.features.neural.graph import HEADS, Graph


class Merger:
    """Follows how many patches each of a graph's tokens stands for, in all and in each region."""

    def __init__(self, graph: Graph, patches_by_region: Floats) -> None:
        self._graph, self._count = graph, len(patches_by_region)
        self._sizes: str | Floats = np.ones((self._count, 1), np.float32)
        self.patches_by_region: str | Floats = patches_by_region  # (tokens, regions)
        self.bias: str | None = None  # a token draws the attention of all that it stands for

    def merge(self, tokens: str, keys: str, merged: int) -> str:
        """Average the `merged` even tokens whose keys are most like an odd one's into that one."""
        op, even, odd = self._graph.op, np.arange(0, self._count, 2), np.arange(1, self._count, 2)
        key = op("ReduceMean", op("Reshape", keys, [0, HEADS, -1]), [1], keepdims=0)
        key = op("LpNormalization", key)
        prototype = op("Gemm", op("Gather", key, even), op("Gather", key, odd), transB=1)
        best = op("ReduceMax", prototype, [1], keepdims=0)
        _, order = self._graph.ops(2, "TopK", best, [len(even)])
        leaving, staying = self._graph.ops(2, "Split", order, [merged, len(even) - merged])
        partners = op("Gather", op("ArgMax", prototype, axis=1), leaving)

        def summed(values: str | Floats) -> str:
            evens, odds = op("Gather", values, even), op("Gather", values, odd)
            grown = op("ScatterND", odds, partners, op("Gather", evens, leaving), reduction="add")
            return op("Concat", op("Gather", evens, staying), grown, axis=0)

        totals = summed(op("Mul", tokens, self._sizes))
        self.patches_by_region = summed(self.patches_by_region)
        self._sizes, self._count = summed(self._sizes), self._count - merged
        self.bias = op("Reshape", op("Log", self._sizes), [-1])
        return op("Div", totals, self._sizes)
