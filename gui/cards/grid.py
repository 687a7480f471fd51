"""A scrolling grid of cards. Only those on the screen are painted, and only their pictures load."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QPoint,
    QRect,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QCursor, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from gui.base.session import Session
from gui.cards.card import Card
from gui.cards.entries import GAP, Entry, Role, cell_of, in_order_of, lay_out
from gui.cards.pictures import CardPictures
from gui.cards.section import Section
from gui.cards.styles import State, Style, paint_more, write
from gui.look.layouts import column
from gui.look.text import scaled
from gui.look.theme import colours

Index = QModelIndex | QPersistentModelIndex
_Select = QItemSelectionModel.SelectionFlag
_Flag = Qt.ItemFlag
_FLAGS = {
    Role.HEADING: _Flag.NoItemFlags,
    Role.MORE: _Flag.ItemIsEnabled,
    Role.CARD: _Flag.ItemIsEnabled | _Flag.ItemIsSelectable | _Flag.ItemIsDragEnabled,
}
_WHEEL_PIXELS = 30
# The scroll bar keeps its room when it is not needed, so that its coming moves no card.
_STYLE_SHEET = """
    QListView { background: transparent; border: none; }
    QScrollBar::handle:disabled { background: transparent; }
"""


class _Model(QStringListModel):
    """Its strings are what a screen reader says. A `rowCount` in Python would be slow."""

    entries: Sequence[Entry] = ()

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_row = 0 <= index.row() < len(self.entries)
        return _FLAGS[self.entries[index.row()].role if is_row else Role.HEADING]


class _Delegate(QStyledItemDelegate):
    def __init__(self, grid: "CardGrid") -> None:
        super().__init__(grid)
        self._grid = grid

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._grid.entries[index.row()].size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        self._grid.paint_entry(painter, index.row(), option.state)
        painter.restore()


class CardGrid(QListView):
    """A click or Enter opens a card. With `selecting`, a click selects and a double click opens."""

    opened = Signal(object)  # a card's key
    action_asked = Signal(object)  # by a click on the card's action, or Shift+Enter
    selection_changed = Signal()

    def __init__(
        self, session: Session, name: str, *, selecting: bool = False, empty: QWidget | None = None
    ) -> None:
        """`empty` shows while there is no card."""
        super().__init__()
        self._empty = empty or QWidget()
        column(self._empty, on=self.viewport())
        self.pictures, self._selecting = CardPictures.of(session), selecting
        self.entries: Sequence[Entry] = ()
        self._sections: Sequence[Section] = ()
        self._opened_sections: set[str] = set()
        self._rows: dict[Hashable, int] = {}
        self._marked: Hashable | None = None
        self._on_action = False
        self._by_keyboard = False  # the focus ring would look like a selection to a mouse user
        self._model = _Model(self)
        self.setModel(self._model)
        self.setItemDelegate(_Delegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        modes = QListView.SelectionMode
        self.setSelectionMode(modes.ExtendedSelection if selecting else modes.NoSelection)
        self.setSelectionRectVisible(True)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(_WHEEL_PIXELS)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setAccessibleName(name)
        self.setStyleSheet(_STYLE_SHEET)
        self.verticalScrollBar().setEnabled(False)
        self.verticalScrollBar().rangeChanged.connect(self._follow_range)
        self.pictures.loaded.connect(self.viewport().update)

    @property
    def cards(self) -> list[Card]:
        return [entry.card for entry in self.entries if entry.role is Role.CARD]

    @property
    def current(self) -> Hashable | None:
        return self._key_of(self.currentIndex())

    def selected(self) -> list[Hashable]:
        rows = sorted(index.row() for index in self.selectionModel().selectedIndexes())
        return [self.entries[row].card.key for row in rows]

    def key_at(self, position: QPoint) -> Hashable | None:
        return self._key_of(self.indexAt(position))

    def box_of(self, key: Hashable) -> QRect:
        """Where a card is in the viewport; a null box if it is not shown."""
        return self._box(self._rows[key]) if key in self._rows else QRect()

    def room_for(self, style: Style, size: QSize) -> int:
        """How many cards a grid of this size shows without scrolling."""
        width = (
            size.width()
            - self.viewportMargins().left()
            - self.verticalScrollBar().sizeHint().width()
        )
        columns, cell = cell_of(style, width - 1, self.font())
        return columns * max(1, size.height() // cell.height())

    def card(self, key: Hashable) -> Card:
        return self.entries[self._rows[key]].card

    def mark(self, key: Hashable | None) -> None:
        """As the target of a drag."""
        self._marked = key
        self.viewport().update()

    def scroll_to(self, key: Hashable) -> None:
        self.scrollTo(self._model.index(self._rows[key]))

    def go_to(self, key: Hashable) -> None:
        if key in self._rows:
            self.setCurrentIndex(self._model.index(self._rows[key]))
            self.scroll_to(key)

    def show_sections(self, sections: Sequence[Section], *, steady: bool = False) -> None:
        """With `steady`, cards keep their order while the pointer is among them."""
        is_held = steady and self.viewport().underMouse()
        self._sections = in_order_of(self._sections, sections) if is_held else sections
        self._empty.setHidden(any(section.cards for section in sections))
        self._arrange()

    def _follow_range(self, least: int, most: int) -> None:
        self.verticalScrollBar().setEnabled(most > least)

    def _arrange(self) -> None:
        """The selection stays, and so does the card under the pointer, or else the top one."""
        width = self.maximumViewportSize().width() - 1
        entries = lay_out(self._sections, self._opened_sections, width, self.font())
        shapes = [[(e.card.key, e.size) for e in some] for some in (entries, self.entries)]
        if shapes[0] == shapes[1]:
            for row, (new, old) in enumerate(zip(entries, self.entries, strict=True)):
                if new.card != old.card:
                    self._model.setData(self._model.index(row), new.card.spoken)
            self.entries = self._model.entries = entries
            self.viewport().update()
            return
        selected, current, anchor = self.selected(), self.current, self._anchor()
        top, scrolled = self.box_of(anchor).top(), self.verticalScrollBar().value()
        self.selectionModel().reset()
        self._model.setStringList([])
        self.entries = self._model.entries = entries
        self._rows = {entry.card.key: row for row, entry in enumerate(entries)}
        self._model.setStringList([entry.card.spoken for entry in entries])
        self.executeDelayedItemsLayout()
        self._select(selected, current)
        self.verticalScrollBar().setValue(scrolled)
        if anchor in self._rows:
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.box_of(anchor).top() - top)

    def _anchor(self) -> Hashable | None:
        if self.viewport().underMouse():
            return self.key_at(self.viewport().mapFromGlobal(QCursor.pos()))
        return self.key_at(QPoint(GAP, GAP)) if self.verticalScrollBar().value() else None

    def _select(self, keys: Sequence[Hashable], current: Hashable | None) -> None:
        selection = QItemSelection()
        for index in (self._model.index(self._rows[key]) for key in keys if key in self._rows):
            selection.select(index, index)
        self.selectionModel().select(selection, _Select.ClearAndSelect)
        if self._rows:
            row = self._rows.get(current, 1)  # after the first heading
            self.selectionModel().setCurrentIndex(self._model.index(row), _Select.NoUpdate)
        self.selection_changed.emit()

    def _key_of(self, index: Index) -> Hashable | None:
        entry = self.entries[index.row()] if index.isValid() else None
        return entry.card.key if entry and entry.role is Role.CARD else None

    def _box(self, row: int) -> QRect:
        cell = QRect(self.visualRect(self._model.index(row)).topLeft(), self.entries[row].size)
        return cell.adjusted(GAP // 2, GAP // 2, -GAP // 2, -GAP // 2)

    def _is_on_action(self, position: QPoint) -> bool:
        if (key := self.key_at(position)) is None:
            return False
        entry = self.entries[self._rows[key]]
        box = entry.section.style.action_box(self.box_of(key), entry.card, self.font())
        return box.contains(position)

    def _open(self, index: Index, *, action: bool) -> None:
        entry = self.entries[index.row()] if index.isValid() else None
        if entry and entry.role is Role.MORE:
            self._open_or_close(entry, index.row())
        elif entry and entry.role is Role.CARD:
            (self.action_asked if action and entry.card.action else self.opened).emit(
                entry.card.key
            )

    def _open_or_close(self, more: Entry, row: int) -> None:
        """The keyboard goes on from the first card that appears, or from the closed section."""
        was_open = more.section.title in self._opened_sections
        self._opened_sections ^= {more.section.title}
        self._arrange()
        index = self._model.index(self._rows[more.card.key] if was_open else row)
        self.selectionModel().setCurrentIndex(index, _Select.NoUpdate)
        self.scrollTo(index)

    def paint_entry(self, painter: QPainter, row: int, flags: QStyle.StateFlag) -> None:
        (role, card, section, _), box = self.entries[row], self._box(row)
        hovered = bool(flags & QStyle.StateFlag.State_MouseOver)
        state = State(
            hovered,
            hovered and self._on_action,
            selected=bool(flags & QStyle.StateFlag.State_Selected) or card.key == self._marked,
            focused=self._by_keyboard and bool(flags & QStyle.StateFlag.State_HasFocus),
        )
        painter.setFont(self.font())
        pixmap = self.pictures.get(card.picture)
        if role is Role.CARD:
            section.style.paint(painter, box, card, pixmap, state)
        elif role is Role.MORE:
            paint_more(painter, section.style, box, card.title, pixmap, state)
        elif card.title:
            painter.setFont(scaled(self.font(), 1.2, bold=True))
            low = Qt.AlignmentFlag.AlignBottom
            write(painter, box.adjusted(0, -GAP // 2, 0, GAP // 2), card.title, colours().text, low)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        if self._on_action != self._is_on_action(position):
            self._on_action = not self._on_action
            self.update(self.indexAt(position))
        super().mouseMoveEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._by_keyboard = False
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        index, action = self.indexAt(position), self._is_on_action(position)
        super().mouseReleaseEvent(event)
        is_click = event.button() == Qt.MouseButton.LeftButton and index == self.currentIndex()
        if is_click and (action or not self._selecting or self.key_at(position) is None):
            self._open(index, action=action)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._selecting and event.button() == Qt.MouseButton.LeftButton:
            self._open(self.indexAt(event.position().toPoint()), action=False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._by_keyboard = True
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._open(self.currentIndex(), action=shifted)
        else:
            super().keyPressEvent(event)
        self.viewport().update()

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        self.viewport().update()  # Qt's own version visits every selected row
        self.selection_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)
