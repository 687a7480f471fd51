"""What the map shows. The world is the Web Mercator square: 0 to 1, from its north-west corner."""

import math
from dataclasses import dataclass, replace

from engine.common.arrays import Floats
from engine.records.places import Place, Position

MOST_NORTHERN = 85.05  # the latitude at which the projection becomes a square


@dataclass(frozen=True)
class Area:
    """A box in degrees."""

    south: float
    west: float
    north: float
    east: float

    @classmethod
    def at(cls, position: Position) -> "Area":
        return cls(*position, *position)

    @classmethod
    def around(cls, positions: Floats) -> "Area | None":
        """Takes rows of latitude and longitude."""
        if not len(positions):
            return None
        return cls(*positions.min(axis=0).tolist(), *positions.max(axis=0).tolist())


WORLD = Area(-55, -165, 72, 178)  # as far as people live


@dataclass(frozen=True)
class View:
    """A window on the world."""

    x: float  # of its centre, in the world
    y: float
    scale: float  # the width of the whole world, in pixels
    width: int
    height: int

    def to_screen(self, x: float, y: float) -> tuple[float, float]:
        return (
            (x - self.x) * self.scale + self.width / 2,
            (y - self.y) * self.scale + self.height / 2,
        )

    def to_world(self, left: float, top: float) -> tuple[float, float]:
        return (
            (left - self.width / 2) / self.scale + self.x,
            (top - self.height / 2) / self.scale + self.y,
        )

    def position_at(self, left: float, top: float) -> Position:
        """Beside the world, it is that of its edge."""
        x, y = (min(max(share, 0), 1) for share in self.to_world(left, top))
        return Position(*(round(angle, 6) for angle in unproject(x, y)))

    def moved(self, right: float, down: float) -> "View":
        """By so many pixels."""
        return replace(self, x=self.x + right / self.scale, y=self.y + down / self.scale)

    def scaled(self, scale: float, left: float, top: float) -> "View":
        """With the same spot of the world at this pixel."""
        zoomed = replace(self, scale=scale)
        now_left, now_top = zoomed.to_screen(*self.to_world(left, top))
        return zoomed.moved(now_left - left, now_top - top)

    @property
    def area(self) -> Area:
        north, west = unproject(*self.to_world(0, 0))
        south, east = unproject(*self.to_world(self.width, self.height))
        return Area(south, max(west, -180), north, min(east, 180))

    def around(self, area: Area, largest_scale: float, margin: int) -> "View":
        """The closest view of all of an area."""
        (left, top), (right, bottom) = (
            project(area.north, area.west),
            project(area.south, area.east),
        )
        spans = ((self.width, right - left), (self.height, bottom - top))
        fitting = (max(pixels - 2 * margin, margin) / span for pixels, span in spans if span > 0)
        scale = min([largest_scale, *fitting])
        return replace(self, x=(left + right) / 2, y=(top + bottom) / 2, scale=scale)


def project(latitude: float, longitude: float) -> tuple[float, float]:
    angle = math.radians(max(-MOST_NORTHERN, min(latitude, MOST_NORTHERN)))
    return longitude / 360 + 0.5, 0.5 - math.asinh(math.tan(angle)) / math.tau


def unproject(x: float, y: float) -> tuple[float, float]:
    return math.degrees(math.atan(math.sinh((0.5 - y) * math.tau))), (x - 0.5) * 360


@dataclass(frozen=True)
class Cluster:
    """Photos that lie too close together for a view to show them apart."""

    x: float  # their mean, in the world
    y: float
    count: int
    cover: int  # one of the photos
    area: Area  # it holds these photos and no other
    place: Place  # the smallest that all of them are in; it has no names if there is none


Ring = tuple[list[float], list[float]]  # the left and the top of each corner, in a view's pixels


@dataclass(frozen=True)
class Outlines:
    """To be filled by the even-odd rule."""

    countries: list[Ring]
    lakes: list[Ring]
