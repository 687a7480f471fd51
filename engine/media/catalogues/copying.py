"""A private copy of a database that another program may have open."""

import shutil
from pathlib import Path

from engine.common.errors import UsageError, cause

_HEADER = b"SQLite format 3\0"
_ENDINGS = ("", "-wal", "-journal")  # the last two hold changes that the file itself lacks
_ATTEMPTS = 3


def copy_database(file: Path, folder: Path) -> Path:
    """SQLite never sees the original, since even a reader leaves files beside it."""
    copy = folder / "catalogue"
    try:
        with file.open("rb") as original:
            if original.read(len(_HEADER)) != _HEADER:
                raise UsageError("it is no SQLite database, as a .lrcat or a digikam4.db is")
        file = file.resolve()
        for _ in range(_ATTEMPTS):
            before = _states(file)
            for ending in _ENDINGS:
                Path(f"{copy}{ending}").unlink(missing_ok=True)
                if ending in before:
                    shutil.copyfile(f"{file}{ending}", f"{copy}{ending}")
            if _states(file) == before:
                return copy
    except OSError as error:
        raise UsageError(f"it cannot be copied ({cause(error)})") from error
    raise UsageError("another program keeps changing it. Try again when that program is idle")


def _states(file: Path) -> dict[str, tuple[int, int]]:
    files = {ending: Path(f"{file}{ending}") for ending in _ENDINGS}
    found = {ending: one.stat() for ending, one in files.items() if one.exists()}
    return {ending: (status.st_size, status.st_mtime_ns) for ending, status in found.items()}
