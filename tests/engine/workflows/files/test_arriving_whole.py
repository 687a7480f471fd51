"""What Immich, Lightroom and the phones' galleries need of an export."""

import json
import struct

import pytest
from PIL import Image

from engine.library import Library
from engine.media.motion_photos import keeps_clip
from engine.media.xmp.packet import Packet
from tests.engine.workflows.files.pictures import edit_sidecar
from tests.engine.workflows.files.test_embed import assign, embed
from tests.helpers import add, export, keywords_of, make_photo, needs_exiftool, write_sidecar, xmp

CLIP = b"\0\0\0\x18ftypmp42" + bytes(range(256))


def in_sidecar(photo, name):
    return Packet(photo.with_name(f"{photo.name}.xmp").read_bytes()).values(name)


def facts(library, photo):
    return library.photos.get(add(library, photo))[0].facts


def from_camera(path, time, packet=""):
    exif = Image.Exif()
    exif[0x10E] = "OLYMPUS DIGITAL CAMERA"
    exif.get_ifd(0x8769).update({0x9003: time, 0x9011: "+09:00"})
    return make_photo(path, exif=exif, xmp=packet.encode())


@pytest.mark.parametrize("in_photo", [True, False])
def test_a_sidecar_with_a_date_or_a_caption_has_them_where_immich_looks(library, folder, in_photo):
    extra = (
        "<xmp:CreateDate>2021-03-04T10:00:00</xmp:CreateDate><dc:description>Ferry</dc:description>"
    )
    photo = from_camera(folder / "a.jpg", "1987:12:24 18:00:00", xmp(extra=extra) * in_photo)
    if not in_photo:
        write_sidecar(photo, extra=extra)
    library.tags.edit(add(library, photo), add=["boat"])
    export(library, photo)
    assert in_sidecar(photo, "exif:DateTimeOriginal") == ["1987-12-24T18:00:00+09:00"]
    assert in_sidecar(photo, "tiff:ImageDescription") == ["Ferry"]
    assert export(library, photo) == []
    if in_photo:  # they are mere copies
        from_camera(photo, "1988:01:02 03:04:05", xmp(extra=extra))
        assert facts(library, photo).taken == "1988-01-02T03:04:05"


@pytest.mark.parametrize(
    ("stated", "added"), [("1987-12-24T18:00:00.50", "+09:00"), ("1987-12-25T09:00:00", "")]
)
def test_another_programs_copy_of_the_time_gets_its_offset(library, folder, stated, added):
    photo = from_camera(folder / "a.jpg", "1987:12:24 18:00:00")
    edit_sidecar(photo, date=stated)
    library.tags.edit(add(library, photo), add=["boat"])
    export(library, photo)
    assert in_sidecar(photo, "exif:DateTimeOriginal") == [stated + added]


def test_takeouts_facts_are_exported_and_outlast_their_file(library, folder, tmp_path):
    photo, beside = make_photo(folder / "a.jpg"), folder / "a.jpg.json"
    record = {"description": "Ferry", "photoTakenTime": {"timestamp": "1563093000"}}
    beside.write_text(json.dumps(record | {"geoData": {"latitude": 60.39, "longitude": 5.32}}))
    known = facts(library, photo)
    beside.unlink()
    assert facts(library, photo) == known
    export(library, photo)
    assert in_sidecar(photo, "exif:DateTimeOriginal") == ["2019-07-14T10:30:00+02:00"]
    with Library(tmp_path / "other") as other:
        assert (facts(other, photo).caption, facts(other, photo).gps) == ("Ferry", known.gps)


def test_a_photo_that_holds_all_its_work_does_not_wait_to_be_written_into(library, folder):
    add(library, make_photo(folder / "untouched.jpg", xmp=xmp(dc_subject=["Oslo"]).encode()))
    library.tags.edit(tagged := add(library, photo := make_photo(folder / "a.jpg")), add=["boat"])
    export(library, photo)
    assert library.exports.maybe_outdated("full", embed=False) == []
    assert library.exports.maybe_outdated("full", embed=True) == tagged


def test_a_raw_file_gets_a_short_sidecar_beside_its_full_one(cli, folder):
    photo = make_photo(folder / "a.jpg").rename(folder / "a.nef")
    cli("edit", photo, "--rating", 2)
    cli("export", photo)
    cli("settings", "naming", "short")
    cli("export", photo)
    short = folder / "a.xmp"
    assert Packet(short.read_bytes()).values("xmp:Rating") == ["2"]
    short.write_text(short.read_text().replace(">2<", ">5<"))
    assert cli("show", photo, "--json").records[0]["rating"] == 5


@pytest.mark.parametrize("in_photo", [True, False])
def test_a_deleted_person_leaves_the_list_of_persons(library, folder, in_photo):
    names = {"dc_subject": ["Jo", "Eve"], "Iptc4xmpExt_PersonInImage": ["Jo", "Eve", "Untagged"]}
    photo = make_photo(folder / "a.jpg", xmp=xmp(**names).encode() * in_photo)
    if not in_photo:
        write_sidecar(photo, **names)
    library.tags.edit(add(library, photo), remove=["Jo"])
    export(library, photo)
    assert in_sidecar(photo, "Iptc4xmpExt:PersonInImage") == ["Eve", "Untagged"]
    assert facts(library, photo).people == ("Eve", "Untagged")


@pytest.mark.parametrize(
    ("tail", "rewritten", "keeps"),
    [
        (CLIP, b"longer picture" + CLIP, True),
        (CLIP, b"pict" + CLIP + b"ure", False),
        (CLIP + b"MotionPhoto_Datampv2", b"longer picture" + CLIP + b"MotionPhoto_Datampv2", False),
        (b"no clip", b"another", True),
    ],
    ids=range(4),
)
def test_a_clip_must_stay_where_its_pointer_says(tmp_path, tail, rewritten, keeps):
    (tmp_path / "old").write_bytes(b"picture" + tail)
    (tmp_path / "new").write_bytes(rewritten)
    assert keeps_clip(tmp_path / "old", tmp_path / "new") == keeps


@needs_exiftool
def test_a_motion_photo_is_written_only_if_its_clip_stays(library, folder):
    jpeg, heic = make_photo(folder / "a.jpg"), make_photo(folder / "b.heic")
    jpeg.write_bytes(jpeg.read_bytes() + CLIP)
    before = heic.read_bytes() + struct.pack(">I4s", len(CLIP) + 8, b"mpvd") + CLIP
    heic.write_bytes(before := before + b"\0\0\0\x1csefdMotionPhoto_Datampv2")
    library.tags.edit(add(library, folder), add=["picnic"])
    written, refused = embed(library, folder)
    assert (written.error, jpeg.read_bytes().endswith(CLIP)) == (None, True)
    assert ("motion photo" in refused.error, heic.read_bytes()) == (True, before)


@needs_exiftool
def test_windows_field_gets_no_garbled_or_split_keyword(library, folder, tmp_path):
    photo = assign(make_photo(folder / "a.jpg"), "-XPKeywords=old")
    library.tags.edit(add(library, photo), add=["𠮷田", "salt; pepper"])
    embed(library, photo)
    assert embed(library, photo) == []
    photo.with_name("a.jpg.xmp").unlink()
    with Library(tmp_path / "other") as other:
        assert keywords_of(other, assign(photo, "-XMP:all=")) == {"old", "𠮷田"}


@needs_exiftool
@pytest.mark.parametrize(("second", "error"), [("a", None), ("b", "xmp:Nickname twice")])
def test_a_doubled_property_is_refused_only_if_a_value_would_go(library, folder, second, error):
    extra = f"<xmp:Nickname>a</xmp:Nickname><xmp:Nickname>{second}</xmp:Nickname>"
    photo = make_photo(folder / "a.jpg", xmp=xmp(extra=extra).encode())
    library.tags.edit(add(library, photo), add=["boat"])
    (change,) = embed(library, photo)
    assert error in change.error if error else change.error is None


@needs_exiftool
def test_darktables_label_follows_in_the_photo(library, folder):
    packet = xmp("Seq", darktable_colorlabels=["0"])
    photo = make_photo(folder / "a.jpg", xmp=packet.encode())
    library.details.set(add(library, photo), {"label": "blue"})
    assert embed(library, photo)[0].error is None
    assert Packet(Image.open(photo).info["xmp"]).values("darktable:colorlabels") == ["3"]
