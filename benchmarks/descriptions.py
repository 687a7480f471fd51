"""Search by description, on the model-written descriptions in descriptions.tsv.

A row names the line of its photo in COCO's label file, or none for something absent. The `train`
rows are part of the fit, among as many training photos as there are test photos.
"""

import csv
from pathlib import Path

from benchmarks import data
from engine.text.keywords import quoted

PHOTOS = 610


def rows_of(split: str) -> list[tuple[int | None, str]]:
    with Path(__file__).with_suffix(".tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == split]
    return [(int(row["line"]) - 1 if row["line"] else None, row["description"]) for row in rows]


def main() -> None:
    test, found, refused = data.load("coco/test"), [], []
    with data.library_of(test) as library:
        photos = data.add(library, test.paths)
        for line, text in rows_of("test"):
            results = library.search.find(quoted(text)).photos
            if line is None:
                refused.append(not results)
            else:
                found.append(photos[line] in results[:5])
    print(f"the right photo is in the first five for {sum(found)} of {len(found)}")
    print(f"an absent thing gives no match for {sum(refused)} of {len(refused)}")


if __name__ == "__main__":
    main()
