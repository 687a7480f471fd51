"""How well faces are found, grouped and named, through the library's door."""

import random
import tempfile
from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from lxml import etree
from PIL import Image

from benchmarks.face_model import FACES
from benchmarks.faces import lfw
from engine.common.progress import finish
from engine.library import Library
from engine.numerics.boxes import agreement
from engine.records.people import Face

_STRANGERS = 0.7  # of the faces that are to be named
_NAMED_PEOPLE = 20


class Score(NamedTuple):
    precision: float
    recall: float

    def __str__(self) -> str:
        return f"precision {self.precision:.3f}, recall {self.recall:.3f}"

    @property
    def f(self) -> float:
        return 2 * self.precision * self.recall / (self.precision + self.recall)


def detection() -> tuple[int, int, int]:
    """In the group photos and the one of dogs: the faces found, all faces, and the false ones."""
    folder, found, total, false = FACES / "groups", 0, 0, 0
    truth: dict[Path, list[list[int]]] = {path: [] for path in sorted(folder.glob("*.jpg"))}
    for file in folder.glob("*.xml"):
        for image in etree.parse(file).iter("image"):
            sides = ("left", "top", "width", "height")
            truth[folder / image.get("file", "")] = [
                [int(box.get(s, "")) for s in sides] for box in image.iter("box")
            ]
    with lfw.library_of(list(truth)) as (library, ids):
        for path, boxes in truth.items():
            ours = np.array([face.box for face in library.people.on([ids[path]])[ids[path]]])
            theirs = np.array(boxes).reshape(-1, 1, 4) / (Image.open(path).size * 2)
            hits = int(agreement(theirs, ours.reshape(-1, 4)).any(axis=1).sum())
            found, total, false = found + hits, total + len(boxes), false + len(ours) - hits
    return found, total, false


def b_cubed(truth: Sequence[Hashable], groups: Sequence[Hashable]) -> Score:
    """Bagga and Baldwin (1998): each face's precision and recall in its group, averaged."""
    both, people, sizes = Counter(zip(truth, groups, strict=True)), Counter(truth), Counter(groups)
    precision = sum(count**2 / sizes[group] for (_, group), count in both.items())
    recall = sum(count**2 / people[person] for (person, _), count in both.items())
    return Score(precision / len(truth), recall / len(truth))


def grouping(library: Library, ids: dict[Path, int]) -> Score:
    """A face that was not found, or has no group, is a group of its own."""
    faces = lfw.middle_faces(library, ids)
    groups = [face.group if face and face.group else path for path, face in faces.items()]
    return b_cubed([path.parent.name for path in faces], groups)


def strangers(paths: Sequence[Path]) -> tuple[int, int, int]:
    """Of faces that should all stay alone: those in groups, all, and the largest group's."""
    with lfw.library_of(paths) as (library, ids):
        faces = [face for some in library.people.on(list(ids.values())).values() for face in some]
    sizes = Counter(face.group for face in faces if face.group)
    return sizes.total(), len(faces), max(sizes.values(), default=0)


def naming(
    library: Library, ids: dict[Path, int], people: lfw.People, examples: int, draws: int
) -> Score:
    """Pooled over draws of the named people and of their examples. The others are strangers."""
    faces, counts = lfw.middle_faces(library, ids), np.zeros(3)
    for draw in map(random.Random, range(draws)):
        named, edits, known = draw.sample(lfw.regulars(people), _NAMED_PEOPLE), [], []
        for name in named:
            shown = draw.sample([path for path in people[name] if faces[path]], examples)
            edits.append(library.people.name([face.id for p in shown if (face := faces[p])], name))
            known += [path for path in people[name] if path not in shown]
        others = [path for path in ids if path.parent.name not in named]
        guesses = {path: _guess(face) for path, face in lfw.middle_faces(library, ids).items()}
        # Every stranger counts, with the weight that makes them the stated share.
        weight = _STRANGERS / (1 - _STRANGERS) * len(known) / len(others)
        right = sum(guesses[path] == path.parent.name for path in known)
        wrong = sum(guesses[path] not in (None, path.parent.name) for path in known)
        counts += right, wrong + weight * sum(bool(guesses[path]) for path in others), len(known)
        for edit in reversed(edits):
            finish(library.history.set_undone(edit, True))
    hits, errors, wanted = counts.tolist()
    return Score(hits / (hits + errors), hits / wanted)


def name_keywords(people: lfw.People, seed: int = 0) -> Score:
    """On collages of two or three people that have their names as flat keywords, and no more."""
    draw = random.Random(seed)
    unused = {name: list(people[name]) for name in lfw.regulars(people)}
    with tempfile.TemporaryDirectory() as folder:
        collages: dict[Path, list[str]] = {}
        while len(unused) >= 3:
            names = draw.sample(sorted(unused), draw.choice((2, 3)))
            path = Path(folder, f"{len(collages)}.jpg")
            side_by_side([unused[name].pop() for name in names]).save(path, quality=92)
            collages[path] = [name.replace("_", " ") for name in names]
            unused = {name: paths for name, paths in unused.items() if paths}
        with lfw.library_of(list(collages)) as (library, ids):
            library.tags.add_each({ids[path]: names for path, names in collages.items()})
            found = library.people.on(list(ids.values()))
    right = 0
    for path, names in collages.items():
        for number, name in enumerate(names):
            face = lfw.face_over(found[ids[path]], (number + 0.5) / len(names), 0.5)
            right += bool(face and face.person == name)
    given = sum(bool(face.person) for faces in found.values() for face in faces)
    return Score(right / given, right / sum(map(len, collages.values())))


def side_by_side(paths: Sequence[Path]) -> Image.Image:
    return Image.fromarray(
        np.hstack([np.asarray(Image.open(path).convert("RGB")) for path in paths])
    )


def _guess(face: Face | None) -> str | None:
    return face.suggested.person if face and face.suggested else None
