"""What the process needs from the system. It loads neither NumPy nor Qt."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from engine.common.errors import TagloomError, UsageError

# Each library that Qt needs on Linux, and its Debian package. Qt's own complaint names a wrong one.
_ALWAYS = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libxkbcommon.so.0": "libxkbcommon0",
}
_ON_X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def keep_blas_to_one_thread() -> None:
    """Tagloom has threads of its own, which OpenBLAS's busy waiting slows down several times."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@contextmanager
def importing() -> Iterator[None]:
    """Modules stay for good, and searching them for garbage takes a tenth of a command's time."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def release_freed_memory() -> None:
    """GNU's C library keeps what each thread has freed, which is hundreds of MB after learning."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def platform_in_use() -> str | None:
    on_screen = (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else os.environ.get("DISPLAY") and "xcb"
    )
    return os.environ.get("QT_QPA_PLATFORM") or on_screen or None


def missing_packages(platform: str | None) -> list[str]:
    if sys.platform != "linux":
        return []
    needed = _ALWAYS | (_ON_X11 if platform in ("xcb", None) else {})
    return [package for library, package in needed.items() if not _loads(library)]


def require_libraries(platform: str | None) -> None:
    if sys.platform == "linux" and platform is None:
        raise UsageError("There is no display for the window. `tagloom --help` lists the commands.")
    if missing := missing_packages(platform):
        raise TagloomError(
            f"The window needs system libraries. On Debian: sudo apt install {' '.join(missing)}"
        )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
