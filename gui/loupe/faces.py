"""The faces on the loupe's picture: a frame and a name for each, and a box to type a name."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QToolButton, QWidget

from engine.records.events import Work
from engine.records.people import Face
from engine.text.keywords import leaf
from gui.base.session import Session
from gui.inputs.entry import NameBox, Words
from gui.inputs.face_edits import PeopleEdits
from gui.look.controls import flat_button
from gui.loupe.picture import Picture

_BELOW_FRAME = 4
_BOX_WIDTH = 170


class FaceLabels(QObject):
    """A click on a label opens the box, in which Enter accepts the suggested name."""

    def __init__(self, session: Session, picture: Picture) -> None:
        super().__init__(picture)
        self._session, self._picture = session, picture
        self._edits = PeopleEdits(session, picture)
        self._photo: int | None = None
        self._edited: Face | None = None
        self.labels: dict[Face, QToolButton] = {}
        self.box = NameBox()
        self.box.setParent(picture)
        self.box.setFixedWidth(_BOX_WIDTH)
        self.box.hide()
        self.box.installEventFilter(self)
        # Queued, so that the completer has put its choice in the box.
        self.box.returnPressed.connect(self._name, Qt.ConnectionType.QueuedConnection)
        picture.moved.connect(self._place)
        for signal in (session.faces_changed, session.learned, session.settings_changed):
            signal.connect(self._load)

    def show_photo(self, photo: int | None) -> None:
        """None shows no faces."""
        self._photo = photo
        self._close_box()
        self._show([])
        self._load()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape:
            event.accept()  # or the window would take it for Back
            if event.type() == QEvent.Type.KeyPress:
                self._close_box()
            return True
        return False

    def _load(self) -> None:
        photo, library = self._photo, self._session.library
        if photo is None or not self._session.settings.faces:
            self._show([])
        elif self._picture.isVisible():
            self._session.submit(
                Work.SUGGESTIONS,
                lambda: (library.people.on([photo])[photo], Words(library.people.names())),
                partial(self._take, photo),
                key="loupe faces",
            )

    def _take(self, photo: int, loaded: tuple[list[Face], Words]) -> None:
        if photo == self._photo:
            faces, self.box.words = loaded
            self._show([face for face in faces if not (face.hidden or face.frame)])

    def _show(self, faces: list[Face]) -> None:
        if faces != list(self.labels):
            for old in self.labels.values():
                old.hide()
                old.deleteLater()
            self.labels = {face: self._label(face) for face in faces}
            self._picture.set_outlines([QRectF(*face.box) for face in faces])
            self._place()

    def _label(self, face: Face) -> QToolButton:
        if face.person:
            text, name = leaf(face.person), self.tr("Change the name {}").format(leaf(face.person))
        elif face.suggested:
            text = f"{leaf(face.suggested.person)}?"
            name = self.tr("Is this {}?").format(leaf(face.suggested.person))
        else:
            text, name = self.tr("Add a name"), self.tr("Name this face")
        label = flat_button(text, name, partial(self._open_box, face))
        label.setObjectName("suggested_face" if face.suggested else "face")
        label.setParent(self._picture)
        label.show()
        return label

    def _place(self) -> None:
        for face, label in self.labels.items():
            self._put_below(label, face)
        if self._edited:
            self._put_below(self.box, self._edited)

    def _put_below(self, widget: QWidget, face: Face) -> None:
        area, picture = self._picture.area_of(QRectF(*face.box)).toRect(), self._picture
        widget.adjustSize()
        top = area.bottom() + _BELOW_FRAME
        if area.intersects(picture.rect()):
            top = min(top, picture.height() - widget.height())
        widget.move(QPoint(area.center().x() - widget.width() // 2, top))

    def _open_box(self, face: Face) -> None:
        self._edited = face
        self.box.setText(face.person or (face.suggested.person if face.suggested else ""))
        self._place()
        self.box.show()
        self.box.raise_()
        self.box.setFocus()
        self.box.selectAll()

    def _close_box(self) -> None:
        if self.box.hasFocus():
            self._picture.setFocus()
        self._edited = None
        self.box.hide()

    def _name(self) -> None:
        """An emptied box says that the face is not that person's."""
        if face := self._edited:
            name = self.box.text().strip()
            before = face.person or (face.suggested and face.suggested.person)
            if name and name != face.person:
                self._edits.name([face.id], name)
            elif not name and before:
                self._edits.reject([face.id], before)
        self._close_box()
