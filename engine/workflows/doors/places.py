"""`library.places`: where the photos were taken, and putting them somewhere."""

from collections.abc import Sequence
from datetime import tzinfo
from pathlib import Path

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.facts import facts_of
from engine.common.errors import UsageError
from engine.geography import lookup
from engine.geography.gazetteer import CREDIT, gazetteer
from engine.geography.names import name_in
from engine.media import gpx
from engine.records.edits import Edit
from engine.records.places import NamedPlace, Place, Position, Town
from engine.records.tracks import Placement, Track
from engine.workflows.describing import editing
from engine.workflows.places import tracks
from engine.workflows.places.photo_places import photo_places

_MOST = 2 / 3  # of some photos, for a place to stand for them all


class Places:
    credit = CREDIT

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def main_place(self, photos: Sequence[int]) -> Place | None:
        """The smallest place that holds most of those of these photos whose place is known."""
        index = photo_places(self._catalog)
        indices = index.photos.indices(photos)
        indices = indices[indices >= 0]
        enough = _MOST * np.count_nonzero(index.codes[indices] >= 0)
        holders = [place for place, count in index.count_levels(indices).items() if count >= enough]
        return max(holders, key=lambda place: len(place.lineage), default=None)

    def named(self, text: str) -> NamedPlace:
        """Raises UsageError, with the choices if the name is ambiguous."""
        return lookup.the_place(text)

    def beginning(self, text: str, limit: int) -> list[NamedPlace]:
        """The choices for a name that is being typed."""
        return lookup.places_beginning(text, limit)

    def put(self, photos: Sequence[int], named: NamedPlace) -> Edit:
        """A region or a country gives only its name, and takes off a position outside it."""

        def kept(position: Position | None) -> Position | None:
            place = position and self.at(position)
            return position if place and named.place.contains(place) else None

        with self._catalog.editing():
            shown = facts_of(self._catalog.database, photos)
            positions = {photo: named.position or kept(one.gps) for photo, one in shown.items()}
            return editing.place(self._catalog, positions, named.place)

    def copy(self, photos: Sequence[int], source: int) -> Edit:
        """Give them another photo's position, and the names that it has for its place."""
        facts = facts_of(self._catalog.database, [source]).get(source)
        if not (facts and (facts.gps or facts.location)):
            raise UsageError("The photo to copy from has no position.")
        if not facts.location:
            return editing.place(self._catalog, dict.fromkeys(photos, facts.gps))
        values = {"gps": facts.gps, "location": facts.location}
        return editing.change(self._catalog, dict.fromkeys(photos, values))

    def read_track(self, files: Sequence[Path]) -> Track:
        return gpx.read_track(files)

    def along(self, track: Track, photos: Sequence[int], zone: tzinfo | None = None) -> Placement:
        """Where the track would put the photos. `zone` is that of the camera's clock."""
        return tracks.placement(track, facts_of(self._catalog.database, photos), zone)

    def at(self, position: Position) -> Place | None:
        """None on the open sea."""
        return gazetteer().place_at(position)

    def label(self, place: Place, language: str) -> str:
        """The name of the place's finest level in one of Tagloom's languages."""
        return name_in(place, language)

    def towns(self, south: float, west: float, north: float, east: float, limit: int) -> list[Town]:
        """The largest towns in an area, in the library's language, without cities' districts."""
        towns, language = gazetteer().towns, self._catalog.language()
        band = np.arange(*towns.latitudes.searchsorted([south, north]))
        longitudes = towns.longitudes[band]
        inside = band[(west <= longitudes) & (longitudes <= east) & (towns.cities[band] == band)]
        if len(inside) > limit:
            inside = inside[np.argpartition(-towns.populations[inside], limit)[:limit]]
        return [
            Town(
                name_in(gazetteer().place_of(town), language),
                gazetteer().position_of(town),
                int(towns.populations[town]),
            )
            for town in inside[np.argsort(-towns.populations[inside], kind="stable")]
        ]
