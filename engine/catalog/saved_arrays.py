"""Keeps arrays that were read from a database, which takes seconds for a million photos."""

import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.common.atomic import replacing

Arrays: TypeAlias = dict[str, NDArray[Any]]

_WORTH_SAVING = 20_000  # numbers in the longest array; SQLite gives fewer in some milliseconds
_UNUSABLE = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)


def saved_arrays(file: Path, stamp: Callable[[], object], load: Callable[[], Arrays]) -> Arrays:
    """What `load` gives. `stamp` must never give the same for two states of the database."""
    before = repr(stamp())
    with suppress(*_UNUSABLE), file.open("rb") as stream, np.load(stream) as saved:
        if saved["stamp"] == before:
            return {name: saved[name] for name in saved.files if name != "stamp"}
    arrays = load()
    if max(array.size for array in arrays.values()) >= _WORTH_SAVING and repr(stamp()) == before:
        with suppress(OSError):  # only a cache
            file.parent.mkdir(exist_ok=True)
            with replacing(file) as new:
                np.savez(new, allow_pickle=False, stamp=before, **arrays)
    return arrays
