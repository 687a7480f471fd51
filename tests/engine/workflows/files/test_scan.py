import os
import shutil

import av
import pytest
from PIL import Image

from engine.common.on_screen import OnScreen
from engine.common.progress import Stage, finish
from engine.media import opening
from engine.records.results import Order
from engine.workflows.pictures import readers
from tests.helpers import add, export, keywords_of, make_photo
from tests.systems import needs_byte_names


def shown(library):
    return library.photos.get(library.photos.everything(Order.NAME).photos)


@needs_byte_names
def test_only_photos_are_found_and_each_once(library, folder):
    wanted = [
        make_photo(folder / name, format="JPEG")
        for name in ("A.JPG", "sub/b.Hif", os.fsdecode(b"caf\xe9.jpg"))
    ]
    for name in (
        ".a.jpg",
        "._a.jpg",
        ".git/a.jpg",
        "@eaDir/a.jpg",
        "#recycle/a.jpg",
        "x.lrdata/a.jpg",
        "CaptureOne/a.jpg",
        "Photos Library.photoslibrary/originals/a.jpg",
        "#snapshot/a.jpg",
        "$RECYCLE.BIN/a.jpg",
    ):
        make_photo(folder / name, format="JPEG")
    (folder / "sub" / "loop").symlink_to(folder)
    (folder / "alias").symlink_to(folder / "sub")
    (folder / "dead.jpg").symlink_to(folder / "nothing")
    os.mkfifo(folder / "pipe.jpg")
    assert {photo.path for photo in library.photos.get(add(library, folder))} == set(wanted)


@pytest.mark.parametrize("move", ["file", "folder", "root"])
def test_a_moved_photo_keeps_its_keywords(library, folder, move):
    photo = make_photo(folder / "trip" / "[test].jpg")
    library.tags.edit(add(library, folder), add=["boat"], reject=["car"])
    if move == "file":
        (folder / "trip" / "best").mkdir()
        photo.rename(folder / "trip" / "best" / "renamed.jpg")
    elif move == "folder":
        (folder / "trip").rename(folder / "journey")
    else:
        folder = folder.rename(folder.with_name("pictures"))
    scan = finish(library.files.add([folder]))
    assert not scan.problems + scan.notes
    assert [(p.keywords, p.rejected, p.path.exists()) for p in shown(library)] == [
        (["boat"], ["car"], True)
    ]


def test_a_photo_that_moves_back_brings_its_newer_keywords(library, folder):
    first = make_photo(folder / "a.jpg")
    library.tags.edit(add(library, folder), add=["old"])
    second = first.rename(folder / "b.jpg")
    library.tags.edit(add(library, folder), add=["new"], remove=["old"])
    assert keywords_of(library, second.rename(first)) == {"new"}


def test_live_copies_stay_separate(library, folder):
    photo = make_photo(folder / "a.jpg")
    library.tags.edit(add(library, folder), add=["boat"])
    shutil.copy(photo, folder / "b.jpg")
    assert [photo.keywords for photo in library.photos.get(add(library, folder))] == [["boat"], []]


@pytest.mark.parametrize("mount_point_stays", [False, True])
def test_an_unmounted_drive_loses_nothing(fake_model, library, folder, mount_point_stays):
    make_photo(folder / "trip" / "a.jpg")
    library.tags.edit(add(library, folder), add=["boat"])
    finish(library.analysis.run(None))
    away = folder.rename(folder.with_name("away"))
    if mount_point_stays:
        folder.mkdir()
    assert "offline" in finish(library.files.rescan()).problems[0].message
    assert [(photo.offline, photo.keywords) for photo in shown(library)] == [(True, ["boat"])]
    assert library.photos.thumbnail(shown(library)[0]).width == 64
    if mount_point_stays:
        folder.rmdir()
    away.rename(folder)
    finish(library.files.rescan())
    assert [(photo.offline, photo.keywords) for photo in shown(library)] == [(False, ["boat"])]
    assert finish(library.analysis.run(None)) == 0


def test_a_folder_that_vanishes_in_mid_scan_ends_it_with_a_message(library, folder):
    for number in range(80):
        make_photo(folder / f"{number}.png")
    task = library.files.add([folder])
    while next(task).stage is not Stage.READING:
        pass
    shutil.rmtree(folder)
    assert "vanished" in finish(task).problems[0].message


def test_a_deleted_photo_is_missing_and_comes_back_whole(library, folder, tmp_path):
    photo, _ = make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg")
    library.tags.edit(add(library, folder), add=["boat"])
    photo.rename(tmp_path / "trash")
    finish(library.files.rescan())
    assert [photo.missing for photo in shown(library)] == [True, False]
    assert keywords_of(library, (tmp_path / "trash").rename(photo)) == {"boat"}


def test_exclude_remove_and_relocate(library, folder):
    make_photo(folder / "a.jpg"), make_photo(folder / "private" / "b.jpg")
    library.tags.edit(add(library, folder), add=["boat"])
    library.files.remove_folder(str(folder / "private"))
    assert len(finish(library.files.rescan()).photos) == len(shown(library)) == 1
    moved = folder.rename(folder.with_name("moved"))
    assert library.files.relocate_folder(str(folder), str(moved)) == 2
    finish(library.files.rescan())
    assert [photo.path for photo in shown(library)] == [moved / "a.jpg"]
    library.files.remove_folder(str(moved))
    assert finish(library.files.rescan()).photos == shown(library) == []
    assert [photo.keywords for photo in library.photos.get(add(library, moved))] == [["boat"]] * 2


def test_a_raw_and_its_jpeg_are_one_tile_whose_differences_stay(library, folder):
    raw, jpeg = add(
        library, make_photo(folder / "a.CR2", format="JPEG"), make_photo(folder / "a.jpg")
    )
    library.tags.edit([raw], add=["only raw"])
    assert library.photos.as_tiles(library.photos.everything(Order.NAME)).photos == [jpeg]
    assert library.photos.as_tiles(library.search.find("only raw")).photos == [jpeg]
    library.tags.edit(library.photos.files_of([jpeg]), add=["both"])
    assert [photo.keywords for photo in library.photos.get([raw, jpeg])] == [
        ["both", "only raw"],
        ["both"],
    ]
    assert library.photos.selection([jpeg]).applied == {"both": 1, "only raw": 1}
    assert library.photos.count_by_folder() == {str(folder): 1}
    library.change_settings(pair_raw=False)
    assert library.photos.count_by_folder() == {str(folder): 2}
    assert len(library.photos.as_tiles(library.photos.everything(Order.NAME)).photos) == 2


def make_clip(path, seconds):
    with av.open(str(path), "w") as container:
        stream = container.add_stream("mpeg4", 1, width=64, height=48)
        for frame in [av.VideoFrame.from_image(Image.new("RGB", (64, 48)))] * seconds + [None]:
            container.mux(stream.encode(frame))
    return path


@pytest.mark.parametrize("clip_comes", ["first", "together", "last"])
def test_a_live_photo_is_one_tile_and_a_longer_namesake_is_not(library, folder, clip_comes):
    def tiles():
        add(library, folder)
        found = library.photos.as_tiles(library.photos.everything(Order.NAME)).photos
        return [photo.path.name for photo in library.photos.get(found)]

    steps = [
        lambda: (make_clip(folder / "a.MOV", 3), make_clip(folder / "b.mov", 20)),
        lambda: (make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg")),
    ]
    for step in steps[:: -1 if clip_comes == "last" else 1]:
        step()
        if clip_comes != "together":
            tiles()
    assert tiles() == ["a.jpg", "b.jpg", "b.mov"]
    library.tile_tags.edit(add(library, folder / "a.jpg"), add=["boat"])
    assert keywords_of(library, folder / "a.MOV") == {"boat"}
    export(library, folder / "b.jpg")
    assert tiles() == ["a.jpg", "b.jpg", "b.mov"]
    (folder / "a.jpg").unlink()
    assert "a.MOV" in tiles()


def test_a_window_has_what_it_shows_read_first_and_then_the_newest_files(library, folder):
    for number in range(60):
        os.utime(make_photo(folder / f"{number:02}.png"), (number, 1e9 + number))
    served = []
    task = library.files.add([folder], OnScreen(lambda: [2], lambda: served.append(True)))
    while next(task).stage is not Stage.READING:
        pass
    photos = shown(library)
    task.close()
    assert (photos[0].width, photos[1].width, photos[-1].width, served) == (None, 64, 64, [True])


def test_a_stored_error_is_tried_again_once_the_reading_code_has_changed(
    library, folder, monkeypatch
):
    photo = make_photo(folder / "a.jpg")
    (folder / "b.jpg").write_bytes(b"junk")
    with monkeypatch.context() as patch:
        patch.setattr(opening, "_FORMATS", ("PNG",))
        add(library, folder)
    assert library.photos.get(add(library, photo))[0].error
    monkeypatch.setattr(readers, "_versions", lambda: "a later Python")
    assert [bool(one.error) for one in library.photos.get(add(library, folder))] == [False, True]
    assert Stage.READING not in {step.stage for step in library.files.add([folder])}
