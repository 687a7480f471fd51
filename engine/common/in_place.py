"""Overwrite a file in place, as only that keeps its hard links, so that a kill can be mended.

Until it is done, the new content lies beside the file as `.whole` and the old as `.was`.
"""

import os
import shutil
from pathlib import Path
from typing import BinaryIO

import numpy as np

WHOLE, WAS = ".whole", ".was"
_BLOCK = 1 << 20


def overwrite(target: Path, whole: Path) -> None:
    was, old_size = whole.with_suffix(WAS), target.stat().st_size
    try:  # the end first, so that a full disk shows while the old content is whole
        _copy_from(old_size, whole, target)
    except OSError:
        if old_size < whole.stat().st_size:
            os.truncate(target, old_size)
            whole.unlink()
            was.unlink()
        raise
    _copy_from(0, whole, target)
    os.truncate(target, whole.stat().st_size)
    whole.unlink()
    was.unlink()


def is_half_written(target: Path, whole: Path) -> bool:
    """Whether the file is as a killed `overwrite` left it, and not another program's by now."""
    was = whole.with_suffix(WAS)
    if not was.exists():
        return False
    size, old_size, new_size = (path.stat().st_size for path in (target, was, whole))
    written = _agreement(target, whole, 0)
    if written == size == new_size:
        return True
    has_old_middle = _agreement(target, was, written) >= old_size
    return has_old_middle and _agreement(target, whole, old_size) == size


def close_durably(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()


def _agreement(one: Path, other: Path, start: int) -> int:
    """Where two files first differ after `start`, or the shorter one ends."""
    with one.open("rb") as first, other.open("rb") as second:
        position = second.seek(first.seek(start))
        while True:
            blocks = [np.frombuffer(file.read(_BLOCK), np.uint8) for file in (first, second)]
            length = min(map(len, blocks))
            differences = np.flatnonzero(blocks[0][:length] != blocks[1][:length])
            if len(differences) or length < _BLOCK:
                return position + int(next(iter(differences), length))
            position += length


def _copy_from(start: int, source: Path, target: Path) -> None:
    with source.open("rb") as reader, target.open("r+b") as writer:
        writer.seek(reader.seek(start))
        shutil.copyfileobj(reader, writer)
        close_durably(writer)
