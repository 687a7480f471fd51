import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageDraw

from engine.common.errors import TagloomError
from engine.common.progress import finish
from engine.media import copies
from engine.records.places import Position
from tests.helpers import DATA, add, needs_data


def scene(seed=0):
    colours = np.random.default_rng(seed).integers(0, 256, (9, 12, 3), np.uint8)
    return Image.fromarray(colours).resize((320, 240), Image.Resampling.BICUBIC)


def save(picture, path, time=None, fraction=None, **options):
    exif = Image.Exif()
    if time:
        exif[ExifTags.Base.Model] = "Z 6"
        shot = exif.get_ifd(ExifTags.IFD.Exif)
        shot[ExifTags.Base.DateTimeOriginal] = f"2024:06:01 {time}"
        shot[ExifTags.Base.SubsecTimeOriginal] = fraction or ""
    path.parent.mkdir(exist_ok=True)
    picture.save(path, exif=exif.tobytes(), **{"quality": 92} | options)
    return path


def found(cli, folder, *words):
    def name(path):
        return path.removeprefix(str(folder))[1:].replace("\\", "/")

    records = cli("duplicates", folder, "--json", *words).records
    return [(r["kind"], name(r["keep"]), sorted(map(name, r["others"]))) for r in records]


def test_copies_are_found_and_the_original_is_kept(cli, folder):
    save(scene(), folder / "z.jpg", "12:00:00")
    save(scene().resize((160, 120)), folder / "small.jpg", quality=60)
    save(scene(), folder / "again.webp", quality=50)
    save(scene().transpose(Image.Transpose.ROTATE_90), folder / "turned.jpg", quality=98)
    shutil.copy(save(scene(1), folder / "b.jpg"), folder / "b copy.jpg")
    save(scene(2), folder / "alone.jpg")
    assert found(cli, folder) == [
        ("identical", "b.jpg", ["b copy.jpg"]),
        ("copy", "z.jpg", ["again.webp", "small.jpg", "turned.jpg"]),
    ]
    assert cli("duplicates", "--json").records[1]["why"] == "it has the camera's data"
    assert len(cli("search", "is:duplicate", "--json").records) == 6
    assert found(cli, folder, "--keep", folder / "small.jpg")[1][1] == "small.jpg"
    assert cli("duplicates", folder / "z.jpg", folder / "b.jpg", "--json").records == []


def test_bursts_screenshots_and_blanks_are_no_duplicates(cli, folder):
    for quality, (time, fraction) in enumerate(
        [("12:00:00", "1"), ("12:00:00", "3"), ("12:00:01", None)]
    ):
        save(scene(), folder / f"tripod{quality}.jpg", time, fraction, quality=90 + quality)
    save(scene(1), folder / "hand0.jpg")
    save(scene(1).resize((320, 240), box=(4, 3, 320, 240)), folder / "hand1.jpg")
    for minute in (6, 8):
        ImageDraw.Draw(screen := scene(2)).text((5, 5), f"10:0{minute}", "white")
        save(screen, folder / f"screen{minute}.png")
        save(Image.new("RGB", (64, 48), (minute // 8,) * 3), folder / f"cap{minute}.png")
    save(scene(3), folder / "still.png")
    scene(3).save(folder / "moving.png", save_all=True, append_images=[scene(4)])
    assert found(cli, folder) == []


def test_a_small_copy_does_not_unite_two_frames_of_a_burst(cli, folder):
    save(scene(), folder / "0.jpg", "12:00:00")
    save(scene(), folder / "1.jpg", "12:00:01", quality=90)
    save(scene().resize((160, 120)), folder / "sent.jpg")
    ((_, _, others),) = found(cli, folder)
    assert others == ["sent.jpg"]


@needs_data
def test_a_raw_file_is_no_copy_of_its_jpeg_and_is_kept_with_it(cli, folder, library):
    raw = shutil.copy(DATA / "formats" / "photos" / "raw_canon6d.dng", folder / "a.dng")
    cli("share", raw, "--to", folder.parent / "made", "--size", 300)
    for place in ("developed", "another"):
        (folder / place).mkdir()
        shutil.copyfile(folder.parent / "made" / "a.jpg", folder / place / "a.jpg")
        os.utime(folder / place / "a.jpg", (1e9, 1e9))  # so that nothing but the path decides
    assert found(cli, folder) == [("identical", "another/a.jpg", ["developed/a.jpg"])]
    shutil.copyfile(raw, folder / "developed" / "a.dng")
    assert found(cli, folder) == [
        ("identical", "developed/a.dng", ["a.dng"]),
        ("identical", "developed/a.jpg", ["another/a.jpg"]),
    ]


def test_a_pair_is_compared_once_its_offline_file_is_back(cli, folder, tmp_path):
    save(scene(), folder / "drive" / "a.jpg")
    assert found(cli, folder) == []
    (folder / "drive").rename(tmp_path / "unplugged")
    save(scene().resize((160, 120)), folder / "sent.jpg")
    assert found(cli, folder) == []
    (tmp_path / "unplugged").rename(folder / "drive")
    assert found(cli, folder) == [("copy", "drive/a.jpg", ["sent.jpg"])]


@pytest.fixture
def pair(library, folder):
    save(scene(), folder / "a.jpg")
    save(scene().resize((160, 120)), folder / "b.jpg", "12:00:00")
    keeper, other = add(library, folder)
    library.tags.edit([keeper], add=["own", "taken off"], reject=["wrong"])
    library.details.set([keeper], {"title": "Mine", "caption": "Gone", "rating": 2})
    finish(library.exports.write([keeper], "full", dry_run=False))
    library.tags.edit([keeper], remove=["taken off"])
    library.details.set([keeper], {"caption": ""})
    finish(library.exports.write([keeper], "full", dry_run=False))
    library.tags.edit([other], add=["new", "taken off", "wrong"])
    theirs = {"title": "Theirs", "caption": "Back", "creator": "Jo", "rating": 4}
    library.details.set([other], theirs | {"gps": Position(59.9, 10.7)})
    return keeper, other


def test_resolving_unites_the_work_as_one_step_and_lists_conflicts(cli, library, folder, pair):
    before, files = library.photos.get(pair), {p: p.read_bytes() for p in folder.iterdir()}
    for _ in range(2):
        (record,) = cli("duplicates", "--resolve", "--json").records
        assert {(one["field"], one["kept"], one["left"]) for one in record["conflicts"]} == {
            ("keyword", None, "taken off"),
            ("keyword", None, "wrong"),
            ("title", "Mine", "Theirs"),
            ("caption", None, "Back"),
        }
        keeper, other = library.photos.get(pair)
        facts = keeper.facts
        assert (keeper.keywords, other.keywords) == (["new", "own"], before[1].keywords)
        assert (facts.rating, facts.title, facts.caption, facts.creator) == (4, "Mine", None, "Jo")
        assert (facts.taken, facts.gps) == ("2024-06-01T12:00:00", (59.9, 10.7))
        assert (other.facts.rating, cli("duplicates", "--json").records) == (-1, [])
        cli("undo")
        assert library.photos.get(pair) == before
    assert {path: path.read_bytes() for path in folder.iterdir()} == files


@pytest.mark.parametrize("stars", [None, 3])
def test_deleting_the_rejected_files_leaves_the_keepers_as_they_are(cli, folder, stars):
    shutil.copy(save(scene(), folder / "a.jpg", "12:00:00"), folder / "a2.jpg")
    save(scene().resize((160, 120)), folder / "small.jpg", "12:00:00")
    cli("tag", folder, "--add", "dog")
    if stars:
        cli("edit", folder / "a2.jpg", "--rating", stars)
    cli("duplicates", "--resolve")
    cli("export", folder)
    for record in cli("search", "rating:-1", "--json").records:
        Path(record["path"]).unlink()
    cli("show", folder)
    (kept,) = cli("search", "tag:dog", "--json").records
    assert (kept["path"], kept["rating"]) == (str(folder / "a.jpg"), stars)


def test_a_rejection_follows_its_file_when_that_moves(cli, folder):
    shutil.copy(save(scene(), folder / "a.jpg"), folder / "a2.jpg")
    cli("duplicates", folder, "--resolve")
    (folder / "a2.jpg").rename(folder / "to delete.jpg")
    assert [one["rating"] for one in cli("show", folder, "--json").records] == [None, -1]


def test_nothing_is_rejected_for_a_keeper_that_has_gone(library, folder, pair):
    finish(library.duplicates.look())
    sets = library.duplicates.sets()
    (folder / "a.jpg").unlink()
    with pytest.raises(TagloomError, match="has since gone"):
        library.duplicates.resolve(sets)
    assert library.photos.rejected() == []


@given(st.integers(0, 1000), st.integers(0, 3))
def test_signatures_lie_no_further_apart_than_fingerprints(seed, turns):
    first, second = (copies.fingerprint(scene(seed + number)) for number in range(2))
    signatures = copies.signatures(np.stack([first, np.rot90(first, turns), second]))
    assert np.allclose(signatures[0], signatures[1], atol=1e-3)
    nearest = copies.distances(first, second[None]).min()
    assert np.linalg.norm(signatures[0] - signatures[2]) <= nearest


def test_files_that_differ_between_the_samples_of_their_identity_are_not_identical(cli, folder):
    scan = scene().resize((1200, 900))
    scan.save(folder / "a.bmp")
    scan.paste("black", (500, 860, 530, 875))
    scan.save(folder / "b.bmp")
    assert found(cli, folder) == []
