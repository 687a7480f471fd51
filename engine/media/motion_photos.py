"""A motion photo is a picture with a clip behind it, which galleries find by its place."""

import mmap
import re
from pathlib import Path

# The first box of an MP4 or QuickTime file.
_CLIP = re.compile(rb"\x00\x00\x00.ftyp(?:mp4|iso|qt  |avc1|3g|M4V )", re.DOTALL)
_SAMSUNG_POINTER = b"MotionPhoto_Datampv2"  # in HEIC; the clip's offset in the file follows


def keeps_clip(original: Path, rewritten: Path) -> bool:
    """Google counts from the file's end, and Samsung in HEIC from its start."""
    with (
        original.open("rb") as first,
        rewritten.open("rb") as second,
        mmap.mmap(first.fileno(), 0, access=mmap.ACCESS_READ) as old,
        mmap.mmap(second.fileno(), 0, access=mmap.ACCESS_READ) as new,
    ):
        start = next((clip.start() for clip in _CLIP.finditer(old, 1)), None)
        if start is None:
            return True
        tail = old[start:]
        return new[-len(tail) :] == tail and (len(new) == len(old) or _SAMSUNG_POINTER not in tail)
