"""With no tagged photo: suggestions and keyword search on COCO's test photos."""

from itertools import combinations

import numpy as np

from benchmarks import data, measures
from engine.cli.output import watch
from engine.common.arrays import Floats
from engine.common.records import ListedKeyword
from engine.library import Library


def confidences(
    library: Library, photos: list[int], words: list[str], top: int | None = None
) -> Floats:
    """What `suggest --vocabulary` prints, as (photos, words), with 0 for what it does not."""
    found = watch(library.suggestions.for_photos(photos, list(map(ListedKeyword, words)), top))
    given = ({one.keyword: one.confidence for one in found[photo]} for photo in photos)
    return np.array([[row.get(word, 0) for word in words] for row in given])


def search_ranks(library: Library, photos: list[int], queries: list[str]) -> Floats:
    """(photos, queries), higher for earlier results, with the cut-off off."""
    columns = []
    for query in queries:
        results = library.search.find(query, closest=True).photos
        rank = {photo: place for place, photo in enumerate(results)}
        columns.append([-rank.get(photo, len(photos)) for photo in photos])
    return np.array(columns, float).T


def main() -> None:
    test = data.load("coco/test")
    data.word_vectors(test.words)
    with data.fresh_library() as library:
        photos = data.add(library, test.paths)
        scores = confidences(library, photos, test.words, top=len(test.words))
        shown = confidences(library, photos, test.words) > 0
        print(f"mAP {measures.mean_ap(scores, test.truth):.3f}")
        print(f"best micro-F1 {measures.best_micro_f1(scores, test.truth):.3f}")
        print(
            "default: precision {:.3f}, recall {:.3f}".format(
                *measures.precision_recall(shown, test.truth)
            )
        )
        print(f"calibration error {measures.calibration_error(scores, test.truth):.3f}")

        ranks = search_ranks(library, photos, test.words)
        print(f"search, one word: mAP {measures.mean_ap(ranks, test.truth):.3f}")
        both = {
            f'"{test.words[a]}" "{test.words[b]}"': test.truth[:, a] & test.truth[:, b]
            for a, b in combinations(range(len(test.words)), 2)
        }
        pairs = [query for query, truth in both.items() if truth.sum() >= 5]
        truth = np.array([both[query] for query in pairs]).T
        average = measures.mean_ap(search_ranks(library, photos, pairs), truth)
        print(f"search, {len(pairs)} pairs of words with 5 photos or more: mAP {average:.3f}")


if __name__ == "__main__":
    main()
