import shutil
from pathlib import Path

import pytest

from engine.common.errors import UnreadableError
from engine.common.progress import finish
from engine.library import Library
from engine.workflows.people import grouping
from tests.fake_faces import box_of
from tests.helpers import add


def test_no_face_is_looked_for_until_the_user_asks(album, fake_model, fake_faces):
    (photo,) = add(album.library, album.file(1))
    finish(album.library.analysis.run([photo]))
    assert not fake_faces.seen
    assert album.faces(photo) == album.people.groups() == []

    finish(album.people.find([photo]))
    assert album.library.settings().faces
    assert album.face(photo).box == pytest.approx(box_of(1), abs=0.01)


@pytest.mark.parametrize("orientation", [1, 3, 6, 8])
def test_boxes_are_upright_and_from_left_to_right(album, orientation):
    (photo,) = album.find(album.file(1, 2, orientation=orientation))
    for number, face in enumerate(album.faces(photo), 1):
        assert face.box == pytest.approx(box_of(number), abs=0.01)
    assert number == 2


def test_a_picture_is_looked_at_once_whatever_its_name(album, fake_faces):
    file = album.file(1)
    album.find(file)
    (copy,) = album.find(shutil.copy(file, file.with_name("copy.jpg")))
    assert len(fake_faces.seen) == len(album.faces(copy)) == 1


def test_faces_are_grouped_before_anyone_is_named(album):
    photos = album.add(1, 1, (2, 1), 2, 3)
    assert [(group.photos, group.person) for group in album.people.groups()] == [
        (3, None),
        (2, None),
        (1, None),
    ]
    assert album.face(photos[0]).group == album.face(photos[2], 2).group
    assert album.face(photos[4]).group is None


def test_a_group_keeps_its_number_as_photos_come_and_in_another_process(album):
    first = album.add(1, 1)[0]
    number = album.face(first).group
    later = album.add(2, 2, 2, 1)[-1]
    with Library(album.library.folder) as again:
        assert [faces[0].group for faces in again.people.on([first, later]).values()] == [
            number
        ] * 2


def test_twins_in_one_picture_are_never_one_person(album):
    *alone, both = album.add(1, 1, 1, (1, 1))
    left, right = album.faces(both)
    assert left.group != right.group

    album.people.name([album.face(photo).id for photo in alone], "Jo")
    assert album.guesses(both).count("Jo") <= 1
    album.people.name([left.id, right.id], "Jo")
    assert album.names(both) == ["Jo", None]
    assert album.guesses(both) == [None, None]
    album.name(both, "Jo", 2)
    assert album.names(both) == [None, "Jo"]


def test_a_merge_is_one_undo_step_and_outlasts_new_photos(album):
    young, _, old, _ = album.add(1, 1, 2, 2)
    edit = album.people.merge([album.group_of(young), album.group_of(old)])
    assert album.face(young).group == album.face(old).group
    album.undo(edit)
    assert album.face(young).group != album.face(old).group

    finish(album.library.history.set_undone(edit, False))
    album.add(1, 2, 3)
    assert album.face(young).group == album.face(old).group


def test_a_merge_leaves_out_a_face_that_shares_a_picture(album):
    first, second, both = album.add(1, 2, (1, 2))
    album.people.merge([album.group_of(first), album.group_of(second)])
    assert album.face(first).group == album.face(second).group == album.face(both).group
    assert album.face(both, 2).group != album.face(both).group


def test_a_split_is_one_undo_step_and_outlasts_new_photos(album):
    photos = album.add(1, 1, 1, 1)
    edit = album.people.split([album.face(photo).id for photo in photos[2:]])
    album.undo(edit)
    assert len({album.face(photo).group for photo in photos}) == 1

    finish(album.library.history.set_undone(edit, False))
    album.add(1, 1, 1, 1)
    a, b, c, d = (album.face(photo).group for photo in photos)
    assert a == b != c == d


def test_splitting_a_person_takes_the_name_off(album):
    photos = album.add(1, 1, 1)
    album.people.name_group(album.group_of(photos[0]), "Jo")
    album.people.split([album.face(photos[2]).id])
    assert album.names(photos[2]) == album.guesses(photos[2]) == [None]
    assert [album.keywords(photo) for photo in photos] == [{"Jo"}, {"Jo"}, set()]


def test_a_hidden_stranger_stays_hidden_in_new_photos(album):
    stranger, _ = album.add(1, 1)
    edit = album.people.set_hidden([album.group_of(stranger)], True)
    (later,) = album.add(1)
    assert album.face(later).hidden
    assert album.people.groups() == []
    assert [group.photos for group in album.people.groups(hidden=True)] == [3]
    album.undo(edit)
    assert [group.photos for group in album.people.groups()] == [3]


def test_a_damaged_file_of_groups_is_made_again(album):
    first, second = album.add(1, 1)
    (album.library.folder / "face-groups.npz").write_bytes(b"PK\x03\x04 broken")
    finish(album.people.catch_up())
    assert album.face(first).group == album.face(second).group is not None


def test_a_damaged_crop_is_named_as_such(album):
    (photo,) = album.add(1)
    face = album.face(photo).id
    (file,) = album.library.folder.rglob("faces.*crops*")
    with file.open("r+b") as stored:
        stored.write(bytes(file.stat().st_size))
    with pytest.raises(UnreadableError, match="damaged"):
        album.people.crop(face)


def test_forgetting_blanks_the_files_that_cannot_be_deleted(album, monkeypatch):
    album.add(1, 2)
    stored = list(album.library.folder.glob("results/faces.*"))
    assert all(any(file.read_bytes()) for file in stored)
    unlink = Path.unlink

    def unless_mapped(file, **options):
        if file in stored:
            raise PermissionError("as on Windows")
        unlink(file, **options)

    monkeypatch.setattr(Path, "unlink", unless_mapped)
    album.people.forget()
    assert stored and not any(any(file.read_bytes()) for file in stored)


def test_forgetting_deletes_vectors_and_crops_and_keeps_names(album):
    named, other = album.add(1, 1)
    album.name(named, "Jo")
    assert album.people.crop(album.face(named).id).width
    stored = [file for file in album.library.folder.rglob("faces.*") if file.stat().st_size]
    assert stored

    album.people.forget()
    assert not any(file.exists() for file in stored)
    assert not album.library.settings().faces
    assert [(face.person, face.drawn) for face in album.faces(named)] == [("Jo", True)]
    assert album.keywords(named) == {"Jo"}

    finish(album.people.find([named, other]))
    assert (album.names(named), album.guesses(other)) == (["Jo"], ["Jo"])


def test_groups_of_other_rules_are_made_again_and_names_stay(album, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(grouping, "_RULES", 0)
        earlier.setattr(grouping, "SAME_PERSON", -10)
        photos = album.add(1, 1, 2, 2)
        album.name(photos[0], "Jo")
        assert len({album.face(photo).group for photo in photos}) == 1
    with Library(album.library.folder) as library:
        finish(library.people.catch_up())
        faces = [faces[0] for faces in library.people.on(photos).values()]
    assert faces[0].group == faces[1].group != faces[2].group == faces[3].group
    assert faces[0].person == "Jo"
