"""Reading, merging and writing sidecars."""

import errno
import os
import struct

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.common.progress import finish
from engine.library import Library
from engine.media.xmp.arrays import read_fields, write_field
from engine.media.xmp.packet import Packet
from engine.text import keywords
from tests.helpers import (
    add,
    exiftool,
    export,
    keywords_of,
    make_photo,
    needs_exiftool,
    write_sidecar,
    xmp,
)

SUBJECT, HIERARCHY = "dc:subject", "lr:hierarchicalSubject"


@pytest.fixture
def photo(folder):
    return make_photo(folder / "a.jpg")


def fields_of(photo, name=None):
    return read_fields(Packet(photo.with_name(name or f"{photo.name}.xmp").read_bytes()))


def record(library, photo):
    return library.photos.get(add(library, photo))[0]


def edit_outside(photo, change, names=None):
    sidecar = photo.with_name(f"{photo.name}.xmp")
    packet = Packet(sidecar.read_bytes())
    for name, entries in read_fields(packet).items():
        if names is None or name in names:
            write_field(packet, name, change(entries))
    sidecar.write_bytes(packet.to_bytes())


def with_iptc(photo, *entries):
    block = b"".join(b"\x1c\x02\x19" + struct.pack(">H", len(entry)) + entry for entry in entries)
    payload = b"Photoshop 3.0\x008BIM\x04\x04\0\0" + struct.pack(">I", len(block)) + block
    data = photo.read_bytes()
    photo.write_bytes(
        data[:2] + b"\xff\xed" + struct.pack(">H", len(payload) + 2) + payload + data[2:]
    )
    return photo


@needs_exiftool
def test_exiftool_reads_an_export_and_the_photo_is_untouched(library, photo):
    before = photo.read_bytes(), photo.stat().st_mtime_ns
    library.tags.edit(add(library, photo), add=["People|Smith, Jo", "<b>&'\"", "豆娘"])
    export(library, photo)
    tags = exiftool(f"{photo}.xmp")
    assert set(tags["XMP-dc:Subject"]) == {"Smith, Jo", "<b>&'\"", "豆娘"}
    assert "People|Smith, Jo" in tags["XMP-lr:HierarchicalSubject"]
    assert (photo.read_bytes(), photo.stat().st_mtime_ns) == before


@needs_exiftool
def test_a_new_sidecar_starts_with_what_it_would_hide(library, folder):
    exif = Image.Exif()
    exif.update({0x10E: "A caption", 0x13B: "An artist", 0x8298: "Some rights"})
    extra = "<xmp:Rating>3</xmp:Rating><xmp:Label>Red</xmp:Label><dc:title>A title</dc:title>"
    photo = make_photo(
        folder / "a.jpg", exif=exif, xmp=xmp(digiKam_TagsList=["a/b"], extra=extra).encode()
    )
    export(library, photo)
    tags = {name.split(":")[-1]: value for name, value in exiftool(f"{photo}.xmp").items()}
    assert tags.items() >= {
        "Rating": 3, "Label": "Red", "Title": "A title", "Description": "A caption",
        "Rights": "Some rights",
    }.items()  # fmt: skip
    assert (tags["Creator"], tags["TagsList"], tags["Subject"]) == (["An artist"], ["a/b"], ["b"])


def test_fields_that_disagree_are_united(library, photo):
    write_sidecar(photo, dc_subject=["a", "b"], lr_hierarchicalSubject=["a"], digiKam_TagsList=[])
    assert keywords_of(library, photo) == {"a", "b"}
    export(library, photo)
    assert list(fields_of(photo).values()) == [["a", "b"]] * 3


def test_a_seq_is_extended_in_place(library, photo):
    sidecar = write_sidecar(photo, container="Seq", lr_hierarchicalSubject=["z|y"])
    library.tags.edit(add(library, photo), add=["b|c"])
    export(library, photo)
    assert fields_of(photo)[HIERARCHY] == ["z|y", "b|c"]
    assert sidecar.read_text().count("<rdf:Seq>") == 1


def test_face_regions_are_searchable_and_stay(library, photo):
    faces = "".join(f'<rdf:li mwg-rs:Name="Person {n}" mwg-rs:Type="Face"/>' for n in range(10))
    regions = (
        f"<mwg-rs:Regions><rdf:Description><mwg-rs:RegionList><rdf:Bag>{faces}"
        "</rdf:Bag></mwg-rs:RegionList></rdf:Description></mwg-rs:Regions>"
    )
    sidecar = write_sidecar(photo, extra=regions, Iptc4xmpExt_PersonInImage=["Åse"])
    photos = add(library, photo)
    library.tags.edit(photos, add=["party"])
    export(library, photo)
    assert regions in sidecar.read_text(encoding="utf-8")
    assert fields_of(photo)[SUBJECT] == ["party"]
    for query in ("person 7", "ase", "person:son"):
        assert library.search.find(query).photos == photos


def test_a_slash_in_a_name_is_matched_both_ways(library, photo):
    write_sidecar(photo, dc_subject=["AC/DC"], digiKam_TagsList=["AC/DC", "Gear/f\\2.8"])
    assert keywords_of(library, photo) == {"AC/DC", "Gear|f/2.8"}
    library.tags.edit(add(library, photo), add=["a/b|c"])
    export(library, photo)
    assert "a\\b/c" in fields_of(photo)["digiKam:TagsList"]


def test_removing_takes_orphaned_parents_and_leaves_bookkeeping(library, photo):
    write_sidecar(
        photo,
        dc_subject=["Places", "Oslo", "Pets", "Rex", "darktable", "changed"],
        lr_hierarchicalSubject=["Places|Oslo", "Pets|Rex", "darktable|changed"],
    )
    library.tags.edit(add(library, photo), remove=["oslo"])
    export(library, photo)
    assert fields_of(photo) == {
        HIERARCHY: ["Pets|Rex", "darktable|changed"],
        SUBJECT: ["Pets", "Rex", "darktable", "changed"],
    }


def test_an_outside_removal_from_one_field_sticks_and_can_be_restored(library, photo):
    library.tags.edit(add(library, photo), add=["Places|Oslo", "boat"])
    export(library, photo)
    edit_outside(photo, lambda entries: ["boat"], [HIERARCHY])
    assert (record(library, photo).keywords, record(library, photo).removed_elsewhere) == (
        ["boat"],
        ["Places|Oslo"],
    )
    export(library, photo)
    assert fields_of(photo)[SUBJECT] == ["boat"]
    library.tags.edit(add(library, photo), restore=True)
    assert keywords_of(library, photo) == {"boat", "Places|Oslo"}
    assert record(library, photo).unsaved


def test_an_outside_addition_since_the_last_scan_survives_an_export(library, photo):
    photos = add(library, photo)
    library.tags.edit(photos, add=["ours"])
    write_sidecar(photo, dc_subject=["theirs"])
    finish(library.exports.write(photos, "full", dry_run=False))
    assert set(fields_of(photo)[SUBJECT]) == {"ours", "theirs"}


def test_a_deleted_sidecar_removes_nothing(library, photo):
    sidecar = write_sidecar(photo, dc_subject=["boat"])
    assert not record(library, photo).unsaved
    sidecar.unlink()
    assert (record(library, photo).keywords, record(library, photo).unsaved) == (["boat"], True)


def test_removing_an_embedded_keyword_sticks(library, photo):
    library.tags.edit(add(library, with_iptc(photo, b"old")), remove=["old"])
    export(library, photo)
    os.utime(photo, (1, 1))
    assert keywords_of(library, photo) == set()
    assert fields_of(photo)[SUBJECT] == []
    assert not record(library, photo).unsaved


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda library: library.keywords.delete("Pets"), {"cat"}),
        (lambda library: library.keywords.move("Pets", "Animals"), {"Animals|Rex", "cat"}),
        (lambda library: library.keywords.move("Rex", "cat"), {"cat"}),
        (lambda library: library.keywords.move("cat", "Pets|cat"), {"Pets|Rex", "Pets|cat"}),
        (lambda library: library.keywords.move("Pets", "PETS"), {"PETS|Rex", "cat"}),
    ],
)
def test_an_old_name_never_returns(library, folder, change, expected):
    photo = make_photo(
        folder / "a.jpg", xmp=xmp(lr_hierarchicalSubject=["Pets|Rex", "cat"]).encode()
    )
    export(library, photo)
    edit = change(library)
    assert record(library, photo).unsaved
    assert edit.photos == {record(library, photo).id}
    export(library, photo)
    os.utime(photo, (1, 1))
    assert keywords_of(library, photo) == set(fields_of(photo)[HIERARCHY]) == expected
    finish(library.history.set_undone(edit, True))
    assert keywords_of(library, photo) == {"Pets|Rex", "cat"}
    assert [k.path for k in library.keywords.all() if k.listed] == ["cat", "Pets", "Pets|Rex"]


def test_iptc_that_repeats_or_cuts_xmp_adds_nothing(library, folder):
    long = "a" + "é" * 40
    inside = xmp(dc_subject=["sea", "Smith, Jo", long]).encode()
    photo = make_photo(folder / "a.jpg", xmp=inside)
    with_iptc(photo, b"sea, Smith, Jo", long.encode()[:64], b"sea, sky")
    assert keywords_of(library, photo) == {"sea", "Smith, Jo", long, "sea, sky"}


def test_latin_1_and_control_characters_in_a_photo_export_as_valid_xml(library, folder):
    inside = xmp(dc_subject=["Gr#e\x02"]).encode().replace(b"#e", b"\xf6\xdfe")
    photo = with_iptc(make_photo(folder / "a.jpg", xmp=inside), b"caf\xe9\x01")
    export(library, photo)
    assert set(fields_of(photo)[SUBJECT]) == {"café", "Größe"}


def test_short_names_never_overwrite_each_other(library, folder):
    raw, jpeg = make_photo(folder / "a.nef", format="JPEG"), make_photo(folder / "a.jpg")
    library.tags.edit(add(library, raw), add=["raw"])
    library.tags.edit(add(library, jpeg), add=["jpeg"])
    export(library, folder, "short")
    assert (fields_of(raw, "a.xmp")[SUBJECT], fields_of(jpeg)[SUBJECT]) == (["raw"], ["jpeg"])
    assert (keywords_of(library, raw), keywords_of(library, jpeg)) == ({"raw"}, {"jpeg"})


def test_a_short_sidecar_belongs_to_the_file_that_it_names(library, folder):
    raw, jpeg = make_photo(folder / "a.nef", format="JPEG"), make_photo(folder / "a.jpg")
    extra = "<photoshop:SidecarForExtension>JPG</photoshop:SidecarForExtension>"
    write_sidecar(jpeg, "A.XMP", dc_subject=["x"], extra=extra)
    assert (keywords_of(library, raw), keywords_of(library, jpeg)) == (set(), {"x"})


def test_both_sidecars_are_updated_and_darktables_duplicate_is_not(library, photo):
    write_sidecar(photo, dc_subject=["a"])
    write_sidecar(photo, "a.xmp", dc_subject=["b"])
    duplicate = write_sidecar(photo, "a_01.jpg.xmp", dc_subject=["c"])
    before = duplicate.read_bytes()
    assert len(export(library, photo.parent)) == 2
    assert len(add(library, photo.parent)) == 1
    assert set(fields_of(photo)[SUBJECT]) == set(fields_of(photo, "a.xmp")[SUBJECT]) == {"a", "b"}
    assert duplicate.read_bytes() == before


def test_a_zero_date_gives_way_to_a_valid_one(library, folder):
    exif = Image.Exif()
    exif.get_ifd(0x8769).update({0x9003: "0000:00:00 00:00:00", 0x9004: "2019:05:06 07:08:09"})
    assert (
        record(library, make_photo(folder / "a.jpg", exif=exif)).facts.taken
        == "2019-05-06T07:08:09"
    )


@pytest.mark.parametrize(
    ("encoding", "start"),
    [
        *[(name, "\ufeff") for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")],
        ("cp1252", '<?xml version="1.0" encoding="windows-1252"?>\n<!-- <x:xmpmeta> -->\n'),
    ],
)
def test_a_sidecar_keeps_its_encoding_and_line_ends(library, photo, encoding, start):
    sidecar = photo.with_name("a.jpg.xmp")
    sidecar.write_bytes(
        (start + xmp(dc_subject=["café"]) + "\njunk").replace("\n", "\r\n").encode(encoding)
    )
    library.tags.edit(add(library, photo), add=["豆娘"])
    export(library, photo)
    text = sidecar.read_bytes().decode(encoding)
    assert text.startswith(start.replace("\n", "\r\n"))
    assert text.endswith("junk")
    assert "\n" not in text.replace("\r\n", "")
    assert fields_of(photo)[SUBJECT] == ["café", "豆娘"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("<html></html>", "not XMP"),
        (xmp(dc_subject=["a"])[:-30], "cut short"),
        (xmp(extra="<a>"), "not valid XML"),
        (
            '<!DOCTYPE x [<!ENTITY e "boom">]>' + xmp(extra="<dc:subject>&e;</dc:subject>"),
            "entities",
        ),
        (xmp(extra="<a>" * 200 + "</a>" * 200), "100 levels"),
        (xmp(extra="<a>" * 9000 + "</a>" * 9000), "100 levels"),
        (xmp(dc_subject=["a|" * 200]), "100 levels"),
        (xmp(extra="<dc:subject><odd/></dc:subject>"), "shape"),
    ],
    ids=range(9),
)
def test_a_broken_sidecar_is_refused_untouched(library, photo, text, cause):
    sidecar = photo.with_name("a.jpg.xmp")
    sidecar.write_text(text)
    library.tags.edit(add(library, photo), add=["boat"])
    (change,) = export(library, photo)
    assert cause in change.error
    assert sidecar.read_text() == text
    assert (record(library, photo).keywords, record(library, photo).unsaved) == (["boat"], True)


def test_a_huge_sidecar_is_refused_unread(library, photo):
    with photo.with_name("a.jpg.xmp").open("wb") as file:
        file.truncate(3 << 30)
    assert "64 MB" in record(library, photo).sidecar_error


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_leaves_the_old_sidecar_and_stays_pending(
    library, photo, monkeypatch, number
):
    sidecar = write_sidecar(photo, dc_subject=["old"])
    before = sidecar.read_bytes()
    library.tags.edit(add(library, photo), add=["new"])

    def fail(_):
        raise OSError(number, os.strerror(number))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        assert os.strerror(number) in export(library, photo)[0].error
    assert sidecar.read_bytes() == before
    assert sorted(os.listdir(photo.parent)) == ["a.jpg", "a.jpg.xmp"]
    assert record(library, photo).unsaved
    export(library, photo)
    assert not (record(library, photo).unsaved or record(library, photo).export_error)


def test_the_mode_is_kept_and_a_read_only_sidecar_respected(library, photo):
    sidecar = write_sidecar(photo)
    library.tags.edit(add(library, photo), add=["new"])
    sidecar.chmod(0o440)
    assert "read-only" in export(library, photo)[0].error
    sidecar.chmod(0o640)
    export(library, photo)
    assert sidecar.stat().st_mode & 0o777 == 0o640


@given(st.lists(st.text(min_size=1).map(keywords.clean).filter(bool), min_size=1, max_size=4))
def test_any_keyword_survives_a_round_trip(tmp_path_factory, words):
    home = tmp_path_factory.mktemp("trip")
    photo = make_photo(home / "a.jpg")
    write_sidecar(photo, digiKam_TagsList=[], extra="<acdsee:categories/><mwg-kw:Keywords/>")
    with Library(home / "first") as first, Library(home / "second") as second:
        first.tags.edit(add(first, photo), add=words)
        export(first, photo)
        assert set(map(keywords.key, keywords_of(second, photo))) == set(map(keywords.key, words))


_WORDS = st.sampled_from(["a", "b", "P|c", "P|Q|d", "e, f"])
_STEPS = st.sampled_from(["add", "remove", "add outside", "remove outside", "scan", "export"])


@given(st.lists(st.tuples(_STEPS, _WORDS), max_size=14))
def test_any_history_ends_with_library_and_sidecar_agreeing(tmp_path_factory, steps):
    home = tmp_path_factory.mktemp("history")
    photo = make_photo(home / "a.jpg", xmp=xmp(dc_subject=["a"]).encode())
    write_sidecar(photo, dc_subject=["a"], lr_hierarchicalSubject=["a"])
    ours, theirs, base = {"a"}, {"a"}, {"a"}  # a naive three-way merge of sets
    with Library(home / "library") as library:
        photos = add(library, photo)
        for step, word in [*steps, ("export", None)]:
            if step in ("add", "remove"):
                library.tags.edit(photos, **{step: [word]})
                ours = ours | {word} if step == "add" else ours - {word}
            elif step.endswith("outside"):
                theirs = theirs | {word} if step == "add outside" else theirs - {word}
                write_sidecar(
                    photo,
                    dc_subject=map(keywords.leaf, sorted(theirs)),
                    lr_hierarchicalSubject=sorted(theirs),
                )
            else:
                ours, base = (ours | (theirs - base)) - (base - theirs), theirs
                finish(
                    library.files.rescan()
                    if step == "scan"
                    else library.exports.write(photos, "full", dry_run=False)
                )
                if step == "export":
                    theirs = base = ours
                assert set(library.photos.get(photos)[0].keywords) == ours
        assert set(fields_of(photo)[HIERARCHY]) == ours
        assert set(fields_of(photo)[SUBJECT]) == set(map(keywords.leaf, ours))
        assert not record(library, photo).unsaved
