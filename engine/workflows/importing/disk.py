"""Follow another machine's paths on this one, whose names may differ in case or Unicode form."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache

from engine.text.keywords import key


def parts_of(path: str) -> list[str]:
    """Windows' paths too."""
    return [part for part in re.split(r"[/\\]", path) if part]


def common_end(first: list[str], second: list[str]) -> int:
    """How many of their last parts are the same."""
    pairs = zip(reversed(first), reversed(second), strict=False)
    unequal = (count for count, (one, other) in enumerate(pairs) if key(one) != key(other))
    return next(unequal, min(len(first), len(second)))


class Disk:
    """It lists each folder once, and opens no file."""

    def __init__(self) -> None:
        self._names = cache(_names_in)

    def find(self, folder: str, parts: Iterable[str]) -> str | None:
        for part in parts:
            names = self._names(folder)
            if not (name := names.get(part) or names.get(key(part))):
                return None
            folder = os.path.join(folder, name)
        return folder


def _names_in(folder: str) -> dict[str, str]:
    """By themselves and by their keys."""
    with suppress(OSError, ValueError):
        names = os.listdir(folder)
        return {key(name): name for name in names} | {name: name for name in names}
    return {}
