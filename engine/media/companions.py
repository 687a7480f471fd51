"""The files that describe a photo and that Tagloom only reads: Takeout's, and a camera's own."""

import os
import re
import struct
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from PIL.ExifTags import Base

from engine.media.dates import Date, known, parse_date
from engine.media.exif import block_tags
from engine.media.formats import is_video, suffix
from engine.media.placeholders import is_placeholder
from engine.media.stamps import stamp_of
from engine.media.takeout.names import json_name
from engine.media.takeout.parts import in_other_parts
from engine.media.takeout.records import Takeout, read_album, read_takeout
from engine.records.facts import DateSource

# Older cameras keep a clip's date in its thumbnail, and JVC's and Panasonic's in an index.
_THUMBNAIL, _INDEX = ".thm", ".moi"
SUFFIXES = (".json", _THUMBNAIL, _INDEX)
_INDEX_START = struct.Struct(">2s4xHBBBBH")  # a version, then from the year to the milliseconds
_ALBUM = re.compile(r"(?i)(m[eé]tad\w+|метаданные|元数据|メタデータ)(\(\d+\))?\.json")


class _File(NamedTuple):
    path: Path
    stamp: str


@dataclass(frozen=True)
class Described:
    """What a photo's companions say."""

    takeout: Takeout = field(default_factory=Takeout)
    dates: list[Date] = field(default_factory=list)  # the camera's


class Companions:
    """Those of one folder. No file is opened until it is asked about."""

    def __init__(self, folder: str) -> None:
        self._folder = folder
        self._own_json: dict[str, _File] = {}
        self._cameras: dict[str, _File] = {}  # by the stem in lower case

    def add(self, entry: os.DirEntry[str]) -> None:
        """Takes a file with one of `SUFFIXES`."""
        if is_placeholder(entry.stat()):  # opening it would download it
            return
        file = _File(Path(entry.path), stamp_of(entry.path, entry.stat()))
        if suffix(entry.name) == ".json":
            self._own_json[unicodedata.normalize("NFC", entry.name)] = file
        else:
            self._cameras[file.path.stem.lower()] = file

    @property
    def has_any(self) -> bool:
        return bool(self._json or self._cameras)

    def stamps(self, photo: str) -> list[str]:
        return [file.stamp for file in self._files(photo) if file]

    def read(self, photo: str) -> Described:
        json, _, cameras = self._files(photo)
        takeout = read_takeout(json.path) if json else Takeout()
        return Described(takeout, known([cameras and _cameras_date(cameras.path)]))

    def album(self, photo: str) -> str | None:
        """The title of the album whose folder this is, if Takeout describes the photo."""
        json, album, _ = self._files(photo)
        is_takeouts = json and album and read_takeout(json.path) != Takeout()
        return read_album(album.path) if album and is_takeouts else None

    def _files(self, photo: str) -> tuple[_File | None, _File | None, _File | None]:
        """Takeout's for the photo and for its album, and the camera's."""
        json = self._json.get(json_name(photo, self._json) or "") if self._json else None
        is_clip = self._cameras and is_video(photo)
        cameras = self._cameras.get(Path(photo).stem.lower()) if is_clip else None
        return json, json and self._album, cameras

    @cached_property
    def _json(self) -> dict[str, _File]:
        elsewhere = Companions(self._folder)
        for folder in in_other_parts(self._folder):
            with suppress(OSError), os.scandir(folder) as entries:
                for entry in entries:
                    if suffix(entry.name) == ".json":
                        elsewhere.add(entry)
        return elsewhere._own_json | self._own_json

    @cached_property
    def _album(self) -> _File | None:
        return self._json.get(min(filter(_ALBUM.fullmatch, self._json), key=len, default=""))


def _cameras_date(path: Path) -> Date | None:
    # Damaged, or a thumbnail without EXIF, as GoPro's are.
    with suppress(OSError, KeyError, struct.error), path.open("rb") as file:
        if suffix(path.name) == _THUMBNAIL:
            tags = block_tags(Image.open(file, formats=["JPEG"]).info["exif"])
            return parse_date(str(tags[Base.DateTimeOriginal]), DateSource.VIDEO)
        version, *parts, milliseconds = _INDEX_START.unpack(file.read(_INDEX_START.size))
        text = "{}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*parts, milliseconds // 1000)
        return parse_date(text, DateSource.VIDEO) if version.startswith(b"V") else None
    return None
