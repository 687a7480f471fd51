import sys
import zipfile

import pytest
from PIL import Image
from PySide6.QtWidgets import QFileDialog, QMessageBox

from engine.records.results import Order
from engine.records.sharing import Keep
from gui.sharing.dialog import ShareDialog
from tests.gui.conftest import find_action


def test_the_dialog_shows_what_a_choice_adds_and_lists_what_was_left_out(
    fake_model, start, folder, tmp_path
):
    user = start("dog", "cat")
    user.library.tags.edit(user.window.grid.photos, add=["People|Anna", "sailing"])
    user.press("Ctrl+A")
    user.press("Ctrl+Shift+E")
    dialog = user.dialog(ShareDialog)
    assert [dialog.adds[keep].text() for keep in (Keep.WORDS, Keep.PEOPLE)] == ["sailing", "Anna"]
    (folder / "001.png").write_bytes(b"no longer a photo")
    dialog.to.setText(str(tmp_path / "trip"))
    for box in (dialog.zip, dialog.numbered, dialog.keep[Keep.WORDS]):
        box.click()
    assert dialog.told.toPlainText() == "sailing"
    user.click(dialog.share)
    with zipfile.ZipFile(tmp_path / "trip.zip") as archive:
        assert archive.namelist() == ["001.jpg"]
        assert [word in archive.read("001.jpg") for word in (b"sailing", b"Anna")] == [True, False]
    assert dialog.left_out.topLevelItem(0).text(0) == "001.png"


@pytest.mark.skipif(sys.platform == "win32", reason="the editor is a script")
def test_a_chosen_program_is_remembered_and_its_edit_noticed(
    fake_model, start, folder, tmp_path, monkeypatch
):
    def choose_program():
        submenu = user.window.menus.photo.open_with
        submenu.aboutToShow.emit()
        find_action(submenu, "Choose").trigger()

    user, editor, log = start("dog"), tmp_path / "my editor", tmp_path / "log"
    editor.write_text(f'#!/bin/sh\necho "$1" >> "{log}"\n')
    editor.chmod(0o700)
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(editor), ""))
    choose_program()
    user.until(log.exists)
    user.close()
    user.open()
    user.press("Ctrl+E")
    user.until(lambda: log.read_text().splitlines() == [str(folder / "000.png")] * 2)

    editor.unlink()
    user.press("Ctrl+E")
    assert "could not be started" in user.dialog(QMessageBox).text()

    with Image.open(folder / "000.png") as picture:
        larger = picture.resize((128, 96))
    larger.save(folder / "000.png")  # in place, which no watcher of the folder sees
    user.window.programs.notice_edits()
    user.settle()
    shown = user.library.photos.everything(Order.NAME).photos
    assert [photo.width for photo in user.library.photos.get(shown)] == [128]
