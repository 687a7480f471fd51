"""digiKam's database, with rows as digiKam 7.9 writes them."""

import sqlite3
from contextlib import closing
from urllib.parse import quote

import pytest

from tests.helpers import make_photo

_DATABASE = """
    CREATE TABLE Settings (keyword, value);
    INSERT INTO Settings VALUES ('DBVersion', '{version}'), ('DBVersionRequired', '15');
    CREATE TABLE AlbumRoots (id, identifier, specificPath);
    INSERT INTO AlbumRoots VALUES (1, 'volumeid:?path={root}', '/');
    CREATE TABLE Albums (id, albumRoot, relativePath);
    INSERT INTO Albums VALUES (1, 1, '/'), (2, 1, '/2019');
    CREATE TABLE Images (id, album, name, status, category, modificationDate);
    INSERT INTO Images VALUES (1, 2, 'a.jpg', 1, 1, '2024-01-01T02:08:33.624'),
        (2, 1, 'b.jpg', 1, 1, '2024-01-01T02:08:35.747'), (3, NULL, 'binned.jpg', 3, 1, NULL);
    CREATE TABLE ImageInformation
        (imageid, rating, creationDate, digitizationDate, orientation, width, height);
    INSERT INTO ImageInformation VALUES (1, 4, '2019-07-14T10:30:00.000', NULL, 6, 640, 480),
        (2, -1, '2024-01-01T02:08:35.268', NULL, 0, 640, 480);
    CREATE TABLE ImageComments (id, imageid, type, language, comment);
    INSERT INTO ImageComments VALUES (1, 1, 1, 'de', 'Hafen'), (2, 1, 1, 'x-default', 'Harbour'),
        (3, 1, 3, 'x-default', 'Title'), (4, 2, 2, 'x-default', 'A headline');
    CREATE TABLE ImageCopyright (id, imageid, property, value, extraValue);
    INSERT INTO ImageCopyright VALUES (1, 1, 'creator', 'Ann', NULL), (2, 1, 'creator', 'Jo', NULL),
        (3, 1, 'copyrightNotice', '© Ann', 'x-default'), (4, 1, 'source', '', NULL);
    CREATE TABLE ImageProperties (imageid, property, value);
    INSERT INTO ImageProperties VALUES (2, 'city', 'Bergen'), (2, 'country', 'Norway');
    CREATE TABLE ImagePositions (imageid, latitudeNumber, longitudeNumber);
    INSERT INTO ImagePositions VALUES (1, -33.86, -70.5);
    CREATE TABLE Tags (id, pid, name);
    INSERT INTO Tags VALUES (1, 0, '_Digikam_Internal_Tags_'), (2, 1, 'Color Label Red'),
        (3, 1, 'Pick Label Rejected'), (4, 0, 'People'), (5, 4, 'Unknown'), (6, 4, 'Eve'),
        (7, 0, 'AC/DC');
    CREATE TABLE TagProperties (tagid, property);
    INSERT INTO TagProperties VALUES (5, 'person'), (5, 'unknownPerson'), (6, 'person');
    CREATE TABLE ImageTags (imageid, tagid);
    INSERT INTO ImageTags VALUES (1, 2), (1, 5), (1, 6), (1, 7), (2, 3), (2, 6);
    CREATE TABLE ImageTagProperties (imageid, tagid, property, value);
    INSERT INTO ImageTagProperties VALUES
        (1, 6, 'tagRegion', '<rect x="48" y="320" width="240" height="160"/>'),
        (2, 6, 'autodetectedFace', '<rect x="0" y="0" width="10" height="10"/>');
"""


def write(file, folder, version=15):
    with closing(sqlite3.connect(file)) as database:
        database.executescript(_DATABASE.format(root=quote(folder.as_posix(), ""), version=version))


def test_digikams_work_arrives_without_its_own_bookkeeping(cli, file, folder, imported, shown):
    first, second = make_photo(folder / "2019" / "a.jpg"), make_photo(folder / "b.jpg")
    write(file, folder)
    assert imported()["missing"] == []
    assert shown(first, "keywords", "rating", "label", "taken", "orientation", "gps") == [
        ["AC/DC", "People|Eve"], 4, "Red", "2019-07-14T10:30:00", 6, [-33.86, -70.5],
    ]  # fmt: skip
    texts = shown(first, "caption", "title", "creator", "copyright")
    assert texts == ["Harbour", "Title", "Ann; Jo", "© Ann"]
    assert shown(first, "faces")[0]["box"] == pytest.approx([0.1, 0.5, 0.5, 0.25], abs=1e-3)
    assert shown(second, "keywords", "rating", "taken", "caption") == [[], -1, None, None]
    assert shown(second, "place")["city"] == "Bergen"
    assert cli("keywords").out == "1\tAC/DC\n1\tPeople\n1\tPeople|Eve\n"


def test_an_unknown_version_is_refused(cli, file, folder):
    write(file, folder, version=99)
    assert "unknown version 99" in cli("import", file).err
