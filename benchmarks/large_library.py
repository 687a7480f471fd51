"""A large library made from COCO's real vectors with noise, a fifth of its photos tagged."""

from pathlib import Path

import numpy as np

from benchmarks import data
from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.common.arrays import unit
from engine.features.neural.model import SPACE
from engine.library import Library
from engine.media.decode import decode
from engine.media.scan import Listing
from engine.workflows.browsing import pictures
from engine.workflows.suggesting.built_in import built_in

_A_FOLDER = 1000
_MOST_TAGGED = 20_000
_WITH_THUMBNAILS = 10_000  # more than the scrolling passes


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
            sql = "UPDATE photos SET identity = id, stamp = ?, width = 4, height = 3 WHERE id = ?"
            catalog.database.write_many(sql, zip(map(listing.stamp, names), ids, strict=True))
            for photo, vector, source in zip(ids, vectors, like, strict=True):
                catalog.cache.store_vector(
                    SPACE, "", words.code_stamp, StoredVector(photo, vector, codes[source])
                )
                if photo % 5 == 0 and len(labels) < _MOST_TAGGED:
                    labels[photo] = [train.words[n] for n in np.flatnonzero(train.truth[source])]
    camera = [decode(p, pictures.DECODED_SIDE) for p in sorted(data.DATA.glob("camera/*.jpg"))]
    with catalog.cache_database.transaction():
        for photo in range(1, _WITH_THUMBNAILS + 1):
            pictures.keep_thumbnail(catalog, photo, camera[photo % len(camera)])
    data.word_vectors(train.words)
    with data.stored_scorer() as stored:
        catalog.cache.store_words(SPACE, stored.catalog.cache.words(SPACE))
    catalog.close()
    with Library(home / "library") as library:
        library.tags.add_each(labels)
