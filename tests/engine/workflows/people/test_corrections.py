"""A name that another program gave is taken off or renamed everywhere, with face finding off."""

import subprocess

import pytest

from engine.workflows.files import regions
from tests.engine.workflows.people.test_regions import acdsee, microsoft, mwg, regions_in
from tests.fake_faces import box_of, make_people_photo
from tests.helpers import exiftool, export, needs_exiftool, write_sidecar

_LIST = (
    '<e:PersonInImage xmlns:e="http://iptc.org/std/Iptc4xmpExt/2008-02-29/">'
    "<rdf:Bag><rdf:li>Jo</rdf:li><rdf:li>Ann</rdf:li></rdf:Bag></e:PersonInImage>"
)
_BOTH = (("Jo", box_of(1)), ("Ann", box_of(2)))


@pytest.fixture
def photo(folder):
    return make_people_photo(folder / "a.jpg", 1, 2)


def shown(cli, photo):
    (record,) = cli("show", photo, "--json").records
    return sorted(record["people"]), record["unsaved"]


@pytest.mark.parametrize(
    ("dialect", "keywords", "command"),
    [
        (mwg, ["People|Jo"], ("tag", "PHOTO", "--reject", "People|Jo")),
        (microsoft, ["People|Jo"], ("tag", "PHOTO", "--remove", "Jo")),
        (acdsee, ["Jo"], ("keywords", "delete", "Jo")),
        (mwg, [], ("tag", "PHOTO", "--remove", "jo")),
        (mwg, [], ("tag", "PHOTO", "--reject", "Jo")),
        (mwg, [], ("people", "reject", "PHOTO", "Jo", "--face", 1)),
    ],
)
def test_a_wrong_name_goes_and_an_undo_brings_it_back(cli, photo, dialect, keywords, command):
    sidecar = write_sidecar(photo, lr_hierarchicalSubject=keywords, extra=dialect(*_BOTH) + _LIST)
    assert shown(cli, photo) == (["Ann", "Jo"], False)
    cli(*(photo if word == "PHOTO" else word for word in command))
    assert shown(cli, photo) == (["Ann"], True)
    assert [cli("search", "--paths", f"person:{name}").out != "" for name in ("Jo", "Ann")] == [
        0,
        1,
    ]
    cli("export", photo)
    assert (shown(cli, photo), "Jo" in sidecar.read_text()) == ((["Ann"], False), False)

    cli("undo")
    cli("export", photo)
    assert shown(cli, photo) == (["Ann", "Jo"], False)
    assert regions_in(photo)["Jo"] == pytest.approx(box_of(1), abs=1e-3)


def test_a_rename_reaches_the_regions_and_the_list_of_people(cli, photo):
    sidecar = write_sidecar(photo, dc_subject=["Jo"], extra=mwg(*_BOTH) + _LIST)
    shown(cli, photo)
    for old, new in (("Jo", "Josie"), ("Josie", "People|Zoe")):
        cli("keywords", "rename", old, new)
        cli("export", photo)
    assert (shown(cli, photo), set(regions_in(photo))) == ((["Ann", "Zoe"], False), {"Ann", "Zoe"})
    assert "Jo" not in sidecar.read_text()


def test_a_name_stays_while_a_namesake_does_or_if_only_an_addition_is_undone(cli, photo):
    write_sidecar(photo, extra=mwg(*_BOTH) + _LIST)
    cli("tag", photo, "--add", "Jo", "--add", "People|Jo")
    cli("tag", photo, "--remove", "Jo")
    cli("undo", 1)
    cli("export", photo)
    assert (shown(cli, photo), set(regions_in(photo))) == ((["Ann", "Jo"], False), {"Ann", "Jo"})


@needs_exiftool
def test_a_name_inside_the_photo_is_hidden_by_the_sidecar_until_it_is_embedded(cli, photo):
    source = write_sidecar(photo, "source.xmp", extra=mwg(*_BOTH) + _LIST)
    subprocess.run(["exiftool", "-overwrite_original", f"-xmp<={source}", photo], check=True)
    source.unlink()
    cli("tag", photo, "--remove", "Jo")
    cli("export", photo)
    assert (shown(cli, photo), list(regions_in(photo))) == ((["Ann"], False), ["Ann"])
    assert cli("export", photo, "--embed").status == 0
    inside = exiftool(photo)
    assert inside["XMP-iptcExt:PersonInImage"] in ("Ann", ["Ann"])
    assert [one["Name"] for one in inside["XMP-mwg-rs:RegionInfo"]["RegionList"]] == ["Ann"]


def test_a_flat_keyword_is_the_person_though_most_of_its_photos_show_no_face(album):
    file, others = album.file(1), [album.file(), album.file()]
    write_sidecar(file, extra=mwg(("Anna", box_of(1))))
    for other in others:
        write_sidecar(other, dc_subject=["Anna"])
    assert album.names(album.find(*others, file)[-1]) == ["Anna"]


def test_accepting_each_photos_own_suggestion_names_the_face(album):
    named, photo = album.add(1, (2, 1))
    album.name(named, "Jo")
    assert album.guesses(photo) == [None, "Jo"]
    album.library.tags.add_each({photo: ["Jo"]})
    assert [(face.person, face.inferred) for face in album.faces(photo)][1] == ("Jo", False)


@pytest.mark.parametrize("faces_are_on", [False, True])
def test_boxes_follow_a_crop_and_a_name_outlasts_its_box(album, faces_are_on):
    file = album.file(1, 2, 3)
    write_sidecar(file, extra=mwg(("Gone", box_of(1)), ("Jo", box_of(2)), ("Ann", box_of(3))))
    (photo,) = album.find(file) if faces_are_on else album.scan(file)

    def moved(box):
        left = box[0] - (box_of(2)[0] - box_of(1)[0])
        return (left, *box[1:]) if left > 0 else None

    assert regions.follow_pixels(album.library._catalog, photo, moved) == ["Gone"]
    export(album.library, file)
    assert regions_in(file) == {
        "Jo": pytest.approx(box_of(1), abs=0.01),
        "Ann": pytest.approx(box_of(2), abs=0.01),
    }
    assert album.keywords(photo) == {"Gone", "Jo", "Ann"}
