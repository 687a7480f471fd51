"""How a photo's `Facts` are stored in the photos table."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from engine.catalog.database import Database
from engine.catalog.schema.states import SHOWN
from engine.records.facts import DateSource, Exposure, Facts, Media
from engine.records.places import Place, Position

_PLAIN = (
    "taken",
    "instant",
    "camera",
    "lens",
    "rating",
    "label",
    "caption",
    "duration",
    "orientation",
)
COLUMNS = (
    *_PLAIN, "taken_from", "zone_assumed", "media", "people", "place_names", "exposure",
    "latitude", "longitude", "city", "region", "country",
)  # fmt: skip


def to_columns(facts: Facts) -> tuple[object, ...]:
    """A value for each of `COLUMNS`."""
    lists, place = (facts.people, facts.place_names, facts.exposure), facts.place or Place()
    return (
        *(getattr(facts, name) for name in _PLAIN),
        *(facts.taken_from, facts.zone_assumed, facts.media),
        *(json.dumps(values) if values else None for values in lists),
        *(facts.gps or (None, None)),
        *(place.city, place.region, place.country),
    )


def from_columns(values: Sequence[Any]) -> Facts:
    row = dict(zip(COLUMNS, values, strict=True))
    place = Place(row["city"], row["region"], row["country"])
    return Facts(
        **{name: row[name] for name in _PLAIN},
        taken_from=row["taken_from"] and DateSource(row["taken_from"]),
        zone_assumed=bool(row["zone_assumed"]),
        media=Media(row["media"]),
        people=tuple(json.loads(row["people"] or "[]")),
        place_names=tuple(json.loads(row["place_names"] or "[]")),
        exposure=row["exposure"] and Exposure(*json.loads(row["exposure"])),
        gps=None if row["latitude"] is None else Position(row["latitude"], row["longitude"]),
        place=place if place.names else None,
    )


def in_assumed_zones(database: Database, reach: int) -> list[tuple[int, str, int, int | None]]:
    """The id, local time and instant of each photo whose time zone is a guess.

    Last comes the offset from UTC, in seconds, of the photo nearest in time whose zone is known,
    if that is within `reach` seconds.
    """
    known = f"SELECT id FROM photos WHERE zone_assumed = 0 AND {SHOWN} AND instant BETWEEN"
    return database.rows(
        f"""SELECT photo.id, photo.taken, photo.instant,
                iif(before.id IS NULL OR after.instant + before.instant < 2 * photo.instant,
                    strftime('%s', after.taken) - after.instant,
                    strftime('%s', before.taken) - before.instant)
            FROM photos AS photo
            LEFT JOIN photos AS before ON before.id =
                ({known} photo.instant - ?1 AND photo.instant ORDER BY instant DESC LIMIT 1)
            LEFT JOIN photos AS after ON after.id =
                ({known} photo.instant AND photo.instant + ?1 ORDER BY instant LIMIT 1)
            WHERE photo.zone_assumed = 1 AND photo.instant IS NOT NULL""",
        reach,
    )


def set_taken(database: Database, taken: Mapping[int, str]) -> None:
    database.write_many("UPDATE photos SET taken = ?2 WHERE id = ?1", taken.items())
