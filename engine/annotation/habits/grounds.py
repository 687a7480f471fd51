"""The reasons for a keyword, as a person would count them: on 14 of the 15 photos from that day."""

from typing import NamedTuple

import numpy as np

from engine.annotation.habits.likeness import Photos
from engine.annotation.when_and_where.timeline import DAY, HOUR
from engine.common.arrays import Bools, Floats
from engine.records.suggestions import Because

LOOK_ALIKE = 0.3  # the centred cosine from which a person sees what two photos have in common
_MOST_LOOKALIKES = 6
_SPANS = (6 * HOUR, 3 * DAY, 30 * DAY)  # the shortest that holds a tagged photo is taken
_NEARBY_KM = 2
_TELLING = 0.1  # how much more often than elsewhere, for a circle to be a reason
_HABITUAL = 0.5  # of all tagged photos


class Circle(NamedTuple):
    """The tagged photos that have one thing in common with a photo."""

    because: Because
    members: Bools
    seconds: float = 0  # how far a circle in time reaches


def circles(photo: Photos, tagged: Photos, *, is_dated: bool, has_camera: bool) -> list[Circle]:
    own, others = photo.circumstances, tagged.circumstances
    cosines, seconds = tagged.looks @ photo.looks[0], np.abs(others.moments - own.moments)
    least_cosine = max(LOOK_ALIKE, np.sort(cosines)[-_MOST_LOOKALIKES:][0])
    span = next((span for span in _SPANS if span >= seconds.min()), _SPANS[-1])
    in_folder = (others.folders == own.folders) & (own.folder_weights > 0)
    return [
        Circle(Because.CAMERA, (others.gear == own.gear)[:, :2].all(axis=1) & has_camera),
        Circle(Because.TIME, (seconds <= span) & is_dated, span),
        Circle(Because.PLACE, np.linalg.norm(others.points - own.points, axis=1) <= _NEARBY_KM),
        Circle(Because.FOLDER, in_folder if is_dated else in_folder | (seconds <= _SPANS[1])),
        Circle(Because.LOOKS, cosines >= least_cosine),
    ]


def strengths(circles: list[Circle], having: Floats, count: int) -> Floats:
    """For each circle, and last for habit: how surely it brings the keyword, or 0 for no reason.

    So many of each circle's photos are `having` the keyword, and `count` of all. A circle that
    holds them all is a reason too, but for the camera: most people have only one.
    """
    sizes, total = np.array([one.members.sum() for one in circles]), len(circles[0].members)
    inside, everywhere = having / (sizes + 1), count / (total + 1)
    elsewhere = (count - having) / np.maximum(total - sizes, 1)
    is_telling = having / np.maximum(sizes, 1) >= elsewhere + _TELLING
    is_telling &= (sizes < total) | [one.because is not Because.CAMERA for one in circles]
    return np.append(inside * is_telling, everywhere * (everywhere >= _HABITUAL))
