"""With no tagged photo: suggestions and keyword search on the three sets' test photos."""

import argparse

import numpy as np

from benchmarks import data, judged, measures
from engine.cli.output import watch
from engine.common.arrays import Floats
from engine.library import Library
from engine.records.library import Kind, ListedKeyword
from engine.text.keywords import fold
from engine.workflows.words.built_in import built_in

SETTINGS = ("sky", "tree", "grass", "water", "road", "building", "mountain", "window")


def confidences(
    library: Library, photos: list[int], words: list[str], top: int | None = None
) -> Floats:
    """What `suggest --vocabulary` prints, as (photos, words), with 0 for what it does not."""
    found = watch(library.suggestions.for_photos(photos, list(map(ListedKeyword, words)), top))
    given = ({one.keyword: one.confidence for one in found[photo]} for photo in photos)
    return np.array([[row.get(word, 0) for word in words] for row in given])


def by_default(library: Library, photos: list[int], words: list[str]) -> Floats:
    """The same for plain `suggest`, which chooses among all the built-in words."""
    found, by_name = watch(library.suggestions.for_photos(photos)), built_in().by_name
    given = ({by_name[fold(one.keyword)]: one.confidence for one in found[n]} for n in photos)
    return np.array([[row.get(by_name.get(fold(word), -1), 0) for word in words] for row in given])


def measure(test: data.Split) -> None:
    with data.library_of(test) as library:
        photos, truth = data.add(library, test.paths), test.truth
        scores = confidences(library, photos, test.words, top=len(test.words))
        print(
            f"{test.name}: mAP {measures.mean_ap(scores, truth):.3f} over all words and"
            f" {measures.mean_ap(scores, truth, measures.ENOUGH_PHOTOS):.3f} over those of five"
            f" photos or more, best micro-F1 {measures.best_micro_f1(scores, truth):.3f}"
        )
        default = by_default(library, photos, test.words)
        for name, shown in (("the set's words", scores), ("the built-in words", default)):
            precision, recall = measures.precision_recall(shown >= 0.5, truth)
            print(
                f"  from {name}: precision {precision:.3f}, recall {recall:.3f},"
                f" calibration error {measures.calibration_error(shown, truth):.3f}"
            )
        if test.name == "ade20k":
            results = (library.search.find(word).photos for word in SETTINGS)
            found = dict(zip(SETTINGS, results, strict=True))
            f1s = {
                word: measures.f1(np.isin(photos, found[word]), truth[:, test.words.index(word)])
                for word in SETTINGS
            }
            each = ", ".join(f"{word} {f1:.2f}" for word, f1 in f1s.items())
            print(f"  search: mean F1 {np.mean(list(f1s.values())):.3f} ({each})")


def measure_judged() -> None:
    """A suggestion that has not been judged is listed, and counts as wrong."""
    verdicts = judged.read("test")
    paths = list(verdicts)
    split = data.Split("judged", paths, [], np.empty((len(paths), 0), bool), *data.encoded(paths))
    with data.library_of(split) as library:
        photos = data.add(library, paths)
        found = watch(library.suggestions.for_photos(photos))
    right, sure = [], []
    for path, photo in zip(paths, photos, strict=True):
        for one in (one for one in found[photo] if one.kind is Kind.THING):
            if one.keyword not in verdicts[path]:
                print(f"not judged: {path.name}, {one.keyword}")
            right.append(verdicts[path].get(one.keyword, False))
            sure.append(one.confidence >= 0.9)
    print(
        f"{len(paths)} judged photos: {np.mean(right):.1%} of {len(right)} suggestions are right,"
        f" {sum(right) / len(paths):.1f} a photo; from 90% up, {np.array(right)[sure].mean():.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", default="test", choices=("test", "train"))
    split = parser.parse_args().split
    for name in data.SETS:
        measure(data.load(f"{name}/{split}"))
    measure_judged()


if __name__ == "__main__":
    main()
