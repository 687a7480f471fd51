"""The l1 solver for codes of few atoms; `splitting.py` has one for codes of many.

It minimises `|query - code @ atoms|^2 / 2 + penalty * |code|_1`, equation (10) of the MSC paper.
Each round improves a code on a working set: the atoms in use and those most correlated with the
residual. It ends when no atom outside the set would help.
"""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints, Sparse
from engine.common.late import scipy

_RIDGE = 1e-4  # keeps copies of one atom solvable, and shares their weight evenly
_TOLERANCE = 1e-4
_BLOCK_ENTRIES = 1 << 22


@dataclass(frozen=True)
class Lasso:
    atoms: Floats  # (atoms, dimensions), of about unit length
    penalty: float
    signed: bool = False
    step: int = 32  # how many atoms may join the working set in a round
    rounds: int = 50
    gram: Floats | None = None  # atoms @ atoms.T, worth having for many queries on few atoms

    def code(self, queries: Floats, barred: Ints | None = None) -> Sparse:
        """(queries, atoms). `barred` gives for each query an atom that it may not use, or -1."""
        barred = np.full(len(queries), -1) if barred is None else barred
        size = max(1, _BLOCK_ENTRIES // max(1, len(self.atoms)))
        blocks = [
            self._code_block(queries[start : start + size], barred[start : start + size])
            for start in range(0, max(1, len(queries)), size)
        ]
        return scipy.sparse.vstack(blocks, format="csr")

    def _code_block(self, queries: Floats, barred: Ints) -> Sparse:
        used: list[Ints] = [np.empty(0, np.int64)] * len(queries)
        weights: list[Floats] = [np.empty(0, np.float32)] * len(queries)
        similarities = queries @ self.atoms.T
        correlations, open_rows = similarities.copy(), list(range(len(queries)))
        for _ in range(self.rounds):
            still_open = []
            for row, correlation in zip(open_rows, correlations, strict=True):
                correlation[used[row]] = 0
                if barred[row] >= 0:
                    correlation[barred[row]] = 0
                joining = self._most_helpful(correlation)
                if len(joining):
                    working = np.concatenate([used[row], joining])
                    signs = np.sign(np.concatenate([weights[row], correlation[joining]]))
                    before = np.abs(weights[row])
                    solved = self._improve(working, signs, similarities[row, working], before)
                    used[row], weights[row] = working[solved != 0], solved[solved != 0]
                    still_open.append(row)
            open_rows = still_open
            if not open_rows:
                break
            codes = self._sparse([used[r] for r in open_rows], [weights[r] for r in open_rows])
            correlations = (queries[open_rows] - codes @ self.atoms) @ self.atoms.T
        return self._sparse(used, weights)

    def _most_helpful(self, correlation: Floats) -> Ints:
        pull = np.abs(correlation) if self.signed else correlation
        helpful = np.flatnonzero(pull > self.penalty + _TOLERANCE)
        if len(helpful) <= self.step:
            return helpful
        return helpful[np.argpartition(-pull[helpful], self.step)[: self.step]]

    def _improve(
        self, working: Ints, signs: Floats, similarities: Floats, before: Floats
    ) -> Floats:
        if self.gram is None:
            chosen = self.atoms[working]
            gram: Floats = chosen @ chosen.T
        else:
            gram = self.gram.ravel().take(working[:, None] * len(self.gram) + working)
        if self.signed:
            gram *= signs
            gram *= signs[:, None]
        gains = signs * similarities - self.penalty
        code = _drop_negatives(gram, gains)
        # At a solution over its own atoms, a code lowers the objective by half of `gains @ code`.
        if gains @ code <= gains[: len(before)] @ before + 1e-8:
            code = nonnegative_code(gram, signs * similarities, self.penalty)
        return signs * code

    def _sparse(self, used: list[Ints], weights: list[Floats]) -> Sparse:
        return sparse_rows(used, weights, len(self.atoms))


def _drop_negatives(gram: Floats, gains: Floats) -> Floats:
    """Solve, drop every atom that came out negative, and repeat: quick, and seldom no better."""
    kept, code = np.arange(len(gram)), np.zeros(len(gram), np.float32)
    gram = gram + np.eye(len(gram), dtype=np.float32) * np.float32(_RIDGE)
    while len(kept):
        _, solved, failed = scipy.linalg.lapack.sposv(gram.T, gains[kept])
        positive = solved > 0
        if failed or positive.all():
            code[kept] = 0 if failed else solved
            break
        kept, gram = kept[positive], gram[positive][:, positive]
    return code


def nonnegative_code(gram: Floats, similarities: Floats, penalty: float) -> Floats:
    """The exact code of one query over a few atoms, from their products with each other and it.

    With gram = R'R the objective is `|R a - R'^-1 (similarities - penalty)|^2 / 2` plus a constant,
    which is non-negative least squares.
    """
    if not len(gram):
        return np.empty(0, np.float32)
    matrix = gram.astype(np.float64)
    matrix.flat[:: len(matrix) + 1] += _RIDGE
    factor, _ = scipy.linalg.lapack.dpotrf(matrix, overwrite_a=True)
    target, _ = scipy.linalg.lapack.dtrtrs(factor, similarities - penalty, trans=1)
    code: Floats = scipy.optimize.nnls(factor, target, maxiter=30 * len(matrix))[0].astype(
        np.float32
    )
    return code


def sparse_rows(columns: list[Ints], values: list[Floats], width: int) -> Sparse:
    starts = np.cumsum([0, *map(len, columns)])
    indices = np.concatenate([np.empty(0, np.int32), *columns], dtype=np.int32)
    data = np.concatenate([np.empty(0, np.float32), *values], dtype=np.float32)
    return scipy.sparse.csr_array((data, indices, starts), shape=(len(columns), width))
