"""A number for a file's bytes, which follows it through moves and keys its caches."""

import hashlib
import os
from typing import BinaryIO

_SAMPLES, _SAMPLE_BYTES = 16, 1 << 15


def identify(file: BinaryIO) -> int:
    """A hash of a small file, or of a large one's size and evenly spaced samples."""
    size = os.fstat(file.fileno()).st_size
    digest = hashlib.sha256(str(size).encode())
    if size <= _SAMPLES * _SAMPLE_BYTES:
        digest.update(file.read())
    else:
        for sample in range(_SAMPLES):
            file.seek((size - _SAMPLE_BYTES) * sample // (_SAMPLES - 1))
            digest.update(file.read(_SAMPLE_BYTES))
    return int.from_bytes(digest.digest()[:8]) >> 2 | 1  # fits SQLite and NumPy, and is never 0
