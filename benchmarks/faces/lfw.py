"""Labeled Faces in the Wild and strangers' snapshots, in halves: to tune on, and to measure."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks import DATA
from benchmarks.face_model import FACES
from engine.cli.output import watch
from engine.library import Library
from engine.records.people import Face

People = dict[str, list[Path]]
_SNAPSHOTS = ("coco", "flickr8k")


def half(*, tuning: bool) -> People:
    """Every other one of the people with many photos, and of those with one."""
    people = {one.name: sorted(one.glob("*.jpg")) for one in sorted((FACES / "lfw").iterdir())}
    start = 0 if tuning else 1
    names = [name for name in people if len(people[name]) > 1][start::2]
    names += [name for name in people if len(people[name]) == 1][start::2]
    return {name: people[name] for name in names}


def snapshots(*, tuning: bool) -> list[Path]:
    """Every other one with a face, of two sets from Flickr in which hardly anyone is seen twice."""
    paths = [path for name in _SNAPSHOTS for path in sorted((DATA / name / "images").glob("*.jpg"))]
    with library_of(paths) as (library, ids):
        found = library.people.on(list(ids.values()))
    return [path for path in paths if found[ids[path]]][0 if tuning else 1 :: 2]


def regulars(people: People) -> list[str]:
    return [name for name, paths in people.items() if len(paths) > 1]


def add(library: Library, paths: Sequence[Path]) -> dict[Path, int]:
    photos = library.photos.get(watch(library.files.add(paths)).photos)
    ids = {photo.path: photo.id for photo in photos}
    return {path: ids[path] for path in paths}


@contextmanager
def empty_library() -> Iterator[Library]:
    scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)  # Windows keeps mapped files
    with scratch as folder, Library(Path(folder)) as library:
        yield library


@contextmanager
def library_of(paths: Sequence[Path]) -> Iterator[tuple[Library, dict[Path, int]]]:
    """A new library of these photos alone, with their faces found and grouped."""
    with empty_library() as library:
        ids = add(library, paths)
        watch(library.people.find(list(ids.values())))
        yield library, ids


def middle_faces(library: Library, ids: Mapping[Path, int]) -> dict[Path, Face | None]:
    """The labelled face is the one over the photo's middle."""
    found = library.people.on(list(ids.values()))
    return {path: face_over(found[photo], 0.5, 0.5) for path, photo in ids.items()}


def face_over(faces: Sequence[Face], x: float, y: float) -> Face | None:
    def distance(face: Face) -> float:
        left, top, width, height = face.box
        return max(abs(x - left - width / 2) / width, abs(y - top - height / 2) / height)

    return min((face for face in faces if distance(face) < 0.5), key=distance, default=None)
