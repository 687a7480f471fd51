"""Plain words on real archives: `python -m benchmarks.queries_real [--held-out] [--mistakes]`.

The three photographers' archives make one library, in which every second photo has its owner's
keywords. The archives have no stars, labels or titles, so these are given by the rules below.
"""

import argparse
import re
from pathlib import Path

from benchmarks import DATA
from benchmarks.real_library import analysed
from engine.cli.output import watch
from engine.library import Library
from engine.media.label_files import read_label_file
from engine.media.lists import read_lines
from engine.records.details import LABELS
from engine.records.facts import Exposure
from engine.records.library import Photo

ARCHIVES = DATA / "archives"
_RATINGS = (0, 3, 0, 1, 4, 0, 2, 0, 3, 5, 0)  # in turn
_LABELLED_ONE_IN = 3
_TEXTS = {
    "w27": {"title": "No Man's Land"},
    "w55": {"title": "Before the Winter Regatta"},
    "h30": {"title": "The Long Way Home"},
    "p29": {"caption": "Lights for Grandpa 80"},
    "p59": {"caption": "Anna's 30th birthday"},
}


def name_of(photo: Photo) -> str:
    return f"{photo.path.parent.name[0]}{int(photo.path.stem)}"


def is_intended(photo: Photo, keywords: set[str], conditions: str) -> bool:
    facts, exposure = photo.facts, photo.facts.exposure or Exposure()
    numbers = {
        "stars": facts.rating,
        "year": int((facts.taken or "0")[:4]),
        "focal": exposure.focal_length,
        "iso": exposure.iso,
        "f": exposure.f_number,
        "seconds": exposure.seconds,
    }
    shape = "portrait" if photo.height > photo.width else "landscape"
    texts = {"camera": facts.camera, "lens": facts.lens, "label": facts.label, "shape": shape}

    def holds(condition: str) -> bool:
        field, is_fact, value = condition.partition("=")
        if condition.startswith("!"):
            return not holds(condition[1:])
        if field in numbers:
            ends = [float(end) for end in value.split("..")]
            return ends[0] <= round(numbers[field] or 0, 6) <= ends[-1]
        if field in texts and is_fact:
            return value.lower() in (texts[field] or "").lower()
        return name_of(photo) in value.split(",") if is_fact else condition in keywords

    return all(any(map(holds, one.split("/"))) for one in conditions.split(";"))


def give_the_owners_work(library: Library, photos: list[Photo], own: dict[Path, set[str]]) -> None:
    for number, photo in enumerate(photos):
        details = {"rating": _RATINGS[number % len(_RATINGS)], **_TEXTS.get(name_of(photo), {})}
        if number % _LABELLED_ONE_IN == 0:
            details["label"] = LABELS[number // _LABELLED_ONE_IN % len(LABELS)]
        library.details.set([photo.id], details)
        if number % 2:
            library.tags.edit([photo.id], add=sorted(own[photo.path]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="the half that is not for tuning")
    parser.add_argument("--mistakes", action="store_true", help="list the queries that fail")
    arguments = parser.parse_args()
    lines = read_lines(Path(__file__).with_suffix(".tsv"))
    queries = [line.split("\t") for line in lines if re.match("[^#]", line)][
        arguments.held_out :: 2
    ]
    entries = (entry for file in ARCHIVES.glob("*/labels.tsv") for entry in read_label_file(file))
    own, right = {entry.path: set(entry.keywords) for entry in entries}, 0
    with analysed("real-queries", [ARCHIVES]) as (library, photos):
        give_the_owners_work(library, photos, own)
        watch(library.analysis.download_for_words())
        by_id = {photo.id: photo for photo in library.photos.get([one.id for one in photos])}
        for query, conditions in queries:
            watch(library.search.learn_for(query))
            results = library.search.find(query)
            first = [by_id[photo] for photo in results.photos[:10]]
            hits = [is_intended(photo, own[photo.path], conditions) for photo in first]
            right += hits[:1] == [True]
            if arguments.mistakes and hits[:1] != [True]:
                parts = ", ".join("-" * part.negated + part.reading.query for part in results.parts)
                found = (f"{name_of(one)}{'+' * hit}" for one, hit in zip(first, hits, strict=True))
                print(f"{query} (as {parts}): {' '.join(found)}")
    print(f"The first photo is an intended one: {right} of {len(queries)}")


if __name__ == "__main__":
    main()
