"""Ratings, rotation and captions."""

import pytest
from PIL import Image

from engine.library import Library
from tests.helpers import add, exiftool, export, make_photo, needs_exiftool, write_sidecar, xmp


def record(library, photo):
    return library.photos.get(add(library, photo))[0]


def details(library, photo):
    facts = record(library, photo).facts
    return facts.rating, facts.caption, facts.orientation


@pytest.fixture
def photo(folder):
    exif = Image.Exif()
    exif.update({0x10E: "Theirs", 0x112: 6})
    return make_photo(folder / "a.jpg", exif=exif, xmp=rated(3).encode())


def rated(stars):
    return xmp(extra=f"<xmp:Rating>{stars}</xmp:Rating>")


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        ({"rating": 5, "caption": "<Ours> & ø", "orientation": 3}, (5, "<Ours> & ø", 3)),
        ({"rating": 0, "caption": "", "orientation": 1}, (0, None, 1)),
        ({"rating": -1}, (-1, "Theirs", 6)),
    ],
)
def test_an_edit_reaches_another_library(library, photo, tmp_path, edit, expected):
    before = photo.read_bytes()
    library.details.set(add(library, photo), edit)
    assert (details(library, photo), record(library, photo).unsaved) == (expected, True)
    export(library, photo)
    assert (details(library, photo), record(library, photo).unsaved) == (expected, False)
    with Library(tmp_path / "other") as other:
        assert details(other, photo) == expected
        assert export(other, photo) == []
    assert (export(library, photo), photo.read_bytes()) == ([], before)


@needs_exiftool
def test_other_programs_copies_of_a_detail_follow(library, photo):
    extra = (
        "<MicrosoftPhoto:Rating>1</MicrosoftPhoto:Rating><acdsee:notes>Old</acdsee:notes>"
        '<dc:description><rdf:Alt><rdf:li xml:lang="x-default">Old</rdf:li>'
        '<rdf:li xml:lang="de">Alt</rdf:li></rdf:Alt></dc:description>'
    )
    sidecar = write_sidecar(photo, extra=extra)
    library.details.set(add(library, photo), {"rating": 4, "caption": "New"})
    export(library, photo)
    tags = {name.split(":")[-1]: value for name, value in exiftool(sidecar).items()}
    expected = {"Rating": 4, "RatingPercent": 75, "Notes": "New", "Description-de": "Alt"}
    assert tags.items() >= (expected | {"Description": "New"}).items()


def test_an_outside_change_wins_only_over_what_is_exported(library, photo):
    sidecar = photo.with_name("a.jpg.xmp")
    library.details.rate(add(library, photo), 5)
    sidecar.write_text(rated(1))
    assert details(library, photo)[0] == 5
    export(library, photo)
    sidecar.write_text(rated(2))
    assert (details(library, photo)[0], record(library, photo).unsaved) == (2, False)


def test_a_deleted_sidecar_takes_no_detail_along(library, photo):
    library.details.set(add(library, photo), {"rating": 5, "caption": "Ours", "orientation": 8})
    export(library, photo)
    photo.with_name("a.jpg.xmp").unlink()
    assert (details(library, photo), record(library, photo).unsaved) == ((5, "Ours", 8), True)


def test_the_command_edits_and_search_sees_it(cli, photo):
    outcome = cli(
        "edit", photo, "--rating", 5, "--rotate", "left", "--caption", "Regatta", "--json"
    )
    (edited,) = outcome.records
    assert (edited["rating"], edited["caption"], edited["width"]) == (5, "Regatta", 64)
    assert cli("search", "--paths", "rating:5 caption:regatta").out == f"{photo}\n"


@pytest.mark.parametrize(
    "words", [[], ["--caption", "x" * 10_001], ["--caption", "\udcff"]], ids=range(3)
)
def test_a_wrong_call_changes_nothing(cli, library, photo, words):
    assert cli("edit", photo, *words, *(["--rating", 1] if words else [])).status == 2
    assert details(library, photo) == (3, "Theirs", 6)
