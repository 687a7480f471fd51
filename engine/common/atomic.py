"""Replace a file so that a crash leaves it wholly old or wholly new."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO


def is_temporary(name: str) -> bool:
    return name.startswith(".tagloom-") and name.endswith(".tmp")


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place and the mode of `path` if the block succeeds."""
    target = Path(os.path.realpath(path))  # a link stays a link
    temporary = target.with_name(f".tagloom-{secrets.token_hex(6)}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # the file may be new, and some shares have no modes
            shutil.copymode(target, temporary)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()
