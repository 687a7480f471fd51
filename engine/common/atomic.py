"""Replace a file so that a crash leaves it wholly old or wholly new, and no writer is overrun."""

import hashlib
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

_PREFIX = ".tagloom-"
_LOCK_WAIT_SECONDS = 30


class ChangedMeanwhileError(Exception):
    """The file is no longer the one that its new content was made from."""


def is_temporary(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith((".tmp", ".lock"))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` if the block succeeds.

    It gets the old file's mode, owner, group and extended attributes, as far as the system allows.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    temporary = target.with_name(f"{_PREFIX}{secrets.token_hex(6)}.tmp")
    with _replacing(target, temporary, lambda: True) as file:
        yield file


@contextmanager
def replacing_shared(path: Path, is_unchanged: Callable[[], bool]) -> Iterator[BinaryIO]:
    """Like `replacing`, for a user's file, which others may be writing too.

    Other Tagloom libraries wait for a lock beside it. Other programs do not, so `is_unchanged` is
    asked at the last moment. Raises ChangedMeanwhileError if it says no.
    """
    target = Path(os.path.realpath(path))
    code = hashlib.sha256(os.fsencode(target.name.lower())).hexdigest()[:16]
    temporary = target.with_name(f"{_PREFIX}{code}.tmp")
    with suppress(FileNotFoundError):
        if not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError("the file is read-only")  # replacing it would succeed
    with (
        _claimed(temporary, _LOCK_WAIT_SECONDS),
        _replacing(target, temporary, is_unchanged) as file,
    ):
        yield file


def remove_leftover(path: Path) -> None:
    """Delete what a killed writer left, unless it turns out to be at work still."""
    with suppress(OSError), _claimed(path.with_suffix(".tmp"), 0):
        pass


@contextmanager
def _claimed(temporary: Path, wait_seconds: float) -> Iterator[None]:
    """The sole right to a temporary name. The system frees the lock when its holder is killed."""
    path = temporary.with_suffix(".lock")
    path.parent.stat()  # FileLock would make the folder of a drive that was just unplugged
    lock = FileLock(path, mode=0o666)  # the next writer may be another user
    try:
        lock.acquire(wait_seconds)
    except Timeout as error:
        raise OSError("another Tagloom library is writing it") from error
    try:
        temporary.unlink(missing_ok=True)
        yield
    finally:
        # Deleted while held, so that a waiter sees that it locked a dead file, and starts again.
        # Windows refuses that, and there FileLock deletes it on release.
        with suppress(OSError):
            path.unlink()
        lock.release()


@contextmanager
def _replacing(
    target: Path, temporary: Path, is_unchanged: Callable[[], bool]
) -> Iterator[BinaryIO]:
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # the file may be new, and some shares have no modes
                _copy_access(target, temporary)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if not is_unchanged():
            raise ChangedMeanwhileError(target)
        temporary.replace(target)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _copy_access(old: Path, new: Path) -> None:
    status = old.stat()
    try:
        shutil.copystat(old, new)  # the writing that follows gives it a time of its own
    finally:
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)  # which a user may do who may not give a file away
            os.chown(new, status.st_uid, -1)
