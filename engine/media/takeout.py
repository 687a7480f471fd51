"""The JSON files in which Google Takeout keeps what was known or typed in Google Photos."""

import json
import os
import re
import unicodedata
from collections.abc import Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.media.dates import Date, from_unix_time
from engine.media.formats import is_video
from engine.records.facts import DateSource, Facts
from engine.records.places import Position, valid_position
from engine.text.keywords import distinct, plain_text

_SUPPLEMENT = ".supplemental-metadata"
_USUAL_CUT = 46  # characters before `.json`
_SHORTEST_CUT = 40
_MAX_BYTES = 1 << 20
_COPY_NUMBER = re.compile(r"\(\d+\)$")
# What Google Photos appends to the name of an edited copy, by the account's language.
_EDITED = frozenset({
    "edited", "effects", "smile", "mix", "bearbeitet", "modifié", "editado", "editada",
    "ha editado", "modificato", "modificata", "bewerkt", "edytowane", "editat", "redigeret",
    "redigert", "redigerad", "muokattu", "upraveno", "upravené", "szerkesztve", "szerkesztett",
    "düzenlendi", "изменено", "измененный", "змінено",
    "編集済み", "수정됨", "已修改", "已编辑", "已編輯",
})  # fmt: skip
_LIVE_STILLS = (".HEIC", ".JPG", ".JPEG")


@dataclass(frozen=True)
class Takeout:
    date: Date | None = None
    facts: Facts = field(default_factory=Facts)  # position, caption and people


def json_name(photo: str, json_names: Container[str]) -> str | None:
    """Which of a folder's JSON files describes this photo."""
    return next((name for name in _candidates(photo) if name in json_names), None)


def read_takeout(path: Path) -> Takeout:
    """Empty if the file is not Takeout's: other programs leave JSON beside photos too."""
    try:
        with path.open("rb") as file:
            record = json.loads(file.read(_MAX_BYTES))
    except (OSError, ValueError, RecursionError):
        return Takeout()
    if not isinstance(record, dict) or not record.keys() & {"photoTakenTime", "geoData", "people"}:
        return Takeout()
    people = record.get("people")
    names = [_text(person, "name") for person in people] if isinstance(people, list) else []
    facts = Facts(
        caption=_text(record, "description") or None,
        people=tuple(distinct(names)),
        gps=_position(record.get("geoData")) or _position(record.get("geoDataExif")),
    )
    with suppress(KeyError, TypeError, ValueError):
        seconds = float(record["photoTakenTime"]["timestamp"])
        return Takeout(from_unix_time(seconds, DateSource.TAKEOUT), facts)
    return Takeout(None, facts)


def _candidates(photo: str) -> Iterator[str]:
    """The likeliest first. A Live Photo's clip shares the file of its still."""
    stem, ending = os.path.splitext(photo)
    endings = [ending, ending.swapcase()]
    if is_video(photo):
        endings += [*_LIVE_STILLS, *map(str.lower, _LIVE_STILLS)]
    for original, number in _originals(stem):
        for ending in endings:
            yield from (f"{cut}{number}.json" for cut in _cuts(original + ending))
        yield f"{original}{number}.json"


def _originals(stem: str) -> Iterator[tuple[str, str]]:
    """The stems that the photo may have been uploaded under, each with its copy's number."""
    yield stem, ""
    unnumbered = _COPY_NUMBER.sub("", stem)
    if number := stem[len(unnumbered) :]:
        yield unnumbered, number
    unedited, _, mark = unnumbered.rpartition("-")
    mark = unicodedata.normalize("NFC", mark.lower())
    may_be_cut = len(unnumbered) >= _USUAL_CUT and any(one.startswith(mark) for one in _EDITED)
    if unedited and (mark in _EDITED or may_be_cut):
        yield from _originals(unedited + number)


def _cuts(name: str) -> Iterator[str]:
    whole = name + _SUPPLEMENT
    yield whole[:_USUAL_CUT]
    yield name
    yield from (whole[:end] for end in range(len(whole), min(len(name), _SHORTEST_CUT) - 1, -1))


def _text(record: Any, name: str) -> str:
    value = record.get(name) if isinstance(record, dict) else None
    return plain_text(value) if isinstance(value, str) else ""


def _position(record: Any) -> Position | None:
    with suppress(KeyError, TypeError, ValueError, OverflowError):
        return valid_position(float(record["latitude"]), float(record["longitude"]))
    return None
