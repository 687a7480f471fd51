"""What an import takes from Lightroom, and what it leaves."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from benchmarks import DATA
from tests.helpers import make_photo, needs_data, write_sidecar

BOX = (0.25, 0.25, 0.5, 0.25)


def change(file, sql):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute(sql)


def clashes(report):
    return [(one["clash"], one["theirs"]) for one in report["conflicts"]]


@pytest.fixture
def photo(folder):
    return make_photo(folder / "a.jpg")


def test_everything_arrives_as_one_edit_and_only_once(cli, catalogue, imported, shown, photo, file):
    with catalogue() as made:
        made.keyword("Places", includeOnExport=0)
        made.insert(
            "AgLibraryKeywordSynonym", keyword=made.keyword("Places|Oslo"), name="Kristiania"
        )
        image = made.add(
            "a.jpg", keywords=["Places|Oslo"], date="2019-07-14T10:30:00+02:00", rating=4.0,
            caption="One\n\nTwo", title="R&D <1>", gps=(59.9, 10.75),
            colorLabels="Grün", orientation="BC",
        )  # fmt: skip
        made.name_face(image, "Jo", BOX)
        made.name_face(image, "Guessed", (0, 0, 0.1, 0.1), pick=0)
        made.collect(image, "Best|2019")
        made.collect(image, "Five Stars", "smart_collection")
        made.collect(image, "quick collection", systemOnly=1)
        copy = made.insert("Adobe_images", masterImage=image, rootFile=1, rating=1, pick=-1)
        made.collect(copy, "Prints")
    keys = ("keywords", "date", "caption", "title", "gps", "rating", "label", "orientation")
    keywords = ["Albums|Best/2019", "Albums|Prints", "Jo", "Places|Oslo"]
    values = ["2019-07-14T10:30:00+02:00", "One\n\nTwo", "R&D <1>", [59.9, 10.75], 4, "Green", 6]

    preview = imported("--dry-run")
    assert (cli("keywords").out, cli("folders").out, cli("history").out) == ("", "", "")
    assert imported() == preview | {"edit": 1}
    assert shown(photo, *keys) == [keywords, *values]
    (face,) = shown(photo, "faces")
    assert (face["person"], face["box"]) == ("Jo", pytest.approx([0.5, 0.25, 0.25, 0.5], abs=1e-3))
    assert "[Places]\n\tOslo\n\t\t{Kristiania}" in cli("keywords", "export").out
    assert cli("search", "--paths", "Kristiania").out == f"{photo}\n"
    assert cli("keywords", "kind", "Jo").out == "person\n"
    cli("export", photo)
    assert (imported()["edit"], shown(photo, "unsaved")) == (None, False)

    cli("undo")
    assert (shown(photo, *keys), cli("keywords").out) == ([[], *[None] * 6, 1], "")
    imported()
    assert shown(photo, *keys) == [keywords, *values]


def test_edits_made_here_stay_and_are_listed(cli, catalogue, imported, shown, photo):
    write_sidecar(photo, dc_subject=["old", "gone"])
    cli("tag", photo, "--remove", "gone", "--reject", "wrong")
    cli("edit", photo, "--caption", "Ours")
    cli("people", "add", photo, "Ann", "--box", ",".join(map(str, BOX)))
    cli("export", photo)
    with catalogue() as made:
        image = made.add("a.jpg", keywords=["gone", "wrong", "new"], caption="Theirs", pick=-1)
        made.name_face(image, "Jo", BOX)
    wanted = [("keyword", "gone"), ("keyword", "wrong"), ("face", "Jo"), ("detail", "Theirs")]
    assert clashes(imported()) == wanted
    assert shown(photo, "keywords", "caption", "rating") == [
        ["Ann", "Jo", "new", "old"],
        "Ours",
        -1,
    ]


def test_a_later_run_takes_only_what_the_catalogue_has_changed(
    cli, catalogue, imported, shown, photo, file
):
    with catalogue() as made:
        made.add("a.jpg", keywords=["removed", "renamed"], caption="First", rating=3)
        made.keyword("deleted")
    imported()
    cli("tag", photo, "--remove", "removed")
    cli("keywords", "rename", "renamed", "better")
    cli("keywords", "delete", "deleted")
    cli("export", photo)
    sidecar = photo.with_name("a.jpg.xmp")
    sidecar.write_text(sidecar.read_text().replace("First", "Another program's"))
    for stars in (5, 3):
        change(file, f"UPDATE Adobe_images SET rating = {stars}")
        assert clashes(imported()) == [("keyword", "removed")]
        assert shown(photo, "keywords", "caption", "rating") == [
            ["better"],
            "Another program's",
            stars,
        ]
    assert cli("keywords").out == "1\tbetter\n0\tremoved\n"


def test_a_correction_beats_the_photo_but_a_files_time_is_none(
    catalogue, imported, shown, folder, file
):
    dated, undated = make_photo(folder / "20010203_040506.jpg"), make_photo(folder / "b.jpg")
    with catalogue() as made:
        made.add(dated.name, captureTime="1987-06-05T12:00:00")
        made.add(undated.name, captureTime="2020-06-01T03:45:58")
    change(file, "UPDATE AgLibraryFile SET importHash = '612668758.95239:b.jpg:434851'")
    imported()
    assert [shown(photo, "taken") for photo in (dated, undated)] == ["1987-06-05T12:00:00", None]


def test_no_turn_or_box_is_taken_for_pixels_that_were_turned_since(
    catalogue, imported, shown, photo
):
    with catalogue() as made:
        made.name_face(
            made.add("a.jpg", orientation="BC", fileWidth=480, fileHeight=640), "Jo", BOX
        )
    imported()
    assert shown(photo, "keywords", "faces", "orientation") == [["Jo"], [], 1]


def test_a_bad_value_is_listed_and_the_rest_arrives(catalogue, imported, shown, photo, file):
    with catalogue() as made:
        made.add("a.jpg", keywords=["fine"], captureTime="yesterday", rating=9)
        for parent, name in ((11, "one"), (10, "circle")):
            made.insert("AgLibraryKeyword", id_local=21 - parent, parent=parent, name=name)
    change(file, "UPDATE Adobe_AdditionalMetadata SET xmp = x'000000ff0102'")
    assert clashes(imported()) == [("invalid", "9"), ("invalid", "yesterday")]
    assert shown(photo, "keywords") == ["fine"]


def test_an_open_catalogue_is_read_with_its_log_and_never_written(
    catalogue, imported, shown, photo, file
):
    with catalogue() as made:
        made.add("a.jpg", rating=1)
    with closing(sqlite3.connect(file, isolation_level=None)) as lightroom:
        lightroom.executescript(
            """PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
               UPDATE Adobe_images SET rating = 5; BEGIN; UPDATE Adobe_images SET rating = 2"""
        )
        before = {one: one.read_bytes() for one in file.parent.iterdir()}
        imported()
        assert {one: one.read_bytes() for one in file.parent.iterdir()} == before
    assert shown(photo, "rating") == 5


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (lambda file: change(file, "DROP TABLE AgLibraryFile"), "no such table: AgLibraryFile"),
        (lambda file: change(file, "UPDATE Adobe_variablesTable SET value = 9900000"), "9900000"),
        (lambda file: change(file, "DROP TABLE Adobe_variablesTable"), "neither"),
        (lambda file: file.write_text("notes"), "no SQLite database"),
        (lambda file: file.unlink(), "cannot be copied"),
    ],
)
def test_what_is_no_catalogue_is_refused_with_the_cause(cli, catalogue, photo, file, spoil, cause):
    with catalogue() as made:
        made.add("a.jpg", keywords=["dog"])
    spoil(file)
    outcome = cli("import", file)
    assert (outcome.status, cause in outcome.err, cli("folders").out) == (2, True, "")


@needs_data
def test_a_real_catalogue(cli, shown, tmp_path):
    real = shutil.copytree(DATA / "catalogues", tmp_path / "real")
    assert cli("import", real / "two_more_photos_and_edits.lrcat").status == 0
    bridge = real / "test_photos" / "GoldenGateBridge-001.jpg"
    assert shown(bridge, "date", "creator") == ["2007-01-01T16:41:36-08:00", "Rich Niewiroski Jr"]
    taken, faces = shown(real / "test_photos" / "Martin_Luther_King,_Jr..jpg", "taken", "faces")
    assert (taken, [face["person"] for face in faces]) == (None, ["Martin Luther King Jr."])


def test_the_jpeg_beside_a_file_gets_its_work(catalogue, imported, shown, folder, photo, file):
    make_photo(folder / "a.tif", look=1)
    with catalogue() as made:
        made.add("a.tif", keywords=["both"])
    change(file, "UPDATE AgLibraryFile SET sidecarExtensions = 'JPG,xmp'")
    imported()
    assert shown(photo, "keywords") == ["both"]
