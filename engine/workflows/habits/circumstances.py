"""A library's dates, positions, cameras and folders, as the maths of habits takes them."""

import numpy as np

from engine.annotation.habits.likeness import Circumstances, moments_of
from engine.annotation.when_and_where.spots import in_space
from engine.common.arrays import Ints
from engine.workflows.kinds.surroundings import Surroundings

_SQUARE = 1000  # the photo index has aspects in thousandths


def circumstances(surroundings: Surroundings) -> Circumstances:
    places, origins = surroundings.places, surroundings.origins
    folders, is_wide = origins.folders.codes, surroundings.photos.aspects > _SQUARE
    return Circumstances(
        moments=moments_of(places.taken, folders),
        points=in_space(places.positions),
        gear=np.column_stack([origins.cameras.codes, origins.lenses.codes, is_wide]),
        folders=folders,
        folder_weights=(1 - np.bincount(folders)[folders] / len(folders)).astype(np.float32),
    )


def in_order(surroundings: Surroundings) -> Ints:
    """One file of each shot, the oldest first."""
    order = np.argsort(surroundings.derived(circumstances).moments, kind="stable")
    return order[~surroundings.photos.hidden_by_pairing[order]]


def stand_ins(surroundings: Surroundings) -> Ints:
    """For each photo, the file that stands for its shot: a RAW file's JPEG, or else itself."""
    photos = surroundings.photos
    found, raws = np.arange(len(photos)), photos.indices(photos.shots)
    jpegs = np.flatnonzero((raws >= 0) & (raws != found))
    found[raws[jpegs]] = jpegs
    return found
