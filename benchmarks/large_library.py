"""A large library made from COCO's real vectors with noise, and made-up dates, places and faces.

A fifth of its photos are tagged, up to 20,000, with things, and on trips with places and events.
"""

import io
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from benchmarks import DATA, data
from benchmarks.archive.world import HOME, JOURNEYS, City
from benchmarks.faces.scale import CARD, made_up_faces
from engine.annotation.byte_vectors import ByteVectors
from engine.catalog.catalog import Catalog
from engine.catalog.photos import FileFacts, OwnFile
from engine.catalog.result_table import Rows
from engine.catalog.results import Result
from engine.common.arrays import Floats, Ints, unit
from engine.common.progress import finish
from engine.features.faces.finder import CROP_SIDE, FoundFace
from engine.features.neural.model import NeuralModel
from engine.geography.gazetteer import gazetteer
from engine.library import Library
from engine.media.decode import decode
from engine.media.scan import Listing
from engine.records.facts import DateSource, Facts
from engine.records.places import Place, Position
from engine.workflows.analysis.analyser import Analyser
from engine.workflows.doors.analysers import Analysers
from engine.workflows.people.analyser import FaceAnalyser, face_rows
from engine.workflows.pictures import pictures
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.words.built_in import built_in

_SOURCES, _A_FOLDER = 400, 1000
_TAGGED_EVERY, _MOST_TAGGED = 5, 20_000
_WITH_THUMBNAILS = 10_000  # the newest: more than the scrolling passes
_NOISE = 0.012  # of each dimension, which leaves a photo about as like its source as a burst is
_START, _WEEKS, _TRIP_EVERY = datetime(2006, 1, 2), 1000, 10
_SHOTS_IN_A_ROW, _SECONDS_A_SHOT = 10, 8
_WITHOUT_GPS_EVERY = 4  # rows of shots, by a second camera
_SCATTER_DEGREES = 0.02
_FACES_EVERY, _NAMED = 4, 50  # so many photos have two faces, and so many people have a name
_SIZES = ((4032, 3024), (4032, 3024), (3024, 4032), (6000, 4000), (3840, 2160))


class Shot(NamedTuple):
    facts: Facts
    keywords: list[str]  # about when and where


def generate(home: Path, size: int) -> None:
    """The files are empty: the library says that they were read, and nothing opens them."""
    train, random = data.load("coco/train", slice(_SOURCES)), np.random.default_rng(0)
    sources, labels = built_in().model.columns(train.vectors, train.regions), {}
    faces = made_up_faces(2 * size // _FACES_EVERY)[1].reshape(-1, 2, CARD.dimensions)
    step = max(_TAGGED_EVERY, size // _MOST_TAGGED)
    with closing(Catalog(home / "library")) as catalog:
        catalog.change_settings(faces=True)
        catalog.folders.add(str(home / "photos"))
        analysers = Analysers(catalog, NeuralModel())
        scene, face = analysers[SceneAnalyser], analysers[FaceAnalyser]
        others = [one for one in analysers.active() if one not in (scene, face)]
        for first in range(1, size + 1, _A_FOLDER):
            ids = range(first, first + _A_FOLDER)
            shots = [_shot(photo, size, random) for photo in ids]
            like = random.integers(len(train.paths), size=_A_FOLDER)
            _add_folder(catalog, home / "photos" / f"{first:07}", ids, shots)
            scene.store.add(list(_results(ids, _like(sources, like, random), scene.version)))
            face.store.add(list(_faces(ids, faces, face.version)))
            for other in others:
                other.store.add(list(_results(ids, _made_up(other, random), other.version)))
            for photo, shot, source in zip(ids, shots, like, strict=True):
                if photo % step == 0:
                    things = [train.words[word] for word in np.flatnonzero(train.truth[source])]
                    labels[photo] = things + shot.keywords
        _add_thumbnails(catalog, range(size, max(size - _WITH_THUMBNAILS, 0), -1))
    with Library(home / "library") as library:
        library.tags.add_each(labels)
        finish(library.people.catch_up())
        for number, group in enumerate(library.people.groups()[-_NAMED:]):
            library.people.name_group(group, f"People|Person {number}")
        finish(library.files.rescan())
        finish(library.suggestions.learn())  # as a window leaves it
        for own in (True, False):
            finish(library.suggestions.counts(own=own))
        if library.analysis.count_waiting() or library.photos.in_state("problem"):
            raise RuntimeError("The library would open its empty files.")


def _shot(photo: int, size: int, random: np.random.Generator) -> Shot:
    row, in_row = divmod(photo, _SHOTS_IN_A_ROW)
    weeks = _WEEKS * row * _SHOTS_IN_A_ROW / size
    taken = _START + timedelta(seconds=round(weeks * 7 * 86400) + in_row * _SECONDS_A_SHOT)
    trip, week = divmod(int(weeks), _TRIP_EVERY)
    city = HOME if week else JOURNEYS[trip % len(JOURNEYS)][0]
    has_gps = row % _WITHOUT_GPS_EVERY > 0
    facts = Facts(
        taken=taken.isoformat(),
        taken_from=DateSource.EXIF,
        instant=int(taken.replace(tzinfo=UTC).timestamp()),
        gps=Position(*city.centre + random.normal(0, _SCATTER_DEGREES, 2)) if has_gps else None,
        place=_place_at(city.centre) if has_gps else None,
    )
    return Shot(facts, [] if week else _keywords_of_trip(city, taken))


def _keywords_of_trip(city: City, taken: datetime) -> list[str]:
    name, country = city.names["en"], city.country["en"]
    return [f"Places|{country}|{name}", f"Events|{name} {taken.year}"]


@cache
def _place_at(position: Position) -> Place | None:
    return gazetteer().place_at(position)


def _add_folder(catalog: Catalog, folder: Path, ids: range, shots: list[Shot]) -> None:
    folder.mkdir(parents=True)
    names = [f"IMG_{photo:07}.jpg" for photo in ids]
    for name in names:
        (folder / name).touch()
    listing = Listing.of(str(folder))
    with catalog.transaction():
        catalog.photos.add(str(folder), names)
        for photo, name, (facts, _) in zip(ids, names, shots, strict=True):
            size = _SIZES[photo * photo // 7 % len(_SIZES)]
            known = (listing.stamp(name), photo, facts.taken, size, None, None, facts, None)
            read = FileFacts(*known, OwnFile(), 0, in_cloud=False)
            catalog.photos.record_reading(photo, read)


def _like(sources: Rows, like: Ints, random: np.random.Generator) -> Rows:
    """Copies of these rows, whose whole vectors have noise."""
    rows = {name: column[like] for name, column in sources.items()}
    vectors = ByteVectors(rows["vectors"], rows["scales"])[:]
    noisy = ByteVectors.of(unit(vectors + _NOISE * random.standard_normal(vectors.shape, "f4")))
    return rows | {"vectors": noisy.values, "scales": noisy.scales}


def _results(ids: range, rows: Rows, version: str) -> Iterator[Result]:
    for row, photo in enumerate(ids):
        yield Result(photo, version, 1, {name: one[row : row + 1] for name, one in rows.items()})


def _made_up(analyser: Analyser, random: np.random.Generator) -> Rows:
    """For a folder: integers at random, no float known and no flag set."""
    rows = {}
    for name, column in analyser.store.table().columns.items():
        shape, kind = (_A_FOLDER, *column.shape[1:]), column.dtype.kind
        values = {"f": np.nan, "b": False}.get(kind, random.integers(128, size=shape))
        rows[name] = np.full(shape, values, column.dtype)
    return rows


def _faces(ids: range, pairs: Floats, version: str) -> Iterator[Result]:
    for photo in ids:
        pair = () if photo % _FACES_EVERY else pairs[photo // _FACES_EVERY - 1]
        faces = [FoundFace(0, (n / 2, 0, 0.3, 0.3), one, _crop()) for n, one in enumerate(pair)]
        yield Result(photo, version, 1, face_rows(photo, 1, faces, CARD))


@cache
def _crop() -> bytes:
    jpeg = io.BytesIO()
    Image.radial_gradient("L").resize((CROP_SIDE, CROP_SIDE)).convert("RGB").save(jpeg, "JPEG")
    return jpeg.getvalue()


def _add_thumbnails(catalog: Catalog, ids: range) -> None:
    """Only the first few are made; the others are copies."""
    camera = sorted(DATA.glob("camera/*.jpg"))
    for photo, path in zip(ids, camera, strict=False):
        pictures.keep_thumbnail(catalog, photo, decode(path, pictures.DECODED_SIDE))
    catalog.cache_database.write_many(
        "INSERT INTO thumbnails SELECT ?, made_by, jpeg FROM thumbnails WHERE content = ?",
        ((ids[number], ids[number % len(camera)]) for number in range(len(camera), len(ids))),
    )
