"""Write a catalogue with those of Lightroom's tables and columns that an import reads."""

import sqlite3
import struct
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import Self
from xml.sax.saxutils import escape

from engine.records.people import Area

_TABLES = {
    "Adobe_variablesTable": "name, value",
    "AgLibraryRootFolder": "absolutePath, relativePathFromCatalog",
    "AgLibraryFolder": "rootFolder, pathFromRoot",
    "AgLibraryFile": "folder, baseName, extension, sidecarExtensions, importHash",
    "Adobe_images": "rootFile, masterImage, fileWidth, fileHeight, fileFormat, rating, pick,"
    " colorLabels, orientation, captureTime, originalCaptureTime",
    "Adobe_AdditionalMetadata": "image INTEGER UNIQUE, xmp",
    "AgLibraryIPTC": "image, caption, copyright, altTextAccessibility",
    "AgHarvestedExifMetadata": "image, hasGPS, gpsLatitude, gpsLongitude",
    "AgLibraryKeyword": "parent, name, keywordType, includeOnExport DEFAULT 1",
    "AgLibraryKeywordImage": "image, tag",
    "AgLibraryKeywordSynonym": "keyword, name",
    "AgLibraryFace": "image, tl_x, tl_y, br_x, br_y, ignored",
    "AgLibraryKeywordFace": "face, tag, userPick, userReject",
    "AgLibraryCollection": "parent, name, creationId, systemOnly",
    "AgLibraryCollectionImage": "image, collection",
}
_XMP = """<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:exif="http://ns.adobe.com/exif/1.0/"
 xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:crs="http://ns.adobe.com/camera-raw-settings/1.0/"
 {attributes}>{title}</rdf:Description></rdf:RDF></x:xmpmeta>"""
_TITLE = '<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>'
_SETTINGS = " ".join(f'crs:Setting{number}="0"' for number in range(100))  # a real packet's bulk


class LightroomCatalogue:
    def __init__(self, file: Path, root: str) -> None:
        self.database = sqlite3.connect(file)
        for table, columns in _TABLES.items():
            self.database.execute(f"CREATE TABLE {table} (id_local INTEGER PRIMARY KEY, {columns})")
        self.insert("Adobe_variablesTable", name="Adobe_DBVersion", value="1400000")
        self._root = self.insert("AgLibraryRootFolder", absolutePath=root)
        self._keywords = {"": self.insert("AgLibraryKeyword", name=None)}
        self._folders: dict[str, int] = {}
        self._collections: dict[str, int] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.database.commit()
        self.database.close()

    def insert(self, table: str, **row: object) -> int:
        sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self.database.execute(sql, list(row.values())).lastrowid or 0

    def keyword(self, path: str, **columns: object) -> int:
        if path not in self._keywords:
            parent, _, name = path.rpartition("|")
            row = {"parent": self.keyword(parent), "name": name, **columns}
            self._keywords[path] = self.insert("AgLibraryKeyword", **row)
        return self._keywords[path]

    def add(
        self,
        path: str,
        *,
        keywords: Iterable[str] = (),
        date: str | None = None,
        caption: str | None = None,
        title: str | None = None,
        gps: tuple[float, float] | None = None,
        **columns: object,
    ) -> int:
        """`columns` are those of `Adobe_images`."""
        folder, slash, name = path.rpartition("/")
        if folder not in self._folders:
            row = {"rootFolder": self._root, "pathFromRoot": folder + slash}
            self._folders[folder] = self.insert("AgLibraryFolder", **row)
        stem, _, ending = name.rpartition(".")
        file = self.insert(
            "AgLibraryFile", folder=self._folders[folder], baseName=stem, extension=ending
        )
        usual = {
            "captureTime": date and date[:19],
            "orientation": "AB",
            "colorLabels": "",
            "pick": 0,
        }
        image = self.insert("Adobe_images", rootFile=file, **usual | columns)
        attributes = _SETTINGS + (f' exif:DateTimeOriginal="{date}"' if date else "")
        xmp = _XMP.format(
            attributes=attributes, title=_TITLE.format(escape(title)) if title else ""
        )
        packed = struct.pack(">I", len(xmp.encode())) + zlib.compress(xmp.encode())
        self.insert("Adobe_AdditionalMetadata", image=image, xmp=packed)
        self.insert("AgLibraryIPTC", image=image, caption=caption)
        if gps:
            position = {"gpsLatitude": gps[0], "gpsLongitude": gps[1]}
            self.insert("AgHarvestedExifMetadata", image=image, hasGPS=1, **position)
        for keyword in keywords:
            self.insert("AgLibraryKeywordImage", image=image, tag=self.keyword(keyword))
        return image

    def name_face(
        self, image: int, name: str, box: Area, *, pick: int = 1, reject: int = 0
    ) -> None:
        left, top, width, height = box
        corners = {"tl_x": left, "tl_y": top, "br_x": left + width, "br_y": top + height}
        face = self.insert("AgLibraryFace", image=image, **corners)
        tag = self.keyword(name, keywordType="person")
        self.insert("AgLibraryKeywordFace", face=face, tag=tag, userPick=pick, userReject=reject)

    def collect(self, image: int, name: str, kind: str = "collection", **columns: object) -> None:
        if name not in self._collections:
            row = {"name": name, "creationId": f"com.adobe.ag.library.{kind}", **columns}
            self._collections[name] = self.insert("AgLibraryCollection", **row)
        self.insert("AgLibraryCollectionImage", image=image, collection=self._collections[name])
