"""The projection of engine.records.maps, for whole arrays. Points have the shape (n, 2)."""

import numpy as np

from engine.common.arrays import Bools, Floats
from engine.records.maps import MOST_NORTHERN, View


def project_all(latitudes: Floats, longitudes: Floats) -> Floats:
    angles = np.radians(np.clip(latitudes.astype(float), -MOST_NORTHERN, MOST_NORTHERN))
    down = 0.5 - np.arcsinh(np.tan(angles)) / (2 * np.pi)
    return np.column_stack([longitudes.astype(float) / 360 + 0.5, down])


def corners(view: View, margin: float = 0) -> tuple[Floats, Floats]:
    """The view's north-west and south-east in the world, `margin` pixels further out."""
    return (
        np.array(view.to_world(-margin, -margin)),
        np.array(view.to_world(view.width + margin, view.height + margin)),
    )


def within(points: Floats, low: Floats, high: Floats) -> Bools:
    x, y = points.T
    return np.asarray((x >= low[0]) & (x < high[0]) & (y >= low[1]) & (y < high[1]))
