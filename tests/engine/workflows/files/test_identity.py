"""One example of each way in which a photo can part from its name."""

import os
import shutil

import pytest
from PIL import ImageEnhance

from engine.common.progress import finish
from engine.workflows.files import reconcile
from tests.engine.workflows.files.pictures import save, scene
from tests.helpers import add, export, keywords_of, xmp
from tests.systems import needs_links


def test_renumbering(tag, after_scan, folder):
    for number, name in ((1, "Anna"), (2, "Bob")):
        tag(save(folder / f"{number}.jpg", number, taken=1), name)  # a burst shares its second
    (folder / "2.jpg").rename(folder / "3.jpg")
    (folder / "1.jpg").rename(folder / "2.jpg")
    assert after_scan() == ["2.jpg Anna", "3.jpg Bob"]


@pytest.mark.parametrize("scan_between", [False, True])
@pytest.mark.parametrize("exported", [False, True])
def test_a_new_photo_under_an_old_name_inherits_nothing(
    library, tag, after_scan, folder, scan_between, exported
):
    save(folder / "b.jpg", 0)
    tag(photo := save(folder / "a.jpg", 1, taken=1), "Anna")
    if exported:
        export(library, photo)
    photo.unlink()
    if scan_between:
        after_scan()
    save(photo, 2, taken=2)
    assert after_scan() == ["a.jpg", "a.jpg? Anna", "b.jpg"]


@pytest.mark.parametrize(
    "edit",
    [
        lambda picture: picture,
        lambda picture: picture.resize((120, 90)),
        lambda picture: picture.rotate(90, expand=True),
        lambda picture: picture.crop((30, 10, 130, 100)),
        lambda picture: ImageEnhance.Contrast(picture.convert("L")).enhance(1.4),
    ],
    ids=["saved", "shrunk", "turned", "cropped", "toned"],
)
def test_a_retouched_photo_is_known_by_its_looks(cli, after_scan, folder, edit):
    cli("tag", save(folder / "a.jpg", 1), "--add", "Anna")
    save(folder / "a.jpg", edit(scene(1)), quality=50)
    assert after_scan() == ["a.jpg Anna"]
    save(folder / "a.jpg", 2)
    assert after_scan() == ["a.jpg", "a.jpg? Anna"]


@pytest.mark.parametrize(
    ("taken", "has_thumbnail", "expected"),
    [
        (5, False, ["a.jpg Anna"]),
        (5, True, ["a.jpg", "a.jpg? Anna"]),
        ("2000:01:01 00:00:07", False, ["a.jpg", "a.jpg? Anna"]),
    ],
)
def test_the_time_and_camera_count_only_if_the_clock_was_set_and_looks_cannot_be_compared(
    library, tag, after_scan, folder, taken, has_thumbnail, expected
):
    tag(save(folder / "a.jpg", 1, taken), "Anna")
    library.files.remember_looks(add(library, folder) if has_thumbnail else [])
    save(folder / "a.jpg", 2, taken)
    assert after_scan() == expected


@pytest.mark.parametrize("kind", ["jpg", "bmp", "tif"])
def test_a_photo_tagged_while_it_is_being_copied_keeps_that(tag, after_scan, folder, kind):
    whole = save(photo := folder / f"a.{kind}", 1, taken=1).read_bytes()
    photo.write_bytes(whole[: len(whole) * 3 // 4])
    tag(photo, "Anna")
    photo.write_bytes(whole)
    assert after_scan() == [f"a.{kind} Anna"]


def test_a_half_copied_file_stays_its_photo(tag, after_scan, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    whole = photo.read_bytes()
    for content in (b"", whole[:30], whole):
        photo.write_bytes(content)
        assert after_scan() == ["a.jpg Anna"]


def test_a_metadata_edit_with_a_rename_is_not_analysed_again(
    fake_model, library, tag, after_scan, folder
):
    tag(save(folder / "a.jpg", 1), "Anna")
    finish(library.analysis.run(None))
    (folder / "a.jpg").unlink()
    save(folder / "b.jpg", 1, taken=9, xmp=xmp(dc_subject=["Oslo"]).encode())
    assert after_scan() == ["b.jpg Anna Oslo"]
    assert finish(library.analysis.run(None)) == 0
    assert len(fake_model) == 1


def test_the_results_of_a_replaced_picture_are_dropped(fake_model, cli, library, folder):
    for version in range(4):
        cli("index", save(folder / "a.jpg", version, taken=1))
    assert len(fake_model) == 4
    for sql in ("DISTINCT identity) FROM results", "*) FROM thumbnails"):
        assert library._catalog.cache_database.value(f"SELECT count({sql}") == 1


def test_an_edit_that_keeps_size_and_time_is_seen(library, folder):
    photo = folder / "a.jpg"
    for year in ("2023", "2024"):
        os.utime(save(photo, 1, xmp=xmp(dc_subject=[year]).encode()), (1e9, 1e9))
        assert keywords_of(library, photo) == {year}


def test_a_move_by_copying_with_a_scan_in_between(tag, after_scan, folder):
    save(folder / "in" / "other.jpg", 0)
    tag(save(folder / "in" / "a.jpg", 1), "Anna")
    shutil.copytree(folder / "in", folder / "out")
    tag(folder / "out" / "a.jpg", "Bob")
    assert after_scan()[::2] == ["in/a.jpg Anna", "out/a.jpg Bob"]
    (folder / "in" / "a.jpg").unlink()
    assert [line for line in after_scan() if "/a.jpg" in line] == ["out/a.jpg Anna Bob"]


@pytest.mark.parametrize(
    ("kept", "expected"),
    [("Anna", ["b.jpg Anna"]), ("print", ["a.jpg? Anna", "b.jpg print"])],
)
def test_deleting_one_of_two_copies(tag, after_scan, folder, kept, expected):
    save(folder / "a.jpg", 1), save(folder / "b.jpg", 1)
    after_scan()
    tag(folder / "a.jpg", "Anna"), tag(folder / "b.jpg", kept)
    (folder / "a.jpg").unlink()
    assert after_scan() == expected


@pytest.mark.parametrize("by_copying", [False, True])
def test_the_relative_path_tells_identical_copies_apart(tag, after_scan, folder, by_copying):
    for name in ("best", "print", "web"):
        tag(save(folder / "old" / name / "a.jpg", 1), name)
    if by_copying:
        shutil.copytree(folder / "old", folder / "new")
        shutil.rmtree(folder / "old")
    else:
        (folder / "old").rename(folder / "new")
    assert after_scan() == [f"new/{name}/a.jpg {name}" for name in ("best", "print", "web")]


def test_identical_files_cost_no_more_each_when_they_are_many(library, tmp_path):
    def steps_of_sqlite(count):
        steps = []
        library._catalog.database._connection.set_progress_handler(lambda: steps.append(1), 100)
        old, content = tmp_path / str(count), save(tmp_path / "a.jpg", count).read_bytes()
        old.mkdir()
        for number in range(count):
            (old / f"{number}.jpg").write_bytes(content)
        library.tags.edit(add(library, old), add=["Anna"])
        assert len(add(library, old.rename(tmp_path / f"new {count}"))) == count
        return len(steps)

    assert steps_of_sqlite(20) * 15 > steps_of_sqlite(200)


@needs_links
@pytest.mark.parametrize("link", [os.symlink, os.link])
def test_a_link_makes_no_second_photo(library, tag, after_scan, folder, link):
    tag(photo := save(folder / "b.jpg", 1), "Anna")
    link(photo, folder / "a.jpg")
    tag(folder / "a.jpg", "Bob")
    assert after_scan() == ["b.jpg Anna Bob"]
    photo.replace(folder / "c.jpg")
    assert [line.split()[1:] for line in after_scan()] == [["Anna", "Bob"]]


@needs_links
def test_a_linked_folder_makes_no_second_photo(library, tag, after_scan, folder, tmp_path):
    tag(save(folder / "a.jpg", 1), "Anna")
    (tmp_path / "link").symlink_to(folder)
    tag(tmp_path / "link", "Bob")
    finish(library.files.rescan())
    assert after_scan() == ["a.jpg Anna Bob"]


def test_another_letter_case_makes_no_second_photo(tag, after_scan, folder):
    tag(photo := save(folder / "Trip" / "a.jpg", 1), "Anna")
    photo.rename(folder / "x").rename(photo.with_name("A.JPG"))  # Wine ignores a direct rename
    assert after_scan() == ["Trip/A.JPG Anna"]
    if (folder / "TRIP").exists():  # the disk ignores case
        tag(folder / "TRIP" / "a.jpg", "Bob")
        assert after_scan() == ["Trip/A.JPG Anna Bob"]


def test_a_scan_that_is_stopped_halfway_loses_nothing(
    library, tag, after_scan, folder, monkeypatch
):
    monkeypatch.setattr(reconcile, "_PICTURES_A_TRANSACTION", 1)
    names = ["a", "b", "c"]
    for number, name in enumerate(names):
        tag(save(folder / f"{number}.jpg", number), name)
    for steps in range(1, 7):
        for old, new in ((2, 3), (1, 2), (0, 1), (3, 0)):
            (folder / f"{old}.jpg").rename(folder / f"{new}.jpg")
        names.insert(0, names.pop())
        task = library.files.add([folder])
        for _ in range(steps):
            next(task, None)
        task.close()
        assert after_scan() == [f"{number}.jpg {name}" for number, name in enumerate(names)]


def test_missing_photos_are_listed_relocated_and_dismissed(cli, tag, after_scan, folder):
    for number, name in enumerate("ab"):
        tag(photo := save(folder / f"{name}.jpg", number), name)
        photo.unlink()
    save(folder / "c.jpg", 9)
    assert after_scan() == ["a.jpg? a", "b.jpg? b", "c.jpg"]
    assert [one["missing"] for one in cli("search", "is:missing", "--json").records] == [True] * 2
    assert cli("missing", "relocate", folder / "c.jpg", folder / "a.jpg").status == 2
    assert cli("missing", "relocate", folder / "a.jpg", folder / "c.jpg").status == 0
    assert cli("missing").out == f"{folder / 'b.jpg'}\tb\n"
    assert cli("missing", "dismiss", folder).status == 0
    assert after_scan() == ["c.jpg a"]
    save(folder / "d.jpg", 1)
    assert after_scan() == ["c.jpg a", "d.jpg b"]


@pytest.mark.parametrize("exported", [False, True])
def test_a_missing_photo_is_not_exported_beside_its_successor(
    library, tag, after_scan, folder, exported
):
    tag(photo := save(folder / "a.jpg", 1, taken=1), "Anna")
    if exported:
        export(library, photo)
    tag(save(photo, 2, taken=2), "Bob")
    finish(library.exports.write(library.files.missing_photos(), "full", dry_run=False))
    export(library, photo)
    assert "Anna" not in (folder / "a.jpg.xmp").read_text("utf-8")
    assert after_scan() == ["a.jpg Bob", "a.jpg? Anna"]
