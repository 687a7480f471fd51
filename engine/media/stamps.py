"""Text that changes whenever a file does."""

import os
import re
import sys
from collections.abc import Hashable
from typing import NamedTuple

_STAMP = re.compile(r"\d+:-?\d+:-?\d+")


def stamp_of(path: str | os.PathLike[str], status: os.stat_result | None = None) -> str:
    """Editors can keep a file's size and time; they cannot keep the time of its last change."""
    status = status or os.stat(path)
    return f"{status.st_size}:{status.st_mtime_ns}:{_change_time(path, status)}"


def file_number(path: str | os.PathLike[str]) -> Hashable:
    """Equal for the paths to one file."""
    try:
        status = os.stat(path)
    except OSError:
        return object()
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(path)


class Stamp(NamedTuple):
    size: int
    modified: int  # in nanoseconds
    changed: int  # likewise; a new name changes it too

    @classmethod
    def all_in(cls, text: str | None) -> "list[Stamp]":
        return list(map(cls.of, _STAMP.findall(text or "")))

    @classmethod
    def first_in(cls, text: str | None) -> "Stamp | None":
        return next(iter(cls.all_in(text)), None)

    @classmethod
    def of(cls, stamp: str) -> "Stamp":
        return cls(*map(int, stamp.split(":")))

    def __str__(self) -> str:
        return ":".join(map(str, self))

    @property
    def unmoving(self) -> str:
        """The start of its text, which a new name leaves as it is."""
        return f"{self.size}:{self.modified}:"

    def is_in(self, text: str | None) -> bool:
        """Whether one of the stamps in the text is this file's, under whichever name."""
        return any(self[:2] == one[:2] for one in self.all_in(text))


if sys.platform == "win32":
    import _winapi
    import ctypes
    from contextlib import suppress

    _READ_ATTRIBUTES, _SHARE_ALL, _BASIC_INFO = 0x80, 7, 0
    _CHANGE_TIME = 3  # its place in FILE_BASIC_INFO

    def _change_time(path: str | os.PathLike[str], status: os.stat_result) -> int:
        """Here `st_ctime` is the time of creation, which an edit keeps."""
        times = (ctypes.c_int64 * 5)()
        with suppress(OSError):
            handle = _winapi.CreateFile(
                os.fspath(path), _READ_ATTRIBUTES, _SHARE_ALL, 0, _winapi.OPEN_EXISTING, 0, 0
            )
            ctypes.windll.kernel32.GetFileInformationByHandleEx(
                ctypes.c_void_p(handle), _BASIC_INFO, times, ctypes.sizeof(times)
            )
            _winapi.CloseHandle(handle)
        return int(times[_CHANGE_TIME]) or status.st_ctime_ns

else:

    def _change_time(_: str | os.PathLike[str], status: os.stat_result) -> int:
        return status.st_ctime_ns
