"""What people expect of a copy, where the photo is not the usual one."""

import io

import av
import pytest
from PIL import Image

from engine.media.clean_copies.frames import bare_jpegs
from tests.engine.media.clips import make_video
from tests.engine.media.reading import exif
from tests.helpers import make_photo


@pytest.mark.parametrize(("keep", "is_told"), [("words", False), ("people", False), ("all", True)])
def test_a_keyword_that_is_not_for_export_stays_behind(cli, folder, tmp_path, keep, is_told):
    (tmp_path / "keywords.txt").write_text("[divorce]\n")
    cli("keywords", "import", tmp_path / "keywords.txt")
    cli("tag", make_photo(folder / "a.jpg"), "--add", "divorce", "--add", "dog")
    cli("share", folder, "--to", tmp_path / "out", "--keep", keep)
    copy = (tmp_path / "out" / "a.jpg").read_bytes()
    assert (b"divorce" in copy, b">dog<" in copy) == (is_told, keep != "people")


def frames_of(path):
    with av.open(path) as container:
        return [frame.to_ndarray(format="gray").tobytes() for frame in container.decode(video=0)]


def with_a_note(source, path, marker, note):
    """A clip in which each frame has the note in place of its first marker."""
    with av.open(source) as old, av.open(path, "w") as new:
        stream = new.add_stream_from_template(old.streams.video[0], opaque=True)
        for packet in filter(lambda one: one.size, old.demux()):
            noted = av.Packet(bytes(packet).replace(marker, note, 1))
            noted.pts, noted.dts, noted.time_base = packet.pts, packet.dts, packet.time_base
            noted.is_keyframe, noted.stream = packet.is_keyframe, stream
            new.mux(noted)
    return path


@pytest.mark.parametrize(
    ("name", "codec", "settings", "marker", "note"),
    [
        ("a.avi", "mpeg4", {}, b"\0\0\1\xb6", b"\0\0\1\xb2SERIAL77\0\0\1\xb6"),
        ("a.mpg", "mpeg2video", {}, b"\0\0\1\1", b"\0\0\1\xb2SERIAL77\0\0\1\1"),
        ("a.avi", "mjpeg", {"pix_fmt": "yuvj420p"}, b"\xff\xd8", b"\xff\xd8\xff\xe1\0\nSERIAL77"),
    ],
)
def test_an_old_cameras_clip_is_shared_without_its_notes(
    cli, folder, tmp_path, name, codec, settings, marker, note
):
    plain = make_video(tmp_path / name, range(0, 250, 10), codec, rate=25, **settings)
    clip = with_a_note(plain, folder / name, marker, note)
    (record,) = cli("share", clip, "--to", tmp_path / "out", "--json").records
    with open(record["copy"], "rb") as copy:
        assert (b"SERIAL77" in clip.read_bytes(), b"SERIAL77" in copy.read()) == (True, False)
    assert frames_of(record["copy"]) == frames_of(clip)


def test_both_fields_of_a_motion_jpeg_lose_their_notes():
    def field(colour, **notes):
        Image.new("RGB", (16, 8), colour).save(file := io.BytesIO(), "JPEG", **notes)
        return file.getvalue()

    thumbnail = field("green", comment="in a thumbnail")
    noted = field("red", exif=exif(Model="Z 6") + thumbnail) + b"padding"
    noted += field("blue", comment="a comment") + b"a trailer"
    bare = bare_jpegs(noted)
    assert bare == bare_jpegs(field("red")) + bare_jpegs(field("blue"))
    assert Image.open(io.BytesIO(bare)).tobytes() == Image.open(io.BytesIO(noted)).tobytes()


def test_a_clip_of_a_year_alone_gets_no_day(cli, folder, tmp_path):
    cli("edit", make_video(folder / "a.mp4", [100]), "--date", "1987")
    cli("share", folder, "--to", tmp_path / "out")
    with av.open(tmp_path / "out" / "a.mp4") as copy:
        assert (copy.metadata["date"], copy.metadata.get("creation_time")) == ("1987", None)


@pytest.mark.parametrize("name", ["a.png", "a.webp", "a.gif", "a.tif"])
def test_what_is_transparent_becomes_white(cli, folder, tmp_path, name):
    Image.new("RGBA", (32, 32)).save(folder / name)
    cli("share", folder, "--to", tmp_path / "out")
    with Image.open(tmp_path / "out" / "a.jpg") as copy:
        assert copy.getpixel((5, 5)) == (255, 255, 255)


@pytest.mark.parametrize(("keep", "told"), [("words", {"tram"}), ("location", {"Lisbon"})])
def test_a_keyword_that_places_its_photo_is_no_mere_word(cli, folder, tmp_path, keep, told):
    cli("tag", make_photo(folder / "a.jpg"), "--add", "Lisbon", "--add", "tram")
    assert len(cli("search", "place:Portugal", "--json").records) == 1
    cli("share", folder, "--to", tmp_path / "out", "--keep", keep)
    (copy,) = cli("show", tmp_path / "out", "--json").records
    assert set(copy["keywords"]) == told
