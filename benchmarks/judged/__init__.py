"""Model-labelled suggestions: a model looked at each photo and called each word right or wrong.

train.tsv covers the likelier built-in words of about 290 training photos, and is part of the fit.
test.tsv covers the default suggestions for 100 other photos, and only measures.
"""

import csv
from pathlib import Path

from benchmarks import DATA


def read(split: str) -> dict[Path, dict[str, bool]]:
    """For each photo, whether each judged word is right."""
    with Path(__file__).with_name(f"{split}.tsv").open(encoding="utf-8") as file:
        return {
            DATA / row["photo"]: {
                word: verdict == "right"
                for verdict in ("right", "wrong")
                for word in filter(None, row[verdict].split(";"))
            }
            for row in csv.DictReader(file, delimiter="\t")
        }
