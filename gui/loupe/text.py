"""The text in the loupe's picture: a light on the words that were searched for, and a copy."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from engine.records.events import Work
from engine.records.picture_text import PictureText
from gui.base.session import Session
from gui.look.controls import icon_button
from gui.look.theme import SHADE
from gui.loupe.picture import Picture

_MARKER, _MARKER_WASH = QColor(255, 214, 10), QColor(255, 214, 10, 70)
_NO_TEXT = PictureText("", [])


class TextLight(QWidget):
    """It lies over the picture. `copy_button` is for the loupe to put in its bar."""

    def __init__(self, session: Session, picture: Picture) -> None:
        super().__init__(picture)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.lower()
        self._session, self._picture, self._query = session, picture, ""
        self._photo: int | None = None
        self.read = _NO_TEXT
        self.copy_button = icon_button(
            "captions", self.tr("Copy the text in the picture"), self._copy
        )
        picture.moved.connect(lambda: self.setGeometry(picture.rect()))
        for signal in (session.learned, session.settings_changed):
            signal.connect(self._load)
        self._show(None, _NO_TEXT)

    def set_query(self, query: str) -> None:
        if query != self._query:
            self._query = query
            self._load()

    def show_photo(self, photo: int) -> None:
        self._photo = photo
        self._show(photo, _NO_TEXT)
        self._load()

    def copy_from(self, photo: int | None) -> None:
        if photo is not None:
            work = partial(self._session.library.picture_text.of, photo)
            self._session.submit(Work.READ, work, self._to_clipboard)

    def paintEvent(self, event: QPaintEvent) -> None:
        frame = self._picture.frame()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for corners in self.read.matches:
                points = [QPointF(x * frame.width(), y * frame.height()) for x, y in corners]
                outline = QPolygonF(points).translated(frame.topLeft())
                painter.setPen(QPen(SHADE, 4))  # so that it shows on any picture
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawPolygon(outline)
                painter.setPen(QPen(_MARKER, 2))
                painter.setBrush(_MARKER_WASH)
                painter.drawPolygon(outline)

    def _load(self) -> None:
        if (photo := self._photo) is not None:
            work = partial(self._session.library.picture_text.of, photo, self._query)
            self._session.submit(Work.READ, work, partial(self._show, photo), key="loupe text")

    def _show(self, photo: int | None, read: PictureText) -> None:
        if photo == self._photo:
            self.read = read
            self.copy_button.setEnabled(bool(read.text))
            self.update()

    def _copy(self) -> None:
        self._to_clipboard(self.read)

    def _to_clipboard(self, read: PictureText) -> None:
        if read.text:
            QGuiApplication.clipboard().setText(read.text)
        copied, none = self.tr("The text was copied."), self.tr("No text was read in this picture.")
        self._session.told.emit(copied if read.text else none)
