"""Text that changes whenever a file does."""

import os
import sys
from pathlib import Path


def stamp_of(path: str | Path, status: os.stat_result | None = None) -> str:
    """Editors can keep a file's size and time; they cannot keep the time of its last change."""
    status = status or os.stat(path)
    return f"{status.st_size}:{status.st_mtime_ns}:{_change_time(path, status)}"


def modified_in(stamp: str) -> int:
    return int(stamp.split(":")[1])


if sys.platform == "win32":
    import _winapi
    import ctypes
    from contextlib import suppress

    _READ_ATTRIBUTES, _SHARE_ALL, _BASIC_INFO = 0x80, 7, 0
    _CHANGE_TIME = 3  # its place in FILE_BASIC_INFO

    def _change_time(path: str | Path, status: os.stat_result) -> int:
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

    def _change_time(_: str | Path, status: os.stat_result) -> int:
        return status.st_ctime_ns
