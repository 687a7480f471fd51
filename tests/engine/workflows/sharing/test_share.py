import json
import os
import shutil
import subprocess
import sys
import zipfile
from datetime import datetime
from itertools import islice
from zlib import crc32

import av
import pytest
from PIL import Image, ImageCms

from engine.common.progress import finish
from engine.media.decode import decode
from engine.records.library import Kind
from engine.records.sharing import Keep, ShareOptions
from tests.helpers import DATA, add, make_photo, needs_data, needs_exiftool

SECRETS = {
    "GPSLatitude*": "59.91",
    "GPSLongitude*": "-10.75",
    "SerialNumber": "SERIAL77",
    "OwnerName": "Ola Owner",
    "Artist": "Jo Bjørk",
    "Copyright": "© 2019 Jo",
    "XMP:Title": "Finish line",
    "Make": "Nikon",
    "Model": "Z 6",
    "Comment": "a JPEG comment",
    "XMP:Description": "At the regatta",
    "XMP:PersonInImage": "Kari Face",
    "XMP:City": "Hemmelig",
}
KEYWORDS = ["sailing", "People|Anna", "Places|Oslo", "Albums|Best", "mine", "Anna|birthday cake"]
_STRUCTURE = ("File", "System", "ExifTool", "JFIF", "Composite", "SourceFile")


def tags_of(path):
    command = ["exiftool", "-json", "-G1", "-n", "-a", "-ee", str(path)]
    (tags,) = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    return {n.split(":")[-1]: v for n, v in tags.items() if n.split(":")[0] not in _STRUCTURE}


@pytest.fixture
def telling(folder, library, tmp_path):
    """A photo with a secret in each place that a JPEG has."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    photo, inner = make_photo(folder / "a.jpg", icc_profile=profile), tmp_path / "inner.jpg"
    make_photo(inner, comment="in the thumbnail")
    words = [f"-{name}={value}" for name, value in SECRETS.items()]
    words += ["-DateTimeOriginal=2019:07:14 10:30:00", "-OffsetTimeOriginal=+02:00"]
    words += ["-Orientation#=6", f"-ThumbnailImage<={inner}", "-overwrite_original"]
    subprocess.run(["exiftool", *words, str(photo)], check=True, capture_output=True)
    with photo.open("ab") as file:
        file.write(b"a trailer")
    library.tags.edit(add(library, folder), add=KEYWORDS)
    library.keywords.set_kind("mine", Kind.NOTE)
    library.keywords.set_kind("Anna|birthday cake", Kind.THING)
    return photo


@needs_exiftool
def test_by_default_a_copy_is_upright_and_tells_only_its_date_and_maker(telling, cli, tmp_path):
    before = telling.read_bytes()
    (record,) = cli("share", telling, "--to", tmp_path / "out", "--size", 32, "--json").records
    with Image.open(record["copy"]) as copy:
        assert (copy.format, copy.size, copy.info.get("icc_profile")) == ("JPEG", (24, 32), None)
    tags = tags_of(record["copy"])
    assert tags.pop("DateTimeOriginal") == "2019:07:14 10:30:00"
    assert [tags.pop(name) for name in ("Artist", "Creator")] == ["Jo Bjørk"] * 2
    assert [tags.pop(name) for name in ("Copyright", "Rights")] == ["© 2019 Jo"] * 2
    assert set(tags) <= {"ColorSpace", "DateCreated", "XMPToolkit"}
    data = (tmp_path / "out" / "a.jpg").read_bytes()
    assert (data.count(b"\xff\xd8\xff"), data[-2:], b"+02" in data) == (1, b"\xff\xd9", False)
    assert telling.read_bytes() == before


@needs_exiftool
@pytest.mark.parametrize(
    ("keep", "told"),
    [
        ("words", {"Finish line", "regatta", "sailing", "birthday cake"}),
        ("people", {"Anna", "Kari Face"}),
        ("location", {"Oslo", "Hemmelig", "59.91"}),
        (
            "all",
            {
                "Finish line",
                "regatta",
                "sailing",
                "birthday cake",
                "Anna",
                "Kari Face",
                "Oslo",
                "Hemmelig",
            }
            | {"59.91", "Best", "mine", "Z 6"},
        ),
    ],
)
def test_each_choice_adds_its_own_and_nothing_else(telling, cli, library, tmp_path, keep, told):
    every = {
        "Finish line",
        "regatta",
        "sailing",
        "birthday cake",
        "Anna",
        "Kari Face",
        "Oslo",
        "Hemmelig",
    }
    every |= {"59.91", "Best", "mine", "Z 6", "SERIAL77", "Ola Owner", "comment", "trailer"}
    cli("share", telling, "--to", tmp_path / "out", "--keep", keep)
    copy = tmp_path / "out" / "a.jpg"
    said = str(tags_of(copy)) + copy.read_bytes().decode("latin-1")
    assert {word for word in every if word in said} == told
    preview = finish(library.sharing.preview(add(library, telling)))
    shown = str(list(preview.values()) if keep == "all" else preview[Keep(keep)])
    assert {word for word in every if word in shown} == told


def test_no_file_is_replaced_and_namesakes_all_arrive(cli, folder, tmp_path):
    for name in ("x/a.jpg", "y/A.jpg", "y/a.png", "y/b.jpg"):
        make_photo(folder / name)
    (out := tmp_path / "out").mkdir()
    (out / "a.jpg").write_text("mine")
    (out / "b.xmp").write_text("another photo's")
    assert cli("share", folder, "--to", out).status == 0
    names = ["a (2).jpg", "a (3).jpg", "a (4).jpg", "a.jpg", "b (2).jpg", "b.xmp"]
    assert sorted(name.lower() for name in os.listdir(out)) == names
    assert (out / "a.jpg").read_text() == "mine"


def test_a_zip_has_numbered_copies_and_is_never_replaced(cli, folder, tmp_path):
    make_photo(folder / "Anna 2019-07-14 10.30.00.jpg")
    make_photo(folder / "b.png")
    (folder / "a broken one.jpg").write_bytes(b"no photo")
    outcome = cli("share", folder, "--to", tmp_path / "x.zip", "--number")
    assert (outcome.status, "a broken one.jpg: left out" in outcome.err) == (1, True)
    with zipfile.ZipFile(tmp_path / "x.zip") as archive:
        assert [(one.filename, datetime(*one.date_time)) for one in archive.infolist()] == [
            ("001.jpg", datetime(2019, 7, 14, 10, 30)),
            ("002.jpg", datetime(1980, 1, 1)),
        ]
    before = (tmp_path / "x.zip").read_bytes()
    assert cli("share", folder, "--to", tmp_path / "x.zip").status == 2
    assert (tmp_path / "x.zip").read_bytes() == before


@pytest.mark.parametrize(("name", "left"), [("out", ["0.jpg"]), ("out/x.zip", [])])
def test_stopping_leaves_only_whole_files(library, folder, tmp_path, name, left):
    photos = [make_photo(folder / f"{number}.png") for number in range(3)]
    task = library.sharing.share(add(library, *photos), ShareOptions(tmp_path / name))
    next(step for step in task if step.done)
    task.close()
    assert os.listdir(tmp_path / "out") == left


@pytest.mark.parametrize("place", [".", "for grandma"])
def test_copies_are_no_new_photos_until_they_are_asked_for(library, folder, place):
    make_photo(folder / "a.jpg")
    photos = add(library, folder)
    (shared,) = finish(library.sharing.share(photos, ShareOptions(folder / place)))
    renamed = (folder / place / shared.name).rename(folder / place / "renamed.jpg")
    assert finish(library.files.rescan()).photos == add(library, folder) == photos
    (copy,) = add(library, renamed if place == "." else renamed.parent)
    assert set(finish(library.files.rescan()).photos) == {copy, *photos}


@pytest.mark.skipif(sys.platform == "win32", reason="it has no modes")
def test_a_copy_is_no_more_readable_than_its_photo(cli, folder, tmp_path):
    make_photo(folder / "a.jpg").chmod(0o600)
    for to, copy in (("out", "out/a.jpg"), ("x.zip", "x.zip")):
        cli("share", folder, "--to", tmp_path / to)
        assert (tmp_path / copy).stat().st_mode & 0o077 == 0


@needs_data
def test_a_raw_file_beside_its_jpeg_gets_no_copy(cli, folder, tmp_path):
    shutil.copy(DATA / "formats" / "photos" / "raw_rotated.dng", folder / "a.dng")
    make_photo(folder / "a.jpg")
    both = cli("share", folder, "--to", tmp_path / "out", "--json")
    assert (both.status, [bool(one["copy"]) for one in both.records]) == (0, [True, False])
    (raw,) = cli(
        "share", folder / "a.dng", "--to", tmp_path / "out", "--size", 90, "--json"
    ).records
    with Image.open(raw["copy"]) as copy:
        assert (max(copy.size), copy.width < copy.height) == (90, True)


@needs_data
@needs_exiftool
@pytest.mark.parametrize("pattern", ["Sony*", "video_rotate*", "quicktime*", "with-gps*", "PXL*"])
def test_a_video_keeps_its_frames_and_tells_only_its_date(cli, folder, tmp_path, pattern):
    def frames(path):
        with av.open(path) as container:
            first = islice(container.decode(video=0), 3)
            return [crc32(frame.to_ndarray(format="gray").tobytes()) for frame in first]

    original = folder / next((DATA / "videos").glob(pattern)).name
    shutil.copy(DATA / "videos" / original.name, original)
    cli("edit", original, "--rotate", "right")
    assert cli("share", original, "--to", tmp_path / "out").status == 0
    copy = next((tmp_path / "out").iterdir())
    assert frames(copy)[0] in frames(original)
    with av.open(copy) as new, av.open(original) as old:
        assert (len(new.streams), new.start_time < 10**5) == (1 + bool(old.streams.audio), True)
    was, now = (cli("show", path, "--json").records[0] for path in (original, copy))
    assert [now[key] for key in ("taken", "orientation")] == [was["taken"], was["orientation"]]
    assert decode(copy, 32).size == decode(original, 32, was["orientation"]).size
    telling = ("GPS", "Location", "Make", "Model", "Serial", "Android", "Software", "FNumber")
    assert [name for name in tags_of(copy) if name.startswith(telling)] == []
    assert b"MDPM" not in copy.read_bytes()
    cli("share", original, "--to", tmp_path / "placed", "--keep", "location")
    (placed,) = cli("show", tmp_path / "placed", "--json").records
    assert placed["gps"] == (was["gps"] and pytest.approx(was["gps"], abs=1e-4))


@pytest.mark.parametrize(("codec", "signature"), [("libx264", b"x264"), ("libx265", b"x265")])
def test_what_is_written_inside_a_videos_stream_stays_behind(
    cli, folder, tmp_path, codec, signature
):
    for name, encoder in (("a.mp4", codec), ("old.wmv", "wmv2")):
        with av.open(folder / name, "w") as container:
            container.metadata["comment"] = "a secret"
            stream = container.add_stream(encoder, 10, width=64, height=64)
            stream.metadata["handler_name"] = "a secret"
            frame = av.VideoFrame.from_image(Image.new("RGB", (64, 64), "red"))
            container.mux(stream.encode(frame) + stream.encode())
    cli("edit", folder, "--creator", "Jo")
    outcome = cli("share", folder, "--to", tmp_path / "out")
    assert (outcome.status, "old.wmv: left out" in outcome.err) == (1, True)
    (copy,) = (tmp_path / "out").iterdir()
    for trace in (signature, b"a secret"):
        assert [trace in file.read_bytes() for file in (folder / "a.mp4", copy)] == [True, False]
    with av.open(copy) as container:
        assert (container.metadata["artist"], len(list(container.decode(video=0)))) == ("Jo", 1)
