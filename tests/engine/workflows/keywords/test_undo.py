"""Undo and redo, also after the files or the library have changed."""

import pytest

from engine.common.errors import TagloomError, UsageError
from engine.common.progress import finish
from engine.records.library import ListedKeyword
from tests.helpers import add, export, keywords_of, make_photo


def rename(photo):
    return photo.rename(photo.with_name("renamed.jpg"))


def rename_folder(photo):
    return photo.parent.rename(photo.parent.with_name("renamed")) / photo.name


def swap_with_neighbour(photo):
    neighbour, spare = photo.with_name("b.jpg"), photo.rename(photo.with_name("spare"))
    neighbour.rename(photo)
    return spare.rename(neighbour)


def copy_and_delete(photo):
    copy = photo.parent.with_name("copy.jpg")
    copy.write_bytes(photo.read_bytes())
    photo.unlink()
    return copy


@pytest.mark.parametrize("move", [rename, rename_folder, swap_with_neighbour, copy_and_delete])
def test_undo_follows_a_photo_that_has_moved(library, folder, move):
    photo, neighbour = make_photo(folder / "trip" / "a.jpg"), make_photo(folder / "trip" / "b.jpg")
    add(library, folder)
    library.tags.edit(add(library, neighbour), add=["boat", "neighbour"])
    photos = add(library, photo)
    edit = library.as_one_edit(
        [lambda: library.tags.edit(photos, add=["boat"]), lambda: library.details.rate(photos, 4)]
    )
    photo = move(photo)
    finish(library.files.rescan())

    def state():
        records = library.photos.get(add(library, folder))
        records.sort(key=lambda record: record.path != photo)
        return [(record.keywords, record.facts.rating) for record in records]

    finish(library.history.set_undone(edit, True))
    assert state() == [([], None), (["boat", "neighbour"], None)]
    finish(library.history.set_undone(edit, False))
    assert state() == [(["boat"], 4), (["boat", "neighbour"], None)]


def test_undo_after_a_restore_removes_no_other_keyword(cli, library, folder, tmp_path):
    photo = make_photo(folder / "a.jpg")
    library.tags.edit(add(library, photo), add=["food"])
    cli("backup", tmp_path / "copy")
    edit = library.tags.edit(add(library, photo), add=["cat"])
    cli("restore", tmp_path / "copy")
    cli("tag", photo, "--add", "pizza")
    assert library.keywords.find("pizza").id == edit.tags[0][1]  # the id that `cat` had
    with pytest.raises(TagloomError, match="restored"):
        finish(library.history.set_undone(edit, True))
    assert keywords_of(library, photo) == {"food", "pizza"}
    finish(library.history.set_undone(library.tags.edit(add(library, photo), add=["new"]), True))
    assert keywords_of(library, photo) == {"food", "pizza"}


def test_the_keyword_cache_forgets_an_edit_that_was_rolled_back(library):
    with pytest.raises(UsageError):
        library.as_one_edit(
            [
                lambda: library.keywords.create([ListedKeyword("ghost")]),
                lambda: library.keywords.find("ghost"),  # which reads through the cache
                lambda: library.keywords.delete("unknown"),
            ]
        )
    library.keywords.create([ListedKeyword("real")])  # reaches the same revision again
    assert [keyword.path for keyword in library.keywords.all()] == ["real"]


def test_undo_after_an_export_reaches_the_files(library, folder):
    photo = make_photo(folder / "a.jpg")
    edits = [
        library.tags.edit(add(library, photo), add=["boat"]),
        library.details.set(
            add(library, photo), {"rating": 4, "orientation": 6, "caption": "Ahoy"}
        ),
    ]
    export(library, photo)
    for edit in reversed(edits):
        finish(library.history.set_undone(edit, True))
    assert library.photos.get(add(library, photo))[0].unsaved
    export(library, photo)
    (record,) = library.photos.get(add(library, photo))
    assert (record.keywords, record.facts.rating, record.facts.caption) == ([], None, None)
    assert (record.width, record.unsaved) == (64, False)
    assert not any(text in (folder / "a.jpg.xmp").read_text() for text in ("boat", "Ahoy"))


def test_undo_keeps_what_was_set_since(library, folder):
    photos = add(library, make_photo(folder / "a.jpg"))
    first = library.tags.edit(photos, add=["Pets|Rex"])
    library.keywords.set_synonyms("Rex", ["Rexy"])
    library.keywords.set_never_suggest("Rex", True)
    finish(library.history.set_undone(first, True))
    finish(library.history.set_undone(first, False))
    keyword = library.keywords.find("Rex")
    assert (keyword.synonyms, keyword.never_suggest) == (("Rexy",), True)
