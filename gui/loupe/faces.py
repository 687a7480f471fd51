"""The faces on the loupe's picture: a frame and a name for each, and the means to change them."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, QPointF, QRectF
from PySide6.QtWidgets import QApplication, QToolButton, QWidget

from engine.records.events import Work
from engine.records.people import Face
from engine.text.keywords import leaf
from gui.base.session import Session
from gui.inputs.entry import Words
from gui.inputs.face_edits import PeopleEdits
from gui.look.controls import flat_button
from gui.loupe.box_editor import BoxEditor
from gui.loupe.face_form import FaceForm
from gui.loupe.picture import Picture

_BELOW_FRAME = 6


class FaceLabels(QObject):
    """A click on a label or a drag of its frame opens the face. Enter accepts a suggested name."""

    def __init__(self, session: Session, picture: Picture) -> None:
        super().__init__(picture)
        self._session, self._picture = session, picture
        self._edits = PeopleEdits(session, picture)
        self._photo: int | None = None
        self._edited: Face | None = None  # None too while a new box is drawn
        self.labels: dict[Face, QToolButton] = {}
        self.editor, self.form = BoxEditor(picture), FaceForm(picture)
        self.editor.changed.connect(self._place)
        self.editor.dragged_at.connect(self._open_face_at)
        self.form.accepted.connect(self._keep)
        self.form.cancelled.connect(self._close)
        self.form.deleted.connect(self._delete)
        self.form.nudged.connect(lambda way, resize: self.editor.nudge(way, resize=resize))
        picture.moved.connect(self._place)
        changes = (session.faces_changed, session.tags_changed, session.settings_changed)
        for signal in (*changes, session.learned):
            signal.connect(self._load)

    def show_photo(self, photo: int | None) -> None:
        """None shows no faces."""
        self.leave()
        self._photo = photo
        self._show([])
        self._load()

    def draw(self) -> None:
        """Start a box for a face that was not found."""
        if self._photo is not None:
            self._open(None)

    def leave(self) -> None:
        """A box that was moved stays so. A name that was only typed is dropped."""
        if self._edited and self._edited.person:
            self.form.name.setText(self._edited.person)
            self._keep()
        self._close()

    def _load(self) -> None:
        photo, library = self._photo, self._session.library
        if photo is None:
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
            faces, self.form.name.words = loaded
            self._show([face for face in faces if not (face.hidden or face.frame)])

    def _show(self, faces: list[Face]) -> None:
        if faces != list(self.labels):
            for old in self.labels.values():
                old.hide()
                old.deleteLater()
            self.labels = {face: self._label(face) for face in faces}
            self._place()

    def _label(self, face: Face) -> QToolButton:
        if face.person:
            text, name = leaf(face.person), self.tr("Change the name {}").format(leaf(face.person))
        elif face.suggested:
            text = self.tr("{}?").format(leaf(face.suggested.person))
            name = self.tr("Is this {}?").format(leaf(face.suggested.person))
        else:
            text, name = self.tr("Add a name"), self.tr("Name this face")
        label = flat_button(text, name, partial(self._open, face))
        label.setObjectName("suggested_face" if face.suggested else "face")
        label.setParent(self._picture)
        return label

    def _place(self) -> None:
        others = [face for face in self.labels if not (self._edited and face.id == self._edited.id)]
        self._picture.set_outlines([QRectF(*face.box) for face in others])
        for face, label in self.labels.items():
            self._put_below(label, QRectF(*face.box))
            label.setVisible(face in others)
        if self.editor.box is not None:
            self._put_below(self.form, self.editor.box)
            self.form.raise_()

    def _put_below(self, widget: QWidget, box: QRectF) -> None:
        area, picture = self._picture.area_of(box).toRect(), self._picture
        widget.adjustSize()
        left, top = area.center().x() - widget.width() // 2, area.bottom() + _BELOW_FRAME
        if area.intersects(picture.rect()):
            left = max(0, min(left, picture.width() - widget.width()))
            top = min(top, picture.height() - widget.height())
        widget.move(QPoint(left, top))

    def _open_face_at(self, point: QPointF) -> None:
        under = [face for face in self.labels if QRectF(*face.box).contains(point)]
        if under:
            self._open(min(under, key=lambda face: face.box[2]))

    def _open(self, face: Face | None) -> None:
        self.leave()
        self._edited = face
        self.editor.open(QRectF(*face.box) if face else None)
        self.form.open(_name_of(face))
        self._picture.setFocusProxy(self.form.name)  # a click on the picture leaves the typing on

    def _close(self) -> None:
        had_focus = self.form.isAncestorOf(QApplication.focusWidget() or self._picture)
        self._picture.setFocusProxy(None)  # type: ignore[arg-type]
        if had_focus:
            self._picture.setFocus()
        self._edited = None
        self.editor.finish()
        self.form.hide()
        self._place()

    def _keep(self) -> None:
        """An emptied name says that the face is not that person's."""
        face, drawn, name = self._edited, self.editor.box, self.form.name.text().strip()
        if drawn is None or self._photo is None or not (face or name):
            return  # a new box waits for its name
        box = (drawn.x(), drawn.y(), drawn.width(), drawn.height())
        if face and not name:
            if before := _name_of(face):
                self._edits.reject([face.id], before)
        elif face and not self.editor.was_changed:
            if name != face.person:
                self._edits.name([face.id], name)
        elif face and face.person:
            self._edits.move(face, box, name)
        else:
            self._edits.add(self._photo, name, box)
        self._close()

    def _delete(self) -> None:
        if self._edited:
            self._edits.remove(self._edited)
        self._close()


def _name_of(face: Face | None) -> str:
    if face is None:
        return ""
    return face.person or (face.suggested.person if face.suggested else "")
