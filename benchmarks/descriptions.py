"""Search by description, on the model-written descriptions in descriptions.tsv.

A row names the line of its photo in COCO's label file, or none for something absent. The `train`
rows choose the cut-off, among as many training photos as there are test photos.
"""

import argparse
import csv
from pathlib import Path

import numpy as np

from benchmarks import data
from engine.common.keywords import quoted
from engine.workflows.search import similarity

_PHOTOS = 610


def rows_of(split: str) -> list[tuple[int | None, str]]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == split]
    return [(int(row["line"]) - 1 if row["line"] else None, row["description"]) for row in rows]


def choose_cut_off() -> None:
    vectors, rows = data.load("coco/train").vectors[:_PHOTOS], rows_of("train")
    with data.stored_scorer() as scorer:
        scores = np.array([vectors @ scorer.words.of_description(text) for _, text in rows])
    right = np.array([row[n] for row, (n, _) in zip(scores, rows, strict=True) if n is not None])
    absent = np.array([row.max() for row, (n, _) in zip(scores, rows, strict=True) if n is None])
    cuts = np.unique(np.round(np.concatenate([right, absent]), 3))
    merit = np.array([min(np.mean(right >= cut), np.mean(absent < cut)) for cut in cuts])
    best = np.median(cuts[merit == merit.max()])
    print(
        f"cut-off {best:.3f} (in use: {similarity.DESCRIPTION_CUT_OFF}): {merit.max():.0%} of each"
    )


def test() -> None:
    paths, found, refused = data.load("coco/test").paths, [], []
    with data.fresh_library() as library:
        photos = data.add(library, paths)
        for line, text in rows_of("test"):
            results = library.search.find(quoted(text)).photos
            if line is None:
                refused.append(not results)
            else:
                found.append(photos[line] in results[:5])
    print(f"the right photo is in the first five for {sum(found)} of {len(found)}")
    print(f"an absent thing gives no match for {sum(refused)} of {len(refused)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tune", action="store_true", help="choose the cut-off")
    choose_cut_off() if parser.parse_args().tune else test()
