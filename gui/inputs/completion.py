"""A text box that offers ways to finish what is being typed."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QCompleter,
    QLineEdit,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from gui.cards.styles import write
from gui.look import icons
from gui.look.theme import colours

MOST_CHOICES = 12
_PADDING = 9
_NARROWEST = 260

Index = QModelIndex | QPersistentModelIndex


class Choice(NamedTuple):
    icon: str
    name: str
    note: str  # at the right, such as a count
    text: str  # of the whole box, once it is chosen
    cursor: int


class _Delegate(QStyledItemDelegate):
    choices: Sequence[Choice] = ()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(0, option.fontMetrics.height() + _PADDING + 2)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        choice, theme, box = self.choices[index.row()], colours(), QRect(option.rect)
        marks = QStyle.StateFlag.State_Selected | QStyle.StateFlag.State_MouseOver
        painter.fillRect(box, theme.accent_wash if option.state & marks else theme.chrome)
        box.adjust(_PADDING, 0, -_PADDING, 0)
        glyph = QRect(box.left(), box.center().y() - icons.SIDE // 2 + 1, icons.SIDE, icons.SIDE)
        icons.draw(painter, choice.icon, glyph, theme.quiet)
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        write(painter, box, choice.note, theme.quiet, right)
        taken = option.fontMetrics.horizontalAdvance(choice.note) + _PADDING
        write(painter, box.adjusted(icons.SIDE + _PADDING, 0, -taken, 0), choice.name, theme.text)


class CompletingBox(QLineEdit):
    """A subclass calls `offer` as the text is edited. Enter takes a choice only if it is marked."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._spoken, self._delegate = QStringListModel(self), _Delegate(self)
        self._popup = QListView()
        self._popup.setAccessibleName(self.tr("Completions"))
        self._popup.setMouseTracking(True)
        self._popup.setMinimumWidth(_NARROWEST)
        self._completer = QCompleter(self._spoken, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setMaxVisibleItems(MOST_CHOICES)
        self._completer.setWidget(self)
        self._completer.setPopup(self._popup)
        self._popup.setItemDelegate(self._delegate)
        self._completer.activated[QModelIndex].connect(self._take)  # type: ignore[index]
        self.returnPressed.connect(self._popup.hide)

    @property
    def choices(self) -> Sequence[Choice]:
        return self._delegate.choices if self._popup.isVisible() else ()

    def offer(self, choices: Sequence[Choice]) -> None:
        self._spoken.setStringList([])
        self._delegate.choices = choices
        self._spoken.setStringList([f"{choice.name} {choice.note}".strip() for choice in choices])
        if choices and self.hasFocus():
            self._completer.complete()
            self._popup.setCurrentIndex(QModelIndex())  # or Enter would turn "car" into "Carol"
        else:
            self._popup.hide()

    def take(self, choice: Choice) -> None:
        self.setText(choice.text)
        self.setCursorPosition(choice.cursor)

    def _take(self, index: QModelIndex) -> None:
        if index.isValid():
            self.take(self._delegate.choices[index.row()])
