"""A large Takeout comes in parts, and a photo's JSON file is often in another than the photo."""

import os
import re
from contextlib import suppress
from pathlib import Path

# `takeout-20240131T101500Z-002/Takeout` as Windows unpacks a part, or `Takeout 2` as a Mac does.
_PART = re.compile(r"(takeout-\d{8}T\d{6}Z)(?:-\d+)+|(Takeout)(?:[ -]\d+| \(\d+\))?")


def in_other_parts(folder: str) -> list[str]:
    """Where the same folder is in the other parts, if it is in a Takeout that was not merged."""
    levels = Path(folder).parts if "takeout" in folder.lower() else ()
    for depth, level in enumerate(levels):
        if takeout := _takeout_of(level):
            with suppress(OSError):
                names = sorted(os.listdir(Path(*levels[:depth])))
                if others := [n for n in names if n != level and _takeout_of(n) == takeout]:
                    return [str(Path(*levels[:depth], n, *levels[depth + 1 :])) for n in others]
    return []


def _takeout_of(name: str) -> str | None:
    found = _PART.fullmatch(name)
    return found and (found[1] or found[2])
