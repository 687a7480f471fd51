"""A guess never destroys or leaks, whatever else has happened since the last scan."""

import pytest
from PIL import Image, ImageOps

from engine.media.xmp.arrays import write_field
from engine.media.xmp.packet import Packet
from engine.media.xmp.properties import set_values
from engine.media.xmp.regions import read_regions, write_regions
from engine.records.people import NamedRegion, RegionChanges
from tests.engine.workflows.files.pictures import edit_sidecar, save, scene, sidecar
from tests.helpers import add, needs_exiftool, xmp

CAPTIONED = xmp(dc_subject=["Oslo"]).encode()


def shown(cli, path):
    (record,) = cli("show", path, "--json").records
    return record


@pytest.mark.parametrize("event", ["unplugged", "renamed"])
def test_a_stripped_file_does_not_stand_in_for_a_photo_that_was_not_seen_to_go(cli, folder, event):
    original = save(folder / "drive" / "a.jpg", 1, xmp=CAPTIONED)
    save(folder / "other.jpg", 2)
    cli("show", folder)
    cli("tag", original, "--add", "Anna")
    stripped = save(folder / "web" / "a.jpg", 1)
    if event == "unplugged":
        original.rename(folder.parent / "away.jpg")
        cli("show", folder)
    else:
        renamed = original.rename(original.with_name("b.jpg"))
    assert shown(cli, stripped)["keywords"] == []
    if event == "renamed":
        assert shown(cli, renamed)["keywords"] == ["Anna", "Oslo"]


@needs_exiftool
def test_a_copy_that_lacks_what_an_export_has_just_embedded_is_stripped(cli, folder):
    original = save(folder / "own" / "a.jpg", 1, xmp=CAPTIONED)
    save(folder / "own" / "other.jpg", 2)
    without_position = original.read_bytes()
    cli("edit", original, "--gps=60.39,5.32")
    cli("export", original, "--embed")
    (copy := folder / "a.jpg").write_bytes(without_position)
    cli("show", copy)
    original.unlink()
    cli("show", folder)
    assert shown(cli, copy)["gps"] is None


def test_going_back_to_the_file_from_before_an_edit_keeps_the_later_work(cli, after_scan, folder):
    cli("tag", photo := save(folder / "a.jpg", 1), "--add", "Anna")
    original = photo.read_bytes()
    cli("tag", save(photo, 1, quality=40), "--remove", "Anna", "--add", "later")
    photo.write_bytes(original)
    assert after_scan() == ["a.jpg later"]


def test_a_rating_that_only_the_photo_held_outlasts_an_editor(cli, folder):
    rated = Packet(xmp().encode())
    set_values(rated, "xmp:Rating", ["4"])
    cli("show", photo := save(folder / "a.jpg", 1, taken=7, xmp=rated.to_bytes()))
    assert shown(cli, save(photo, 1, taken=7, quality=40))["rating"] == 4


def test_names_that_only_a_sidecar_had_follow_a_renamed_photo(cli, folder):
    packet, box = Packet(xmp().encode()), (0.25, 0.25, 0.5, 0.5)
    write_field(packet, "Iptc4xmpExt:PersonInImage", ["Bob"])
    write_regions(packet, RegionChanges(named=(NamedRegion("Anna", box),), size=(160, 120)))
    sidecar(photo := save(folder / "a.jpg", 1)).write_bytes(packet.to_bytes())
    cli("show", photo)
    cli("export", renamed := photo.rename(folder / "b.jpg"))
    assert shown(cli, renamed)["keywords"] == ["Anna", "Bob"]
    (region,) = read_regions([Packet(sidecar(renamed).read_bytes())], Packet())
    assert (region.name, region.box) == ("Anna", pytest.approx(box, abs=0.01))


def test_names_from_takeout_follow_a_renamed_photo(cli, folder):
    photo = save(folder / "a.jpg", 1)
    (folder / "a.jpg.json").write_text('{"title": "a.jpg", "people": [{"name": "Bob"}]}')
    assert shown(cli, photo)["people"] == ["Bob"]
    assert shown(cli, photo.rename(folder / "b.jpg"))["keywords"] == ["Bob"]


@pytest.mark.parametrize("degrees", [-5, 8])
def test_a_photo_that_is_straightened_keeps_its_work(cli, after_scan, folder, degrees):
    picture = Image.effect_mandelbrot((480, 360), (-0.9, 0, -0.5, 0.3), 60)
    cli("tag", photo := save(folder / "a.jpg", picture), "--add", "Anna")
    save(photo, ImageOps.crop(picture.rotate(degrees), 40))
    assert after_scan() == ["a.jpg Anna"]


@pytest.mark.parametrize(("name", "taken"), [("b/a.jpg", None), ("a.png", None), ("c.jpg", 7)])
def test_a_photo_that_is_saved_again_under_another_path_is_followed(
    cli, after_scan, folder, name, taken
):
    save(folder / "other.jpg", 2)
    cli("tag", photo := save(folder / "a.jpg", 1, taken), "--add", "Anna")
    photo.unlink()
    save(folder / name, scene(1).crop((8, 4, 150, 116)), taken)
    assert after_scan() == [f"{name} Anna", "other.jpg"]


@pytest.mark.parametrize(("picture", "taken"), [(3, 7), (1, 8), (1, None)])
def test_a_namesake_that_differs_or_was_stripped_is_not_followed(
    cli, after_scan, folder, picture, taken
):
    save(folder / "other.jpg", 2)
    cli("tag", photo := save(folder / "a.jpg", 1, taken=7), "--add", "Anna")
    photo.unlink()
    save(folder / "b" / "a.jpg", picture, taken, quality=60)
    assert after_scan() == ["a.jpg? Anna", "b/a.jpg", "other.jpg"]


def test_a_copy_at_a_path_that_the_photo_has_left_brings_no_removal_back(cli, after_scan, folder):
    cli("tag", first := save(folder / "a.jpg", 1), "--add", "Anna", "--add", "Ben")
    cli("tag", second := first.rename(folder / "b.jpg"), "--remove", "Anna")
    first.write_bytes(second.read_bytes())
    assert after_scan() == ["a.jpg Ben", "b.jpg Ben"]


def test_a_crop_is_followed_by_another_programs_sidecar(cli, after_scan, folder):
    edit_sidecar(photo := save(folder / "a.jpg", 1), rating=3)
    cli("tag", photo, "--add", "Anna")
    photo.unlink()
    sidecar(photo).rename(sidecar(save(folder / "b.jpg", scene(1).crop((8, 4, 150, 116)))))
    assert after_scan() == ["b.jpg Anna"]


@pytest.mark.parametrize("event", ["cropped", "taken off"])
def test_a_lost_sidecar_uncovers_no_older_box_in_the_photo(cli, library, folder, event):
    packet, photo = Packet(), folder / "a.jpg"
    named = (NamedRegion("Anna", (0.5, 0.5, 0.125, 0.125)),)
    write_regions(packet, RegionChanges(named=named, size=(160, 120), pending=True))
    cli("tag", save(photo, 1, xmp=packet.to_bytes()), "--add", "Anna")
    if event == "cropped":
        save(photo, scene(1).crop((60, 40, 160, 120)), xmp=packet.to_bytes())
    else:
        cli("tag", photo, "--remove", "Anna")
    cli("export", photo)
    written = read_regions([Packet(sidecar(photo).read_bytes())], Packet())
    assert not written or written[0].box[0] == pytest.approx(0.2, abs=0.03)
    sidecar(photo).unlink()
    (number,) = add(library, photo)
    assert len(library.people.on([number])[number]) == (event == "cropped")
    cli("export", photo)
    assert read_regions([Packet(sidecar(photo).read_bytes())], Packet()) == written


def test_an_edit_follows_the_photo_that_had_the_path_last(cli, after_scan, folder):
    path = save(folder / "a.jpg", 1)
    cli("tag", path, "--add", "mistake"), cli("tag", path, "--remove", "mistake")
    cli("tag", copy := save(folder / "b.jpg", 1), "--add", "Anna")
    cli("show", save(path, 2))
    cli("show", copy.replace(path))
    save(path, 1, quality=40)
    assert after_scan() == ["a.jpg Anna"]


def test_a_file_that_was_edited_and_moved_is_not_taken_for_its_deleted_twin(
    cli, after_scan, folder
):
    save(folder / "other.jpg", 2)
    cli("show", twin := save(folder / "b.jpg", 1))
    cli("tag", photo := save(folder / "old" / "a.jpg", 1), "--add", "Anna")
    save(photo, 1, xmp=CAPTIONED).parent.rename(folder / "new")
    twin.unlink()
    assert after_scan() == ["new/a.jpg Anna Oslo", "other.jpg"]


def test_a_swap_in_a_renamed_folder_is_seen_by_a_scan_of_one_file(cli, folder):
    for name, picture in (("a.jpg", 1), ("b.jpg", 2)):
        edit_sidecar(photo := save(folder / "old" / name, picture), caption=f"of {name}")
        cli("tag", photo, "--add", name)
    new = (folder / "old").rename(folder / "new")
    for old_name, new_name in (("a.jpg", "x"), ("b.jpg", "a.jpg"), ("x", "b.jpg")):
        (new / old_name).rename(new / new_name)
    assert shown(cli, new / "b.jpg")["caption"] == "of a.jpg"


@needs_exiftool
def test_a_restored_value_outlasts_its_sidecar(cli, folder, tmp_path):
    cli("edit", photo := save(folder / "a.jpg", 1), "--caption", "in the photo")
    cli("export", photo, "--embed")
    for caption in ("wanted", "a mistake"):
        cli("backup", backup := tmp_path / "backup.sqlite")
        cli("edit", photo, "--caption", caption)
        cli("export", photo)
    cli("restore", backup)
    sidecar(photo).unlink()
    assert shown(cli, photo)["caption"] == "wanted"


def test_a_position_in_anothers_sidecar_counts_even_if_only_half_of_it_is_new(cli, folder):
    edit_sidecar(photo := save(folder / "a.jpg", 1), gps=(10, 150))
    cli("show", photo)
    photo.rename(folder / "b.jpg")
    cli("show", save(photo, 2).parent)
    assert shown(cli, photo)["gps"] is None
    edit_sidecar(photo, gps=(20, 150))
    assert shown(cli, photo)["gps"] == [20, 150]


def test_a_photo_takes_nothing_from_anothers_sidecar_at_its_old_path(cli, folder):
    save(folder / "b" / "1.jpg", 1), save(other := folder / "a" / "1.jpg", 2)
    cli("show", folder)
    edit_sidecar(other, caption="of the other")
    other.rename(folder / "other.jpg")
    cli("show", folder)
    (folder / "b").rename(folder / "c"), (folder / "a").rename(folder / "b")
    assert shown(cli, folder / "c" / "1.jpg")["caption"] is None
