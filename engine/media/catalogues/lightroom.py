"""Lightroom Classic's `.lrcat`."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from typing import Any

from engine.common.progress import Progress, Stage, Task
from engine.media.catalogues.contents import (
    Catalogue,
    CatalogueFace,
    CataloguePhoto,
    are_numbers,
    box_between,
    check_version,
    tree_paths,
)
from engine.media.catalogues.lightroom_xmp import details_in
from engine.records.details import LABELS
from engine.records.library import ListedKeyword
from engine.records.places import valid_position
from engine.text.albums import ALBUMS

_PROGRAM, _VERSIONS = "Lightroom", range(4, 16)
_MINOR_DIGITS = 5  # the catalogue of version 14 says 1400000
# The corners at which the first row starts and ends. They are A to D, clockwise from the top left.
_ORIENTATIONS = {"AB": 1, "BA": 2, "CD": 3, "DC": 4, "AD": 5, "BC": 6, "CB": 7, "DA": 8}
# The default labels in Lightroom's languages, each in the order of `LABELS`.
_LABELS = {
    word: label
    for words in (
        "rot gelb grün blau lila", "rouge jaune vert bleu violet",
        "rojo amarillo verde azul púrpura", "rød gul grønn blå lilla",
        "rosso giallo verde blu viola", "rood geel groen blauw paars", "röd gul grön blå lila",
        "vermelho amarelo verde azul roxo", "红色 黄色 绿色 蓝色 紫色", "紅色 黃色 綠色 藍色 紫色",
        "レッド イエロー グリーン ブルー パープル", "красный желтый зеленый синий фиолетовый",
    )
    for word, label in zip(words.split(), LABELS, strict=True)
}  # fmt: skip
_COLLECTION = "com.adobe.ag.library.collection"  # others are sets, smart ones, books and prints
_EPOCH, _QUARTER_HOUR, _WIDEST_ZONE = datetime(2001, 1, 1), 900, 14 * 3600
_PHOTOS_A_STEP = 1000
_PHOTOS = """
    SELECT image.id_local, absolutePath, ifnull(pathFromRoot, '') || baseName AS stem, extension,
        sidecarExtensions, importHash, fileWidth, fileHeight, fileFormat, rating, pick, colorLabels,
        orientation, captureTime, originalCaptureTime, xmp
    FROM Adobe_images AS image
    JOIN AgLibraryFile AS file ON file.id_local = rootFile
    JOIN AgLibraryFolder AS folder ON folder.id_local = file.folder
    JOIN AgLibraryRootFolder AS root ON root.id_local = rootFolder
    LEFT JOIN Adobe_AdditionalMetadata AS more ON more.image = image.id_local
    WHERE masterImage IS NULL AND absolutePath NOT NULL AND baseName NOT NULL"""


def read(database: sqlite3.Connection) -> Task[Catalogue]:
    """A virtual copy has no file, so its keywords and collections go to its master."""
    sql = "SELECT value FROM Adobe_variablesTable WHERE name = 'Adobe_DBVersion'"
    stated = str((database.execute(sql).fetchone() or [None])[0])
    version = int(stated) // 10**_MINOR_DIGITS if stated.isdecimal() else None
    check_version(_PROGRAM, stated, version, _VERSIONS)
    database.row_factory = sqlite3.Row
    photos: dict[int, CataloguePhoto] = {}
    (total,) = database.execute("SELECT count(*) FROM Adobe_images").fetchone()
    for done, row in enumerate(database.execute(_PHOTOS)):
        if done % _PHOTOS_A_STEP == 0:
            yield Progress(Stage.CATALOGUE, done, total)
        photos[row["id_local"]] = _photo(row)
    _add_texts_and_positions(database, photos)
    listed, paths = _keywords(database)
    albums = _albums(database)
    masters = dict(database.execute("SELECT id_local, masterImage FROM Adobe_images"))
    for table, column, names in (("Keyword", "tag", paths), ("Collection", "collection", albums)):
        for image, one in database.execute(f"SELECT image, {column} FROM AgLibrary{table}Image"):
            if (photo := photos.get(masters.get(image) or image)) and one in names:
                photo.keywords.append(names[one])
    for image, face in _faces(database, paths):
        if image in photos:
            photos[image].faces += (face,)
    sql = "SELECT absolutePath, relativePathFromCatalog FROM AgLibraryRootFolder"
    relative = {str(root): str(path) for root, path in database.execute(sql) if path}
    listed += map(ListedKeyword, albums.values())
    return Catalogue(_PROGRAM, listed, list(photos.values()), relative)


def _photo(row: sqlite3.Row) -> CataloguePhoto:
    details, stated_date = details_in(row["xmp"])
    label = str(row["colorLabels"] or "")
    stars = int(row["rating"]) if are_numbers(row["rating"]) else None
    details |= {
        "rating": -1 if row["pick"] == -1 else stars,
        "label": _LABELS.get(label.lower(), label),
        "orientation": _ORIENTATIONS.get(row["orientation"]),
        "date": _date(row, stated_date),
    }
    size = row["fileWidth"], row["fileHeight"]
    endings = str(row["sidecarExtensions"] or "").lower().split(",")
    return CataloguePhoto(
        root=str(row["absolutePath"]),
        path=".".join(filter(None, (row["stem"], str(row["extension"] or "")))),
        size=size if are_numbers(*size) and all(size) else None,
        details={name: value for name, value in details.items() if value},
        companions=tuple(ending for ending in endings if ending not in ("", "xmp")),
    )


def _date(row: sqlite3.Row, stated: str) -> str | None:
    """`stated` is the XMP's, with its time zone. Without it, Lightroom takes the file's time."""
    time, is_edited = str(row["captureTime"] or ""), bool(row["originalCaptureTime"])
    if not is_edited and (row["fileFormat"] == "VIDEO" or (not stated and _is_files(time, row))):
        return None  # Tagloom weighs a clip's dates with more care
    return stated if time and stated[:19] == time[:19] else time


def _is_files(time: str, row: sqlite3.Row) -> bool:
    """The hash begins with the time that the file had at its import, in seconds."""
    with suppress(ValueError, TypeError):
        seconds = int(float(str(row["importHash"]).partition(":")[0]))
        zone = (datetime.fromisoformat(time[:19]) - _EPOCH).total_seconds() - seconds
        return abs(zone) <= _WIDEST_ZONE and zone % _QUARTER_HOUR == 0
    return False


def _add_texts_and_positions(
    database: sqlite3.Connection, photos: dict[int, CataloguePhoto]
) -> None:
    """These tables are Lightroom's last word, and count before its XMP."""
    names = {"caption": "caption", "copyright": "copyright", "altTextAccessibility": "alt_text"}
    rows = database.execute("SELECT * FROM AgLibraryIPTC")
    columns = [column for column, *_ in rows.description if column in names]
    for row in rows:
        if photo := photos.get(row["image"]):
            photo.details |= {names[column]: str(row[column]) for column in columns if row[column]}
    sql = "SELECT image, gpsLatitude, gpsLongitude FROM AgHarvestedExifMetadata WHERE hasGPS"
    for image, *degrees in database.execute(sql):
        if image in photos and are_numbers(*degrees) and (position := valid_position(*degrees)):
            photos[image].details["gps"] = position


def _keywords(database: sqlite3.Connection) -> tuple[list[ListedKeyword], dict[int, str]]:
    rows = database.execute("SELECT * FROM AgLibraryKeyword").fetchall()
    paths = tree_paths((row["id_local"], row["parent"], row["name"]) for row in rows)
    synonyms = defaultdict(list)
    for keyword, name in database.execute("SELECT keyword, name FROM AgLibraryKeywordSynonym"):
        synonyms[keyword].append(str(name or ""))
    listed = [
        ListedKeyword(
            paths[row["id_local"]],
            tuple(synonyms[row["id_local"]]),
            category=not row["includeOnExport"],
            person=dict(row).get("keywordType") == "person",
        )
        for row in rows
        if row["id_local"] in paths
    ]
    return listed, paths


def _albums(database: sqlite3.Connection) -> dict[int, str]:
    rows = database.execute("SELECT * FROM AgLibraryCollection").fetchall()
    paths = tree_paths(((row["id_local"], row["parent"], row["name"]) for row in rows), ALBUMS)
    own = (r["id_local"] for r in rows if r["creationId"] == _COLLECTION and not r["systemOnly"])
    return {collection: paths[collection] for collection in own if collection in paths}


def _faces(
    database: sqlite3.Connection, paths: dict[int, str]
) -> Iterator[tuple[Any, CatalogueFace]]:
    """Those on which the user has decided. The others are Lightroom's suggestions."""
    if not database.execute("PRAGMA table_info(AgLibraryKeywordFace)").fetchone():
        return  # it came with version 6
    for image, keyword, is_rejected, *corners in database.execute(
        """SELECT image, tag, userReject, tl_x, tl_y, br_x, br_y FROM AgLibraryKeywordFace
           JOIN AgLibraryFace ON AgLibraryFace.id_local = face
           WHERE (userPick OR userReject) AND NOT ifnull(ignored, 0)"""
    ):
        if keyword in paths and are_numbers(*corners) and (box := box_between(*corners)):
            yield image, CatalogueFace(paths[keyword], box, not is_rejected)
