"""How a photo's `Facts` are stored in the photos table."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from engine.catalog.database import IN_LIST, Database, as_list
from engine.catalog.schema.states import SHOWN
from engine.records.details import TEXT_FIELDS, Location
from engine.records.facts import DateSource, Exposure, Facts, Media
from engine.records.orientation import is_sideways
from engine.records.places import Place, Position

_PLAIN = (
    "taken", "date", "instant", "camera", "lens", "rating", "label", "caption", "duration",
    "orientation",
)  # fmt: skip
_IN_TEXTS = [name for name in TEXT_FIELDS if name not in _PLAIN]
COLUMNS = (
    *_PLAIN, "taken_from", "zone_assumed", "media", "people", "place_names", "exposure", "location",
    "texts", "latitude", "longitude", "city", "region", "country",
)  # fmt: skip


def to_columns(facts: Facts) -> tuple[object, ...]:
    """A value for each of `COLUMNS`."""
    texts = {name: text for name in _IN_TEXTS if (text := getattr(facts, name))}
    as_json = (facts.people, facts.place_names, facts.exposure, facts.location, texts)
    place = facts.place or Place()
    return (
        *(getattr(facts, name) for name in _PLAIN),
        *(facts.taken_from, facts.zone_assumed, facts.media),
        *(json.dumps(values) if values else None for values in as_json),
        *(facts.gps or (None, None)),
        *(place.city, place.region, place.country),
    )


def from_columns(values: Sequence[Any]) -> Facts:
    row = dict(zip(COLUMNS, values, strict=True))
    place = Place(row["city"], row["region"], row["country"])
    return Facts(
        **{name: row[name] for name in _PLAIN},
        **(json.loads(row["texts"]) if row["texts"] else {}),
        taken_from=row["taken_from"] and DateSource(row["taken_from"]),
        zone_assumed=bool(row["zone_assumed"]),
        media=Media(row["media"]),
        people=tuple(json.loads(row["people"] or "[]")),
        place_names=tuple(json.loads(row["place_names"] or "[]")),
        exposure=row["exposure"] and Exposure(*json.loads(row["exposure"])),
        location=row["location"] and Location(*json.loads(row["location"])),
        gps=None if row["latitude"] is None else Position(row["latitude"], row["longitude"]),
        place=place if place.names else None,
    )


def expression_for(detail: str) -> str:
    """SQL for a detail's value in the photos table."""
    if detail in _IN_TEXTS:
        return f"json_extract(texts, '$.{detail}')"
    return "latitude || ' ' || longitude" if detail == "gps" else detail


def facts_of(database: Database, photos: Sequence[int]) -> dict[int, Facts]:
    sql = f"SELECT id, {', '.join(COLUMNS)} FROM photos WHERE id {IN_LIST}"
    return {row[0]: from_columns(row[1:]) for row in database.rows(sql, as_list(photos))}


def last_read(database: Database, photo: int) -> Facts | None:
    """None if its file has never been read."""
    sql = f"SELECT {', '.join(COLUMNS)} FROM photos WHERE id = ? AND width NOT NULL"
    return next(map(from_columns, database.rows(sql, photo)), None)


def store(database: Database, photo: int, old: Facts, new: Facts) -> None:
    """Only the columns that differ, so that no index is rebuilt in vain."""
    pairs = zip(COLUMNS, to_columns(old), to_columns(new), strict=True)
    changed = {column: value for column, was, value in pairs if value != was}
    assignments = [f"{column} = ?" for column in changed]
    if is_sideways(old.orientation) != is_sideways(new.orientation):
        assignments.append("width = height, height = width")
    if changed:
        sql = f"UPDATE photos SET {', '.join(assignments)} WHERE id = ?"
        database.write(sql, *changed.values(), photo)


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
