"""Names stay with their faces, whatever happens to the files and the model."""

import shutil
from dataclasses import replace

import pytest

from engine.common.progress import finish
from engine.library import Library, restore_backup
from tests.engine.media.clips import make_video
from tests.fake_faces import box_of
from tests.helpers import add, exiftool, export, needs_exiftool


@pytest.fixture
def named(album):
    """A file and its photo, whose second face is Jo."""
    file = album.file(1, 2)
    (photo,) = album.find(file)
    album.name(photo, "Jo", 2)
    return file, photo


def test_a_name_follows_a_photo_that_is_moved(album, named):
    moved = named[0].rename(album.folder / "moved.jpg")
    (photo,) = add(album.library, album.folder)
    assert album.names(photo) == [None, "Jo"]
    assert album.library.photos.get([photo])[0].path == moved


def test_another_picture_under_the_same_path_gets_no_name(album, named):
    album.file(3, 4).replace(named[0])
    assert album.names(*album.find(named[0])) == [None, None]


def test_a_name_turns_with_its_photo(album, named):
    file, photo = named
    album.library.details.rotate([photo], 2)
    album.find(file)
    assert album.names(photo) == ["Jo", None]
    left, _, width, _ = box_of(2)
    assert album.face(photo).box[0] == pytest.approx(1 - left - width, abs=0.01)


def test_names_outlast_a_model_that_draws_other_boxes(album, named, fake_faces, monkeypatch):
    file, photo = named
    find = fake_faces._faces

    def lower(*arguments):
        for face in find(*arguments):
            yield replace(face, box=(face.box[0], face.box[1] + 0.05, *face.box[2:]))

    monkeypatch.setattr(fake_faces, "_faces", lower)
    fake_faces.card = replace(fake_faces.card, fingerprint="beef")
    _, other = album.find(file, album.file(2))
    assert album.face(photo).box[1] == pytest.approx(box_of(1)[1] + 0.05, abs=0.01)
    assert (album.names(photo), album.guesses(other)) == ([None, "Jo"], ["Jo"])
    assert not album.face(photo, 2).inferred


def test_a_backup_holds_the_names_and_decisions(album, named, tmp_path):
    (refused,) = album.add(2)
    album.reject(refused, "Jo")
    album.library.files.back_up(tmp_path / "backup")
    restore_backup(tmp_path / "other", tmp_path / "backup")
    with Library(tmp_path / "other") as restored:
        finish(restored.people.find([named[1], refused]))
        faces = restored.people.on([named[1], refused])
    assert [face.person for face in faces[named[1]]] == [None, "Jo"]
    assert faces[refused][0].suggested is None


def test_a_raw_file_and_its_jpeg_are_counted_once_and_named_together(album):
    jpeg = album.file(1)
    shutil.copy(jpeg, jpeg.with_suffix(".dng"))
    photos = album.find(album.folder)
    assert [group.faces for group in album.people.groups()] == [1]
    album.name(photos[0], "Jo")
    assert [album.keywords(photo) for photo in photos] == [{"Jo"}, {"Jo"}]


def test_a_face_in_a_video_gets_the_keyword_and_no_region(album):
    make_video(clip := album.folder / "clip.mp4", [(24, 24, 255)] * 10)
    (video,) = album.find(clip)
    album.name(video, "Jo")
    (change,) = export(album.library, clip)
    assert (change.added, "mwg-rs:Regions" in change.sidecar.read_text()) == (("Jo",), False)
    assert not album.library.photos.get([video])[0].unsaved


@needs_exiftool
def test_embedding_writes_the_region_into_the_photo(album, named):
    file, photo = named
    finish(album.library.exports.write([photo], "full", dry_run=False, embed=True))
    assert [one["Name"] for one in exiftool(file)["XMP-mwg-rs:RegionInfo"]["RegionList"]] == ["Jo"]
    assert album.names(*album.find(file)) == [None, "Jo"]
