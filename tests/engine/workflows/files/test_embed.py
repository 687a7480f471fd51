"""Writing into the photos themselves, through the real ExifTool."""

import errno
import json
import os
import re
import shutil
import subprocess

import pytest
from PIL import Image

from engine.common import in_place
from engine.common.progress import finish
from engine.library import Library
from engine.media import embedding
from engine.media.embedded import read_embedded
from engine.media.exiftool import ExifTool
from tests.helpers import DATA, add, keywords_of, make_photo, needs_data, needs_exiftool, xmp
from tests.systems import needs_links, needs_posix

pytestmark = needs_exiftool

ODD = ["People|Smith, Jo", "<b>&'\"", "豆娘", "-all=", "$x @y %f", "#1", "a\\b", "007"]
# What may differ after a write: the keywords, and where things lie in the file.
MAY_CHANGE = re.compile(
    "SourceFile|(System|ExifTool|Composite):.*|.*(Offsets?|Start|Digest|Toolkit|MediaDataSize)"
    "|.*:(Subject|HierarchicalSubject|TagsList|LastKeywordXMP|CatalogSets|(XP)?Keywords)"
    "|.*:(KeywordInfo|Categories|CodedCharacterSet|.*RecordVersion|Verbatim)"
)


def embed(library, path, *, dry_run=False):
    changes = finish(library.exports.write(add(library, path), "full", dry_run=dry_run, embed=True))
    return [change for change in changes if change.embedded]


def tags_in(*paths):
    command = ["exiftool", "-json", "-G1", "-struct", "-n", "-a", *paths]
    return json.loads(subprocess.run(command, capture_output=True, check=False).stdout)


def assign(photo, *assignments):
    subprocess.run(["exiftool", "-q", "-overwrite_original", *assignments, photo], check=True)
    return photo


def alone(tmp_path, photo):
    """The record that another library makes of the photo without its sidecar."""
    (tmp_path / "alone").mkdir()
    with Library(tmp_path / "other") as other:
        return other.photos.get(add(other, shutil.copy(photo, tmp_path / "alone")))[0]


@pytest.fixture
def photo(library, folder):
    photo = make_photo(folder / "a.jpg", xmp=xmp(dc_subject=["old", "stays"]).encode())
    library.tags.edit(add(library, photo), add=["new"], remove=["old"])
    return photo


@pytest.mark.parametrize(
    "name", [pytest.param("-a\n$b%f.jpg", marks=needs_posix), "a.png", "a.tif", "a.heic"]
)
def test_any_keyword_goes_in_and_the_picture_stays(library, folder, tmp_path, name):
    import pillow_heif

    pillow_heif.register_heif_opener()
    photo = make_photo(folder / name)
    photos, pixels = add(library, photo), Image.open(photo).tobytes()
    identity = library.photos.get(photos)[0].identity
    library.tags.edit(photos, add=ODD)
    library.tags.accept_in_bulk({"guess": photos})
    (change,) = embed(library, photo)
    assert (change.error, set(change.added)) == (None, {*ODD, "guess"})
    assert alone(tmp_path, photo).tags == library.photos.get(photos)[0].tags
    assert Image.open(photo).tobytes() == pixels
    (record,) = library.photos.get(add(library, photo))
    assert (record.identity, record.unsaved, record.removed_elsewhere) == (identity, False, [])
    assert embed(library, photo) == []


@needs_data
def test_real_photos_keep_all_their_other_metadata(library, folder):
    for original in (DATA / "formats" / "photos").iterdir():
        shutil.copyfile(original, folder / original.name)
    photos = sorted(folder.iterdir())
    before, contents = tags_in(*photos), [photo.read_bytes() for photo in photos]
    library.tags.edit(add(library, folder), add=["Places|Tromsø", "Москва"])
    identities = [(one.id, one.identity) for one in library.photos.get(add(library, folder))]
    changes = embed(library, folder)
    assert [(change.photo.name, change.error) for change in changes if change.error] == []
    for photo, old, new, content in zip(photos, before, tags_in(*photos), contents, strict=True):
        if not embedding.takes_metadata(photo.name):
            assert photo.read_bytes() == content
            continue
        assert {"Tromsø", "Москва"} <= set(new["XMP-dc:Subject"])
        changed = {name for name in {*old, *new} if old.get(name) != new.get(name)}
        assert not [name for name in changed if not MAY_CHANGE.fullmatch(name)], photo.name
    assert embed(library, folder) == []
    assert [
        (one.id, one.identity) for one in library.photos.get(add(library, folder))
    ] == identities


@pytest.mark.parametrize(
    ("setup", "added", "in_iptc"),
    [
        (["-IPTC:City=Köln"], "Tromsø", "Tromsø"),
        (["-IPTC:City=Oslo"], "Москва", "Москва"),
        (["-IPTC:City=Köln"], "Москва", None),  # UTF-8 would spoil the city
        (["-charset", "iptc=utf8", "-IPTC:City=Köln"], "Москва", "Москва"),
        (["-IPTC:CodedCharacterSet=UTF8", "-IPTC:City=Köln"], "ø" * 40, "ø" * 32),
    ],
    ids=range(5),
)
def test_iptc_and_windows_keywords_follow(library, folder, tmp_path, setup, added, in_iptc):
    old = ["-IPTC:Keywords=old", "-IPTC:Keywords=stays", "-XPKeywords=old;stays", "-IPTCDigest=new"]
    photo = assign(make_photo(folder / "a.jpg"), *setup, *old)
    library.tags.edit(add(library, photo), add=[added], remove=["old"])
    embed(library, photo)
    (tags,) = tags_in(photo)
    assert tags["IPTC:Keywords"] == (["stays", in_iptc] if in_iptc else "stays")
    assert tags["IPTC:City"] == setup[-1].partition("=")[2]
    assert tags["IFD0:XPKeywords"] == f"stays;{added}"
    assert tags["Photoshop:IPTCDigest"] == tags["File:CurrentIPTCDigest"]
    assert set(alone(tmp_path, photo).keywords) == {"stays", added}
    assert embed(library, photo) == []


def test_the_last_keyword_and_the_caption_leave_every_field(library, folder, tmp_path):
    fields = ["XMP:Subject", "TagsList", "IPTC:Keywords", "XPKeywords", "XMP:Description"]
    fields += ["Caption-Abstract", "EXIF:ImageDescription"]
    photo = assign(make_photo(folder / "a.jpg"), *(f"-{field}=secret" for field in fields))
    library.tags.edit(add(library, photo), remove=["secret"])
    library.details.set_caption(add(library, photo), "")
    embed(library, photo)
    assert "secret" not in json.dumps(tags_in(photo))
    assert not library.photos.get(add(library, photo))[0].unsaved


def test_details_go_in_and_a_later_change_in_the_photo_wins(library, photo, tmp_path):
    library.details.set(
        add(library, photo), {"rating": 4, "orientation": 6, "caption": "Fjørd <&>"}
    )
    embed(library, photo)
    record = alone(tmp_path, photo)
    assert (record.facts.rating, record.facts.caption) == (4, "Fjørd <&>")
    assert (record.width, record.height) == (48, 64)
    assign(photo, "-XMP:Rating=2")
    assert library.photos.get(add(library, photo))[0].facts.rating == 2


def test_extended_xmp_survives(library, folder):
    photo = assign(make_photo(folder / "a.jpg"), f"-XMP:Instructions={'x' * 70_000}")
    library.tags.edit(add(library, photo), add=["boat"])
    assert not embed(library, photo)[0].error
    (tags,) = tags_in(photo)
    assert (len(tags["XMP-photoshop:Instructions"]), tags["XMP-dc:Subject"]) == (70_000, ["boat"])


def test_a_dry_run_writes_nothing(library, photo):
    before = photo.read_bytes()
    (change,) = embed(library, photo, dry_run=True)
    assert (change.added, change.removed) == (("new",), ("old",))
    assert (photo.read_bytes(), os.listdir(photo.parent)) == (before, ["a.jpg"])


@needs_links
@pytest.mark.parametrize("link", [os.link, os.symlink])
def test_links_stay_links(library, tmp_path, folder, link):
    original = make_photo(tmp_path / "elsewhere" / "a.jpg")
    link(original, folder / "a.jpg")
    library.tags.edit(add(library, folder), add=["boat"])
    embed(library, folder)
    assert original.samefile(folder / "a.jpg")
    assert read_embedded(original).fields["dc:subject"] == ["boat"]


def test_an_interrupted_write_to_a_hard_link_is_finished(library, photo, tmp_path, monkeypatch):
    os.link(photo, tmp_path / "twin.jpg")
    photos, copy_from = add(library, photo), in_place._copy_from

    def stop_midway(start, source, target):
        if start:
            return copy_from(start, source, target)
        with target.open("r+b") as file:
            file.write(source.read_bytes()[:2000])
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(in_place, "_copy_from", stop_midway)
        embed(library, photo)
    assert add(library, photo) == photos
    assert read_embedded(tmp_path / "twin.jpg").fields["dc:subject"] == ["stays", "new"]
    assert sorted(os.listdir(photo.parent)) == ["a.jpg"]


def test_a_full_disk_leaves_the_photo_as_it_was(library, photo, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = photo.read_bytes()
    monkeypatch.setattr(os, "fsync", fail)
    assert "No space" in embed(library, photo)[0].error
    assert (photo.read_bytes(), os.listdir(photo.parent)) == (before, ["a.jpg"])
    assert keywords_of(library, photo) == {"stays", "new"}


def test_a_copy_with_other_image_data_is_refused(library, photo, monkeypatch):
    run = ExifTool.run

    def spoil(tool, *arguments):
        printed = run(tool, *arguments)
        if "-o" in arguments:
            written = tool.folder / arguments[-2]
            data = bytearray(written.read_bytes())
            data[-50] ^= 1
            written.write_bytes(data)
        return printed

    before = photo.read_bytes()
    monkeypatch.setattr(ExifTool, "run", spoil)
    assert "image data" in embed(library, photo)[0].error
    assert photo.read_bytes() == before


def test_what_another_program_writes_meanwhile_is_kept(library, photo, monkeypatch):
    write_copy, edits = embedding.PhotoEdit._write_copy, ["-XMP:Subject+=theirs"]

    def overtaken(edit, tool):
        written = write_copy(edit, tool)
        if edits:
            assign(photo, edits.pop())
        return written

    monkeypatch.setattr(embedding.PhotoEdit, "_write_copy", overtaken)
    embed(library, photo)
    assert set(read_embedded(photo).fields["dc:subject"]) == {"stays", "new", "theirs"}


def test_a_photo_that_cannot_be_written_still_gets_its_sidecar(library, folder):
    broken = make_photo(folder / "a.jpg", xmp=xmp(dc_subject=["hidden"], extra="<a>").encode())
    locked, webp = make_photo(folder / "b.jpg"), make_photo(folder / "c.jpg", format="WEBP")
    locked.chmod(0o444)
    before = [photo.read_bytes() for photo in (broken, locked, webp)]
    library.tags.edit(add(library, folder), add=["boat"])
    causes = ["not valid XML", "read-only", "another format"]
    assert all(c in change.error for c, change in zip(causes, embed(library, folder), strict=True))
    assert [photo.read_bytes() for photo in (broken, locked, webp)] == before
    assert len(list(folder.glob("*.xmp"))) == 3


def test_an_undated_photo_keeps_its_time(library, photo):
    os.utime(photo, (10**9, 10**9))
    embed(library, photo)
    assert photo.stat().st_mtime == 10**9


def test_the_command_explains_itself_once(cli, photo):
    first, second = (cli("export", photo, "--embed", "--json") for _ in range(2))
    assert "ExifTool" in first.err
    assert "ExifTool" not in second.err
    assert (first.records[0]["embedded"]["added"], second.records[0]["embedded"]) == (["new"], None)


def test_the_command_says_how_to_get_exiftool(cli, photo, monkeypatch):
    monkeypatch.setenv("PATH", "")
    outcome = cli("export", photo, "--embed")
    assert (outcome.status, os.listdir(photo.parent)) == (1, ["a.jpg"])
    assert "exiftool.org" in outcome.err
