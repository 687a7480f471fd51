"""Choose the departures from the papers, by cross-validation on Corel5k's training photos."""

import argparse
from collections import defaultdict
from dataclasses import replace

import numpy as np

from benchmarks import data
from engine.annotation import metrics
from engine.cli.output import watch
from engine.records.recipe import Recipe
from engine.workflows.training import sources
from engine.workflows.training.train import Training

_FOLDS = 9  # each is then as large as the test set


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", choices=["classic", "neural"])
    parser.add_argument("--keep-dc", action=argparse.BooleanOptionalAction)
    parser.add_argument("--softness", type=float)
    parser.add_argument("--penalty", type=float, nargs="+", default=[0.02, 0.03, 0.05])
    parser.add_argument("--rarity", type=float, nargs="+", default=[0.15, 0.2, 0.3])
    chosen = parser.parse_args()
    recipe = Recipe.of("msc", chosen.features, keep_dc=chosen.keep_dc, softness=chosen.softness)
    examples = watch(sources.from_label_file(data.COREL / "train.tsv"))
    with data.extraction() as extraction:
        training = watch(Training.prepare(recipe, examples, extraction))
    features, labels = training.features, training.labels

    f1s = defaultdict[tuple[float, float], list[float]](list)
    for fold in range(_FOLDS):
        held_out = np.arange(len(labels)) % _FOLDS == fold
        annotator = watch(training.fit(np.flatnonzero(~held_out)))
        counts = np.maximum(labels[~held_out].sum(axis=0), 1)
        truth = labels[held_out]
        for penalty in chosen.penalty:
            # Coding is the slow part, so one code serves every rarity.
            plain = replace(annotator, penalty=penalty, rarity=0).scores(features[held_out])
            for rarity in chosen.rarity:
                given = metrics.annotation(plain / counts**rarity)
                f1s[penalty, rarity].append(metrics.PerWord.of(given, truth).means()["f1"])
    for (penalty, rarity), folds in f1s.items():
        spread = np.std(folds, ddof=1)
        print(f"penalty {penalty}, rarity {rarity}: F1 {np.mean(folds):.3f} (SD {spread:.3f})")


if __name__ == "__main__":
    main()
