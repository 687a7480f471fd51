from engine.cli import history_commands
from engine.records.history import Action
from gui.history.dialog import HistoryDialog
from gui.history.wording import HistoryWording


def lines(dialog):
    items = map(dialog.table.topLevelItem, range(dialog.table.topLevelItemCount()))
    return [(item.text(1), item.text(2), item.font(1).strikeOut()) for item in items]


def test_a_commands_edit_is_undone_and_redone_from_the_list(fake_model, start, cli, folder):
    user = start("dog", "cat")
    cli("tag", folder, "--add", "Pets|<b>Rex")
    user.click_tile(0)
    user.press("3")
    user.press("Ctrl+Shift+H")
    dialog = user.dialog(HistoryDialog)
    user.focus(dialog.table)
    user.press("Down")
    user.press("Return")
    assert lines(dialog) == [("Rating: set to 3", "1", False), ("Added Pets › <b>Rex", "2", True)]
    assert (user.keywords(), dialog.undo.text()) == ([[], []], "Redo This Edit")
    user.click(dialog.undo)
    assert user.keywords() == [["Pets|<b>Rex"]] * 2


def test_undo_and_redo_agree_with_a_command_that_has_undone_the_edit(
    fake_model, start, cli, folder
):
    user = start("dog")
    user.click_tile(0)
    user.press("3")
    cli("undo")
    ratings = []
    for keys in ("Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Z"):
        user.press(keys)
        ratings.append(cli("show", folder, "--json").records[0]["rating"])
    assert ratings == [None, 3, None]


def test_every_action_has_its_words(qapp):
    assert HistoryWording(qapp).sentences.keys() == history_commands._WORDING.keys() == set(Action)
