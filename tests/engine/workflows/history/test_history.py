"""`history` and `undo`. Each command opens the library anew, as after a restart."""

import shutil
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.catalog import history, packed_edits
from engine.common.progress import finish
from engine.records.edits import Edit, RowChange
from engine.records.library import Tag
from tests.helpers import add, make_photo, write_sidecar


@pytest.fixture
def a(folder):
    return make_photo(folder / "a.jpg")


@pytest.fixture
def b(folder):
    return make_photo(folder / "b.jpg")


@pytest.fixture
def shown(cli):
    return lambda path, key="keywords": [one[key] for one in cli("show", path, "--json").records]


def listed(cli, *keys):
    return [tuple(map(one.get, keys)) for one in cli("history", "--json").records]


def tree(cli):
    return [line.split("\t")[1] for line in cli("keywords").out.splitlines()]


def rewrite(photo, old, new):
    sidecar = photo.with_name(photo.name + ".xmp")
    assert old in sidecar.read_text()
    sidecar.write_text(sidecar.read_text().replace(old, new) + " ")


def test_a_command_is_one_edit_and_scans_and_exports_are_none(cli, folder, a, b):
    write_sidecar(a, dc_subject=["read"])
    cli("tag", folder, "--add", "dog", "--add", "cat", "--reject", "fox")
    cli("export", folder)
    cli("tag", a, "--add", "dog")  # which changes nothing
    cli("edit", a, "--rating", "4", "--rotate", "left")
    cli("keywords", "rename", "dog", "hound")
    cli("keywords", "merge", "cat", "hound")
    cli("keywords", "synonyms", "hound", "pup")
    cli("keywords", "delete", "read")
    assert listed(cli, "id", "summary", "photos", "undone") == [
        (6, "Deleted the keyword read", 1, False),
        (5, "Changed the keyword hound", 0, False),
        (4, "Merged cat into hound", 2, False),
        (3, "Renamed dog to hound", 2, False),
        (2, "Set the rating to 4; Turned the picture", 1, False),
        (1, "Rejected fox; Added dog, cat", 2, False),
    ]
    (newest,) = cli("history", "--limit", "1", "--json").records
    assert datetime.fromisoformat(newest["when"]).tzinfo


def test_repeated_undo_goes_back_and_an_undo_can_be_undone(cli, a, shown):
    for word in ("one", "two", "three"):
        cli("tag", a, "--add", word)
    cli("undo")
    cli("undo")
    assert (shown(a), tree(cli)) == ([["one"]], ["one"])
    assert "`tagloom undo 4` does it again" in cli("undo", 3).err
    assert cli("undo", 4, "--json").records[0]["summary"] == "Redo: Added three"
    assert shown(a) == [["one", "three"]]
    undone = [(6, False), (5, False), (4, True), (3, False), (2, True), (1, False)]
    assert listed(cli, "id", "undone") == undone
    cli("undo")
    cli("undo")
    assert shown(a) == [[]]
    assert [cli("undo", *number).status for number in ([], [99], [10**30])] == [2, 2, 2]


def test_a_value_that_was_changed_and_changed_back_stays(cli, folder, a, b, shown):
    cli("tag", folder, "--add", "dog")
    cli("edit", folder, "--rating", "3")
    for words in (["--remove", "dog"], ["--add", "dog"]):
        cli("tag", a, *words)
    for stars in (5, 3):
        cli("edit", a, "--rating", stars)
    assert "Left 1 value alone" in cli("undo", 1).err
    cli("undo", 2)
    assert (shown(folder), shown(folder, "rating")) == ([["dog"], []], [3, None])


def test_a_later_edit_that_was_undone_holds_nothing_back(cli, a, shown):
    cli("edit", a, "--rating", "3")
    cli("edit", a, "--rating", "5")
    cli("undo")
    cli("undo", 1)
    assert shown(a, "rating") == [None]


@pytest.mark.parametrize("scanned", [False, True])
def test_what_another_program_changed_stays(cli, folder, a, b, shown, scanned):
    cli("edit", folder, "--caption", "ours")
    cli("export", folder)
    rewrite(a, "ours", "theirs")
    if scanned:
        shown(folder)
    cli("undo")
    cli("export", folder)
    assert shown(folder, "caption") == ["theirs", None]


def test_what_another_program_changed_and_changed_back_stays(cli, a, shown):
    cli("tag", a, "--add", "dog")
    cli("edit", a, "--caption", "ours")
    cli("export", a)
    for words in (("dog", "cat"), ("ours", "theirs"), ("cat", "dog"), ("theirs", "ours")):
        rewrite(a, *words)
        shown(a)
    cli("undo")
    cli("undo")
    assert (shown(a), shown(a, "caption")) == ([["dog"]], ["ours"])


def test_undo_uncovers_the_value_that_another_program_set_meanwhile(cli, a, shown):
    write_sidecar(a, dc_description=["first"], container="Alt")
    cli("edit", a, "--caption", "ours")
    rewrite(a, "first", "theirs")
    cli("export", a)
    cli("undo")
    assert shown(a, "caption") == ["theirs"]


def test_exports_make_no_difference_to_undo_and_redo_of_any_field(cli, a):
    def facts():
        cli("export", a)
        return cli("show", a, "--json").records

    write_sidecar(a, dc_title=["Old"], container="Alt")
    before = facts()
    cli("edit", a, "--title", "New", "--date", "1987", "--gps=60.39,5.32", "--label", "red")
    after = facts()
    for number, wanted in ((1, before), (2, after), (3, before)):
        cli("undo", number)
        assert facts() == wanted


def test_a_delete_comes_back_whole_after_an_export(cli, folder, a, b, shown):
    cli("tag", a, "--add", "Pets|Rex")
    cli("tag", b, "--reject", "Pets|Rex")
    cli("keywords", "synonyms", "Rex", "Rexy")
    cli("export", folder)
    cli("keywords", "delete", "Pets")
    cli("export", folder)
    cli("undo")
    assert tree(cli) == ["Pets", "Pets|Rex {Rexy}"]
    assert (shown(folder), shown(folder, "rejected")) == ([["Pets|Rex"], []], [[], ["Pets|Rex"]])


def test_undoing_a_merge_brings_nothing_back_that_was_removed_since(cli, folder, a, b, shown):
    c = make_photo(folder / "c.jpg")
    cli("tag", folder, "--add", "pup")
    cli("tag", c, "--add", "dog")
    cli("keywords", "merge", "pup", "dog")
    cli("tag", b, "--remove", "dog")
    cli("undo", 3)
    assert shown(folder) == [["pup"], [], ["dog", "pup"]]
    cli("undo", 5)
    assert (shown(folder), tree(cli)) == ([["dog"], [], ["dog"]], ["dog"])


def test_undo_follows_a_keyword_that_was_renamed_or_merged(cli, folder, a, b, shown):
    cli("tag", b, "--add", "dog")
    cli("tag", folder, "--add", "pup")
    cli("keywords", "merge", "pup", "dog")
    cli("keywords", "rename", "dog", "hound")
    cli("undo", 2)
    assert (shown(folder), tree(cli)) == ([[], ["hound"]], ["hound"])


def test_a_rename_that_was_renamed_again_stays(cli, a, shown):
    cli("tag", a, "--add", "pup")
    cli("keywords", "rename", "pup", "dog")
    cli("keywords", "rename", "dog", "hound")
    cli("undo", 2)
    assert (shown(a), tree(cli)) == ([["hound"]], ["hound"])


def test_bulk_accepting_never_overrules_the_user_and_its_undo_spares_them(library, folder, a, b):
    photos = add(library, a, b, make_photo(folder / "c.jpg"), make_photo(folder / "d.jpg"))
    library.tags.edit(photos[:1], add=["dog"])
    library.tags.edit(photos[1:2], reject=["dog"])

    def states():
        return [photo.tags.get("dog") for photo in library.photos.get(photos)]

    bulk = library.tags.accept_in_bulk({"dog": photos})
    assert states() == [Tag.CONFIRMED, Tag.REJECTED, Tag.AUTOMATIC, Tag.AUTOMATIC]
    library.tags.edit(photos[2:3], add=["dog"])
    finish(library.history.undo(bulk.id))
    assert states() == [Tag.CONFIRMED, Tag.REJECTED, Tag.CONFIRMED, None]


def test_undo_follows_a_file_whose_row_was_merged_into_a_missing_photos(cli, folder, a, b, shown):
    cli("tag", a, "--add", "kept")
    cli("tag", b, "--add", "mistake")
    a.unlink()
    shown(folder)
    cli("missing", "relocate", a, b)
    assert shown(b) == [["kept", "mistake"]]
    cli("undo", 2)
    assert shown(b) == [["kept"]]


def test_undo_finds_a_photo_that_has_moved_with_a_changed_sidecar(cli, folder, a, b, shown):
    cli("edit", folder, "--caption", "ours")
    cli("export", folder)
    rewrite(a, "ours", "theirs")
    for ending in ("", ".xmp"):
        shutil.move(f"{a}{ending}", folder / f"z.jpg{ending}")
    cli("undo")
    assert shown(folder, "caption") == [None, "theirs"]


def test_a_restore_brings_the_backups_history(cli, a, shown, tmp_path):
    cli("tag", a, "--add", "food")
    cli("backup", tmp_path / "copy")
    cli("tag", a, "--add", "cat")
    cli("restore", tmp_path / "copy")
    cli("tag", a, "--add", "pizza")
    assert listed(cli, "summary") == [("Added pizza",), ("Added food",)]
    cli("undo", 1)
    assert shown(a) == [["pizza"]]


def test_only_the_oldest_edits_are_dropped(cli, library, a, shown, monkeypatch):
    monkeypatch.setattr(history, "KEPT", 3)
    for word in "abcde":
        library.tags.edit(add(library, a), add=[word])
    assert cli("undo", 2).status == 2
    cli("undo", 3)
    assert (shown(a), listed(cli, "id")) == ([list("abde")], [(6,), (5,), (4,)])


_VALUES = st.none() | st.integers() | st.floats(allow_nan=False) | st.text() | st.binary()
_COLUMNS = st.dictionaries(st.sampled_from(["photo", "name", "value"]), _VALUES)
_ROWS = st.builds(RowChange, st.text(), _COLUMNS, st.none() | _COLUMNS, st.none() | _COLUMNS)


@given(st.lists(st.tuples(*[st.integers()] * 4)), st.lists(_ROWS))
def test_every_value_of_a_row_is_kept(tags, rows):
    edit = Edit(tags=tags, rows=rows)
    assert packed_edits.unpack(packed_edits.pack(edit)) == edit
