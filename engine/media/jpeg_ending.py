"""Tell a JPEG that lacks only its end marker, as Samsung's panoramas do, from one cut short."""

import io
import re
from typing import BinaryIO

from PIL import Image

_START, _END = b"\xff\xd8", b"\xff\xd9"
_START_OF_SCAN = 0xDA
_BETWEEN_SCANS = (0xC4, 0xDB, 0xDD, _START_OF_SCAN)  # what a progressive JPEG has there
_MARKER = re.compile(rb"\xff([^\x00\xd0-\xd7\xff])")
_FILLINGS = (b"\x00" * 64, b"\xa5" * 64)


def mended(file: BinaryIO) -> Image.Image | None:
    """The picture, not yet decoded, if the file is a JPEG that has all its image data.

    A decoder accepts any JPEG that is given an end marker, and makes up what is missing. So two
    different fillings are put before the marker: they show only if image data was missing.
    """
    file.seek(0)
    if file.read(2) != _START:
        return None
    data = _START + file.read()
    data = data[: _end_of_scans(data)]
    try:
        one, other = (_pixels(data + filling + _END) for filling in _FILLINGS)
    except OSError:
        return None
    return Image.open(io.BytesIO(data + _END), formats=["JPEG"]) if one == other else None


def _end_of_scans(data: bytes) -> int:
    """Where a trailer first has bytes that a decoder would take for a marker."""
    position, in_scans = len(_START), False
    while marker := _MARKER.search(data, position):
        kind = marker[1][0]
        if in_scans and kind not in _BETWEEN_SCANS:
            return marker.start()
        in_scans |= kind == _START_OF_SCAN
        position = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
    return len(data)


def _pixels(data: bytes) -> bytes:
    image = Image.open(io.BytesIO(data), formats=["JPEG"])
    if not image.info.get("progressive"):  # whose last scans show only at full size
        image.draft(None, (1, 1))
    return image.tobytes()
