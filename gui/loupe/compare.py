"""Two to four photos side by side, which zoom and pan together."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.records.events import Work
from engine.records.library import Photo
from gui.base.page import Page
from gui.base.session import Session
from gui.inputs.stars import Stars
from gui.look.controls import Line, flat_button, icon_button, label
from gui.look.layouts import column, row
from gui.look.pictures import picture_key
from gui.look.text import number
from gui.loupe.picture import Picture
from gui.loupe.previews import Previews
from gui.tiles.model import Tiles

MOST_COMPARED = 4
_GAP = 4


class Pane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.photo: Photo | None = None
        self.picture, self.name, self.stars = Picture(margin=6), Line(tone="quiet"), Stars()
        self.stars.setFocusPolicy(self.name.focusPolicy())  # so that Tab goes from pane to pane
        below = row(self.stars, self.name, margin=4)
        below.setStretch(1, 1)
        column(self.picture, below, on=self, gap=0).setStretch(0, 1)

    def show_photo(self, photo: Photo) -> None:
        before, self.photo = self.photo, photo
        self.name.setText(photo.path.name)
        self.stars.show_rating(photo.facts.rating)
        self.picture.set_marks(photo.facts)
        if before is None or picture_key(before) != picture_key(photo):
            self.picture.start(photo)


class ComparePage(Page):
    """It shows a few of the candidates, and the keys act on the framed one alone."""

    back_asked = Signal()
    rated = Signal(int)  # the framed photo

    def __init__(self, session: Session, tiles: Tiles) -> None:
        super().__init__()
        self._session, self._tiles, self._previews = session, tiles, Previews(session)
        self._candidates: list[int] = []
        self._first = self._count = self._index = 0
        self._ahead: list[Photo] = []
        self.panes = [Pane() for _ in range(MOST_COMPARED)]
        self._lay_out()
        for index, pane in enumerate(self.panes):
            pane.picture.installEventFilter(self)
            pane.picture.stepped.connect(self.step)
            pane.picture.looked.connect(partial(self._link, pane))
            pane.picture.moved.connect(self._load)
            pane.stars.rated.connect(partial(self._rate, index))
        self._previews.loaded.connect(self._show_pictures)
        self.refresh_on(session.photos_changed)

    @property
    def shown(self) -> list[int]:
        return self._candidates[self._first : self._first + self._count]

    def selected(self) -> list[int]:
        return self._candidates[self._index : self._index + 1]

    def start(self, candidates: Sequence[int], count: int) -> None:
        """With this many at a time."""
        self._candidates, self._count = list(candidates), min(count, len(candidates))
        self._first = self._index = 0
        for pane in self.panes:
            pane.photo = None
            pane.picture.show_whole()
        self._arrange()
        self._turn()

    def step(self, by: int) -> None:
        """Past the last pane, the next candidate comes in."""
        self._index = max(0, min(self._index + by, len(self._candidates) - 1))
        self._first = max(min(self._first, self._index), self._index - self._count + 1)
        self._turn()

    def go_on(self, *, rejected: bool) -> None:
        """A rejected photo gives its pane to the next candidate, and the others stay put."""
        if (waiting := self._first + self._count) < len(self._candidates) and rejected:
            self._candidates[self._index] = self._candidates.pop(waiting)
            self._turn()
        else:
            self.step(1)

    def refresh(self) -> None:
        wanted = self._candidates[self._first : self._first + self._count + 1]
        work = partial(self._session.library.photos.tiles, wanted)
        self._session.submit(Work.READ, work, self._show, key="compare")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and self.isVisible():
            self._choose(next(n for n, pane in enumerate(self.panes) if pane.picture is watched))
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self._previews.want([])

    def _lay_out(self) -> None:
        back = self.tr("Back")
        self.position, self._grid = label(tone="quiet"), QGridLayout()
        self.position.setWordWrap(False)
        self._grid.setSpacing(_GAP)
        hint = Line(self.tr("X rejects the framed photo, and 1 to 5 rate it."), tone="quiet")
        bar = row(
            flat_button(back, back, self.back_asked.emit, icon="arrow-left"),
            hint,
            self.position,
            icon_button("chevron-left", self.tr("Previous photo"), partial(self.step, -1)),
            icon_button("chevron-right", self.tr("Next photo"), partial(self.step, 1)),
            icon_button("zoom-in", self.tr("Zoom in or out"), self.panes[0].picture.toggle_zoom),
            margin=8,
        )
        bar.setStretchFactor(hint, 1)
        column(bar, self._grid, on=self, gap=0).setStretch(1, 1)

    def _arrange(self) -> None:
        """In as many columns as show the first photo largest."""
        first = self._tiles.records.get(self._candidates[0])
        aspect = first.width / first.height if first and first.width and first.height else 3 / 2
        room = self.window().size()

        def photo_width(columns: int) -> float:
            return min(room.width() / columns, aspect * room.height() / ceil(self._count / columns))

        columns = max(range(self._count, 0, -1), key=photo_width)
        for index, pane in enumerate(self.panes):
            self._grid.removeWidget(pane)
            self._grid.addWidget(pane, *divmod(min(index, self._count - 1), columns))
            pane.setVisible(index < self._count)

    def _choose(self, pane: int) -> None:
        self._index = self._first + pane
        for index, one in enumerate(self.panes):
            one.picture.set_framed(index == pane)
        place = (number(self._index + 1), number(len(self._candidates)))
        self.position.setText(self.tr("{} of {}").format(*place))
        self.setFocusProxy(self.panes[pane].picture)

    def _turn(self) -> None:
        self._choose(self._index - self._first)
        if self.isVisible():
            self.setFocus()
        self.refresh()

    def _rate(self, pane: int, stars: int) -> None:
        self._choose(pane)
        self.setFocus()
        self.rated.emit(stars)

    def _show(self, photos: list[Photo]) -> None:
        by_id, view = {photo.id: photo for photo in photos}, self.panes[0].picture.view()
        self._ahead = [photo for photo in photos if photo.id not in self.shown]
        for pane, photo in zip(self.panes, self.shown, strict=False):
            if photo in by_id:
                pane.show_photo(by_id[photo])
                pane.picture.set_view(view)
        self._load()
        self._show_pictures()

    def _link(self, leader: Pane) -> None:
        for pane in self.panes:
            if pane is not leader:
                pane.picture.set_view(leader.picture.view())

    def _load(self) -> None:
        if self.isVisible():
            shown = [pane.photo for pane in self.panes[: self._count] if pane.photo]
            side_for = self.panes[0].picture.side_for
            self._previews.want([(photo, side_for(photo)) for photo in shown + self._ahead])

    def _show_pictures(self) -> None:
        for pane in self.panes:
            if photo := pane.photo:
                pane.picture.show_best(self._previews.get(photo), self._tiles.thumbnail(photo.id))
