"""Who may read the files that Tagloom writes."""

import ctypes
import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
_ACL_AND_ATTRIBUTES = 1 | 4  # COPYFILE_ACL and COPYFILE_XATTR in macOS's copyfile.h


def copy_access(old: Path, new: Path) -> None:
    """The mode, owner, group and extended attributes."""
    status = old.stat()
    try:
        shutil.copystat(old, new)  # the writing that follows gives it a time of its own
        if sys.platform == "darwin":  # where copystat leaves these out, and so the Finder's tags
            ctypes.CDLL(None).copyfile(bytes(old), bytes(new), None, _ACL_AND_ATTRIBUTES)
    finally:
        if sys.platform != "win32":
            os.chown(new, -1, status.st_gid)  # which a user may do who may not give a file away
            os.chown(new, status.st_uid, -1)


def narrow(new: Path, like: Path) -> None:
    """Leave the group and others no more rights than they have to `like`."""
    model = like.stat()
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(new, -1, model.st_gid)
    status = new.stat()
    allowed = model.st_mode | stat.S_IRWXU
    if status.st_gid != model.st_gid:  # its members are mere others to `like`
        allowed &= ~stat.S_IRWXG | (model.st_mode & stat.S_IRWXO) << 3
    new.chmod(stat.S_IMODE(status.st_mode) & allowed)


def make_private(path: Path) -> None:
    with suppress(OSError):  # some shares have no modes
        path.chmod(PRIVATE_FOLDER if path.is_dir() else PRIVATE_FILE)
