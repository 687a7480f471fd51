"""What tagging teaches: the learning curve, private keywords, and the clicks that review saves."""

import argparse
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from benchmarks import data, measures
from benchmarks.cold_start import confidences
from engine.common.records import ListedKeyword
from engine.library import Library

_DRAWS = 5
_CURVE = ((0, 1), (50, 1), (200, 1), (500, 1), (2000, 1), (200, 0.5))
_SUBJECTS = (
    *("bicycle", "car", "motorcycle", "airplane", "bus", "train", "truck", "boat", "bird", "cat"),
    *("dog", "horse", "sheep", "cow", "elephant", "bear", "zebra", "giraffe"),
)
_NAMES = [f"Projekt {number}" for number in range(1, 51)]
_PAGE = 24


def curve(library: Library, train: data.Split, test: data.Split, plot: Path | None) -> None:
    teachers, photos = data.add(library, train.paths), data.add(library, test.paths)
    words, points = np.array(train.words), []
    for size, share in _CURVE:
        results = []
        for draw in range(_DRAWS if 0 < size < len(teachers) else 1):
            random = np.random.default_rng(draw)
            kept = train.truth & (random.random(train.truth.shape) < share)
            chosen = random.permutation(len(teachers))[:size]
            edit = library.tags.add_each({teachers[n]: words[kept[n]].tolist() for n in chosen})
            scores = confidences(library, photos, test.words, top=len(words))
            library.replay(edit.inverse())
            measured = (measures.mean_ap, measures.best_micro_f1, measures.calibration_error)
            results.append([measure(scores, test.truth) for measure in measured])
        (mean_ap, f1, error), worst = np.mean(results, axis=0), np.min(results, axis=0)[0]
        print(
            f"{size} photos, {share:.0%} of their tags: mAP {mean_ap:.3f} (worst draw {worst:.3f}),"
            f" best micro-F1 {f1:.3f}, calibration error {error:.3f}"
        )
        points += [(size, mean_ap, f1)] if share == 1 else []
    if plot:
        _plot(np.array(points), plot)


def _plot(points: np.ndarray, file: Path) -> None:
    figure = Figure((6, 3.4), layout="constrained")
    axes = figure.subplots()
    axes.plot(points[:, 0], points[:, 1], "o-", label="mAP")
    axes.plot(points[:, 0], points[:, 2], "s--", label="best micro-F1")
    axes.set_xscale("symlog", linthresh=50, linscale=0.4)
    axes.set_xticks(points[:, 0], [f"{size:,.0f}" for size in points[:, 0]])
    axes.set_xlabel("tagged photos")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(file, dpi=110)


def private_subjects(library: Library, train: data.Split, test: data.Split, count: int) -> None:
    teachers, photos = np.array(data.add(library, train.paths)), data.add(library, test.paths)
    results = []
    for draw in range(_DRAWS):
        random = np.random.default_rng(draw)
        for subject, name in zip(_SUBJECTS, _NAMES, strict=False):
            column = train.words.index(subject)
            examples = random.choice(teachers[train.truth[:, column]], count, replace=False)
            edit = library.tags.edit(examples.tolist(), add=[name])
            shown, truth = confidences(library, photos, [name])[:, 0] > 0, test.truth[:, column]
            library.replay(edit.inverse())
            results.append([*measures.precision_recall(shown, truth), shown[~truth].mean()])
    precision, recall, spray = np.mean(results, axis=0)
    print(
        f"{count} of an animal or vehicle: precision {precision:.3f}, recall {recall:.3f};"
        f" suggested on {spray:.2%} of unrelated photos (worst {np.max(results, axis=0)[2]:.2%})"
    )


def private_topics(library: Library, train: data.Split, test: data.Split) -> None:
    paths = train.paths + test.paths
    photos = np.array(data.add(library, paths))
    topics = np.unique([path.parent.name for path in paths], return_inverse=True)[1]
    truth, is_test = topics[:, None] == np.arange(50), np.arange(len(paths)) >= len(train.paths)
    results = []
    for draw in range(_DRAWS):
        random = np.random.default_rng(draw)
        chosen = [
            random.choice(np.flatnonzero(has & ~is_test), 5, replace=False) for has in truth.T
        ]
        edit = library.tags.add_each(
            {int(photos[n]): [_NAMES[topics[n]]] for n in np.ravel(chosen)}
        )
        scores = confidences(library, photos.tolist(), _NAMES, top=50)
        library.replay(edit.inverse())
        others = ~np.isin(np.arange(len(paths)), chosen)
        results.append([measures.mean_ap(scores[some], truth[some]) for some in (others, is_test)])
    print(
        "Corel topics: mAP {:.3f} on all other photos, {:.3f} on the test photos".format(
            *np.mean(results, axis=0)
        )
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
        while found < wanted:
            page = dict(library.suggestions.review(word, [], _PAGE))
            spent += 1 + sum((page[photo] >= 0.5) != (photo in right) for photo in page)
            found += len(right & set(page))
            edits.append(library.tags.edit(sorted(right & set(page)), add=[word]))
            edits.append(library.tags.edit(sorted(set(page) - right), reject=[word]))
        for edit in reversed(edits):
            library.replay(edit.inverse())
        totals.append([spent, np.flatnonzero(truth)[wanted - 1] + 1 + wanted])
    review, one_by_one = np.mean(totals, axis=0)
    print(
        f"90% of a keyword's photos ({len(totals)} keywords): {review:.0f} clicks by review, "
        f"{one_by_one:.0f} photo by photo, {one_by_one / review:.1f} times as many"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plot", type=Path, help="where to draw the learning curve")
    plot = parser.parse_args().plot
    coco = data.load("coco/train"), data.load("coco/test")
    corel = data.load("corel5k/train"), data.load("corel5k/test")
    data.word_vectors(coco[0].words + _NAMES)
    with data.fresh_library() as library:
        curve(library, *coco, plot)
        private_subjects(library, *coco, 5)
        private_subjects(library, *coco, 1)
    with data.fresh_library() as library:
        private_topics(library, *corel)
    with data.fresh_library() as library:
        clicks(library, coco[1])


if __name__ == "__main__":
    main()
