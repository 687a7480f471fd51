"""The tags and the stars that Windows Explorer keeps in an MP4 or a MOV."""

import struct

from engine.text.keywords import plain_text

CATEGORY, RATING = "wm/category", "wm/shareduserrating"  # as in WMV, where FFmpeg reads them
_BOX = b"Xtra"
_ENTRY = struct.Struct(">II")  # its length and its name's. The name, a count and values follow.
_VALUE = struct.Struct(">IH")  # its length and its type
_COUNT = 4  # bytes
_TEXT, _NUMBER = 8, 19  # UTF-16 and 64 bits, both little-endian
_LEAST_OF_STARS = (1, 13, 38, 63, 88)  # Windows rates from 1 to 99


def windows_tags(user_data: bytes) -> dict[str, list[str]]:
    """The values by their names in lower case."""
    tags, rest = {}, user_data.partition(_BOX)[2]
    while len(rest) >= _ENTRY.size:
        length, name_length = _ENTRY.unpack_from(rest)
        name_end = _ENTRY.size + name_length
        if not name_end + _COUNT <= length <= len(rest):
            break
        name = rest[_ENTRY.size : name_end].decode("latin-1").lower()
        tags[name], rest = _values(rest[name_end + _COUNT : length]), rest[length:]
    return tags


def stars(rating: str) -> int | None:
    return (rating.isdecimal() and sum(int(rating) >= least for least in _LEAST_OF_STARS)) or None


def _values(data: bytes) -> list[str]:
    values, start = [], 0
    while start + _VALUE.size <= len(data):
        length, kind = _VALUE.unpack_from(data, start)
        value = data[start + _VALUE.size : start + length]
        if kind == _TEXT:
            values.append(plain_text(value.decode("utf-16-le", "ignore")))
        elif kind == _NUMBER:
            values.append(str(int.from_bytes(value[:8], "little")))
        start += max(length, _VALUE.size)
    return values
