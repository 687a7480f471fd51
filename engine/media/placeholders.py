"""Files that OneDrive, iCloud Drive or Dropbox keep only in the cloud. Opening one downloads it."""

import os
import shutil
import subprocess
import time
from contextlib import suppress
from pathlib import Path

from engine.common.errors import InaccessibleError, cause

IN_CLOUD = "it is only in the cloud; fetch it first"
_WINDOWS_MARKS = 0x400000 | 0x40000 | 0x1000  # RECALL_ON_DATA_ACCESS, RECALL_ON_OPEN and OFFLINE
_SF_DATALESS = 0x40000000  # macOS's
_STUB_ENDING = ".icloud"
_BLOCK = 1 << 20
_STUB_WAIT_SECONDS, _STUB_LOOK_SECONDS = 120, 0.2


def is_placeholder(status: os.stat_result) -> bool:
    return bool(
        getattr(status, "st_file_attributes", 0) & _WINDOWS_MARKS
        or getattr(status, "st_flags", 0) & _SF_DATALESS
    )


def name_behind(stub: str) -> str | None:
    """Older iCloud Drive leaves `.IMG_1.jpg.icloud` in place of `IMG_1.jpg`."""
    is_stub = stub.startswith(".") and stub.endswith(_STUB_ENDING)
    return stub[1 : -len(_STUB_ENDING)] if is_stub else None


def has_stub(path: str) -> bool:
    folder, name = os.path.split(path)
    return os.path.exists(os.path.join(folder, f".{name}{_STUB_ENDING}"))


def refuse(path: Path) -> None:
    """Call before opening a user's file. Any other trouble is left to the opening."""
    with suppress(OSError):
        if is_placeholder(os.stat(path)):
            raise InaccessibleError(IN_CLOUD)


def fetch(path: Path) -> None:
    """Have the cloud's own program download the file."""
    try:
        if not path.exists():
            _fetch_stub(path)
        with path.open("rb") as file:
            while file.read(_BLOCK):
                pass
    except (OSError, subprocess.SubprocessError) as error:
        raise InaccessibleError(f"it cannot be fetched: {cause(error)}") from error


def _fetch_stub(path: Path) -> None:
    if not (program := shutil.which("brctl")):
        raise OSError("only iCloud Drive can do that; download it there")
    subprocess.run([program, "download", path], check=True, capture_output=True)
    end = time.monotonic() + _STUB_WAIT_SECONDS
    while not path.exists() and time.monotonic() < end:
        time.sleep(_STUB_LOOK_SECONDS)
