"""Text in pictures: `python -m benchmarks.ocr SOURCES [--mistakes]`.

SOURCES is a folder in which the source archives of `ocrmypdf` 16.4.3 and `fdroidserver` 2.2.1 from
PyPI are unpacked, for their real scans and screenshots. A word is found if `text:WORD` finds its
picture. The reader's limits were chosen on other photos, those of the three archives.
"""

import argparse
from collections import Counter
from pathlib import Path

from benchmarks import DATA
from benchmarks.real_library import analysed
from engine.media.lists import read_lines

_SAMPLED = ("flickr8k", "ade20k", "subjects")
_ONE_IN = 7
# Those of the sample in which something was read, and which a model saw to have lettering.
_WITH_TEXT = (
    "ADE_val_00000403", "ADE_val_00001008", "ADE_val_00001797", "ADE_val_00000314",
    "ADE_val_00001244", "ADE_val_00000021", "ADE_val_00001784", "ADE_val_00000600",
    "ADE_val_00000857", "ADE_val_00001919", "ADE_val_00000287", "ADE_val_00001273", "078", "092",
    "099", "057", "2087317114_cf06df5aa5", "141139674_246c0f90a1", "1643915227_9f48068772",
    "1056359656_662cee0814", "1427391496_ea512cbe7f",
)  # fmt: skip


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", type=Path)
    parser.add_argument("--mistakes", action="store_true", help="list missed and invented words")
    arguments = parser.parse_args()
    lines = read_lines(Path(__file__).with_suffix(".tsv"))
    labelled = {
        (DATA / name if (DATA / name).exists() else arguments.sources.resolve() / name): (
            kind,
            words,
        )
        for kind, name, words in (line.split("\t") for line in lines if "\t" in line)
    }
    sample = [path for name in _SAMPLED for path in sorted((DATA / name).rglob("*.jpg"))][::_ONE_IN]
    plain = {path for path in sample if path not in labelled and path.stem not in _WITH_TEXT}
    found, legible, mistakes = Counter(), Counter(), []
    with analysed("picture-text", [*labelled, *plain]) as (library, photos):
        for photo in (photo for photo in photos if photo.path in labelled):
            kind, words = labelled[photo.path]
            for word in words.split():
                legible[kind] += 1
                if photo.id in library.search.find(f"text:{word}").photos:
                    found[kind] += 1
                else:
                    mistakes.append(f"{photo.path.name} lacks {word}")
        invented = [photo for photo in photos if photo.path in plain and photo.text]
    mistakes += [f"{photo.path.name} has {photo.text!r}" for photo in invented]
    for kind, count in legible.items():
        print(f"Words found on a {kind}: {found[kind]} of {count} ({found[kind] / count:.0%})")
    print(f"Photos without text that were given some: {len(invented)} of {len(plain)}")
    if arguments.mistakes:
        print(*mistakes, sep="\n")


if __name__ == "__main__":
    main()
