"""Read the GPX files in which loggers, phones and watches keep a track."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import numpy as np
from lxml import etree

from engine.common.arrays import Floats
from engine.common.errors import UsageError, cause
from engine.records.places import valid_position
from engine.records.tracks import Track

MAX_BYTES = 200_000_000  # about a million points, or a fortnight at one a second
_POINTS = ("trkpt", "rtept", "wpt")  # the first kind that has times counts

_Row = tuple[float, float, float, int, bool]  # instant, position, segment, and if it lacks a zone


def read_track(paths: Sequence[Path]) -> Track:
    """The files as one track."""
    tables: list[Floats] = []
    for path in paths:
        table = np.array(_read(path), float)
        table[:, 3] += tables[-1][:, 3].max() + 1 if tables else 0
        tables.append(table)
    table = np.concatenate(tables)
    table = table[np.argsort(table[:, 0], kind="stable")]
    return Track(table[:, 0], table[:, 1:3], table[:, 3].astype(int), bool(table[:, 4].any()))


def _read(path: Path) -> list[_Row]:
    rows: dict[str, list[_Row]] = {}
    try:
        for kind, segment, point in _points(path):
            rows.setdefault(kind, []).extend(_row(path, point, segment))
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {cause(error)}.") from error
    except etree.XMLSyntaxError as error:
        raise UsageError(f"{path} is not a GPX file, or is damaged: {error.msg}.") from error
    if not rows:
        raise UsageError(f"{path} has no points.")
    if not any(rows.values()):
        raise UsageError(f"{path} has no times, so it cannot tell where a photo was taken.")
    return next(rows[kind] for kind in _POINTS if rows.get(kind))


def _points(path: Path) -> Iterator[tuple[str, int, Any]]:
    """Each with its kind and the number of its segment. A waypoint is a segment by itself."""
    if path.stat().st_size > MAX_BYTES:
        raise UsageError(f"{path} is over the limit of {MAX_BYTES // 1_000_000} MB for a track.")
    with path.open("rb") as file:
        start = file.peek()
        file.seek(len(start) - len(start.lstrip()))  # XML forbids the blanks that some sites add
        segment, parent = 0, None
        wanted = [f"{{*}}{kind}" for kind in _POINTS]
        parsed: Any = etree.iterparse(file, tag=wanted, resolve_entities=False)
        for _, point in parsed:
            kind = etree.QName(point).localname
            segment += kind == "wpt" or point.getparent() is not parent
            parent = point.getparent()
            yield kind, segment, point
            point.clear()
    if (root := etree.QName(parsed.root).localname) != "gpx":
        raise UsageError(f"{path} is not a GPX file: it holds <{root}>. Export the track as GPX.")


def _row(path: Path, point: Any, segment: int) -> list[_Row]:
    """Empty for a point without a time, or without a fix."""
    if not (text := (point.findtext("{*}time") or "").strip()):
        return []
    where = f"{path}, line {point.sourceline}"
    try:
        time = datetime.fromisoformat(text.upper())
    except ValueError as error:
        problem = f"{text[:40]!r} is not a time such as 2019-07-14T10:30:00Z"
        raise UsageError(f"{where}: {problem}.") from error
    try:
        latitude, longitude = (
            float(point.get(name, "").replace(",", ".")) for name in ("lat", "lon")
        )
    except ValueError as error:
        raise UsageError(f"{where}: a point needs a `lat` and a `lon` in degrees.") from error
    if not (position := valid_position(latitude, longitude)):
        if latitude or longitude:
            raise UsageError(f"{where}: {latitude}, {longitude} is not on the Earth.")
        return []
    instant = time.replace(tzinfo=time.tzinfo or UTC).timestamp()
    return [(instant, *position, segment, not time.tzinfo)]
