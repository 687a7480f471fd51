"""Export, backups, models and preferences."""

import shutil

import pytest
from PySide6.QtWidgets import QFileDialog, QMenu, QMessageBox

from engine.common.progress import Stage
from gui.export.dialog import ExportDialog
from gui.look import theme
from gui.models.train import TrainDialog
from gui.shell.preferences import PreferencesDialog


def test_changing_the_program_only_compares(fake_model, start, folder):
    user, stages = start("dog"), set()
    user.press("Alt+1")
    user.window.session.progressed.connect(lambda _, step: stages.add(step.stage))
    user.press("Ctrl+S")
    dialog = user.dialog(ExportDialog)
    dialog.program.setCurrentText("Lightroom, Capture One")
    user.settle()
    assert stages & {Stage.COMPARING, Stage.EXPORTING} == {Stage.COMPARING}
    assert not list(folder.glob("*.xmp"))
    user.click(dialog.export)
    assert [path.name for path in folder.glob("*.xmp")] == ["000.xmp"]


@pytest.mark.skipif(not shutil.which("exiftool"), reason="needs ExifTool")
def test_writing_into_photos_is_explained_first_and_never_remembered(fake_model, start, folder):
    user, photo = start("dog"), folder / "000.png"
    user.window.panel.add(["Rexford"])
    user.export()
    before = photo.read_bytes()
    user.press("Ctrl+S")
    dialog = user.dialog(ExportDialog)
    dialog.scope.setCurrentText("All photos")
    dialog.embed.click()
    user.settle()
    user.click(dialog.export)
    assert photo.read_bytes() == before
    assert "This changes your" in user.agree()
    assert b"Rexford" in photo.read_bytes()
    user.press("Ctrl+S")
    assert not user.dialog(ExportDialog).embed.isChecked()


def test_a_failed_export_is_listed_and_stays_pending(fake_model, start, folder):
    user = start("dog")
    user.press("Alt+1")
    (folder / "000.png.xmp").write_text("<broken")
    dialog = user.export()
    assert "not XMP" in dialog.table.topLevelItem(0).text(1)
    assert user.window.toolbar.export.text() == "Export 1"


def test_a_table_and_a_backup_are_written_and_undo_ends_at_a_restore(
    fake_model, start, tmp_path, monkeypatch
):
    def choose_file(name):
        for chooser in ("getSaveFileName", "getOpenFileName"):
            monkeypatch.setattr(QFileDialog, chooser, lambda *_: (str(tmp_path / name), ""))

    user = start("dog")
    user.press("Alt+1")
    choose_file("table")
    user.choose("File", "Export as CSV")
    assert "dog" in (tmp_path / "table.csv").read_text()
    choose_file("backup.sqlite")
    user.choose("File", "Back Up")
    user.window.panel.add(["later"])
    user.choose("File", "Restore")
    user.agree()
    user.press("Ctrl+Z")
    assert (user.keywords(), user.window.panel.selection.applied) == ([["dog"]], {"dog": 1})


def test_without_the_model_it_asks_once_and_all_else_works(start):
    user = start("dog")
    assert "huggingface.co" in user.agree()
    assert "tagloom model --from" in user.window.panel.note.text()
    user.window.panel.add(["dog"])
    user.search("dog")
    assert len(user.window.grid.photos) == 1
    user.close()
    user.open()
    assert not user.window.findChildren(QMessageBox)


def test_training_without_any_download_and_going_back(start):
    user = start(*["dog", "beach"] * 12)
    user.dialog(QMessageBox).reject()
    user.choose("Model", "Train")
    dialog, status = user.dialog(TrainDialog), user.window.status
    dialog.features.setCurrentIndex(1)
    user.click(dialog.train)
    assert "at least 20" in dialog.note.text()
    for first, word in enumerate(("pets", "seaside")):
        user.library.tags.edit(user.window.grid.photos[first:22:2], add=[word])
    user.click(dialog.train)
    user.until(lambda: status.model.text() == "Model: MSC, classic")
    user.window.grid.go_to(user.window.grid.photos[-1])
    user.until(lambda: user.suggestions() == ["seaside"])
    user.choose("Model", "Use the Built-in")
    user.until(lambda: status.model.text() == "")


def test_preferences_take_effect_at_once_and_the_theme_lasts(fake_model, start):
    def ground():
        return user.window.grid.viewport().grab().toImage().pixelColor(2, 2)

    user = start("dog")
    assert ground() == theme.DARK.ground
    user.press("Ctrl+,")
    dialog = user.dialog(PreferencesDialog)
    dialog.switches["only_my_keywords"].click()
    dialog.theme.setCurrentText("Light")
    user.until(lambda: not user.suggestions())
    assert ground() == theme.LIGHT.ground
    user.close()
    theme.apply(theme.Theme.DARK)
    user.open()
    assert ground() == theme.LIGHT.ground


def test_no_key_is_in_the_menus_twice(start):
    menus = start().window.menuBar().findChildren(QMenu)
    keys = [key.toString() for menu in menus for one in menu.actions() for key in one.shortcuts()]
    assert "X" in keys
    assert [key for key in set(keys) if keys.count(key) > 1] == []
