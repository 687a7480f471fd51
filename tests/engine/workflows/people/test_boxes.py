"""Drawing, moving and deleting the boxes of faces."""

import pytest

from engine.records.orientation import reoriented_box
from engine.workflows.files import regions
from tests.engine.workflows.people.test_regions import mwg, regions_in
from tests.fake_faces import box_of, make_people_photo
from tests.helpers import export, write_sidecar

BOX = (0.5, 0.6, 0.2, 0.3)


def near(box):
    return pytest.approx(box, abs=1e-3)


@pytest.mark.parametrize("typed", ["0.5,0.6,0.2,0.3", "[0.5, .6, 0.2, 0.3]", "0,5;0,6;0,2;0,3"])
def test_a_face_is_added_without_a_model_and_exported_as_stored(cli, folder, typed):
    file = make_people_photo(folder / "a.jpg", orientation=6)
    (record,) = cli("people", "add", file, "Jo", "--box", typed, "--json").records
    (face,) = record["faces"]
    assert (record["keywords"], face["person"], face["box"]) == (["Jo"], "Jo", near(BOX))
    assert cli("search", "--paths", "person:Jo").out == f"{file}\n"
    cli("export", file)
    assert regions_in(file) == {"Jo": near(reoriented_box(BOX, 6, None))}
    cli("undo")
    cli("export", file)
    assert regions_in(file) == {}


@pytest.mark.parametrize("typed", ["1,2,3", "10,20,30,40", "0.9,0,0.2,0.2", "0,0,0,1", "nan,0,1,1"])
def test_what_is_no_box_is_refused(cli, folder, typed):
    outcome = cli("people", "add", make_people_photo(folder / "a.jpg"), "Jo", "--box", typed)
    assert (outcome.status, "such as 0.4" in outcome.err, cli("keywords").out) == (2, True, "")


def test_another_programs_box_is_moved_renamed_and_deleted_without_a_model(cli, folder):
    file = make_people_photo(folder / "a.jpg")
    write_sidecar(file, extra=mwg(("Ann", box_of(1)), ("Jo", BOX)))
    for words, wanted in (
        (["move", file, "--box", "0.52,0.6,0.2,0.3"], {"Jo": near((0.52, *BOX[1:]))}),
        (["name", file, "Max"], {"Max": near((0.52, *BOX[1:]))}),
        (["remove", file], {}),
    ):
        cli("people", *words, "--face", 2)
        cli("export", file)
        assert regions_in(file) == {"Ann": near(box_of(1))} | wanted
    (record,) = cli("people", "show", file, "--json").records
    assert (record["keywords"], record["people"], record["unsaved"]) == ([], ["Ann"], False)


def test_a_box_over_a_found_face_names_it_and_teaches(album):
    photo, other = album.add((1, 2), 2)
    left, top, width, height = box_of(2)
    album.people.add(photo, "Jo", drawn := (left, top, 1.2 * width, 1.2 * height))
    assert (album.names(photo), album.guesses(other)) == ([None, "Jo"], ["Jo"])
    assert album.face(photo, 2).box == near(drawn)


def test_a_name_that_goes_to_another_face_leaves_its_exported_box(album):
    file = album.file(1, 2)
    (photo,) = album.find(file)
    for number in (1, 2):
        album.name(photo, "Jo", number)
        export(album.library, file)
    assert regions_in(file) == {"Jo": pytest.approx(box_of(2), abs=0.01)}


def test_a_found_face_is_deleted_until_that_is_undone(album):
    photo, _ = album.add((1, 2), 1)
    album.name(photo, "Jo")
    edit = album.people.remove(album.face(photo))
    assert (album.names(photo), album.keywords(photo)) == ([None], set())
    assert sum(group.faces for group in album.people.groups(hidden=True)) == 2
    album.undo(edit)
    assert album.names(photo) == ["Jo", None]


def test_a_box_from_before_a_crop_does_not_come_back_with_its_name(album):
    (photo,) = album.scan(album.file())
    album.people.add(photo, "Jo", BOX)
    edit = album.people.remove(album.face(photo))
    regions.follow_pixels(album.library._catalog, photo, lambda box: (0, *box[1:]))
    album.undo(edit)
    assert (album.keywords(photo), album.faces(photo)) == ({"Jo"}, [])


def test_a_person_counts_found_and_drawn_faces(album):
    found, missed = album.add(1, 2)
    album.name(found, "Jo")
    album.people.add(missed, "Jo", BOX)
    assert [(one.person, one.faces, one.photos) for one in album.people.all_groups()] == [
        ("Jo", 2, 2)
    ]
