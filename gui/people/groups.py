"""Everyone at a glance: a face for each person and each unnamed group, the largest first."""

from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QToolButton, QWidget

from engine.records.people import FaceGroup
from engine.text.keywords import leaf
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.header import Header
from gui.cards.page import lay_out_cards
from gui.cards.section import Section
from gui.inputs.face_edits import PeopleEdits
from gui.look.controls import EmptyState, button, icon_button
from gui.people.group_grid import STYLE, GroupGrid

_ROWS = 6


def key_of(group: FaceGroup) -> Hashable:
    return group.person or group.number


class GroupsView(QWidget):
    opened = Signal(object)  # a FaceGroup

    def __init__(self, session: Session, edits: PeopleEdits) -> None:
        super().__init__()
        self._edits = edits
        self._groups: dict[Hashable, FaceGroup] = {}
        self.empty = EmptyState("scan-face")
        self.empty.say("", self.tr("Loading…"))
        self.grid = GroupGrid(session, self.empty)
        self.name_button = button(self.tr("Name"), self._start_naming)
        self.merge_button = button(self.tr("Merge"), self._merge_selected)
        self.hide_button = button("", self._hide_selected)
        more, menu = icon_button("ellipsis", self.tr("More"), lambda: None), QMenu(self)
        self.forget = menu.addAction(self.tr("Forget All Faces…"), edits.forget)
        more.setMenu(menu)
        more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.header = Header(
            self.tr("People"), self.name_button, self.merge_button, self.hide_button, more
        )
        lay_out_cards(self, self.header, self.grid)

        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self._open = self._add_action(self.tr("Show All Faces"), self._open_selected, "")
        self._name = self._add_action(self.tr("Name"), self._start_naming, "F2")
        self._merge = self._add_action(self.tr("Merge"), self._merge_selected, "")
        self._hide = self._add_action("", self._hide_selected, "Del", "Backspace")
        self.grid.opened.connect(lambda key: self.opened.emit(self._groups[key]))
        self.grid.action_asked.connect(self._follow_guess)
        self.grid.named.connect(self._give_name)
        self.grid.dropped.connect(self._merge_into)
        self.grid.selection_changed.connect(self._follow_selection)
        self._follow_selection()

    def _add_action(self, text: str, run: Callable[[], object], *keys: str) -> QAction:
        action = self.grid.addAction(text)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: run())
        return action

    def show_groups(self, groups: Sequence[FaceGroup]) -> None:
        self._groups = {key_of(group): group for group in groups}
        named, unnamed, lone, hidden = (list[Card]() for _ in range(4))
        for group in groups:
            shelf = named if group.person else unnamed if group.photos > 1 else lone
            (hidden if group.hidden else shelf).append(self._card(group))
        sections = [
            Section(self.tr("Named"), named, STYLE),
            Section(self.tr("Not named yet"), unnamed, STYLE, _ROWS),
            Section(self.tr("Seen once"), lone, STYLE, 1 if named or unnamed else _ROWS),
            Section(self.tr("Hidden"), hidden, STYLE, 0),
        ]
        self.grid.show_sections(sections, steady=True)
        self._follow_selection()

    def set_looking(self, is_looking: bool) -> None:
        advice = self.tr("Type a name under a face. Drag to merge, and double-click to correct.")
        meanwhile = self.tr("Still looking for faces. You can type names meanwhile.")
        self.header.note.setText(meanwhile if is_looking else advice)
        self.empty.say(self.tr("Looking for faces…") if is_looking else self.tr("No faces found"))

    def _card(self, group: FaceGroup) -> Card:
        guess = self.tr("{}?").format(leaf(group.suggested.person)) if group.suggested else ""
        return Card(
            key_of(group),
            leaf(group.person) if group.person else self.tr("Add a name"),
            self.tr("%Ln photo(s)", "", group.photos),
            Picture(group.cover),
            self.tr("Review %Ln", "", group.waiting) if group.waiting else guess,
            inviting=not group.person,
        )

    def _selected(self) -> list[FaceGroup]:
        return [self._groups[key] for key in self.grid.selected() if key in self._groups]

    def _follow_selection(self) -> None:
        selected = self._selected()
        are_hidden = bool(selected) and all(group.hidden for group in selected)
        for control in (self.hide_button, self._hide):
            control.setText(self.tr("Show Again") if are_hidden else self.tr("Hide"))
            control.setEnabled(bool(selected) and not any(group.person for group in selected))
        for control in (self.name_button, self._name, self._open):
            control.setEnabled(len(selected) == 1)
        for control in (self.merge_button, self._merge):
            control.setEnabled(len(selected) > 1)

    def _open_selected(self) -> None:
        self.opened.emit(self._selected()[0])

    def _start_naming(self) -> None:
        group = self._selected()[0]
        self.grid.start_naming(key_of(group), leaf(group.person or ""))

    def _give_name(self, key: Hashable, name: str) -> None:
        """The next unnamed group is then ready for its name."""
        if group := self._groups.get(key):
            self._edits.name_group(group, name)
            keys = [card.key for card in self.grid.cards if card.inviting]
            if key in keys[:-1]:
                self.grid.go_to(keys[keys.index(key) + 1])

    def _follow_guess(self, key: Hashable) -> None:
        group = self._groups[key]
        if group.suggested and not group.person:
            self._edits.name_group(group, group.suggested.person)
        else:
            self.opened.emit(group)

    def _merge_into(self, key: Hashable) -> None:
        self._edits.merge([self._groups[key], *self._selected()])

    def _merge_selected(self) -> None:
        self._edits.merge(self._selected())

    def _hide_selected(self) -> None:
        selected = self._selected()
        self._edits.set_hidden(selected, not all(group.hidden for group in selected))
