"""digiKam's `digikam4.db`."""

import re
import sqlite3
from collections import defaultdict
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from urllib.parse import unquote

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
from engine.records.details import DIGIKAM_LABELS, NAME_SEPARATOR, Location
from engine.records.library import ListedKeyword
from engine.records.orientation import reoriented_box, reoriented_size
from engine.records.people import Area
from engine.records.places import valid_position
from engine.text import keywords

_PROGRAM, _VERSIONS = "digiKam", range(7, 18)  # of the database, from digiKam 4 to 8
_INTERNAL = "_Digikam_Internal_Tags_"
_NO_KEYWORD = {"internalTag", "unknownPerson", "unconfirmedPerson", "ignoredPerson"}  # properties
_MARKS: dict[str, dict[str, Any]] = {
    f"{_INTERNAL}|Pick Label Rejected": {"rating": -1},
    **{f"{_INTERNAL}|Color Label {colour}": {"label": colour} for colour in DIGIKAM_LABELS},
}
_COMMENTS = {1: "caption", 3: "title"}
_LOCATION = ("location", "city", "provinceState", "country", "countryCode")
_ORIENTATIONS = range(1, 9)
_WRITING_A_FILE = timedelta(seconds=5)  # between its creation and its last change
_PHOTOS = """
    SELECT Images.id, identifier, specificPath, relativePath, name, Images.modificationDate,
        rating, creationDate, digitizationDate, orientation, width, height
    FROM Images JOIN Albums ON Albums.id = album JOIN AlbumRoots ON AlbumRoots.id = albumRoot
    LEFT JOIN ImageInformation ON imageid = Images.id
    WHERE Images.status IN (1, 2) AND category IN (1, 2)  -- not in the bin; photos and videos"""


def read(database: sqlite3.Connection) -> Task[Catalogue]:
    settings = dict(database.execute("SELECT keyword, value FROM Settings"))
    versions = [str(settings[k]) for k in ("DBVersion", "DBVersionRequired") if k in settings]
    for stated in versions or ["None"]:
        check_version(_PROGRAM, stated, int(stated) if stated.isdecimal() else None, _VERSIONS)
    yield Progress(Stage.CATALOGUE)
    database.row_factory = sqlite3.Row
    photos = {row["id"]: _photo(row) for row in database.execute(_PHOTOS)}
    for image, details in _details(database).items():
        if image in photos:
            photos[image].details |= details
    return Catalogue(_PROGRAM, _add_tags(database, photos), list(photos.values()))


def _photo(row: sqlite3.Row) -> CataloguePhoto:
    """A root is a volume and a path on it. One that has only a UUID may be mounted anywhere."""
    mount = re.search(r"[?&](?:mount)?path=([^&]*)", str(row["identifier"]))
    root = (unquote(mount[1]).rstrip("/") if mount else "") + str(row["specificPath"] or "")
    details = {
        "rating": max(int(row["rating"]), 0) if are_numbers(row["rating"]) else None,
        "orientation": row["orientation"] if row["orientation"] in _ORIENTATIONS else None,
        "date": None if _is_dated_by_its_file(row) else str(row["creationDate"] or ""),
    }
    size = row["width"], row["height"]
    return CataloguePhoto(
        root=root,
        path=f"{row['relativePath']}/{row['name']}".lstrip("/"),
        size=size if are_numbers(*size) and all(size) else None,
        details={name: value for name, value in details.items() if value},
    )


def _is_dated_by_its_file(row: sqlite3.Row) -> bool:
    """As digiKam does for a photo without a date. Nobody types milliseconds."""
    with suppress(ValueError, TypeError):
        made, changed = (
            datetime.fromisoformat(row[c]) for c in ("creationDate", "modificationDate")
        )
        is_files = bool(made.microsecond) or abs(changed - made) <= _WRITING_A_FILE
        return is_files and not row["digitizationDate"]
    return False


def _details(database: sqlite3.Connection) -> dict[int, dict[str, Any]]:
    """Of several languages, the default counts, and else the first."""
    found = defaultdict[int, dict[str, Any]](dict)
    for image, kind, text in database.execute(
        """SELECT imageid, type, comment FROM ImageComments WHERE comment != ''
           ORDER BY language IS NOT 'x-default', id"""
    ):
        if kind in _COMMENTS:
            found[image].setdefault(_COMMENTS[kind], str(text))
    for image, name, text in database.execute(
        """SELECT imageid, property, value FROM ImageCopyright WHERE value != ''
           ORDER BY extraValue IS NOT 'x-default', id"""
    ):
        if name == "copyrightNotice":
            found[image].setdefault("copyright", str(text))
        elif name == "creator":
            names = (found[image].get("creator"), str(text))
            found[image]["creator"] = NAME_SEPARATOR.join(filter(None, names))
    places = defaultdict[int, dict[str, str]](dict)
    for image, name, text in database.execute(
        "SELECT imageid, property, value FROM ImageProperties"
    ):
        if name in _LOCATION and text:
            places[image][name] = str(text)
    for image, stated in places.items():
        found[image]["location"] = Location(*(stated.get(name, "") for name in _LOCATION))
    sql = "SELECT imageid, latitudeNumber, longitudeNumber FROM ImagePositions"
    for image, *degrees in database.execute(sql):
        if are_numbers(*degrees) and (position := valid_position(*degrees)):
            found[image]["gps"] = position
    return found


def _add_tags(
    database: sqlite3.Connection, photos: dict[int, CataloguePhoto]
) -> list[ListedKeyword]:
    """Labels and flags are tags too. Returns the tree."""
    paths = tree_paths(database.execute("SELECT id, pid, name FROM Tags"))
    properties = defaultdict(set)
    for tag, name in database.execute("SELECT tagid, property FROM TagProperties"):
        properties[tag].add(name)
    own = {
        tag: path
        for tag, path in paths.items()
        if not (keywords.is_within(path, _INTERNAL) or properties[tag] & _NO_KEYWORD)
    }
    named, suggested = set(), set()
    for image, tag, name, value in database.execute(
        "SELECT imageid, tagid, property, value FROM ImageTagProperties"
    ):
        if name == "autodetectedFace":
            suggested.add((image, tag))
        elif name == "tagRegion" and tag in own and (photo := photos.get(image)):
            named.add((image, tag))
            if box := _box(str(value), photo):
                photo.faces += (CatalogueFace(own[tag], box),)
    suggested -= named
    for image, tag in database.execute("SELECT imageid, tagid FROM ImageTags"):
        if (photo := photos.get(image)) and (image, tag) not in suggested:
            photo.keywords += [own[tag]] if tag in own else []
            photo.details |= _MARKS.get(paths.get(tag, ""), {})
    return [ListedKeyword(path, person="person" in properties[tag]) for tag, path in own.items()]


def _box(rectangle: str, photo: CataloguePhoto) -> Area | None:
    """digiKam's is in the pixels of the upright picture."""
    sides = {name: int(pixels) for name, pixels in re.findall(r'(\w+)="(-?\d{1,9})"', rectangle)}
    if not photo.size or sides.keys() != {"x", "y", "width", "height"}:
        return None
    orientation = photo.details.get("orientation")
    across, down = reoriented_size(photo.size, None, orientation)
    left, top = sides["x"] / across, sides["y"] / down
    box = box_between(left, top, left + sides["width"] / across, top + sides["height"] / down)
    return box and reoriented_box(box, orientation, None)
