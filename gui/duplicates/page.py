"""The Duplicates page: each set with the file to keep, which a click changes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QHideEvent

from engine.records.culling import REJECTED, Conflict, DuplicateSet
from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.library import Photo
from gui.base.dialog import Dialog
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import Ended, lay_out_cards
from gui.cards.section import Section
from gui.duplicates.style import FileStyle
from gui.duplicates.wording import Wording
from gui.look.controls import EmptyState, Table, button, icon_button, label
from gui.look.layouts import MARGIN, column
from gui.look.menus import add_to_view
from gui.look.messages import ask

_STYLE = FileStyle()
_SETS_A_PAGE = 100
_MOST_CARDS = 24  # of one set


class _File(NamedTuple):
    photo: Photo
    size: int  # in bytes


class DuplicatesPage(Page):
    """A set that is resolved stays in its place until the page is left."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._library, self._wording = session, session.library, Wording(self)
        self._navigator = navigator
        self._waiting: list[DuplicateSet] = []
        self._shown: list[DuplicateSet] = []
        self._files: dict[int, _File] = {}
        self._chosen: set[int] = set()  # to be kept in place of the best
        self._spared: set[int] = set()  # to be kept besides it
        self._first = 0
        self.resolve_all = button(self.tr("Resolve All…"), self._confirm_all, primary=True)
        self.earlier = icon_button("chevron-left", self.tr("Earlier sets"), partial(self._turn, -1))
        self.later = icon_button("chevron-right", self.tr("More sets"), partial(self._turn, 1))
        self.header = Header(self.tr("Duplicates"), self.earlier, self.later, self.resolve_all)
        self.empty = EmptyState("copy")
        self.empty.say("", self.tr("Looking for copies…"))
        self.grid = CardGrid(session, self.tr("Sets of duplicates"), empty=self.empty)
        lay_out_cards(self, self.header, self.grid)
        self.grid.opened.connect(self._choose)
        self.grid.action_asked.connect(self._act)
        add_to_view(self.grid, self.tr("Enlarge"), self._enlarge, "E", "Space")
        ended = Ended(session, Work.ANALYSIS, Work.SCAN).ended
        self.refresh_on(session.photos_changed, session.tags_changed, ended)

    def refresh(self) -> None:
        door, submit = self._library.duplicates, self._session.submit
        submit(Work.SEARCH, door.sets, self._take_sets, key="duplicates", interrupt=False)
        submit(Work.CHORE, door.look_again, self._take_compared, key="duplicates", interrupt=False)

    def hideEvent(self, event: QHideEvent) -> None:
        self._shown = [one for one in self._shown if not self._is_resolved(one)]

    def _take_compared(self, photos: int) -> None:
        if photos:
            self._session.submit(Work.SEARCH, self._library.duplicates.sets, self._take_sets)

    def _take_sets(self, sets: list[DuplicateSet]) -> None:
        self._waiting = sets
        set_of = {photo: one for one in sets for photo in one.photos}
        # Those on the screen keep their places, and new ones come after them.
        known = (set_of.get(one.keep, one) for one in self._shown)
        shown = [
            new if set(new.photos) >= set(old.photos) else old
            for old, new in zip(self._shown, known, strict=True)
        ]
        listed = {photo for one in shown for photo in one.photos}
        self._first = min(self._first, max(0, len(sets) - 1) // _SETS_A_PAGE * _SETS_A_PAGE)
        more = [one for one in sets[self._first :][:_SETS_A_PAGE] if listed.isdisjoint(one.photos)]
        self._load(list(dict.fromkeys(shown + more))[:_SETS_A_PAGE])

    def _turn(self, by: int) -> None:
        """Resolved sets have left the list, and so have moved the later ones up."""
        left = sum(not self._is_resolved(one) for one in self._shown)
        self._first = max(0, self._first + (left if by > 0 else -_SETS_A_PAGE))
        self._load(self._waiting[self._first :][:_SETS_A_PAGE])
        self.grid.scrollToTop()

    def _load(self, sets: list[DuplicateSet]) -> None:
        def read() -> dict[int, _File]:
            photos = self._library.photos.get([p for one in sets for p in one.photos[:_MOST_CARDS]])
            sizes = self._library.duplicates.sizes([photo.id for photo in photos])
            return {photo.id: _File(photo, sizes[photo.id]) for photo in photos}

        def take(files: dict[int, _File]) -> None:
            self._shown, self._files = sets, files
            self._show()

        self._session.submit(Work.READ, read, take, key="duplicates")

    def _show(self) -> None:
        sets, is_looking = self._waiting, self._session.scheduler.is_busy(Work.ANALYSIS)
        notes = (
            sets and self.tr("%Ln set(s)", "", len(sets)),
            is_looking and self.tr("More may be found while the photos are analysed."),
            sets and self.tr("Click a file to keep it. The others are rejected, and not deleted."),
        )
        self.header.note.setText(" · ".join(note for note in notes if note))
        if is_looking:
            self.empty.say("", self.tr("Looking for copies…"))
        else:
            self.empty.say(self.tr("No duplicates"), self.tr("No photo is here more than once."))
        self.resolve_all.setEnabled(bool(sets))
        self.earlier.setEnabled(self._first > 0)
        self.later.setEnabled(bool(sets and self._shown) and sets[-1] not in self._shown)
        for arrow in (self.earlier, self.later):
            arrow.setVisible(self.earlier.isEnabled() or self.later.isEnabled())
        self.grid.show_sections(list(map(self._section, self._shown)))

    def _section(self, found: DuplicateSet) -> Section:
        one, is_resolved = self._as_chosen(found), self._is_resolved(found)
        cards = []
        for photo, size in (self._files[photo] for photo in found.photos if photo in self._files):
            if is_resolved:
                is_kept, action = photo.facts.rating != REJECTED, ""
                fate = self.tr("Kept") if is_kept else self.tr("Rejected")
            else:
                is_kept = photo.id not in one.others
                fate = self.tr("Keep") if is_kept else self.tr("Reject")
                spare = self.tr("Reject") if is_kept else self.tr("Keep Too")
                action = self.tr("Resolve") if photo.id == one.keep else spare
            note = "\n".join((fate, self._wording.measures(photo, size), str(photo.path.parent)))
            card = Card(photo.id, photo.path.name, note, Picture(photo.id), action, is_kept)
            cards.append(replace(card, inviting=photo.id == one.keep))
        return Section(
            self.tr("Resolved") if is_resolved else self._wording.heading(one), cards, _STYLE
        )

    def _is_resolved(self, one: DuplicateSet) -> bool:
        files = (self._files[photo].photo for photo in one.photos if photo in self._files)
        return any(photo.facts.rating == REJECTED or photo.offline for photo in files)

    def _as_chosen(self, one: DuplicateSet) -> DuplicateSet:
        one = one.keeping(min(self._chosen.intersection(one.photos), default=one.keep))
        return one._replace(others=tuple(p for p in one.others if p not in self._spared))

    def _set_of(self, photo: int) -> DuplicateSet:
        return next(one for one in self._shown if photo in one.photos)

    def _choose(self, photo: int) -> None:
        self._chosen = self._chosen.difference(self._set_of(photo).photos) | {photo}
        self._spared.discard(photo)
        self._show()

    def _act(self, photo: int) -> None:
        if photo == (one := self._as_chosen(self._set_of(photo))).keep:
            self._resolve([one])
        else:
            self._spared ^= {photo}
            self._show()

    def _enlarge(self) -> None:
        if isinstance(photo := self.grid.current, int):
            self._navigator.enlarge(photo)

    def _confirm_all(self) -> None:
        sets = list(map(self._as_chosen, self._waiting))
        count = sum(len(one.others) for one in sets)
        text = self.tr(
            "Reject %Ln file(s)? The files that are kept get their keywords, ratings and facts. "
            "No file is deleted, and this can be undone.",
            "",
            count,
        )
        title = self.tr("Resolve Duplicates")
        ask(self.window(), title, text, self.tr("Resolve"), partial(self._resolve, sets))

    def _resolve(self, sets: Sequence[DuplicateSet]) -> None:
        conflicts: list[tuple[Path, Conflict]] = []

        def work() -> Edit:
            edit, found = self._library.duplicates.resolve([one for one in sets if one.others])
            paths = self._library.photos.paths([conflict.other for conflict in found])
            conflicts[:] = [(paths[conflict.other], conflict) for conflict in found]
            return edit

        self._session.edit(self.tr("Resolve Duplicates"), work, lambda _: self._report(conflicts))

    def _report(self, conflicts: list[tuple[Path, Conflict]]) -> None:
        if conflicts:
            dialog = Dialog(self.window(), self._session, self.tr("Resolve Duplicates"))
            headers = [
                self.tr("Rejected file"),
                self.tr("The keeper has"),
                self.tr("It did not get"),
            ]
            table = Table(self.tr("Conflicts"), headers, 300)
            table.setColumnWidth(1, 200)
            table.fill([str(path), *self._wording.conflict(one)] for path, one in conflicts)
            text = self.tr("Where the files disagree, the keeper's own value stands.")
            column(label(text), table, dialog.buttons, on=dialog, margin=MARGIN)
            dialog.resize(760, 360)
            dialog.open()
