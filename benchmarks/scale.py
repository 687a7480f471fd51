"""How a large library behaves: real COCO vectors with noise, a fifth of the photos tagged."""

import argparse
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks import data
from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.features.neural.model import SPACE
from engine.library import Library
from engine.media.scan import Listing
from engine.plain.arrays import unit
from engine.plain.progress import finish
from engine.plain.records import Order
from engine.workflows.built_in import built_in

_A_FOLDER = 1000
_VISIBLE = 40


def generate(home: Path, size: int) -> None:
    """The files are empty: the library says that they were read, and nothing opens them."""
    train, random = data.load("coco/train"), np.random.default_rng(0)
    catalog, words = Catalog(home / "library"), built_in()
    codes, labels = words.scorer.code(train.vectors), {}
    catalog.folders.add(str(home / "photos"))
    for first in range(1, size + 1, _A_FOLDER):
        folder, ids = home / "photos" / f"{first:07}", range(first, first + _A_FOLDER)
        folder.mkdir(parents=True)
        names = [f"{photo:07}.jpg" for photo in ids]
        for name in names:
            (folder / name).touch()
        listing, like = Listing.of(str(folder)), random.integers(len(codes), size=_A_FOLDER)
        vectors = unit(train.vectors[like] + random.normal(0, 0.012, (_A_FOLDER, 768)))
        with catalog.transaction(), catalog.cache_database.transaction():
            catalog.photos.add(str(folder), names)
            sql = "UPDATE photos SET content = id, stamp = ?, width = 4, height = 3 WHERE id = ?"
            catalog.database.write_many(sql, zip(map(listing.stamp, names), ids, strict=True))
            for photo, vector, source in zip(ids, vectors, like, strict=True):
                catalog.cache.store_vector(
                    SPACE, "", words.code_stamp, StoredVector(photo, vector, codes[source])
                )
                if photo % 5 == 0:
                    labels[photo] = [train.words[n] for n in np.flatnonzero(train.truth[source])]
    data.word_vectors(train.words)
    with data.stored_scorer() as stored:
        catalog.cache.store_words(SPACE, stored.catalog.cache.words(SPACE))
    catalog.close()
    with Library(home / "library") as library:
        library.add_each(labels)


def timed(name: str, work: Callable[[], object], repeats: int = 1) -> None:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    print(f"{name}: {1000 * np.median(times):,.0f} ms", flush=True)


def measure(home: Path) -> None:
    with Library(home / "library") as library:
        timed("open and list", lambda: library.as_tiles(library.everything(Order.NAME)))
        timed("rescan, nothing changed", lambda: finish(library.rescan()))
        model = library.model
        timed("load the vectors and suggest", lambda: model.suggest_now(range(1, _VISIBLE)))
        timed("recode the whole library", lambda: finish(model.learn()))
        untagged = iter(range(1, 1000, 5))

        def accept() -> None:
            library.tag([next(untagged)], add=["dog"])
            model.suggest_now(range(1, _VISIBLE))

        timed("accept to visible suggestions", accept, 7)
        timed(
            "accept to confirmed counts",
            lambda: (accept(), library.keyword_counts(), library.state_counts()),
            3,
        )
        timed(
            "accept to suggested counts",
            lambda: (accept(), finish(model.learn()), finish(model.count_suggested())),
            3,
        )
        for query in ("dog", "tag:dog", "(dog OR cat) -person", "person", "animals"):
            timed(f"query {query}", lambda query=query: model.search(query), 3)
        edits = []
        timed("tag 10,000", lambda: edits.append(library.tag(range(1, 10_001), add=["many"])))
        timed("undo that", lambda: library.replay(edits[0].inverse()))
        print(f"memory without an encoder: {resource.getrusage(0).ru_maxrss / 1e6:.2f} GB")
        model.search('"a dog catching a frisbee"')
        timed("description, once encoded", lambda: model.search('"a dog catching a frisbee"'), 5)
        library.neural.image_encoder()
        print(f"memory with both encoders: {resource.getrusage(0).ru_maxrss / 1e6:.2f} GB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("photos", type=int, help="a multiple of 1,000, from 10,000")
    parser.add_argument("--keep", type=Path, help="generate the library here, or use the one here")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        home = arguments.keep or Path(scratch)
        if (home / "library").exists():
            measure(home)
        else:  # measured in a process of its own, for the memory's sake
            generate(home, arguments.photos)
            command = [sys.executable, "-m", "benchmarks.scale", "0", "--keep", os.fspath(home)]
            subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
