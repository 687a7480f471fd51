"""Every method on the standard Corel5k split, as a table and a plot.

Time and memory are those of a process that trains and tests, and depend on what is cached: set
TAGLOOM_CACHE to an empty folder to include the features.
"""

import argparse
import resource
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path

from benchmarks import data
from engine.cli.output import watch
from engine.media.report import MethodReport, figure_text, plot
from engine.records.recipe import Recipe
from engine.workflows.training import sources
from engine.workflows.training.evaluate import evaluate

METHODS = {
    "MSC, classic": Recipe.of("msc", "classic"),
    "MSC, neural": Recipe.of("msc"),
    "MSC as published": Recipe.of("msc", as_published=True),
    "MSC without MLE as published": Recipe.of("msc-no-mle", as_published=True),
    "KNN as published": Recipe.of("knn", as_published=True),
    "SML": Recipe.of("sml"),
    "SCBL": Recipe.of("scbl"),
}
ROBUSTNESS = {
    "SML, 16 components": Recipe.of("sml", components=16),
    "SML, 32 components": Recipe.of("sml", components=32),
    "SML, 3 levels": Recipe.of("sml", levels=3),
    "SML, 21 dimensions": Recipe.of("sml", dimensions=21),
}
_PLOTTED = ("MSC, neural", "MSC, classic", "SML", "KNN as published", "SCBL")
_COLUMNS = (
    "precision",
    "recall",
    "f1",
    "words_recalled",
    "retrieval_map",
    "recalled_retrieval_map",
    "map",
)


def run(recipe: Recipe) -> tuple[MethodReport, float, float]:
    start = time.perf_counter()
    train, test = (
        watch(sources.from_label_file(data.COREL / f"{n}.tsv")) for n in ("train", "test")
    )
    with data.extraction() as extraction:
        report = watch(evaluate(recipe, train, test, extraction)).report
    gigabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6
    return report, time.perf_counter() - start, gigabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, help="where to draw the curves, as SVG")
    parser.add_argument("--robustness", action="store_true", help="vary SML's settings instead")
    arguments, reports = parser.parse_args(), {}
    print("| Method |", " | ".join(_COLUMNS), "| seconds | GB |")
    for name, recipe in (ROBUSTNESS if arguments.robustness else METHODS).items():
        with ProcessPoolExecutor(1) as process:
            report, seconds, gigabytes = process.submit(run, recipe).result()
        reports[name] = replace(report, name=name)
        cells = (figure_text(report.measures[column]) for column in _COLUMNS)
        print(f"| {name} |", " | ".join(cells), f"| {seconds:.0f} | {gigabytes:.1f} |", flush=True)
        if recipe.method == "scbl":
            print(
                {
                    k: round(v, 3)
                    for k, v in report.measures.items()
                    if "top" in k or "coverage" in k
                }
            )
    if arguments.plot:
        arguments.plot.write_text(plot([reports[name] for name in _PLOTTED]) + "\n")


if __name__ == "__main__":
    main()
