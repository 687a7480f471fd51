"""A query's fields about files, metadata and state, as SQL conditions with bound values."""

import json
import os
import re
from datetime import date
from typing import NamedTuple

from engine.catalog.database import IN_LIST
from engine.catalog.photos import WITHIN, Photos, within
from engine.catalog.query import Field
from engine.catalog.schema.states import APPLIES, UNSAVED, Presence
from engine.common.errors import QueryError
from engine.common.keywords import fold
from engine.common.records import Tag


class Condition(NamedTuple):
    sql: str
    values: tuple[object, ...] = ()


TAG_STATES = {
    "tagged": APPLIES,
    "unsaved": UNSAVED,
    "automatic": f"state = {Tag.AUTOMATIC:d}",
    "rejected": f"state = {Tag.REJECTED:d}",
    "changed": "removed_elsewhere",
}
FILE_STATES = {
    "offline": f"presence = {Presence.OFFLINE:d}",
    "unreadable": "error NOT NULL",
    "problem": "coalesce(error, sidecar_error, export_error) NOT NULL",
}
STATES = {
    "untagged": f"id NOT IN (SELECT photo FROM tags WHERE {APPLIES})",
    **{name: f"id IN (SELECT photo FROM tags WHERE {sql})" for name, sql in TAG_STATES.items()},
    **FILE_STATES,
}
STATES["problem"] += f" OR {STATES['changed']}"
_SAME_FORMAT = ({"jpg", "jpeg"}, {"tif", "tiff"})


def condition(field: Field, photos: Photos) -> Condition:
    value = fold(field.value)
    match field.name:
        case "is" if value in STATES:
            return Condition(STATES[value])
        case "is":
            raise QueryError(f"After is: write one of {', '.join(STATES)}", field.position)
        case "year" | "date":
            return _dates(field)
        case "rating":
            return _rating(field)
        case "folder":
            return _folder(field.value)
        case "name":
            return Condition("instr(folded_name, ?)", (value,))
        case "ext":
            ending = value.lstrip(".")
            endings = next((same for same in _SAME_FORMAT if ending in same), {ending})
            sql = " OR ".join(["substr(folded_name, -length(?)) = ?"] * len(endings))
            return Condition(sql, tuple(f".{one}" for one in endings for _ in range(2)))
        case "label":
            found = [text for text in photos.values_of("label") if fold(text) == value]
            return Condition(f"label {IN_LIST}", (json.dumps(found),))
    column = {"camera": "camera", "caption": "caption"}[field.name]
    found = [text for text in photos.values_of(column) if value in fold(text)]
    return Condition(f"{column} {IN_LIST}", (json.dumps(found),))


def _folder(value: str) -> Condition:
    """A whole path means that folder; anything else is looked for in folders' paths."""
    path = os.path.expanduser(value)
    if os.path.isabs(path):
        return Condition(WITHIN, within(os.path.normpath(path)))
    return Condition("instr(folded_folder, ?)", (fold(value.replace("\\", "/")),))


def _comparison(field: Field) -> list[tuple[str, str]]:
    """`3`, `>=3` or `2..4` as operators and operands."""
    if ".." in field.value:
        low, _, high = field.value.partition("..")
        return [pair for pair in ((">=", low), ("<=", high)) if pair[1]] or [("=", "")]
    operand = re.sub(r"^(>=|<=|>|<|=)", "", field.value)
    return [(field.value[: len(field.value) - len(operand)] or "=", operand)]


def _rating(field: Field) -> Condition:
    tests = _comparison(field)
    if not all(re.fullmatch(r"-1|[0-5]", stars) for _, stars in tests):
        raise QueryError("Write a rating as 3, >=3 or 2..4", field.position)
    sql = " AND ".join(f"ifnull(rating, 0) {operator} ?" for operator, _ in tests)
    return Condition(sql, tuple(int(stars) for _, stars in tests))


def _dates(field: Field) -> Condition:
    tests = [(operator, _iso_prefix(text, field)) for operator, text in _comparison(field)]
    sql = " AND ".join(f"substr(taken, 1, {len(text)}) {operator} ?" for operator, text in tests)
    return Condition(sql, tuple(text for _, text in tests))


def _iso_prefix(text: str, field: Field) -> str:
    try:
        if not re.fullmatch(r"\d{4}([-/.]\d\d?){0,2}", text):
            raise ValueError(text)
        parts = [int(part) for part in re.split(r"\D", text)]
        return date(*[*parts, 1, 1][:3]).isoformat()[: 1 + 3 * len(parts)]
    except ValueError as error:
        example = "2024, 2024-06-30, >=2024-06 or 2024-06..2024-08"
        raise QueryError(f"Write a date as {example}", field.position) from error
