"""The time and memory to group a large library's faces, and to show what a naming changes.

The faces are made up: see `made_up_faces`. The baseline is one
product of all their vectors with one other.
"""

import argparse
import multiprocessing
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import psutil

from benchmarks.faces.accuracy import b_cubed
from engine.catalog.catalog import Catalog
from engine.catalog.results import Result
from engine.common.arrays import Floats, Ints, unit
from engine.features.faces.finder import FoundFace
from engine.features.faces.model import PUBLISHED_CARD
from engine.library import Library
from engine.records.people import FaceGroup
from engine.workflows.people.analyser import FaceAnalyser, face_rows

CARD = replace(PUBLISHED_CARD, dimensions=128, fingerprint="1")
_FACES_A_PHOTO = 2
_STRANGERS = 0.3  # of the faces
_SEEN_AGAIN = 0.1  # of the strangers, anywhere in the library: such pairs are the hardest to find
_FACES_A_PERSON = 100  # on average
_SAME_PERSON_COSINE = 0.6
_NAMED = 50  # the largest groups, before the timing starts
_PHOTOS_A_STEP = 5000


def made_up_faces(count: int) -> tuple[Ints, Floats]:
    """Each face's person and vector. How often people are seen follows Zipf's law."""
    random, regulars = np.random.default_rng(0), count // _FACES_A_PERSON
    shares = 1 / np.arange(1, regulars + 1)
    people = random.choice(regulars, count, p=shares / shares.sum())
    is_stranger = random.random(count) < _STRANGERS
    is_stranger[1::_FACES_A_PHOTO] |= people[1::_FACES_A_PHOTO] == people[::_FACES_A_PHOTO]
    people[is_stranger] = regulars + np.flatnonzero(is_stranger)
    seen = random.permutation(np.flatnonzero(is_stranger))
    again = int(_SEEN_AGAIN * len(seen))
    people[seen[:again]] = people[seen[again : 2 * again]]
    own, noise = (
        unit(random.standard_normal((rows, CARD.dimensions), np.float32))
        for rows in (regulars + count, count)
    )
    return people, unit(own[people] + (1 / _SAME_PERSON_COSINE - 1) ** 0.5 * noise)


def generate(home: Path, count: int) -> None:
    """The photos have no files, and nothing looks for them."""
    vectors = made_up_faces(count)[1].reshape(-1, _FACES_A_PHOTO, CARD.dimensions)
    with closing(Catalog(home)) as catalog:
        analyser = FaceAnalyser(catalog)
        catalog.change_settings(faces=True)
        catalog.folders.add(str(home / "photos"))
        catalog.photos.add(str(home / "photos"), [f"{n:07}.jpg" for n in range(len(vectors))])
        catalog.database.write("UPDATE photos SET identity = id, width = 4, height = 3")
        for start in range(0, len(vectors), _PHOTOS_A_STEP):
            results = []
            for photo, pair in enumerate(vectors[start : start + _PHOTOS_A_STEP], start + 1):
                faces = [FoundFace(0, (n / 2, 0, 0.3, 0.3), v, b"") for n, v in enumerate(pair)]
                results.append(Result(photo, analyser.version, 1, face_rows(photo, 1, faces, CARD)))
            analyser.store.add(results)


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds on the clock, and of the processor."""
    start, used = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - start, time.process_time() - used


def measure(home: Path, count: int) -> None:
    with Library(home) as library:
        people, process, memory = library.people, psutil.Process(), list[int]()
        grouping = timed(
            lambda: memory.extend(process.memory_info().rss for _ in people.catch_up())
        )
        groups = people.groups()
        for number, group in enumerate(groups[:_NAMED]):
            people.name_group(group, f"People|Person {number}")
        people.groups()

        def name_a_face(group: FaceGroup) -> None:
            people.name([group.cover], f"People|Face {group.number}")
            people.groups()

        def name_a_group(group: FaceGroup) -> None:
            people.name_group(group, f"People|Group {group.number}")
            people.groups()

        truth, vectors = made_up_faces(count)
        unnamed = groups[_NAMED : _NAMED + 10]
        times = {
            "baseline": [timed(lambda: vectors @ vectors[0]) for _ in range(21)],
            "grouping": [grouping],
            "naming a face": [timed(partial(name_a_face, one)) for one in unnamed[::2]],
            "naming a group": [timed(partial(name_a_group, one)) for one in unnamed[1::2]],
        }
        found = people.on(range(1, count // _FACES_A_PHOTO + 1)).values()
    baseline = np.median(times["baseline"], axis=0)[0]
    for name, runs in times.items():
        clock, processor = np.median(runs, axis=0)
        ratio = f"{clock / baseline:,.0f} times the baseline"
        print(f"{name}: {1000 * clock:,.0f} ms ({1000 * processor:,.0f} of CPU), {ratio}")
    print(f"memory while grouping: {max(memory) / 1e6:,.0f} MB")
    numbers = [face.group or face.id for faces in found for face in faces]
    print(f"B-cubed F of the groups: {b_cubed(truth.tolist(), numbers).f:.3f}")
    twice = np.flatnonzero(np.bincount(truth)[truth] == 2)
    together = len(twice) - len({(truth[face], numbers[face]) for face in twice})
    print(f"people seen twice who have their group: {2 * together / len(twice):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faces", type=int, default=100_000, help="an even number from 10,000 up")
    count = parser.parse_args().faces
    with tempfile.TemporaryDirectory() as folder:
        # In another process, for the sake of the memory figure.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            pool.submit(generate, Path(folder), count).result()
        measure(Path(folder), count)


if __name__ == "__main__":
    main()
