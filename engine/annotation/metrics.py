"""The papers' measures. Every table is (test photos, words)."""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Bools, Floats, Ints
from engine.common.late import sklearn

LENGTH = 5
_BEST = 49


def annotation(scores: Floats, length: int = LENGTH) -> Bools:
    chosen = np.zeros(scores.shape, bool)
    np.put_along_axis(chosen, np.argsort(-scores, axis=1, kind="stable")[:, :length], True, axis=1)
    return chosen


@dataclass(frozen=True)
class PerWord:
    """For the words that some test photo has."""

    columns: Ints
    precision: Floats
    recall: Floats

    @classmethod
    def of(cls, chosen: Bools, truth: Bools) -> "PerWord":
        columns = np.flatnonzero(truth.any(axis=0))
        right, given, wanted = (
            table.sum(axis=0)[columns] for table in (chosen & truth, chosen, truth)
        )
        return cls(columns, right / np.maximum(given, 1), right / wanted)

    def means(self, words: Ints | Bools | slice = slice(None)) -> dict[str, float]:
        precision, recall = _mean(self.precision[words]), _mean(self.recall[words])
        return {"precision": precision, "recall": recall, "f1": float(_f1(precision, recall))}


def _mean(values: Floats) -> float:
    return float(values.mean()) if len(values) else 0.0


def _f1(precision: Floats | float, recall: Floats | float) -> Floats:
    return np.asarray(2 * precision * recall / np.maximum(precision + recall, 1e-12))


def _average_precisions(scores: Floats, truth: Bools, among: Bools, columns: Ints) -> Floats:
    found = ((truth[among[:, n], n], scores[among[:, n], n]) for n in columns)
    return np.array(
        [sklearn.metrics.average_precision_score(has, s) if has.any() else 0 for has, s in found]
    )


def measures(scores: Floats, chosen: Bools, truth: Bools) -> dict[str, float]:
    words = PerWord.of(chosen, truth)
    recalled = words.recall > 0
    best = np.argsort(-_f1(words.precision, words.recall), kind="stable")[:_BEST]
    # The papers rank only the photos that got the word, and average over the right ones among them.
    retrieval = _average_precisions(scores, truth, chosen, words.columns)
    return {
        **words.means(),
        "words": len(words.columns),
        "words_recalled": int(recalled.sum()),
        **{f"best49_{name}": value for name, value in words.means(best).items()},
        **{f"recalled_{name}": value for name, value in words.means(recalled).items()},
        "retrieval_map": _mean(retrieval),
        "recalled_retrieval_map": _mean(retrieval[recalled]),
        "map": _mean(_average_precisions(scores, truth, np.ones_like(truth), words.columns)),
        "coverage": coverage(chosen, truth),
    }


def coverage(chosen: Bools, truth: Bools) -> float:
    """The mean share of a photo's true words that it was given."""
    labelled = truth.any(axis=1)
    return _mean((chosen & truth).sum(axis=1)[labelled] / truth.sum(axis=1)[labelled])


def top_accuracies(category_scores: Floats, true_category: Ints) -> dict[str, float]:
    hits = np.argsort(-category_scores, axis=1, kind="stable") == true_category[:, None]
    return {f"top{r}_accuracy": float(hits[:, :r].any(axis=1).mean()) for r in range(1, 6)}
