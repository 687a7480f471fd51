"""Review one keyword's candidates a page at a time, learning from each page."""

from functools import partial

from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QWidget

from engine.common.edits import Edit
from engine.common.records import Tag
from gui.session import Session
from gui.stacks import Arrangement
from gui.tiles import Tiles
from gui.widgets.common import button, column, heading, label, readable, row
from gui.widgets.grid import Grid

PAGE = 24


class Review(QWidget):
    finished = Signal()

    def __init__(self, session: Session, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._library = session, session.library
        self._keyword = ""
        self._skipped: list[int] = []
        self.verdicts: dict[int, tuple[bool, float]] = {}
        self.grid, self._title, self._advice = Grid(tiles), heading("", 1.2), label(quiet=True)
        self.grid.set_side(160)
        self.grid.setSelectionMode(Grid.SelectionMode.NoSelection)
        self.grid.setDragEnabled(False)
        self.grid.pressed.connect(self._toggle)
        self.grid.doubleClicked.connect(self._toggle)  # the second of two quick clicks
        space = QShortcut(Qt.Key.Key_Space, self.grid, context=Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self._toggle(self.grid.currentIndex()))
        self.confirm_button = button("", self.confirm)
        self.skip_button = button(self.tr("Skip This Page"), self._skip)
        controls = row(
            button(self.tr("All Yes"), partial(self._set_all, True)),
            button(self.tr("All No"), partial(self._set_all, False)),
            *(None, button(self.tr("Done"), self.finished.emit)),
            *(self.skip_button, self.confirm_button),
        )
        column(self._title, self._advice, self.grid, controls, on=self)
        session.undo_stack.indexChanged.connect(self._follow_edit)

    def start(self, keyword: str) -> None:
        self._keyword, self._skipped = keyword, []
        self._title.setText(self.tr("Is this “{}”?").format(readable(keyword)))
        self._show([])
        self._next_page()

    def confirm(self) -> None:
        yes = [photo for photo, (ticked, _) in self.verdicts.items() if ticked]
        no = [photo for photo in self.verdicts if photo not in yes]
        keyword, library = self._keyword, self._library

        def work() -> Edit:
            verdicts = ((Tag.CONFIRMED, yes), (Tag.REJECTED, no))
            return library.tags.set(
                [(keyword, tag, library.photos.files_of(p)) for tag, p in verdicts]
            )

        if self.confirm_button.isEnabled():
            self._session.edit(self.tr("Review"), work)

    def _follow_edit(self) -> None:
        """After a page is confirmed, or that is undone."""
        if self.isVisible():
            self._next_page()

    def _skip(self) -> None:
        self._skipped += self.verdicts
        self._next_page()

    def _next_page(self) -> None:
        self.confirm_button.setEnabled(False)
        self.skip_button.setEnabled(False)
        keyword, skipped, session = self._keyword, list(self._skipped), self._session

        def load(_: object) -> None:
            work = lambda: self._library.model.review(keyword, skipped, PAGE)  # noqa: E731
            session.searches.submit(work, self._show, key="review")

        session.edits.submit(lambda: None, load)  # behind the edit that it should learn from

    def _show(self, page: list[tuple[int, float]]) -> None:
        self.grid.arrange(Arrangement([]))
        needed = self._session.settings.confidence
        self.verdicts = {photo: (chance >= needed, chance) for photo, chance in page}
        self.grid.painter.verdicts = self.verdicts
        self.grid.arrange(Arrangement(list(self.verdicts)))
        self.grid.step(0)
        self.grid.setFocus()
        self._describe()

    def _toggle(self, index: QModelIndex) -> None:
        if index.isValid() and self.confirm_button.isEnabled():
            photo = self.grid.photos[index.row()]
            self.verdicts[photo] = (not self.verdicts[photo][0], self.verdicts[photo][1])
            self._describe()

    def _set_all(self, ticked: bool) -> None:
        self.verdicts.update({photo: (ticked, one[1]) for photo, one in self.verdicts.items()})
        self._describe()

    def _describe(self) -> None:
        yes = sum(ticked for ticked, _ in self.verdicts.values())
        self.confirm_button.setText(
            self.tr("Accept {}, Reject {}").format(yes, len(self.verdicts) - yes)
        )
        for control in (self.confirm_button, self.skip_button):
            control.setEnabled(bool(self.verdicts))
        advice = self.tr("Click a photo, or press Space, to change its answer. Ctrl+Enter goes on.")
        self._advice.setText(advice if self.verdicts else self.tr("No more candidates."))
        self.grid.viewport().update()
