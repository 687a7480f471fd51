"""What other programs do to details that Tagloom has exported."""

import re

import pytest
from PIL import Image

from engine.records.places import Position
from tests.helpers import add, export, make_photo

BERGEN = Position(60.39, 5.32)


def record(library, photo):
    return library.photos.get(add(library, photo))[0]


def rewrite(photo, toolkit, latitude, longitude):
    sidecar = photo.with_name("a.jpg.xmp")
    text = re.sub("<exif:GPSL.*\n", "", sidecar.read_text()).replace('"Tagloom"', f'"{toolkit}"')
    gps = f'e:GPSLatitude="{latitude}" e:GPSLongitude="{longitude}"'
    gps += ' xmlns:e="http://ns.adobe.com/exif/1.0/"'
    sidecar.write_text(text.replace("<rdf:Description", f"<rdf:Description {gps}", 1))


@pytest.fixture
def photo(folder):
    exif = Image.Exif()
    exif.update({0x10E: "Theirs", 0x110: "Canon EOS 6D"})
    exif.get_ifd(0x8825).update({1: "N", 2: (48, 51, 0), 3: "E", 4: (2, 21, 0)})
    return make_photo(folder / "a.jpg", exif=exif)


@pytest.mark.parametrize("position", [BERGEN, None])
def test_the_cameras_position_that_digikam_puts_back_does_not_win(library, photo, position):
    library.details.set_positions(dict.fromkeys(add(library, photo), position))
    export(library, photo)
    rewrite(photo, "XMP Core 4.4.0-Exiv2", "48,51.0N", "2,21.0E")
    assert (record(library, photo).facts.gps, record(library, photo).unsaved) == (position, True)
    export(library, photo)
    assert "48,51" not in photo.with_name("a.jpg.xmp").read_text()


@pytest.mark.parametrize(
    ("position", "city"), [(("48,51.0N", "2,21.0E"), "Paris"), (("59,55N", "10,45E"), "Oslo")]
)
def test_the_names_follow_a_position_that_another_program_moves(library, photo, position, city):
    library.details.set_positions(dict.fromkeys(add(library, photo), BERGEN))
    export(library, photo)
    rewrite(photo, "Adobe XMP Core", *position)
    assert record(library, photo).facts.place.city == city


def test_an_editor_that_drops_all_metadata_takes_only_the_position(library, photo):
    add(library, photo)
    make_photo(photo)
    facts = record(library, photo).facts
    assert (facts.caption, facts.gps) == ("Theirs", None)


def test_a_title_that_looks_like_a_cameras_is_exported_and_stays(library, photo):
    library.details.set(add(library, photo), {"title": "IMG_1234"})
    export(library, photo)
    assert "IMG_1234" in photo.with_name("a.jpg.xmp").read_text()
    assert (record(library, photo).facts.title, record(library, photo).unsaved) == (
        "IMG_1234",
        False,
    )
