"""Replace a file so that a crash leaves it wholly old or wholly new, and no writer is overrun."""

import hashlib
import logging
import os
import secrets
import shutil
import stat
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from filelock import FileLock, Timeout

from engine.common import access, in_place
from engine.common.in_place import WAS, WHOLE, close_durably

_PREFIX = ".tagloom-"
_LOCK_WAIT_SECONDS = 30
# On Windows a virus scanner or an indexer holds a new file for a moment.
_HELD_FOR_A_MOMENT = (5, 32, 33)  # ERROR_ACCESS_DENIED, SHARING_VIOLATION and LOCK_VIOLATION
_PAUSES = (0.01, 0.03, 0.1, 0.3, 0.6, 1)  # seconds


class ChangedMeanwhileError(Exception):
    """The file is no longer the one that its new content was made from."""


def is_temporary(name: str) -> bool:
    return name.startswith(_PREFIX) and name.endswith((".tmp", ".lock", WHOLE, WAS))


def rename(old: Path, new: Path, check: Callable[[], object] = tuple) -> None:
    """Over `new`, if there is one. `check` is called just before each attempt."""
    for pause in (*_PAUSES, None):
        check()
        try:
            os.replace(old, new)
        except PermissionError as error:
            if pause is None or getattr(error, "winerror", None) not in _HELD_FOR_A_MOMENT:
                raise
            time.sleep(pause)
        else:
            return


def spare_name(path: Path) -> Path:
    """`photo.jpg.xmp.old`, or with the first number that is free."""
    names = (f"{path.name}.old{number if number > 1 else ''}" for number in count(1))
    return next(spare for spare in map(path.with_name, names) if not os.path.lexists(spare))


@contextmanager
def replacing(path: Path, *, like: Path | None = None) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` if the block succeeds.

    It gets the old file's mode, owner, group and extended attributes, as far as the system allows.
    With `like`, nobody gets to read it who may not read that file.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    temporary = target.with_name(f"{_PREFIX}{secrets.token_hex(6)}.tmp")
    with _staged(target, temporary, like) as file:
        yield file
        close_durably(file)
        rename(temporary, target)


@contextmanager
def replacing_shared(
    path: Path,
    is_unchanged: Callable[[], bool],
    *,
    keep_hard_links: bool = False,
    like: Path | None = None,
) -> Iterator[BinaryIO]:
    """Like `replacing`, for a user's file, which others may be writing too.

    Other Tagloom libraries wait for a lock beside it. Other programs do not, so `is_unchanged` is
    asked at the last moment. Raises ChangedMeanwhileError if it says no.
    """
    target = Path(os.path.realpath(path))
    temporary = _temporary_for(target)

    def check() -> None:
        if not is_unchanged():
            raise ChangedMeanwhileError(target)

    with suppress(FileNotFoundError):
        if not target.stat().st_mode & stat.S_IWUSR:
            raise PermissionError("the file is read-only")  # replacing it would succeed
    with _claimed(temporary, _LOCK_WAIT_SECONDS), _staged(target, temporary, like) as file:
        yield file
        close_durably(file)
        if keep_hard_links and target.stat().st_nlink > 1:
            _begin_in_place(target, temporary, check)
            in_place.overwrite(target, temporary.with_suffix(WHOLE))
        else:
            rename(temporary, target, check)


def clear_leftover(path: Path) -> None:
    """Finish or delete what a killed writer left, unless it turns out to be at work still."""
    temporary, whole = path.with_suffix(".tmp"), path.with_suffix(WHOLE)
    with suppress(OSError), _claimed(temporary, 0):
        if whole.exists():
            target = next(
                (p for p in path.parent.iterdir() if _temporary_for(p) == temporary), None
            )
            if target and in_place.is_half_written(target, whole):
                in_place.overwrite(target, whole)
            else:
                _keep_in_sight(whole, target or path.with_name(path.stem.lstrip(".")))
        path.with_suffix(WAS).unlink(missing_ok=True)


def finish_interrupted(path: Path) -> None:
    """Make a file whole again if its writer was killed while overwriting it."""
    if (whole := _temporary_for(path).with_suffix(WHOLE)).exists():
        clear_leftover(whole)


def _keep_in_sight(whole: Path, target: Path) -> None:
    """The file's other links may be half written, and then this is their only good copy."""
    rename(whole, spare := spare_name(target))
    logging.getLogger(__name__).warning(
        "%s has changed since an export into it was interrupted, and was left as it is. "
        "What the export would have written is kept as %s.",
        *(target, spare.name),
    )


def _begin_in_place(target: Path, temporary: Path, check: Callable[[], object]) -> None:
    was = temporary.with_suffix(WAS)
    try:
        with was.open("wb") as copy, target.open("rb") as original:
            access.make_private(was)
            shutil.copyfileobj(original, copy)
            close_durably(copy)
        rename(temporary, temporary.with_suffix(WHOLE), check)
    except BaseException:
        was.unlink(missing_ok=True)
        raise


def _temporary_for(target: Path) -> Path:
    code = hashlib.sha256(os.fsencode(target.name)).hexdigest()[:16]
    return target.with_name(f"{_PREFIX}{code}.tmp")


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
def _staged(target: Path, temporary: Path, like: Path | None) -> Iterator[BinaryIO]:
    try:
        with temporary.open("xb") as file:
            with suppress(OSError):  # the file may be new, and some shares have no modes
                access.copy_access(target, temporary)
            if like:
                with suppress(OSError):
                    access.narrow(temporary, like)
            yield file
    finally:
        with suppress(OSError):
            temporary.unlink()
