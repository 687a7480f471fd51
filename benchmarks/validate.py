"""Choose the departures from the papers, on every ninth of Corel5k's training photos."""

import argparse
from dataclasses import replace

from benchmarks import data
from engine.annotation import metrics
from engine.cli.output import watch
from engine.plain.recipe import Recipe
from engine.workflows.training import sources
from engine.workflows.training.train import Training

_RARITIES = (0, 0.15, 0.3, 0.45)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("features", choices=["classic", "neural"])
    parser.add_argument("--keep-dc", action=argparse.BooleanOptionalAction)
    arguments = parser.parse_args()
    examples = watch(sources.from_label_file(data.COREL / "train.tsv"))
    held_out, rest = examples[::9], [one for n, one in enumerate(examples) if n % 9]
    recipe = Recipe.of("msc", arguments.features, keep_dc=arguments.keep_dc)
    with data.extraction() as extraction:
        training = watch(Training.prepare(recipe, rest, extraction))
        features = watch(extraction.features(held_out, training.extractor))
        truth = sources.label_matrix([one.keywords for one in held_out], training.words)
        for softness in (0.5, 2):
            training.recipe = replace(recipe, softness=softness)
            annotator = watch(training.fit())
            for penalty in (0.03, 0.05):
                plain = replace(annotator, penalty=penalty, rarity=0).scores(features)
                counts = training.labels.sum(axis=0)
                chosen = (metrics.annotation(plain / counts**rarity) for rarity in _RARITIES)
                f1 = [round(metrics.PerWord.of(one, truth).means()["f1"], 3) for one in chosen]
                print(
                    f"softness {softness}, penalty {penalty}: F1 by rarity",
                    dict(zip(_RARITIES, f1, strict=True)),
                    flush=True,
                )


if __name__ == "__main__":
    main()
