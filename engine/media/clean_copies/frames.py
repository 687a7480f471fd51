"""Take out what cameras write between the frames of the codecs for which FFmpeg has no filter."""

import re
from collections.abc import Callable

_USER_DATA = re.compile(rb"(?s)\0\0\x01\xb2.*?(?=\0\0\x01|\Z)")  # up to the next start code
_START, _END = b"\xff\xd8", b"\xff\xd9"
_MARKER = re.compile(rb"\xff[^\0\xd0-\xd7\xff]")  # the others are a part of a JPEG's scan
_FIRST_NOTE = 0xE0  # from this marker on, a segment is an application's or a comment
_NEEDED_NOTES = (b"AVI1", b"Adobe")  # the order of the fields, and the colour model
_LONGEST_NEEDED = 16  # bytes; a longer one holds something else too


def without_user_data(packet: bytes) -> bytes:
    """For MPEG-1, MPEG-2 and MPEG-4 part 2."""
    return _USER_DATA.sub(b"", packet)


def bare_jpegs(packet: bytes) -> bytes:
    """A frame of Motion JPEG, which is two pictures if it is interlaced. Each may have EXIF."""
    parts, start = list[bytes](), packet.find(_START)
    while start >= 0 and (marker := _MARKER.match(packet, start)):
        if marker[0] == _END:
            parts.append(_END)
            start = packet.find(_START, marker.end())
            continue
        length = 0 if marker[0] == _START else int.from_bytes(packet[start + 2 : start + 4])
        following = _MARKER.search(packet, marker.end() + length)
        end = following.start() if following else len(packet)
        is_needed = packet.startswith(_NEEDED_NOTES, start + 4) and length <= _LONGEST_NEEDED
        if marker[0][1] < _FIRST_NOTE or is_needed:
            parts.append(packet[start:end])
        start = end
    return b"".join(parts)


CLEANERS: dict[str, Callable[[bytes], bytes]] = {
    "mjpeg": bare_jpegs,
    **dict.fromkeys(("mpeg1video", "mpeg2video", "mpeg4"), without_user_data),
}
