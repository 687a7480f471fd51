"""Text in the metadata formats that do not state their encoding."""

import re


def old_text(data: bytes) -> str:
    """IPTC and EXIF rarely say their encoding: it is UTF-8 if it decodes, else cp1252."""
    text = data.decode("utf-8", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]")
    return stray.sub(lambda byte: bytes([ord(byte[0]) & 0xFF]).decode("cp1252", "ignore"), text)
