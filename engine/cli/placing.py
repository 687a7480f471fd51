"""The flags of `edit` that say where photos were taken."""

import argparse
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial

from engine.cli.arguments import Arguments, path
from engine.cli.output import Output, plural, warn
from engine.cli.photo_commands import add_paths
from engine.common.errors import UsageError
from engine.library import Library
from engine.records.coordinates import typed_position
from engine.records.tracks import Track, Unplaced, typed_zone

FLAGS = ("gps", "place", "position_from", "track")
_REASONS = {
    Unplaced.HAS_POSITION: "with a position already",
    Unplaced.NO_TIME: "without a time of day",
    Unplaced.OUTSIDE: "outside the track's times, which are {start} to {end} UTC",
    Unplaced.IN_A_GAP: "taken in a gap of the track",
    Unplaced.NO_ZONE: "in no known time zone (give --zone)",
    Unplaced.TWO_TIMES: "taken at a time that the clocks showed twice (give --zone as an offset)",
}


def add_flags(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group()
    text = "the position, as in --gps=-33.86,151.21; an empty text takes it off"
    where.add_argument("--gps", metavar="LAT,LON", help=text)
    text = "a town, a region or a country, as in --place 'Paris, Texas'"
    where.add_argument("--place", metavar="NAME", help=text)
    text = "copy the position of this photo"
    where.add_argument("--position-from", metavar="PHOTO", type=path, help=text)
    text = "give photos without a position the track's at their time; may be repeated"
    where.add_argument("--track", metavar="FILE.gpx", type=path, action="append", help=text)
    text = "for --track: the time zone of the camera's clock, as Europe/Oslo or +02:00"
    parser.add_argument("--zone", metavar="ZONE", type=typed_zone, help=text)


def prepared(
    library: Library, arguments: Arguments, output: Output
) -> Callable[[list[int]], object] | None:
    """What places the photos. A bad name or file is refused here, before any photo is read."""
    if arguments.zone and not arguments.track:
        raise UsageError("--zone goes with --track.")
    if arguments.track:
        return partial(_follow, library, library.places.read_track(arguments.track), arguments)
    if arguments.position_from:
        sources = add_paths(library, [arguments.position_from], output)
        if len(sources) != 1:
            raise UsageError("--position-from takes one photo.")
        return partial(library.places.copy, source=sources[0])
    if arguments.place and arguments.place.strip():
        named = library.places.named(arguments.place)
        warn(f"The place is {named.label}.")
        return partial(library.places.put, named=named)
    if arguments.gps is None and arguments.place is None:
        return None
    position = typed_position(arguments.gps) if (arguments.gps or "").strip() else None
    return lambda photos: library.details.set_positions(dict.fromkeys(photos, position))


def _follow(library: Library, track: Track, arguments: Arguments, photos: list[int]) -> None:
    placement = library.places.along(track, photos, arguments.zone)
    library.details.set_positions(placement.positions)
    if track.zone_assumed:
        warn("The track's times state no time zone, so they were read as UTC, as GPX defines them.")
    warn(f"Placed {plural(len(placement.positions), 'photo')} from the track.")
    start, end = (
        f"{datetime.fromtimestamp(track.instants[n], UTC):%Y-%m-%d %H:%M}" for n in (0, -1)
    )
    for reason, count in placement.left.items():
        warn(
            f"Left alone: {plural(count, 'photo')} {_REASONS[reason].format(start=start, end=end)}."
        )
