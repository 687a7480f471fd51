"""What tagging teaches: the learning curves, private keywords, and the clicks that review saves."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks import data, measures
from benchmarks.cold_start import confidences
from engine.common.arrays import Floats
from engine.common.progress import finish
from engine.library import Library
from engine.records.library import ListedKeyword

_DRAWS = 3
_SIZES = (0, 50, 200)
_SUBJECTS = (
    *("bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat", "bird", "cat"),
    *("dog", "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe"),
)
_SMALL_THINGS = (
    *("sports ball", "backpack", "handbag", "frisbee", "tie", "cell phone", "remote", "clock"),
    *("bottle", "cup", "umbrella", "baseball glove"),
)
_NAME = "Projekt 7"
_PAGE = 24


def curve(library: Library, train: data.Split, test: data.Split) -> Floats:
    """(points, 2): how many photos are tagged, and the best micro-F1."""
    tagged, photos = data.add(library, train.paths), data.add(library, test.paths)
    words, points = np.array(train.words), []
    for size, share in (*((size, 1) for size in (*_SIZES, len(tagged))), (_SIZES[-1], 0.5)):
        results = []
        for draw in range(_DRAWS if 0 < size < len(tagged) else 1):
            random = np.random.default_rng(draw)
            kept = train.truth & (random.random(train.truth.shape) < share)
            chosen = random.permutation(len(tagged))[:size]
            edit = library.tags.add_each({tagged[n]: words[kept[n]].tolist() for n in chosen})
            scores = confidences(library, photos, test.words, top=len(words))
            finish(library.history.set_undone(edit, True))
            mean_ap = measures.mean_ap(scores, test.truth, measures.ENOUGH_PHOTOS)
            others = (measures.best_micro_f1, measures.calibration_error)
            results.append([mean_ap, *(measure(scores, test.truth) for measure in others)])
        mean_ap, f1, error = np.mean(results, axis=0)
        print(
            f"{train.name}, {size} photos, {share:.0%} of their tags: mAP {mean_ap:.3f},"
            f" best micro-F1 {f1:.3f}, calibration error {error:.3f}",
            flush=True,
        )
        points += [(size, f1)] if share == 1 else []
    return np.array(points)


def plot(curves: dict[str, Floats], file: Path) -> None:
    figure = Figure((6, 3.4), layout="constrained")
    axes = figure.subplots()
    for name, points in curves.items():
        axes.plot(*points.T, "o-", label=name)
    axes.set_xscale("symlog", linthresh=50, linscale=0.4)
    axes.set(xlabel="tagged photos", ylabel="best micro-F1")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(file, dpi=110)


def private(
    library: Library, train: data.Split, test: data.Split, things: Sequence[str], count: int
) -> str:
    """Each thing in turn, under a name that means nothing."""
    tagged, photos = np.array(data.add(library, train.paths)), data.add(library, test.paths)
    results = []
    for draw in range(_DRAWS):
        random = np.random.default_rng(draw)
        for column in map(train.words.index, things):
            examples = random.choice(tagged[train.truth[:, column]], count, replace=False)
            edit = library.tags.edit(examples.tolist(), add=[_NAME])
            scores, truth = confidences(library, photos, [_NAME], top=1), test.truth[:, [column]]
            finish(library.history.set_undone(edit, True))
            shown, mean_ap = scores >= 0.5, measures.mean_ap(scores, truth)
            results.append(
                [mean_ap, *measures.precision_recall(shown, truth), shown[~truth].mean()]
            )
    mean_ap, precision, recall, spray = np.mean(results, axis=0)
    return (
        f"mAP {mean_ap:.3f}, precision {precision:.3f}, recall {recall:.3f};"
        f" suggested on {spray:.2%} of unrelated photos (worst {np.max(results, axis=0)[3]:.2%})"
    )


def clicks(library: Library, test: data.Split) -> None:
    """Review costs a click to start, one a page, and one for each photo whose tick is wrong.

    Photo by photo costs one to reach each photo and one to tag it, until as many are found.
    """
    photos, totals = np.array(data.add(library, test.paths)), []
    for word, truth in zip(test.words, test.truth.T, strict=True):
        if truth.sum() < 10:
            continue
        right, wanted = set(photos[truth].tolist()), int(np.ceil(0.9 * truth.sum()))
        edits, found, spent = [library.keywords.create([ListedKeyword(word)])], 0, 1
        while found < wanted and (page := dict(library.suggestions.review(word, [], _PAGE))):
            spent += 1 + sum((page[photo] >= 0.5) != (photo in right) for photo in page)
            found += len(right & set(page))
            edits.append(library.tags.edit(sorted(right & set(page)), add=[word]))
            edits.append(library.tags.edit(sorted(set(page) - right), reject=[word]))
        for edit in reversed(edits):
            finish(library.history.set_undone(edit, True))
        assert found >= wanted, f"the review of {word} ran out of photos"
        totals.append([spent, np.flatnonzero(truth)[wanted - 1] + 1 + wanted])
    review, one_by_one = np.mean(totals, axis=0)
    print(
        f"90% of a keyword's photos ({len(totals)} keywords): {review:.0f} clicks by review, "
        f"{one_by_one:.0f} photo by photo, {one_by_one / review:.1f} times as many"
    )


def main() -> None:
    parts = [*data.SETS, "private", "clicks"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--training-photos", type=int, help="use only the first so many of a set")
    parser.add_argument("--plot", type=Path, help="where to draw the learning curves")
    arguments, curves = parser.parse_args(), {}
    for part in arguments.only:
        name = part if part in data.SETS else "coco"
        train = data.load(f"{name}/train", slice(arguments.training_photos))
        test = data.load(f"{name}/test")
        splits = [test] if part == "clicks" else [train, test]
        with data.library_of(*splits, words=[_NAME]) as library:
            if part == "private":
                print("5 of a small thing:", private(library, train, test, _SMALL_THINGS, 5))
                print("5 of an animal or vehicle:", private(library, train, test, _SUBJECTS, 5))
                print("1 of an animal or vehicle:", private(library, train, test, _SUBJECTS, 1))
            elif part == "clicks":
                clicks(library, test)
            else:
                curves[name] = curve(library, train, test)
    if arguments.plot:
        plot(curves, arguments.plot)


if __name__ == "__main__":
    main()
