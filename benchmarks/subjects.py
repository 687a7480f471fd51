"""On photos of one clear subject: how often its word is suggested, and how often it comes first."""

import numpy as np

from benchmarks import DATA, data
from engine.cli.output import watch
from engine.media.label_files import read_label_file
from engine.text.keywords import fold
from engine.workflows.words.built_in import built_in


def main() -> None:
    entries, by_name = read_label_file(DATA / "subjects/labels.tsv"), built_in().by_name
    paths = [entry.path for entry in entries]
    split = data.Split("subjects", paths, [], np.empty((len(paths), 0), bool), *data.encoded(paths))
    with data.library_of(split) as library:
        photos = data.add(library, paths)
        found = watch(library.suggestions.for_photos(photos))
    marks = []
    for entry, photo in zip(entries, photos, strict=True):
        subject = by_name[fold(entry.keywords[0])]
        shown = [by_name.get(fold(one.keyword)) for one in found[photo]]
        marks.append((shown[:1] == [subject], subject in shown))
    for name, some in (("all photos", marks), ("every second, from the second", marks[1::2])):
        is_first, is_shown = np.mean(some, axis=0)
        print(f"{name}: the subject is first for {is_first:.0%}, and shown for {is_shown:.0%}")


if __name__ == "__main__":
    main()
