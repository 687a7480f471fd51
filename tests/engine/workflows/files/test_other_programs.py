"""What other programs and other libraries see of an export, and what we see of theirs."""

import os
import threading

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from engine.catalog import spots
from engine.common.progress import finish
from engine.library import Library
from engine.media.sidecars import Sidecar
from engine.records.library import ListedKeyword
from tests.engine.workflows.files.test_sidecars import SUBJECT, fields_of, record, with_iptc
from tests.helpers import add, export, keywords_of, make_photo, write_sidecar, xmp

ONLY_IN_XMP = (
    "<photoshop:City>Bergen</photoshop:City><xmp:Rating>3</xmp:Rating>"
    "<photoshop:DateCreated>1975-06-01T12:00:00</photoshop:DateCreated>"
    '<other:Custom xmlns:other="urn:other/">kept</other:Custom>'
)
NO_FACES = '<mwg-rs:Regions rdf:parseType="Resource"><mwg-rs:RegionList/></mwg-rs:Regions>'
ENCODING = (
    '<g:MotionPhoto xmlns:g="http://ns.google.com/photos/1.0/camera/">1</g:MotionPhoto>'
    '<h:GainMapMax xmlns:h="http://ns.adobe.com/hdr-gain-map/1.0/">2</h:GainMapMax>'
)


@pytest.fixture
def other(tmp_path):
    with Library(tmp_path / "other") as opened:
        yield opened


def photo_with(folder, **parts):
    """Each call makes the same picture, with other metadata."""
    return make_photo(folder / "a.jpg", xmp=xmp(**parts).encode())


def tag_and_export(library, photo, **changes):
    library.tags.edit(add(library, photo), **changes)
    return export(library, photo)


def sidecar_text(photo):
    return photo.with_name("a.jpg.xmp").read_text(encoding="utf-8")


def test_a_new_sidecar_has_all_but_the_files_encoding(library, folder):
    photo = photo_with(folder, extra=ONLY_IN_XMP + ENCODING)
    tag_and_export(library, photo, add=["boat"])
    assert all(text in sidecar_text(photo) for text in ("Bergen", "1975-06-01", ">kept<"))
    assert not any(text in sidecar_text(photo) for text in ("MotionPhoto", "GainMap"))


def test_a_photo_without_work_gets_no_sidecar(library, folder):
    photo = photo_with(folder, extra=ONLY_IN_XMP)
    assert tag_and_export(library, photo, reject=["cat"]) == []
    assert os.listdir(folder) == ["a.jpg"]


def test_a_copied_value_gives_way_to_a_fix_in_the_photo(library, other, folder):
    photo = photo_with(folder, extra=ONLY_IN_XMP)
    tag_and_export(library, photo, add=["boat"])
    sidecar = photo.with_name("a.jpg.xmp")
    sidecar.write_text(sidecar_text(photo).replace(">3<", ">5<"), encoding="utf-8")
    photo_with(folder, extra=ONLY_IN_XMP.replace("1975", "1976").replace(">3<", ">1<"))
    for facts in (record(library, photo).facts, record(other, photo).facts):
        assert (facts.taken, facts.rating) == ("1976-06-01T12:00:00", 5)
    export(library, photo)
    assert "1976" in sidecar_text(photo)
    assert ">5<" in sidecar_text(photo)


@pytest.mark.parametrize(
    ("since", "is_completed"), [("", True), ("<a:b xmlns:a='urn:a/'/>", False)]
)
def test_a_sidecar_of_the_first_release_is_completed_once(library, folder, since, is_completed):
    photo = photo_with(folder, extra=ONLY_IN_XMP)
    text = xmp(dc_subject=["a"], lr_hierarchicalSubject=["a"], extra=since)
    photo.with_name("a.jpg.xmp").write_text(text.replace('meta/"', 'meta/" x:xmptk="Tagloom"', 1))
    preview = finish(library.exports.write(add(library, photo), "full", dry_run=True))
    assert any("City" in change.summary for change in preview) == is_completed
    export(library, photo)
    assert ("Bergen" in sidecar_text(photo)) == is_completed
    assert export(library, photo) == []


@pytest.mark.parametrize("knew_it", [True, False])
def test_removing_an_embedded_keyword_reaches_another_library(library, other, folder, knew_it):
    photo = photo_with(folder, dc_subject=["Olso"])
    if knew_it:
        add(other, photo)
    tag_and_export(library, photo, add=["private"])
    tag_and_export(library, photo, add=["Oslo"], remove=["Olso", "private"])
    assert "private" not in sidecar_text(photo)
    export(other, photo)
    assert keywords_of(other, photo) == keywords_of(library, photo) == {"Oslo"}
    tag_and_export(other, photo, add=["Olso"])
    assert keywords_of(library, photo) == {"Oslo", "Olso"}


@pytest.mark.parametrize(
    ("parts", "removed"),
    [
        ({"digiKam_TagsList": ["keep"]}, ["drop"]),
        (
            {"dc_subject": ["keep"], "extra": "<darktable:xmp_version>5</darktable:xmp_version>"},
            ["drop"],
        ),
        ({"dc_subject": ["keep"], "extra": "<crs:Version>15</crs:Version>"}, ["drop"]),
        ({"dc_subject": ["keep"]}, []),  # from a tool that knows nothing of the photo's keywords
    ],
)
def test_a_program_removes_a_keyword_by_leaving_it_out(library, folder, parts, removed):
    photo = photo_with(folder, dc_subject=["drop", "keep"])
    add(library, photo)
    write_sidecar(photo, **parts)
    assert record(library, photo).removed_elsewhere == removed
    export(library, photo)
    os.utime(photo, (1, 1))
    assert keywords_of(library, photo) == {"drop", "keep"} - set(removed)


@pytest.mark.parametrize(
    ("ours", "flat", "expected"),
    [
        (["a", "P|b"], ["b", "c"], {"P|b", "c"}),
        (["a", "P|b"], ["b", "a"], {"a", "P|b"}),
        (["P|b"], ["b", "c"], {"P|b", "c"}),
        (["P|b"], ["b"], set()),  # which is what removing it from the hierarchy alone leaves
    ],
)
def test_a_tool_that_knows_no_hierarchy_removes_only_what_it_means_to(
    library, folder, ours, flat, expected
):
    photo = make_photo(folder / "a.jpg")
    tag_and_export(library, photo, add=ours)
    write_sidecar(photo, dc_subject=flat)
    assert keywords_of(library, photo) == expected
    export(library, photo)
    assert set(fields_of(photo).get("lr:hierarchicalSubject", ())) == expected


def test_a_library_that_is_overtaken_merges_the_others_export(library, other, folder, monkeypatch):
    photo, save, overtakers = make_photo(folder / "a.jpg"), Sidecar.save, [other]

    def overtaken(*arguments):
        if overtakers:
            tag_and_export(overtakers.pop(), photo, add=["theirs"])
        save(*arguments)

    monkeypatch.setattr(Sidecar, "save", overtaken)
    assert not any(change.error for change in tag_and_export(library, photo, add=["ours"]))
    assert set(fields_of(photo)[SUBJECT]) == {"ours", "theirs"}


def test_a_library_waits_while_another_is_about_to_replace(library, other, folder, monkeypatch):
    photo, replace = make_photo(folder / "a.jpg"), os.replace
    second = threading.Thread(target=lambda: tag_and_export(other, photo, add=["theirs"]))

    def slowly(path, target):
        if os.path.dirname(path) == str(folder) and not second.ident:
            second.start()
            second.join(0.5)  # time enough to finish, were it not kept waiting
        return replace(path, target)

    monkeypatch.setattr(os, "replace", slowly)
    tag_and_export(library, photo, add=["ours"])
    second.join()
    assert keywords_of(library, photo) == keywords_of(other, photo) == {"ours", "theirs"}
    assert sorted(os.listdir(folder)) == ["a.jpg", "a.jpg.xmp"]


@pytest.mark.parametrize(
    ("in_xmp", "in_iptc", "expected"),
    [
        (["Český ráj"], ["Český ráj".encode("latin-1", "replace")], None),
        (["Москва"], ["Москва".encode("cp1251")], None),
        (["東京"], ["東京".encode("cp932")], None),
        (["Köln"], ["KÃ¶ln".encode()], None),
        (["Köln", "sea"], [b"K?ln,sea"], None),
        (["Köln"], [b"Koln", b"why?"], {"Köln", "Koln", "why?"}),
        (["Maße", "Masse"], [], None),
        ([], [b"a; b; c"], {"a", "b", "c"}),
        ([], [b"a, b, c"], {"a", "b", "c"}),
        ([], [b"Smith, Jo"], {"Smith, Jo"}),
        ([], [b"????", b" "], set()),
    ],
)
def test_junk_is_no_keyword_and_no_real_one_is_missed(library, folder, in_xmp, in_iptc, expected):
    photo = with_iptc(photo_with(folder, dc_subject=in_xmp), *in_iptc)
    assert keywords_of(library, photo) == (set(in_xmp) if expected is None else expected)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ({"dc_subject": ["A/B/Jo"], "MicrosoftPhoto_LastKeywordXMP": ["A/B/Jo"]}, {"A|B|Jo"}),
        ({"dc_subject": ["AC/DC"]}, {"AC/DC"}),
        ({"digiKam_TagsList": ["M/AC\\DC"], "lr_hierarchicalSubject": ["M|AC\\DC"]}, {"M|AC/DC"}),
    ],
)
def test_a_slash_is_a_level_only_where_a_program_says_so(library, folder, parts, expected):
    assert keywords_of(library, photo_with(folder, **parts)) == expected


@pytest.mark.parametrize(
    ("text", "caption"),
    [("OLYMPUS DIGITAL CAMERA   ", None), ("SONY DSC", None), ("My digital camera",) * 2],
)
def test_a_cameras_stock_text_is_no_caption(library, folder, text, caption):
    exif = Image.Exif()
    exif[0x10E] = text
    photo = make_photo(folder / "a.jpg", exif=exif)
    tag_and_export(library, photo, add=["boat"])
    assert record(library, photo).facts.caption == caption
    assert (text.strip() in sidecar_text(photo)) == bool(caption)


def test_an_emptied_field_is_clean(library, folder):
    photo = make_photo(folder / "a.jpg")
    tag_and_export(library, photo, add=["boat"])
    tag_and_export(library, photo, remove=["boat"])
    assert sidecar_text(photo).count("<rdf:Bag/>") == 2


def test_a_category_stays_out_of_the_flat_fields(library, other, folder):
    photo = make_photo(folder / "a.jpg")
    write_sidecar(photo, dc_subject=["Places", "Oslo"], lr_hierarchicalSubject=["Places|Oslo"])
    library.keywords.create([ListedKeyword(name, category=True) for name in ("Places", "To do")])
    tag_and_export(library, photo, add=["To do"])
    assert fields_of(photo)[SUBJECT] == ["Oslo"]
    assert keywords_of(library, photo) == keywords_of(other, photo) == {"Places|Oslo", "To do"}


@pytest.mark.skipif(not hasattr(os, "setxattr"), reason="needs Linux")
def test_a_rewritten_sidecar_keeps_its_owner_and_attributes(library, folder):
    photo = make_photo(folder / "a.jpg")
    sidecar = write_sidecar(photo)
    owner = (1234, 5678) if os.getuid() == 0 else (os.getuid(), max([os.getgid(), *os.getgroups()]))
    os.chown(sidecar, *owner)
    try:
        os.setxattr(sidecar, "user.colour", b"red")
    except OSError:
        pytest.skip("this disk has no extended attributes")
    assert len(tag_and_export(library, photo, add=["boat"])) == 1
    assert (sidecar.stat().st_uid, sidecar.stat().st_gid) == owner
    assert os.getxattr(sidecar, "user.colour") == b"red"


def test_a_sidecar_that_stayed_behind_gives_the_next_photo_nothing(library, other, folder):
    first, second = photo_with(folder, extra=ONLY_IN_XMP), make_photo(folder / "b.jpg")
    library.details.set(add(library, first), {"rating": 5, "orientation": 6, "caption": "Anna's"})
    tag_and_export(library, first, add=["Anna", "both"])
    library.tags.edit(add(library, second), add=["Bob", "both"])
    theirs = write_sidecar(second, extra="<crs:Exposure>1</crs:Exposure>").read_bytes()
    add(library, folder)
    spare = first.rename(folder / "spare")
    second.rename(first)
    spare.rename(second)

    finish(library.exports.write(add(library, folder), "full", dry_run=True))
    assert all("another photo" in change.summary for change in export(library, folder))
    for reader in (library, other):
        bob, anna = record(reader, first), record(reader, second)
        assert (set(bob.keywords), set(anna.keywords)) == ({"Bob", "both"}, {"Anna", "both"})
        assert (bob.facts.rating, bob.facts.caption, bob.width) == (None, None, 64)
        assert (anna.facts.rating, anna.facts.caption, anna.width) == (5, "Anna's", 48)
    assert "Bergen" not in sidecar_text(first)
    assert (folder / "b.jpg.xmp.old").read_bytes() == theirs
    assert "Bergen" in (folder / "a.jpg.xmp.old").read_text("utf-8")
    assert export(library, folder) == []


def test_a_deleted_sidecar_takes_no_name_off_a_face(library, folder):
    photo, catalog = photo_with(folder, extra=NO_FACES), library._catalog
    (number,) = add(library, photo)
    with catalog.editing() as edit:
        library.tags.edit([number], add=["Jo"])
        spot, keyword = spots.pack((0.1, 0.1, 0.3, 0.3)), library.keywords.find("Jo").id
        catalog.faces.set_name(edit, number, spot, keyword, True)
    export(library, photo)
    photo.with_name("a.jpg.xmp").unlink()
    assert "+ face Jo" in export(library, photo)[0].others


_STEPS = st.tuples(
    st.integers(0, 1),
    st.sampled_from(["add", "remove", "scan", "export"]),
    st.sampled_from(["in photo", "P|nested", "iptc", "new", "Q|new too"]),
)


@settings(max_examples=15)
@given(st.lists(_STEPS, min_size=6, max_size=20))
def test_two_libraries_merge_as_sets_do(tmp_path_factory, steps):
    home = tmp_path_factory.mktemp("share")
    parts = {"dc_subject": ["in photo", "nested"], "lr_hierarchicalSubject": ["P|nested"]}
    photo = with_iptc(photo_with(home, **parts), b"nested", b"iptc")
    in_files = {"in photo", "P|nested", "iptc"}
    wanted, seen = [in_files] * 2, [in_files] * 2
    with Library(home / "first") as first, Library(home / "second") as second:
        ids = [add(first, photo), add(second, photo)]
        for who, step, word in [*steps, *((who, "export", None) for who in (0, 1, 0))]:
            library = (first, second)[who]
            if step in ("add", "remove"):
                library.tags.edit(ids[who], **{step: [word]})
                wanted[who] = wanted[who] | {word} if step == "add" else wanted[who] - {word}
                continue
            wanted[who] = (wanted[who] | (in_files - seen[who])) - (seen[who] - in_files)
            if step == "export":
                export(library, photo)
                in_files = wanted[who]
            seen[who] = in_files
            assert keywords_of(library, photo) == wanted[who]
