"""Each detail through every way in and out. One more detail needs one more line in `VALUES`."""

import shutil
import subprocess

import pytest

from engine.common.progress import finish
from engine.library import Library
from engine.records.details import DETAILS, Location
from engine.records.places import Position
from tests.helpers import add, export, make_photo, needs_exiftool

# What a photo comes with, and what the user makes of it.
VALUES = {
    "title": ("Old title", "Regatta <&> 𠮷"),
    "caption": ("Old\ncaption", "On the ferry, $5 @ noon.\n\nTromsø \\n"),
    "alt_text": ("Old alt", "A boat in fog"),
    "creator": ("Old One; Old Two", "Åse Lie; Smith, Jo"),
    "copyright": ("Old rights", "© 2019 Åse"),
    "rating": (2, 5),
    "label": ("Green", "Orange"),
    "orientation": (6, 3),
    "date": ("2001-02-03T04:05:06", "2019-07-14T10:30:00+09:00"),
    "gps": (Position(60.39, 5.32), Position(-33.8612345, -70.5)),
    "location": (Location("Pier", "Bergen", "", "Norway", "NOR"), Location(city="Tromsø")),
}
OLD, NEW = ({name: pair[which] for name, pair in VALUES.items()} for which in (0, 1))
CLEARED = dict.fromkeys(VALUES) | {"rating": 0, "orientation": 1}
IN_OLDER_FIELDS = [
    *("-IPTC:ObjectName=Old title", "-XPTitle=Old title", "-EXIF:Copyright=Old rights"),
    *("-IPTC:Caption-Abstract=Old\rcaption", "-EXIF:ImageDescription=Old caption"),
    *("-IPTC:By-line=Old One", "-IPTC:By-line=Old Two", "-EXIF:Artist=Old One; Old Two"),
    *("-IPTC:CopyrightNotice=Old rights", "-EXIF:Rating=2", "-EXIF:Orientation#=6"),
    *("-EXIF:DateTimeOriginal=2001:02:03 04:05:06", "-IPTC:DateCreated=2001:02:03"),
    *("-GPSLatitude=60.39", "-GPSLatitudeRef=N", "-GPSLongitude=5.32", "-GPSLongitudeRef=E"),
    *("-IPTC:Sub-location=Pier", "-IPTC:City=Bergen", "-IPTC:Country-PrimaryLocationName=Norway"),
    *("-IPTC:Country-PrimaryLocationCode=NOR", "-XMP:Label=Green"),
    *("-XMP:AltTextAccessibility=Old alt", "-XMP:GPSAltitude=12"),
]


def details(library, photo):
    facts = library.photos.get(add(library, photo))[0].facts
    return {name: getattr(facts, name) for name in DETAILS}


def is_unsaved(library, photo):
    return library.photos.get(add(library, photo))[0].unsaved


def embed(library, photo):
    return finish(library.exports.write(add(library, photo), "full", dry_run=False, embed=True))


def same_but_for_no_stars(found, expected):
    assert found | {"rating": found["rating"] or 0} == expected


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    photo = make_photo(tmp_path_factory.mktemp("described") / "a.jpg")
    subprocess.run(["exiftool", "-q", "-overwrite_original", *IN_OLDER_FIELDS, photo], check=True)
    return photo


@pytest.fixture
def photo(described, folder):
    folder.mkdir(exist_ok=True)
    return folder / shutil.copy(described, folder)


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other") as library:
        yield library


@needs_exiftool
@pytest.mark.parametrize("values", [NEW, CLEARED], ids=["new", "cleared"])
def test_a_sidecar_carries_them_to_another_library(library, other, photo, values):
    assert details(library, photo) == OLD
    library.details.set(add(library, photo), values)
    assert (details(library, photo), is_unsaved(library, photo)) == (values, True)
    export(library, photo)
    assert (details(library, photo), is_unsaved(library, photo)) == (values, False)
    assert details(other, photo) == values
    assert export(library, photo) == export(other, photo) == []


@needs_exiftool
@pytest.mark.parametrize("values", [NEW, CLEARED], ids=["new", "cleared"])
def test_embedding_leaves_no_old_value_in_the_photo(library, other, photo, values):
    library.details.set(add(library, photo), values)
    export(library, photo)
    assert [change.error for change in embed(library, photo) if change.embedded] == [None]
    assert (embed(library, photo), details(library, photo)) == ([], values)
    photo.with_name("a.jpg.xmp").unlink()
    same_but_for_no_stars(details(other, photo), values)
    tags = subprocess.run(["exiftool", "-a", "-n", photo], capture_output=True, check=True).stdout
    traces = [b"Old ", b"2001:", b"60.39", b"Bergen", b"Pier", b"Green"]
    traces += [] if values["gps"] else [b"GPS"]
    assert [trace for trace in traces if trace in tags] == []


@needs_exiftool
def test_undo_after_an_export_brings_the_old_values_back(library, other, photo):
    (before,) = library.photos.get(add(library, photo))
    edit = library.details.set([before.id], NEW)
    export(library, photo)
    add(library, photo)
    finish(library.history.set_undone(edit, True))
    assert library.photos.get([before.id])[0].facts == before.facts
    export(library, photo)
    assert details(library, photo) == OLD
    assert details(other, photo) == OLD | {"date": OLD["date"] + "+01:00"}  # the zone of Bergen


def test_what_another_program_put_in_a_sidecar_follows_a_renamed_photo(
    library, other, folder, tmp_path
):
    photo = make_photo(folder / "a.jpg")
    other.details.set(add(other, photo), NEW)
    export(other, photo)
    assert (details(library, photo), is_unsaved(library, photo)) == (NEW, False)
    renamed = photo.rename(folder / "b.jpg")
    add(library, folder)
    assert (details(library, renamed), is_unsaved(library, renamed)) == (NEW, True)
    export(library, renamed)
    with Library(tmp_path / "third") as third:
        assert details(third, renamed) == NEW


@needs_exiftool
def test_a_change_elsewhere_wins_over_what_was_exported(library, other, photo):
    library.details.set(ids := add(library, photo), NEW)
    export(library, photo)
    other.details.set(add(other, photo), OLD)
    export(other, photo)
    library.details.set(ids, {"title": "Not exported"})
    found = details(library, photo)
    assert found | {"date": found["date"][:19]} == OLD | {"title": "Not exported"}
