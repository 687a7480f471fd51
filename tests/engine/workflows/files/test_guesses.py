"""A guess may add, and never destroys: one example of each rule."""

import os
import shutil

import pytest
from PIL import Image

from engine.common.progress import finish
from engine.library import Library
from engine.records.notices import SetAside
from engine.records.results import Order
from tests.engine.workflows.files.pictures import edit_sidecar, save, scene, sidecar
from tests.helpers import add, export, keywords_of, write_sidecar, xmp
from tests.systems import needs_posix


def record(library, path):
    (photo,) = library.photos.get(add(library, path))
    return photo


def kinds(library):
    return [notice.kind for notice in library.files.notices()]


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other") as opened:
        yield opened


@pytest.mark.parametrize("has_thumbnail", [False, True])
def test_a_photo_that_is_saved_again_keeps_its_sidecar(library, after_scan, folder, has_thumbnail):
    photo = save(folder / "a.jpg", 1)
    edit_sidecar(photo, lambda _: ["Anna"], rating=4, caption="Ferry")
    library.files.remember_looks(add(library, photo)[:has_thumbnail])
    before = sidecar(photo).read_bytes()
    save(photo, 1, quality=40)
    assert after_scan() == ["a.jpg Anna"]
    export(library, photo)
    assert (record(library, photo).facts.rating, sidecar(photo).read_bytes()) == (4, before)


def test_keywords_that_an_editor_drops_with_all_metadata_stay(cli, after_scan, folder):
    cli("tag", save(folder / "a.jpg", 1, xmp=xmp(dc_subject=["Oslo"]).encode()), "--add", "Anna")
    save(folder / "a.jpg", 1, quality=40)
    assert after_scan() == ["a.jpg Anna Oslo"]


def test_a_photo_that_is_saved_under_another_name_is_known_by_its_sidecar(cli, after_scan, folder):
    cli("tag", photo := save(folder / "a.jpg", 1), "--add", "exported")
    cli("export", photo)
    cli("tag", photo, "--add", "pending")
    photo.unlink()
    sidecar(photo).rename(sidecar(save(folder / "b.png", 1)))
    assert after_scan() == ["b.png exported pending"]


def test_a_sidecar_of_a_picture_that_differs_is_kept_and_the_user_is_told(cli, library, folder):
    edit_sidecar(photo := save(folder / "a.jpg", 1), lambda _: ["Anna"], rating=4)
    library.files.remember_looks(add(library, photo))
    before = sidecar(photo).read_bytes()
    outcome = cli("show", save(photo, 2), "--json")
    assert [(one["keywords"], one["rating"]) for one in outcome.records] == [([], None)]
    assert "a.jpg.xmp describes another picture" in outcome.err
    assert {one["kind"] for one in cli("notices", "--json").records} == {"sidecar", "replaced"}

    edit_sidecar(photo, lambda old: [*old, "Bob"], caption="Added later")
    for _ in range(2):
        new = record(library, photo)
        assert (new.keywords, new.facts.rating, new.facts.caption) == (["Bob"], None, "Added later")
        export(library, photo)
    assert b"Anna" in before and b"Anna" in (folder / "a.jpg.xmp.old").read_bytes()
    assert b"Anna" not in sidecar(photo).read_bytes()
    cli("notices", "--seen")
    assert cli("notices").out == ""


def test_what_was_added_for_the_new_picture_before_any_scan_is_its_own(library, tag, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    library.details.rate(add(library, photo), 4)
    export(library, photo)
    photo.rename(folder / "b.jpg")
    edit_sidecar(save(photo, 2), lambda old: [*old, "Bob"], caption="New")
    os.utime(sidecar(photo), ns=(0, photo.stat().st_ctime_ns + 1))
    add(library, folder)
    new = record(library, photo)
    assert (new.keywords, new.facts.rating, new.facts.caption) == (["Bob"], None, "New")


def test_another_library_sees_that_a_sidecars_picture_lives_elsewhere(library, other, tag, folder):
    tag(photo := save(folder / "1.jpg", 1), "Anna")
    export(library, photo)
    photo.rename(folder / "2.jpg")
    save(photo, 2)
    add(other, folder)
    assert (keywords_of(other, photo), kinds(other)) == (set(), [SetAside.SIDECAR])
    assert keywords_of(other, folder / "2.jpg") == {"Anna"}


def test_a_backup_from_before_an_edit_takes_no_sidecar_away(library, other, tag, folder):
    tag(photo := save(folder / "new" / "a.jpg", 1), "Anna")
    export(library, photo)
    save(folder / "old" / "a.jpg", 1), save(photo, 1, quality=40)
    add(other, folder)
    assert keywords_of(other, photo) == {"Anna"}


def test_a_sidecar_that_someone_copies_to_a_known_photo_is_its_own(library, tag, folder):
    photo, second = save(folder / "a.jpg", 1), save(folder / "b.jpg", 2)
    add(library, folder), tag(photo, "Anna"), export(library, photo)
    shutil.copy(sidecar(photo), sidecar(second))
    assert keywords_of(library, second) == {"Anna"}


@pytest.mark.parametrize(("extension", "expected"), [("DNG", set()), ("JPEG", {"Anna"})])
def test_a_short_sidecar_that_names_another_type_is_not_taken(library, folder, extension, expected):
    extra = f"<photoshop:SidecarForExtension>{extension}</photoshop:SidecarForExtension>"
    write_sidecar(photo := save(folder / "a.jpg", 1), "a.xmp", dc_subject=["Anna"], extra=extra)
    assert keywords_of(library, photo) == expected


@pytest.mark.parametrize("name", ["Br\u00fccke.jpg.xmp", "BR\u00dcCKE.xmp"])
def test_a_sidecars_name_may_encode_its_accents_differently(library, folder, name):
    write_sidecar(photo := save(folder / "Bru\u0308cke.jpg", 1), name, dc_subject=["bridge"])
    assert keywords_of(library, photo) == {"bridge"}


@needs_posix
def test_a_new_sidecar_is_no_more_readable_than_its_photo(library, tag, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    photo.chmod(0o600)
    export(library, photo)
    assert sidecar(photo).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("is_stripped", [False, True])
def test_nothing_passes_to_a_copy_while_the_original_is_offline(library, tag, folder, is_stripped):
    tag(save(folder / "drive" / "a.jpg", 1, taken=1), "Anna")
    add(library, copy := save(folder / "web" / "a.jpg", 1, taken=None if is_stripped else 1))
    (folder / "drive").rename(folder / "away")
    assert keywords_of(library, copy) == set()
    assert keywords_of(library, copy.rename(copy.with_name("b.jpg"))) == set()


def test_a_stripped_file_that_comes_while_the_drive_is_away_gets_nothing(library, tag, folder):
    tag(save(folder / "drive" / "a.jpg", 1, taken=1).parent, "Anna")
    (folder / "drive").rename(folder / "away")
    assert keywords_of(library, save(folder / "web" / "a.jpg", 1)) == set()


def test_a_stripped_copy_inherits_only_when_asked(cli, library, tag, after_scan, folder):
    tag(photo := save(folder / "a.jpg", 1, taken=1), "Anna")
    add(library, copy := save(folder / "web.jpg", 1))
    photo.unlink()
    assert (after_scan(), kinds(library)) == (["a.jpg? Anna", "web.jpg"], [SetAside.COPY])
    cli("missing", "relocate", photo, copy)
    assert (after_scan(), kinds(library)) == (["web.jpg Anna"], [])


def test_a_photo_that_is_renamed_and_stripped_keeps_its_work(tag, after_scan, folder):
    tag(photo := save(folder / "a.jpg", 1, taken=1), "Anna")
    photo.unlink()
    save(folder / "b.jpg", 1)
    assert after_scan() == ["b.jpg Anna"]


@pytest.mark.parametrize("deleted", ["a.jpg", "copy.jpg"])
def test_no_copy_brings_back_what_was_taken_off(library, after_scan, folder, deleted):
    for name in ("a.jpg", "copy.jpg"):
        edit_sidecar(save(folder / name, 1), lambda _: ["Anna", "wrong"], caption="wrong")
    photo = add(library, folder)[:1]
    library.tags.edit(photo, remove=["wrong"]), library.details.set_caption(photo, "")
    export(library, folder / "a.jpg")
    (folder / deleted).unlink()
    (line,) = after_scan()
    assert (line.split()[1:], record(library, folder).facts.caption) == (["Anna"], None)


@pytest.mark.parametrize("at", ["main", "backup"])
def test_no_backup_drive_brings_back_what_was_taken_off(library, folder, tmp_path, at):
    photo = save(folder / "main" / "a.jpg", 1)
    edit_sidecar(photo, lambda _: ["Anna", "wrong"], rating=1)
    os.utime(sidecar(photo), (1e9, 1e9))
    shutil.copytree(photo.parent, tmp_path / "backup")
    library.tags.edit(photos := add(library, folder), add=["new"], remove=["wrong"])
    library.details.rate(photos, 5)
    export(library, photo)
    photo.parent.rename(tmp_path / "away")
    (tmp_path / "backup").rename(folder / at)
    found = record(library, folder)
    assert (found.keywords, found.facts.rating, found.unsaved) == (["Anna", "new"], 5, True)
    assert kinds(library) == [SetAside.OLDER_FILES]


def page(path, left):
    """Two of them differ only between the samples."""
    picture = Image.new("L", (1200, 1200), 255)
    picture.paste(0, (left, 1140, left + 300, 1150))
    picture.save(path)
    return path


@pytest.mark.parametrize("together", [False, True])
def test_pictures_that_differ_only_between_the_samples_are_two(
    library, tag, after_scan, folder, together
):
    anna = page(folder / "anna.bmp", 0)
    after_scan() if not together else None
    page(folder / "ben.bmp", 600), page(folder / "copy.bmp", 600)
    first, second, third = (one.identity for one in library.photos.get(add(library, folder)))
    assert first != second == third
    tag(anna, "Anna"), tag(folder / "ben.bmp", "Ben")
    assert not any(change.error for change in export(library, folder))
    anna.unlink(), (folder / "ben.bmp").unlink()
    assert after_scan() == ["anna.bmp? Anna", "copy.bmp Ben"]


@pytest.mark.parametrize("exported", [False, True])
@pytest.mark.parametrize(("turned_by_editor", "orientation"), [(0, 6), (-90, 1), (90, 3)])
def test_a_turn_is_worked_out_again(cli, library, folder, exported, turned_by_editor, orientation):
    cli("edit", photo := save(folder / "a.jpg", 1), "--rotate", "right")
    cli("export", photo) if exported else None
    save(photo, scene(1).rotate(turned_by_editor, expand=True), quality=50)
    for _ in range(2):
        found = record(library, photo)
        assert (found.facts.orientation, found.width) == (orientation, 120)
        export(library, photo)


def test_a_face_that_is_cropped_away_keeps_its_name_but_not_its_box(cli, library, folder):
    photo = save(folder / "a.jpg", 1)
    cli("people", "add", photo, "Anna", "--box", "0,0.4,0.1,0.2")
    cli("people", "add", photo, "Bob", "--box", "0.6,0.4,0.2,0.2")
    cli("export", photo)
    found = record(library, save(photo, scene(1).crop((32, 0, 160, 120))))
    (face,) = library.people.on([found.id])[found.id]
    assert (len(found.keywords), kinds(library)) == (2, [SetAside.FACE_BOX])
    assert face.person.endswith("Bob")
    assert face.box == pytest.approx((0.5, 0.4, 0.25, 0.2), abs=0.02)


def test_a_restore_wins_over_later_exports_but_not_over_other_programs(cli, library, tag, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    library.details.set(photos := add(library, photo), {"rating": 5, "caption": "Ferry"})
    export(library, photo)
    cli("backup", backup := folder.with_name("good.sqlite"))
    library.tags.edit(photos, add=["mistake"], remove=["Anna"])
    library.details.set(photos, {"rating": 0, "caption": None, "title": "Mistake"})
    export(library, photo)
    edit_sidecar(photo, lambda old: [*old, "outside"], rating=2)
    cli("restore", backup)
    for _ in range(2):
        found = record(library, photo)
        assert found.keywords == ["Anna", "outside"]
        assert (found.facts.rating, found.facts.caption, found.facts.title) == (2, "Ferry", None)
        export(library, photo)
    assert b"istake" not in sidecar(photo).read_bytes()
    assert "mistake" not in cli("keywords", "export").out


@pytest.mark.parametrize("renamed", ["2024", "2024/private", ""])
def test_an_exclusion_follows_its_folder(library, folder, renamed):
    save(folder / "2024" / "a.jpg", 1), save(folder / "2024" / "private" / "deep" / "b.jpg", 2)
    add(library, folder)
    library.files.remove_folder(str(folder / "2024" / "private"))
    for old, new in ((folder / renamed, "once"), ((folder / renamed).with_name("once"), "twice")):
        moved = old.rename(old.with_name(new))
        finish(library.files.add([folder if renamed else moved]))
        shown = library.photos.get(library.photos.everything(Order.NAME).photos)
        assert [photo.path.name for photo in shown] == ["a.jpg"]


@pytest.mark.parametrize(
    ("taken", "tiles"),
    [
        ("2024:07:01 12:00:02", 1),
        ("2024:07:01 14:00:00", 1),
        ("2024:07:01 12:07:00", 2),
        ("2017:07:01 12:00:01", 2),
    ],
)
def test_namesakes_from_different_moments_are_not_one_tile(library, folder, taken, tiles):
    save(folder / "a.jpg", 1, taken=1), save(folder / "a.cr2", 2, taken, format="JPEG")
    add(library, folder)
    assert len(library.photos.as_tiles(library.photos.everything(Order.NAME)).photos) == tiles


def test_a_thumbnail_of_the_next_picture_is_not_kept_for_the_last(library, tag, after_scan, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    before = record(library, photo)
    save(photo, 2)
    library.photos.thumbnail(before)
    assert after_scan() == ["a.jpg", "a.jpg? Anna"]


def test_a_new_version_keeps_the_sidecar_that_was_copied_for_it(library, other, tag, folder):
    tag(photo := save(folder / "a.jpg", 1), "Anna")
    export(library, photo)
    version = save(folder / "a_v1.jpg", scene(1).convert("L"))
    shutil.copy(sidecar(photo), sidecar(version))
    for reader in (library, other):
        assert [one.keywords for one in reader.photos.get(add(reader, folder))] == [["Anna"]] * 2


def test_a_photo_is_known_through_one_edit_after_another(cli, after_scan, folder):
    cli("tag", photo := save(folder / "a.jpg", 1), "--add", "Anna")
    for quality in (60, 40):
        save(photo, 1, quality=quality)
        assert after_scan() == ["a.jpg Anna"]


def test_a_copy_that_had_its_full_size_from_the_start_keeps_its_keywords(cli, after_scan, folder):
    whole = save(photo := folder / "a.jpg", scene(1).resize((800, 600)), quality=95).read_bytes()
    photo.write_bytes(whole[:5000].ljust(len(whole), b"\0"))
    cli("tag", photo, "--add", "Anna")
    photo.write_bytes(whole)
    assert after_scan() == ["a.jpg Anna"]


def test_a_stripped_copy_gets_nothing_from_the_sidecar_that_its_original_left(library, tag, folder):
    tag(photo := save(folder / "a.jpg", 1, taken=1), "Anna")
    export(library, photo)
    add(library, copy := save(folder / "web.jpg", 1))
    save(photo, 2, taken=2)
    add(library, folder)
    assert keywords_of(library, copy) == set()


def test_a_sidecar_without_work_stays_through_an_edit_while_a_backup_lives(library, folder):
    photo = save(folder / "new" / "a.jpg", 1)
    before = write_sidecar(photo, extra="<crs:Exposure>1</crs:Exposure>").read_bytes()
    add(library, save(folder / "old" / "a.jpg", 1).parent.parent)
    save(photo, 1, quality=40)
    export(library, folder)
    assert (sidecar(photo).read_bytes(), kinds(library)) == (before, [])
