"""Readers for the formats that Pillow reads wrongly, slowly or not at all."""

from typing import BinaryIO

from engine.media import opening
from engine.media.readers import deep_tiff, jpeg_2000, jpeg_xl, photoshop
from engine.media.readers.header import Header


def read_header(file: BinaryIO) -> Header | None:
    """None for a file that is left to Pillow. The content decides, and not the name."""
    file.seek(0)
    start = file.read(16)
    header: Header | None
    for reader in (jpeg_xl, jpeg_2000, photoshop, deep_tiff):
        file.seek(0)
        if start.startswith(reader.SIGNATURES) and (header := reader.read_header(file)):
            opening.check_pixels(*header.size)
            return header
    return None
