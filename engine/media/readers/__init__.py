"""Readers for the formats that Pillow reads wrongly, slowly or not at all."""

from typing import BinaryIO

from engine.media import opening
from engine.media.readers import deep_tiff, jpeg_2000, jpeg_xl, photoshop
from engine.media.readers.header import Header


def read_header(file: BinaryIO) -> Header | None:
    """None for a file that is left to Pillow. The content decides, and not the name."""
    file.seek(0)
    start = file.read(16)
    for reader in (jpeg_xl, jpeg_2000, photoshop, deep_tiff):
        file.seek(0)
        is_its_own = start.startswith(reader.SIGNATURES)
        header: Header | None = reader.read_header(file) if is_its_own else None
        if header:
            opening.check_pixels(*header.size)
            return header
    return None
