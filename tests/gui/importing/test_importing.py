import pytest
from PySide6.QtWidgets import QFileDialog

from benchmarks.lightroom_catalogue import LightroomCatalogue
from gui.importing.dialog import ImportDialog
from tests.helpers import make_photo


@pytest.fixture
def file(tmp_path, folder, monkeypatch):
    make_photo(folder / "a.jpg")
    with LightroomCatalogue(file := tmp_path / "Mine.lrcat", "D:/Pictures/") as made:
        for name in ("a.jpg", "lost.jpg"):
            made.add(name, keywords=["boat"])
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(file), ""))
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(folder))
    return file


def test_a_catalogue_is_located_previewed_imported_and_undone(fake_model, start, file):
    user = start()
    user.click(user.window.pages.photos.welcome.move_in)
    dialog = user.dialog(ImportDialog)
    assert not dialog.start.isEnabled()
    user.click(dialog.locate)
    assert dialog.folders.topLevelItem(0).text(2) == "1 of 2"
    assert dialog.remarks.topLevelItem(0).text(0) == "D:/Pictures/lost.jpg"
    assert ("Keywords: 1." in dialog.outcome.text(), user.keywords()) == (True, [])
    user.click(dialog.start)
    assert user.keywords() == [["boat"]]
    dialog.reject()
    user.choose("Edit", "Undo")
    assert user.keywords() == [[]]


def test_a_damaged_catalogue_is_refused_with_the_cause(fake_model, start, file):
    file.write_bytes(file.read_bytes()[:5000])
    user = start()
    user.choose("File", "Import")
    dialog = user.dialog(ImportDialog)
    assert ("damaged" in dialog.outcome.text(), dialog.start.isEnabled()) == (True, False)
