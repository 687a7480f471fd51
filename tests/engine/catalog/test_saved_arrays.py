from contextlib import closing

import pytest

from engine.catalog import saved_arrays
from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from tests.helpers import add, make_photo


@pytest.fixture
def readings(monkeypatch):
    """Grows whenever the photo index is read from the database. Even a small one is saved."""
    monkeypatch.setattr(saved_arrays, "_WORTH_SAVING", 0)
    calls, read = [], PhotoIndex.read
    monkeypatch.setattr(PhotoIndex, "read", lambda database: calls.append(1) or read(database))
    return calls


def ids_in_another_run(library):
    with closing(Catalog(library.folder)) as catalog:
        return catalog.photo_index().ids.tolist()


def test_the_index_is_read_again_only_when_it_has_changed(library, folder, readings):
    first = add(library, make_photo(folder / "a.jpg"))
    assert ids_in_another_run(library) == first
    readings.clear()
    library.tags.edit(first, add=["dog"])
    library._catalog.database.write("UPDATE photos SET rating = 5")
    assert ids_in_another_run(library) == first
    assert not readings

    second = add(library, make_photo(folder / "b.jpg"))
    assert ids_in_another_run(library) == first + second


def test_a_restore_or_a_damaged_file_leaves_no_wrong_index(library, folder, readings, tmp_path):
    first = add(library, make_photo(folder / "a.jpg"))
    library.files.back_up(tmp_path / "backup")
    add(library, make_photo(folder / "b.jpg"))
    assert len(ids_in_another_run(library)) == 2
    library.files.restore(tmp_path / "backup")
    assert ids_in_another_run(library) == first

    file = library.folder / "indexes/photos.npz"
    file.write_bytes(file.read_bytes()[:100])
    assert ids_in_another_run(library) == first


def test_what_a_transaction_saw_is_not_saved(library, folder, readings):
    first, catalog = add(library, make_photo(folder / "a.jpg")), library._catalog
    with pytest.raises(ZeroDivisionError), catalog.transaction():
        catalog.database.write("UPDATE photos SET presence = 9")
        1 / len(catalog.photo_index())
    catalog.database.write("UPDATE photos SET width = 9")  # the same revision as the lost one
    assert ids_in_another_run(library) == first
