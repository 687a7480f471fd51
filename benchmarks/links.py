"""Are words linked to their concepts, and names not? `python -m benchmarks.links [--held-out]`.

Each keyword is confirmed on five COCO photos. The lists of names are model-written.
"""

import argparse
import random

import numpy as np

from benchmarks import data
from engine.common.progress import finish
from engine.library import Library
from engine.text.keywords import leaf
from engine.text.languages import LANGUAGES
from engine.workflows.words.thesaurus import built_in_thesaurus

_EXAMPLES, _PHOTOS = 5, 600
_PETS = (
    "Pizza Olive Peach Mango Honey Daisy Poppy Bear Tiger Muffin Brownie Taco Shadow Storm Sushi"
)
_PEOPLE = "Rose Lily Iris Ivy Heather Holly Robin Jay Summer Autumn Wolf Cliff Willow Sky Luna"

Case = dict[str, tuple[list[int], str | None]]  # by keyword: its photos, and the right concept


def cases(split: data.Split, ids: list[int]) -> dict[str, Case]:
    chance, thesaurus = random.Random(0), built_in_thesaurus()

    def showing(*words: str) -> list[int]:
        rows = np.flatnonzero(split.truth[:, list(map(split.words.index, words))].any(axis=1))
        return chance.sample([ids[row] for row in rows], min(_EXAMPLES, len(rows)))

    concepts = {word: one for word in split.words if (one := thesaurus.named(word, "en"))}
    found: dict[str, Case] = {
        f"Things in {name}, capitalised": {
            concept.label(language).capitalize(): (showing(word), concept.id)
            for word, concept in concepts.items()
        }
        for language, name in LANGUAGES.items()
    }
    for title, parent, names, words in (
        ("Pets' names", "Pets", _PETS, ("dog", "cat")),
        ("People's names", "People", _PEOPLE, ("person",)),
    ):
        found[f"{title} under {parent}"] = {
            f"{parent}|{name}": (showing(*words), None) for name in names.split()
        }
        found[f"{title} with no parent"] = {name: (showing(*words), None) for name in names.split()}
    return found


def mistakes(library: Library, case: Case) -> list[str]:
    edits = [library.tags.edit(photos, add=[keyword]) for keyword, (photos, _) in case.items()]
    links = library.concepts.links()
    linked = {one.path: links[one.id].id for one in library.keywords.all() if one.id in links}
    for edit in reversed(edits):
        finish(library.history.set_undone(edit, True))
    return [
        leaf(one) for one, (photos, right) in case.items() if photos and linked.get(one) != right
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--held-out", action="store_true", help="use COCO's test photos")
    split = data.load("coco/test" if parser.parse_args().held_out else "coco/train", slice(_PHOTOS))
    print("| Keywords | Right | Wrong |\n|---|---|---|")
    with data.library_of(split) as library:
        for title, case in cases(split, data.add(library, split.paths)).items():
            wrong, total = mistakes(library, case), sum(bool(one) for one, _ in case.values())
            print(f"| {title} | {total - len(wrong)} of {total} | {', '.join(wrong)} |")


if __name__ == "__main__":
    main()
