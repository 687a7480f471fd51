"""Questions and warnings, without an event loop of their own, so that nothing else has to wait."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QLabel, QMessageBox, QWidget

from gui.look.causes import translated
from gui.look.icons import icon
from gui.look.text import button_text

_ICON_SIDE = 32


def ask(
    parent: QWidget | None, title: str, text: str, action: str, agreed: Callable[[], object]
) -> QMessageBox:
    return offer(parent, title, text, {action: agreed})


def offer(
    parent: QWidget | None, title: str, text: str, answers: Mapping[str, Callable[[], object]]
) -> QMessageBox:
    """A button for each answer, of which the first is the default, and Cancel."""
    box = _box(parent, "circle-help", "accent", title, text)
    for name, chosen in answers.items():
        answer = box.addButton(button_text(name), QMessageBox.ButtonRole.AcceptRole)
        answer.clicked.connect(lambda *_, chosen=chosen: chosen())
        box.setDefaultButton(box.defaultButton() or answer)
    box.addButton(QMessageBox.StandardButton.Cancel)
    box.open()
    return box


def warn(parent: QWidget | None, text: str) -> QMessageBox:
    box = _box(parent, "triangle-alert", "warning", "Tagloom", translated(text))
    box.open()
    return box


def _box(parent: QWidget | None, picture: str, tone: str, title: str, text: str) -> QMessageBox:
    box = QMessageBox(QMessageBox.Icon.NoIcon, title, text, parent=parent)
    box.setIconPixmap(icon(picture, tone).pixmap(_ICON_SIDE))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def prompt(
    parent: QWidget,
    title: str,
    question: str,
    answered: Callable[[str], object],
    text: str = "",
    choices: Sequence[str] = (),
) -> None:
    dialog = QInputDialog(parent)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle(title)
    dialog.setLabelText(question)
    if choices:
        dialog.setComboBoxItems(list(choices))
        dialog.setComboBoxEditable(True)
    dialog.setTextValue(text)
    for label in dialog.findChildren(QLabel):
        label.setTextFormat(Qt.TextFormat.PlainText)
    dialog.textValueSelected.connect(answered)
    dialog.open()
