"""Train, test, and measure as the papers do."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from engine.annotation import metrics
from engine.annotation.annotator import Annotator
from engine.annotation.densities import Scbl
from engine.annotation.msc import Knn, Msc
from engine.common.arrays import Bools, Floats
from engine.common.errors import UsageError
from engine.common.progress import Stage, Task, finish
from engine.media.decode import decode, thumbnail_jpeg
from engine.media.report import Figure, MethodReport
from engine.records.recipe import Recipe
from engine.text.keywords import distinct
from engine.workflows.training import sources
from engine.workflows.training.extraction import Extraction, computed
from engine.workflows.training.sources import Example
from engine.workflows.training.train import Training

_EXAMPLES, _PARTS_SHOWN = 6, 4


@dataclass(frozen=True)
class Evaluation:
    report: MethodReport
    paths: list[Path]
    words: list[str]
    scores: Floats

    def score_lines(self) -> str:
        records = (
            {"path": str(path), "scores": dict(zip(self.words, row.tolist(), strict=True))}
            for path, row in zip(self.paths, self.scores, strict=True)
        )
        return "".join(json.dumps(record) + "\n" for record in records)


def evaluate(
    recipe: Recipe, train: Sequence[Example], test: Sequence[Example], extraction: Extraction
) -> Task[Evaluation]:
    if not any(example.keywords for example in test):
        raise UsageError("No test photo has a keyword, so there is nothing to measure.")
    training = yield from Training.prepare(recipe, train, extraction)
    annotator = yield from training.fit()
    unlabelled = [replace(example, keywords=()) for example in test]
    extra: dict[str, float] = {}
    if isinstance(annotator, Scbl):
        by_category = yield from _category_scores(training, annotator, unlabelled)
        scores, extra = (
            annotator.word_scores(by_category),
            _categories(training, annotator, by_category, test),
        )
    else:
        scores = yield from training.scores(annotator, unlabelled)

    # A test word that training never saw counts against the model.
    seen = training.words
    words = distinct([*seen, *sources.vocabulary([one.keywords for one in test])])
    truth = sources.label_matrix([example.keywords for example in test], words)
    unseen = ((0, 0), (0, len(words) - len(seen)))

    def chosen(length: int) -> Bools:
        top = metrics.annotation(scores, length)
        return np.pad(top & (scores > 0) if isinstance(annotator, Scbl) else top, unseen)

    per_length = {n: metrics.PerWord.of(chosen(n), truth) for n in range(2, 11)}
    five = per_length[metrics.LENGTH]
    report = MethodReport(
        str(recipe),
        metrics.measures(np.pad(scores, unseen), chosen(metrics.LENGTH), truth) | extra,
        [(n, one.means()["recall"], one.means()["precision"]) for n, one in per_length.items()],
        [
            (words[column], int(truth[:, column].sum()), float(precision), float(recall))
            for column, precision, recall in zip(
                five.columns, five.precision, five.recall, strict=True
            )
        ],
        [
            _example(training, annotator, test[row], scores[row])
            for row in np.unique(np.linspace(0, len(test) - 1, _EXAMPLES).astype(int))
        ],
    )
    return Evaluation(report, [example.path for example in test], seen, scores)


def _category_scores(training: Training, annotator: Scbl, test: Sequence[Example]) -> Task[Floats]:
    def score(example: Example) -> Floats:
        bag = computed(training.extractor, training.extractor.side, example)
        return np.asarray(annotator.category_scores(bag[None])[0])

    return training.extraction.each(test, score, Stage.SCORING)


def _categories(
    training: Training, annotator: Scbl, by_category: Floats, test: Sequence[Example]
) -> dict[str, float]:
    """A test photo's category is the training folder that it is in, or else one of that name."""
    index: dict[object, int] = {f.name: n for n, f in enumerate(training.folders)}
    index |= {folder: number for number, folder in enumerate(training.folders)}
    true = np.array([index.get(e.path.parent, index.get(e.path.parent.name, -1)) for e in test])
    wanted = annotator.words[true] & (true >= 0)[:, None]
    measures = metrics.top_accuracies(by_category, true)
    for name, threshold in (("category_coverage", False), ("category_coverage_threshold", True)):
        given = replace(annotator, threshold=threshold).word_scores(by_category) > 0
        measures[name] = metrics.coverage(given, wanted)
    return measures


def _example(
    training: Training, annotator: Annotator, test: Example, scores: Floats
) -> list[Figure]:
    """As in the MSC paper's Figure 1."""
    given = ", ".join(
        training.words[n] for n in np.argsort(-scores, kind="stable")[: metrics.LENGTH]
    )
    figures = [_figure(test, f"Given: {given}. True: {', '.join(test.keywords)}.")]
    if isinstance(annotator, Msc | Knn):
        features = finish(training.extraction.features([test], training.extractor))
        weights = annotator.weights(features).toarray()[0]
        for row in np.argsort(-weights)[: min(_PARTS_SHOWN, np.sum(weights > 0))]:
            part = training.examples[row]
            figures.append(_figure(part, f"{weights[row]:+.2f} × {', '.join(part.keywords)}"))
    return figures


def _figure(example: Example, caption: str) -> Figure:
    return Figure(thumbnail_jpeg(decode(example.path, 128)), caption)
