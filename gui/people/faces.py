"""The faces of one person or group, to confirm, split off or rename."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.records.people import FaceGroup, FaceId
from engine.text.keywords import leaf
from gui.base.page import Navigator
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import lay_out_cards
from gui.cards.section import Section
from gui.cards.styles import Square
from gui.inputs.face_edits import PeopleEdits
from gui.look.controls import button, icon_button
from gui.look.layouts import MARGIN, row
from gui.look.messages import prompt

_STYLE = Square()
_ROWS = 3
_MOST_ROWS = 40


class FacesView(QWidget):
    closed = Signal()

    def __init__(self, session: Session, navigator: Navigator, edits: PeopleEdits) -> None:
        super().__init__()
        self._navigator, self._edits = navigator, edits
        self.group: FaceGroup | None = None
        self.names: Sequence[str] = ()
        self._person = ""
        self._faces: Sequence[FaceId] = ()
        self._waiting: Sequence[FaceId] = ()
        self.photos_button = button(self.tr("Show Photos"), self._show_photos)
        back = icon_button("arrow-left", self.tr("Back to all people"), self.closed.emit)
        self.header = Header("", self.photos_button, back=back)
        self.grid = CardGrid(session, self.tr("Faces"), selecting=True)
        self.name_button = button("", self._ask_for_name)
        self.split_button = button(self.tr("Split Off"), lambda: edits.split(self._selected()))
        self.reject_button = button(self.tr("Not This Person"), self._reject)
        self.confirm_button = button("", self._confirm, primary=True)
        foot = row(
            self.name_button, self.split_button, self.reject_button, None, self.confirm_button
        )
        foot.setContentsMargins(MARGIN, 8, MARGIN, 12)
        lay_out_cards(self, self.header, self.grid).addLayout(foot)
        self.grid.opened.connect(lambda face: navigator.enlarge(face.photo))
        self.grid.selection_changed.connect(self._follow_selection)

    def show_faces(
        self, group: FaceGroup, faces: Sequence[FaceId], waiting: Sequence[FaceId]
    ) -> None:
        """If Tagloom has a guess about an unnamed group, all its faces wait for that name."""
        self._person = group.person or (group.suggested.person if group.suggested else "")
        if self._person and not group.person:
            faces, waiting = (), faces
        self.group, self._faces, self._waiting = group, faces, waiting
        name = leaf(self._person)
        self.header.title.setText(name if group.person else self.tr("Unnamed group"))
        advice = self.tr("Select the faces that do not belong. A double click opens a photo.")
        photos = self.tr("%Ln photo(s)", "", group.photos)
        self.header.note.setText(f"{photos} · {advice}")
        self.grid.show_sections(
            [
                Section(self.tr("Is this {}?").format(name), self._cards(waiting), _STYLE, _ROWS),
                Section(
                    self.tr("Confirmed") if waiting else "", self._cards(faces), _STYLE, _MOST_ROWS
                ),
            ]
        )
        self._follow_selection()

    def _cards(self, faces: Sequence[FaceId]) -> list[Card]:
        title = self.tr("Face {}")
        return [
            Card(face, title.format(n), picture=Picture(face)) for n, face in enumerate(faces, 1)
        ]

    def _selected(self) -> list[FaceId]:
        return [key for key in self.grid.selected() if isinstance(key, FaceId)]

    def _to_confirm(self) -> list[FaceId]:
        """The selected suggestions or, with none selected, those that the user can see."""
        wanted = set(self.grid.selected()) or {card.key for card in self.grid.cards}
        return [face for face in self._waiting if face in wanted]

    def _follow_selection(self) -> None:
        selected = len(self._selected())
        self.name_button.setText(self.tr("Name Selected…") if selected else self.tr("Name All…"))
        self.split_button.setEnabled(0 < selected < len(self._faces) + len(self._waiting))
        self.reject_button.setVisible(bool(self._person))
        self.reject_button.setEnabled(selected > 0)
        count = len(self._to_confirm())
        self.confirm_button.setText(self.tr("Confirm %Ln", "", count))
        self.confirm_button.setVisible(bool(self._waiting))
        self.confirm_button.setEnabled(count > 0)

    def _ask_for_name(self) -> None:
        group, faces = self.group, self._selected()

        def answered(name: str) -> None:
            if faces and name.strip():
                self._edits.name(faces, name)
            elif group and name.strip():
                self._edits.name_group(group, name)

        prompt(self, self.tr("Name"), self.tr("Who is this?"), answered, choices=self.names)

    def _confirm(self) -> None:
        self._edits.name(self._to_confirm(), self._person)

    def _reject(self) -> None:
        self._edits.reject(self._selected(), self._person)

    def _show_photos(self) -> None:
        photos = dict.fromkeys(face.photo for face in self._faces or self._waiting)
        self._navigator.show_photos(list(photos), self.header.title.text())
