"""What other programs do to details that Tagloom has exported."""

import re

import pytest
from PIL import Image

from engine.media.xmp.packet import Packet
from engine.records.places import Position
from tests.engine.workflows.files.pictures import save
from tests.helpers import add, export, make_photo, xmp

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


@pytest.mark.parametrize("exported", [False, True])
def test_what_an_editor_drops_stays_and_what_it_changes_wins(cli, folder, exported):
    def saved(quality, **texts):
        extra = "".join(f"<dc:{name}>{text}</dc:{name}>" for name, text in texts.items())
        return save(folder / "a.jpg", 1, taken=1, quality=quality, xmp=xmp(extra=extra).encode())

    cli("tag", photo := saved(90, title="Old", creator="Jo", source="Scan"), "--add", "boat")
    cli("export", photo, *["--dry-run"] * (not exported))
    (shown,) = cli("show", saved(40, title="New"), "--json").records
    assert (shown["title"], shown["creator"]) == ("New", "Jo")
    cli("export", photo)
    kept = Packet(photo.with_name("a.jpg.xmp").read_bytes())
    assert (kept.values("dc:creator"), kept.values("dc:source")) == (["Jo"], ["Scan"] * exported)


def test_a_date_put_in_the_photo_wins_over_takeouts_that_is_no_longer_given(library, folder):
    photo = save(folder / "a.jpg", 1)
    (folder / "a.jpg.json").write_text('{"photoTakenTime": {"timestamp": "1563093000"}}')
    assert record(library, photo).facts.taken_from == "takeout"
    (folder / "a.jpg.json").write_text('{"photoTakenTime": {"timestamp": "0"}}')
    save(photo, 1, taken="1987:06:01 12:00:00")
    assert record(library, photo).facts.taken == "1987-06-01T12:00:00"
