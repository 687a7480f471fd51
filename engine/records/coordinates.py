"""A position as people type or paste it."""

import re

from engine.common.errors import UsageError
from engine.records.places import Position

_NUMBER = r"\d+(?:\.\d+)?"
_ANGLE = (
    rf"([+-]?) ({_NUMBER}) \s* (?:° \s* (?:({_NUMBER}) \s* ['′’] \s*"
    rf"""(?:({_NUMBER}) \s* (?:["″”]|'') \s*)?)?)? ([NSEW]?)"""
)
_PAIR = re.compile(rf"{_ANGLE} (?:\s*[,;]\s*|\s+) {_ANGLE}", re.VERBOSE)
_SIDES_FIRST = re.compile(r"([NSEW]) *([^NSEW]+?)[,;\s]*([NSEW]) *([^NSEW]+)")  # as GPS units show


def typed_position(text: str) -> Position:
    """Takes `60.39, 5.32`, `60,39; 5,32`, `60.39N 5.32E` and `60°23'24"N 5°19'12"E`."""
    typed = text.strip("() \t\r\n").upper().replace("−", "-")
    if found := _SIDES_FIRST.fullmatch(typed):
        typed = found.expand(r"\2\1 \4\3")
    if "." not in typed and re.search(r"[\s;]|,.*,.*,", typed):  # any other comma is a decimal one
        typed = re.sub(r"(\d),(\d+)", r"\1.\2", typed)
    if not (found := _PAIR.fullmatch(typed)):
        raise UsageError(f"{text!r} is not a position. Write it as 60.39,5.32, latitude first.")
    first, second = found.groups()[:5], found.groups()[5:]
    if first[-1] in ("E", "W") or second[-1] in ("N", "S"):
        first, second = second, first
    if first[-1] in ("E", "W") or second[-1] in ("N", "S"):
        raise UsageError(f"{text!r} needs one latitude, N or S, and one longitude, E or W.")
    return Position(_degrees(*first), _degrees(*second))


def _degrees(sign: str, degrees: str, minutes: str, seconds: str, side: str) -> float:
    if max(float(minutes or 0), float(seconds or 0)) > 60:
        raise UsageError("A degree has 60 minutes, and a minute 60 seconds.")
    angle = float(degrees) + float(minutes or 0) / 60 + float(seconds or 0) / 3600
    return -angle if sign == "-" or side in ("S", "W") else angle
