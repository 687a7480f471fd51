"""Files that cameras and other programs wrote."""

import json
import re
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest

from engine.media.decode import decode
from engine.media.xmp.arrays import read_fields
from engine.media.xmp.packet import Packet
from tests.helpers import DATA, add, exiftool, export, make_photo, needs_data, needs_exiftool, xmp

FORMATS = DATA / "formats"
EXPECTED = json.loads((FORMATS / "expected.json").read_bytes()) if FORMATS.is_dir() else {}
BROKEN = {"sidecars/malformed_missing_bracket.xmp"}
BEYOND_EXIFTOOL = {
    *("lightroom_masks_nul_padding.xmp", "bare_rdf_root.xmp", "no_rdf.xmp"),
    *("utf16le_bom.xmp", "made_utf16be_keywords.xmp"),
}
KEYWORD_TAGS = re.compile(
    "SourceFile|.*:(Subject|HierarchicalSubject|TagsList|LastKeywordXMP|CatalogSets|KeywordInfo)"
    "|XMP-acdsee:(Categories|Keywords)"
)


def derived_keywords(fields):
    """The reading rules again, naively, from what exiftool saw."""
    paths, flat = set(), set()
    for name, value in fields.items():
        if name.endswith("KeywordInfo"):
            for top in value["Hierarchy"]:
                children = [f"{top['Keyword']}|{c['Keyword']}" for c in top.get("Children", [])]
                paths |= set(children or [top["Keyword"]])
        elif name.endswith("Categories"):
            paths |= set(re.findall('Assigned="1">([^<]*)', value[0]))
        elif name.endswith(("TagsList", "LastKeywordXMP")):
            paths |= {entry.replace("/", "|") for entry in value}
        elif name.endswith(("HierarchicalSubject", "CatalogSets")):
            paths |= set(value)
        else:
            flat |= set(value[0].split(";") if name.endswith("XPKeywords") else value)
    flat -= {level for path in paths for level in path.split("|")}
    return {keyword for keyword in paths | flat if not keyword.startswith("darktable|")}


@needs_data
@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("photos")])
def test_a_photo_gives_its_size_and_keywords(library, name):
    (photo,) = library.photos.get(add(library, FORMATS / name))
    width, height = EXPECTED[name]["size"]
    assert (photo.error, photo.width, photo.height) == (None, width, height)
    assert set(photo.keywords) == derived_keywords(EXPECTED[name]["fields"])
    picture = decode(FORMATS / name, 100)
    assert picture.width / picture.height == pytest.approx(width / height, rel=0.03)


@needs_data
@needs_exiftool
@pytest.mark.parametrize("name", [name for name in EXPECTED if name.startswith("sidecars")])
def test_adding_to_a_sidecar_changes_nothing_else(library, folder, name):
    photo, sidecar = make_photo(folder / "a.jpg"), folder / "a.jpg.xmp"
    sidecar.write_bytes((FORMATS / name).read_bytes())
    before = exiftool(sidecar)
    library.tags.edit(add(library, photo), add=["Places|Tromsø"])
    (change,) = export(library, photo)
    if name in BROKEN:
        assert "not valid XML" in change.error
        assert sidecar.read_bytes() == (FORMATS / name).read_bytes()
        return
    (record,) = library.photos.get(add(library, photo))
    assert set(record.keywords) == derived_keywords(EXPECTED[name]["fields"]) | {"Places|Tromsø"}
    assert "Places|Tromsø" in read_fields(Packet(sidecar.read_bytes()))["lr:hierarchicalSubject"]
    after = exiftool(sidecar)
    after.pop("XMP-tagloom:Picture", None), after.pop("XMP-tagloom:Revision", None)
    assert Packet(sidecar.read_bytes()).values("tagloom:Picture") == [f"{record.identity:x}"]
    others = [
        {k: v for k, v in tags.items() if not KEYWORD_TAGS.fullmatch(k)} for tags in (before, after)
    ]
    assert others[0] == others[1]
    if name.removeprefix("sidecars/") not in BEYOND_EXIFTOOL:
        assert set(after["XMP-dc:Subject"]) >= {"Tromsø", *before.get("XMP-dc:Subject", ())}
        assert "Places|Tromsø" in after["XMP-lr:HierarchicalSubject"]
    assert export(library, photo) == []


@pytest.mark.skipif(not shutil.which("darktable-cli"), reason="darktable is missing")
def test_darktable_reads_keywords_hierarchy_and_the_embedded_rating(library, folder, tmp_path):
    inside = xmp(dc_subject=["boat"], extra="<xmp:Rating>4</xmp:Rating>").encode()
    photo, home = make_photo(folder / "a.jpg", xmp=inside), tmp_path / "darktable"
    library.tags.edit(add(library, photo), add=["Places|Tromsø"])
    export(library, photo)
    home.mkdir()
    options = ["--configdir", home, "--cachedir", home, "--library", home / "library.db"]
    command = ["darktable-cli", photo, home / "o.jpg", "--core", "--disable-opencl", *options]
    subprocess.run(command, check=True, capture_output=True)
    with closing(sqlite3.connect(home / "library.db")) as theirs:
        theirs.execute("ATTACH ? AS data", [str(home / "data.db")])
        tags = theirs.execute("SELECT name FROM tagged_images JOIN data.tags ON id = tagid")
        assert {name for (name,) in tags} >= {"boat", "Places|Tromsø"}
        assert theirs.execute("SELECT flags & 7 FROM images").fetchone() == (4,)
