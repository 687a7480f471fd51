"""What Takeout's JSON files say of a photo and of an album."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from engine.media.dates import Date, from_unix_time
from engine.media.xmp.facts import tidy_text
from engine.records.details import TEXT_FIELDS
from engine.records.facts import NO_FACTS, DateSource, Facts
from engine.records.places import Position, valid_position
from engine.text.keywords import distinct, plain_text

_MAX_BYTES = 1 << 20
_FAVOURITE, _TRASHED = 5, -1  # ratings
_UPLOAD_SECONDS = 60
_YEARS_FOLDER = re.compile(r"Photos from \d{4}")


@dataclass(frozen=True)
class Takeout:
    date: Date | None = None
    edits: Facts = NO_FACTS  # made in Google Photos, so newer than the photo's
    facts: Facts = NO_FACTS  # where the photo has none


def read_takeout(path: Path) -> Takeout:
    """Empty if the file is not Takeout's: other programs leave JSON beside photos too."""
    record = _record(path)
    if not record.keys() & {"photoTakenTime", "geoData", "people"}:
        return Takeout()
    shown, uploaded = _position(record.get("geoData")), _position(record.get("geoDataExif"))
    rating = _FAVOURITE if record.get("favorited") is True else None
    edits = Facts(
        caption=_caption(record.get("description")),
        gps=shown if shown != uploaded else None,
        rating=_TRASHED if record.get("trashed") is True else rating,
    )
    people = distinct(_text(person, "name") for person in _list(record, "people"))
    date, upload = _date(record, "photoTakenTime"), _date(record, "creationTime")
    if date and upload and abs((date.time - upload.time).total_seconds()) <= _UPLOAD_SECONDS:
        date = replace(date, may_be_a_copys=True)  # what Google takes if it finds no date
    return Takeout(date, edits, Facts(people=tuple(people), gps=uploaded))


def read_album(path: Path) -> str | None:
    """Its title. None if the file is no album's, or is that of a year's folder."""
    record = _record(path)
    record = record["albumData"] if isinstance(record.get("albumData"), dict) else record
    title = _text(record, "title")
    return None if "photoTakenTime" in record or _YEARS_FOLDER.fullmatch(title) else title or None


def _record(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError, RecursionError), path.open("rb") as file:
        if isinstance(record := json.loads(file.read(_MAX_BYTES)), dict):
            return record
    return {}


def _list(record: Any, name: str) -> list[dict[str, Any]]:
    value = record.get(name) if isinstance(record, dict) else None
    return [one for one in value if isinstance(one, dict)] if isinstance(value, list) else []


def _text(record: dict[str, Any], name: str) -> str:
    value = record.get(name)
    return plain_text(value) if isinstance(value, str) else ""


def _caption(text: Any) -> str | None:
    return (isinstance(text, str) and tidy_text(text, TEXT_FIELDS["caption"])) or None


def _date(record: dict[str, Any], name: str) -> Date | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        return from_unix_time(float(record[name]["timestamp"]), DateSource.TAKEOUT)
    return None


def _position(record: Any) -> Position | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        return valid_position(float(record["latitude"]), float(record["longitude"]))
    return None
