"""Replace a file so that a crash leaves it wholly old or wholly new, and no writer is overrun."""

import ctypes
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
_LONGEST_WRITE_SECONDS = 300
_ACL_AND_ATTRIBUTES = 1 | 4  # COPYFILE_ACL and COPYFILE_XATTR in macOS's copyfile.h


class ChangedMeanwhileError(Exception):
    """The file is no longer the one that its new content was made from."""


def is_temporary(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith((".tmp", ".lock", ".whole"))


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` if the block succeeds.

    It gets the old file's mode, owner, group and extended attributes, as far as the system allows.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    temporary = target.with_name(f"{_PREFIX}{secrets.token_hex(6)}.tmp")
    with _staged(target, temporary) as file:
        yield file
        _close_durably(file)
        temporary.replace(target)


@contextmanager
def replacing_shared(
    path: Path, is_unchanged: Callable[[], bool], *, keep_hard_links: bool = False
) -> Iterator[BinaryIO]:
    """Like `replacing`, for a user's file, which others may be writing too.

    Other Tagloom libraries wait for a lock beside it. Other programs do not, so `is_unchanged` is
    asked at the last moment. Raises ChangedMeanwhileError if it says no.
    """
    target = Path(os.path.realpath(path))
    temporary = _temporary_for(target)
    with suppress(FileNotFoundError):
        if not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError("the file is read-only")  # replacing it would succeed
    with _claimed(temporary, _LOCK_WAIT_SECONDS), _staged(target, temporary) as file:
        yield file
        _close_durably(file)
        if not is_unchanged():
            raise ChangedMeanwhileError(target)
        if keep_hard_links and target.stat().st_nlink > 1:
            _overwrite(target, temporary.replace(temporary.with_suffix(".whole")))
        else:
            temporary.replace(target)


def clear_leftover(path: Path) -> None:
    """Finish or delete what a killed writer left, unless it turns out to be at work still."""
    temporary, whole = path.with_suffix(".tmp"), path.with_suffix(".whole")
    with suppress(OSError), _claimed(temporary, 0):
        saved_at = whole.stat().st_mtime
        for target in path.parent.iterdir():
            # A file with a later time has been saved again since, by some other program.
            is_its = _temporary_for(target) == temporary
            if is_its and target.stat().st_mtime < saved_at + _LONGEST_WRITE_SECONDS:
                _overwrite(target, whole)
        whole.unlink(missing_ok=True)


def finish_interrupted(path: Path) -> None:
    """Make a file whole again if its writer was killed while overwriting it."""
    if (whole := _temporary_for(path).with_suffix(".whole")).exists():
        clear_leftover(whole)


def _temporary_for(target: Path) -> Path:
    code = hashlib.sha256(os.fsencode(target.name)).hexdigest()[:16]
    return target.with_name(f"{_PREFIX}{code}.tmp")


def _overwrite(target: Path, whole: Path) -> None:
    """In place, as only that keeps hard links. `whole` stays until it is done, for a second try."""
    old_size = target.stat().st_size
    try:  # the end first, so that a full disk shows while the old content is whole
        _copy_from(old_size, whole, target)
    except OSError:
        if old_size < whole.stat().st_size:
            os.truncate(target, old_size)
            whole.unlink()
        raise
    _copy_from(0, whole, target)
    os.truncate(target, whole.stat().st_size)
    whole.unlink()


def _copy_from(start: int, source: Path, target: Path) -> None:
    with source.open("rb") as reader, target.open("r+b") as writer:
        writer.seek(reader.seek(start))
        shutil.copyfileobj(reader, writer)
        _close_durably(writer)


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
def _staged(target: Path, temporary: Path) -> Iterator[BinaryIO]:
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # the file may be new, and some shares have no modes
                _copy_access(target, temporary)
            yield file
    finally:
        with suppress(OSError):
            temporary.unlink()


def _close_durably(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file.fileno())
    file.close()


def _copy_access(old: Path, new: Path) -> None:
    status = old.stat()
    try:
        shutil.copystat(old, new)  # the writing that follows gives it a time of its own
        if sys.platform == "darwin":  # where copystat leaves these out, and so the Finder's tags
            ctypes.CDLL(None).copyfile(bytes(old), bytes(new), None, _ACL_AND_ATTRIBUTES)
    finally:
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)  # which a user may do who may not give a file away
            os.chown(new, status.st_uid, -1)
