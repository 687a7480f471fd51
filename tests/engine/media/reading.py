"""Photos with given metadata, and what a scan makes of a file."""

import json

from PIL import Image
from PIL.ExifTags import GPS, IFD, Base

from engine.media.scan import Listing
from engine.workflows.files.reading import read

BERGEN, TOKYO, NEW_YORK = (60.3975, 5.3245), (35.6595, 139.7005), (40.758, -73.9855)
_IN_FIRST_DIRECTORY = ("DateTime", "Make", "Model", "Orientation", "PrimaryChromaticities")


def scanned(path):
    return read(Listing.of(str(path.parent)), path.name).file


def facts_of(path):
    return scanned(path).facts


def date_of(path):
    facts = facts_of(path)
    return facts.taken, facts.taken_from


def exif(at=None, **tags):
    """Takes the tags by their names in Pillow, and `at` as latitude and longitude."""
    block = Image.Exif()
    if at:
        for name, degrees, sides in zip(
            ("GPSLatitude", "GPSLongitude"), at, ("NS", "EW"), strict=True
        ):
            minutes, seconds = divmod(abs(degrees) * 3600, 60)
            tags = {name: (*divmod(minutes, 60), seconds), f"{name}Ref": sides[degrees < 0]} | tags
    for name, value in tags.items():
        if name.startswith("GPS"):
            block.get_ifd(IFD.GPSInfo)[GPS[name]] = value
        else:
            (block if name in _IN_FIRST_DIRECTORY else block.get_ifd(IFD.Exif))[Base[name]] = value
    return block.tobytes()


def properties(**values):
    """XMP for `helpers.xmp(extra=...)`: `tiff_Orientation=6` gives that property."""
    named = {name.replace("_", ":"): value for name, value in values.items()}
    return "".join(f"<{name}>{value}</{name}>" for name, value in named.items())


def add_iptc(jpeg, datasets):
    block = b"".join(
        bytes([0x1C, 2, number]) + len(text.encode()).to_bytes(2) + text.encode()
        for number, text in datasets.items()
    )
    segment = b"Photoshop 3.0\x008BIM\4\4\0\0" + len(block).to_bytes(4) + block + b"\0"
    data = jpeg.read_bytes()
    jpeg.write_bytes(data[:2] + b"\xff\xed" + (len(segment) + 2).to_bytes(2) + segment + data[2:])
    return jpeg


def write_takeout(path, timestamp=None, at=(0.0, 0.0), **fields):
    record = {"geoData": {"latitude": at[0], "longitude": at[1]}} | fields
    if timestamp is not None:
        record["photoTakenTime"] = {"timestamp": str(timestamp)}
    path.write_text(json.dumps(record), encoding="utf-8")
    return path
