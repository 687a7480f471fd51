"""train, evaluate and use."""

import argparse
from collections.abc import Callable
from contextlib import AbstractContextManager

from threadpoolctl import threadpool_limits

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths
from engine.common.parallel import usable_cores
from engine.library import Library
from engine.records.recipe import FEATURES, METHODS, Recipe

# Each option's type, range and meaning.
_OPTIONS: dict[str, tuple[Callable[[str], float], float, float, str]] = {
    "penalty": (float, 0.001, 1, "MSC: lambda"),
    "softness": (float, 0, 100, "MSC: 0 for the paper's MLE, more for soft MLE"),
    "rarity": (float, 0, 1, "MSC, KNN: divide a score by the word's count to this power"),
    "neighbours": (int, 1, 1000, "KNN: k"),
    "components": (int, 1, 512, "SML, SCBL: Gaussians for each word or folder"),
    "dimensions": (int, 1, 192, "SML, SCBL: DCT coefficients of a window"),
    "windows": (int, 16, 4000, "SML, SCBL: windows sampled from each photo"),
    "levels": (int, 2, 3, "SML, SCBL: levels of hierarchical EM"),
}


def register(commands: Commands) -> None:
    parser = commands.add("train", train)
    text = "a label file, or a folder of tagged photos"
    parser.add_argument("source", metavar="SOURCE", type=path, help=text)
    parser.add_argument("--output", metavar="FILE", type=path, required=True)
    _add_recipe(parser)

    parser = commands.add("evaluate", evaluate)
    parser.add_argument("--train", metavar="A.tsv", type=path, required=True)
    parser.add_argument("--test", metavar="B.tsv", type=path, required=True)
    parser.add_argument("--scores", metavar="FILE", type=path, help="write every word's scores")
    parser.add_argument("--report", metavar="FILE.html", type=path, help="write a page of results")
    text = "evaluate this method too, and put it in the same report"
    parser.add_argument("--compare", choices=METHODS, action="append", default=[], help=text)
    _add_recipe(parser)

    choice = commands.add("use", use).add_mutually_exclusive_group(required=True)
    choice.add_argument("file", metavar="FILE", type=path, nargs="?", help="a trained model")
    choice.add_argument("--built-in", action="store_true")


def _add_recipe(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--method", choices=METHODS, default="msc")
    parser.add_argument("--features", choices=FEATURES, help="neural by default")
    text = "no departure from the papers; implies classic features"
    parser.add_argument("--as-published", action="store_true", help=text)
    for name, (kind, low, high, text) in _OPTIONS.items():
        parser.add_argument(f"--{name}", metavar="N", type=_ranged(kind, low, high), help=text)
    switch = argparse.BooleanOptionalAction
    parser.add_argument("--keep-dc", action=switch, help="classic: keep each patch's mean colour")
    parser.add_argument("--signed", action=switch, help="MSC: allow negative coefficients")
    parser.add_argument("--threshold", action=switch, help="SCBL: drop insignificant words")


def _ranged(kind: Callable[[str], float], low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= kind(text) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not from {low} to {high}")
        return kind(text)

    return number


def _recipe(arguments: Arguments, method: str) -> Recipe:
    chosen = {
        name: getattr(arguments, name) for name in (*_OPTIONS, "keep_dc", "signed", "threshold")
    }
    return Recipe.of(method, arguments.features, arguments.as_published, **chosen)


def _all_cores() -> AbstractContextManager[object]:
    """Training has the machine to itself, and its matrices are large."""
    limits: AbstractContextManager[object] = threadpool_limits(usable_cores())
    return limits


def train(library: Library, arguments: Arguments, output: Output) -> None:
    """Train a model file from tagged photos."""
    recipe, source = _recipe(arguments, arguments.method), arguments.source
    if source.is_dir():
        source = add_paths(library, [source], output)
        for photo in library.photos.get(source):
            output.check(photo)
    task = library.training.train(recipe, source, arguments.output)
    with _all_cores():
        words = watch(task)
    warn(f"Wrote {arguments.output}: {recipe}, {plural(words, 'word')}.")
    output.record({"path": str(arguments.output.absolute()), "words": words} | vars(recipe))


def evaluate(library: Library, arguments: Arguments, output: Output) -> None:
    """Train on one label file, test on another, and print the papers' measures."""
    recipes = [_recipe(arguments, method) for method in (arguments.method, *arguments.compare)]
    files = (arguments.train, arguments.test, arguments.scores, arguments.report)
    task = library.training.evaluate(recipes, *files)
    with _all_cores():
        results = watch(task)
    for recipe, measures in zip(recipes, results, strict=True):
        lines = (f"  {name:28}{round(value, 3)}" for name, value in measures.items())
        output.record(
            {"method": recipe.method, "features": recipe.features} | measures, str(recipe), *lines
        )


def use(library: Library, arguments: Arguments, _: Output) -> None:
    """Choose the library's model."""
    if arguments.file:
        library.training.use_file(arguments.file)
    else:
        library.training.use_built_in()
