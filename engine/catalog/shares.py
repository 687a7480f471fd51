"""What SQLite needs to know about a library that lies on a network share."""

import errno
import os
import sys
from pathlib import Path

import psutil

from engine.common.errors import TagloomError

ADVICE = (
    "If it is on a network share, keep it on this computer instead (--library); "
    "the photos can stay where they are."
)
_NETWORK_FILE_SYSTEMS = (
    "nfs", "cifs", "smb", "afpfs", "webdav", "davfs", "9p", "afs", "ceph", "glusterfs", "lustre",
    "vboxsf", "virtiofs", "fuse.sshfs", "fuse.rclone", "fuse.gvfsd", "fuse.glusterfs",
)  # fmt: skip


def is_on_share(path: Path) -> bool:
    real = Path(os.path.realpath(path))
    if sys.platform == "win32":
        return real.drive.startswith("\\\\")  # a mapped drive is resolved to this form too
    mounts = {Path(one.mountpoint): one.fstype for one in psutil.disk_partitions(all=True)}
    kind = next((mounts[folder] for folder in real.parents if folder in mounts), "")
    return kind.startswith(_NETWORK_FILE_SYSTEMS)


def require_locks(path: Path) -> None:
    """Without them we would wait for ever, or two programs would ruin the library."""
    if sys.platform != "win32":
        import fcntl

        with Path(f"{path}.lock").open("a+b") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except OSError as error:
                if error.errno in (errno.ENOLCK, errno.ENOSYS, errno.EOPNOTSUPP):
                    message = f"The library {path} is on a disk that cannot lock files. {ADVICE}"
                    raise TagloomError(message) from error
