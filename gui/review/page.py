"""Review one keyword's candidates a page at a time, learning from each page."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QWidget

from engine.records.events import Work
from engine.text.keywords import leaf
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.card import Card, Picture
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import lay_out_cards
from gui.cards.section import Section
from gui.look.controls import EmptyState, button, icon_button
from gui.look.layouts import MARGIN, row
from gui.look.text import percent
from gui.review.answers import Answers
from gui.review.candidates import Candidate, next_page
from gui.review.close_up import CloseUp
from gui.tagging.answered import Answered

_STYLE = Answered()
_FEWEST, _MOST = 6, 96  # candidates on a page


class ReviewPage(Page):
    """However it is left, the answers that the user has changed are saved."""

    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._library = session, session.library
        self.answers, self._is_loading = Answers(), False
        self._page: list[Candidate] = []
        self.done_button = button(self.tr("Done"), navigator.back)
        self.skip_button = button(self.tr("Skip This Page"), self._skip)
        self.confirm_button = button("", self.confirm, primary=True)
        self.go_on_button = button(self.tr("Look at Unlikely Ones"), self._go_on_anyway)
        self.header = Header("", back=icon_button("arrow-left", self.tr("Back"), navigator.back))
        self.grid, self.close_up = CardGrid(session, self.tr("Candidates")), CloseUp(session)
        self._finish = button(self.tr("Done"), navigator.back, primary=True)
        self.end, self._foot = EmptyState("check", self._finish, self.go_on_button), QWidget()
        row(
            button(self.tr("All Yes"), partial(self._answer_all, True)),
            button(self.tr("All No"), partial(self._answer_all, False)),
            *(None, self.done_button, self.skip_button, self.confirm_button),
            on=self._foot,
        ).setContentsMargins(MARGIN, 8, MARGIN, 12)
        lay_out_cards(self, self.header, self.grid, self.close_up, self.end).addWidget(self._foot)

        self.grid.opened.connect(self._toggle)
        self.grid.action_asked.connect(self._enlarge)
        self.close_up.toggled.connect(self._toggle_current)
        self.close_up.stepped.connect(self._step)
        self.close_up.closed.connect(self.step_back)
        for key, run in (
            (Qt.Key.Key_Space, self._toggle_current),
            (Qt.Key.Key_E, partial(self._step, 0)),
        ):
            QShortcut(key, self.grid, context=Qt.ShortcutContext.WidgetShortcut).activated.connect(
                run
            )
        session.undo_stack.indexChanged.connect(self._follow_edit)

    def start(self, keyword: str) -> None:
        self._save(self.answers.given)
        self.answers, self._page = Answers(keyword, self._session.settings.confidence), []
        self.header.title.setText(self.tr("Is this “{}”?").format(leaf(keyword)))
        self.grid.show_sections([])
        self._switch_to(self.grid)
        self._next_page()

    def confirm(self) -> None:
        if self.confirm_button.isEnabled():
            self._save(self.answers.page)

    def step_back(self) -> bool:
        was_enlarged = self.close_up.isVisible()
        if was_enlarged:
            self._switch_to(self.grid)
        return was_enlarged

    def _save(self, photos: Iterable[int]) -> None:
        changes = [change for change in self.answers.take(list(photos)) if change[-1]]
        if changes:
            self._session.edit(self.tr("Review"), partial(self._library.tile_tags.set, changes))

    def _skip(self) -> None:
        self.answers.skipped += [one for one in self.answers.page if one not in self.answers.given]
        self._save(self.answers.given)
        self._next_page()

    def _go_on_anyway(self) -> None:
        self.answers.goes_on_anyway = True
        self._show(self.answers, self._page)

    def _follow_edit(self) -> None:
        """After a page is confirmed, or that is undone."""
        if self.isVisible():
            self._next_page()

    def _next_page(self) -> None:
        self._is_loading = True
        self._describe()
        # Behind the edit that it should learn from, and once the page has its size.
        self._session.submit(Work.EDIT, tuple, self._load)

    def _load(self, _: object) -> None:
        answers, skipped = self.answers, list(self.answers.skipped)
        room = self.size() - QSize(0, self.header.height() + self._foot.sizeHint().height())
        size = min(max(self.grid.room_for(_STYLE, room), _FEWEST), _MOST)
        self._session.submit(
            Work.SEARCH,
            partial(next_page, self._library, answers.keyword, skipped, size, answers.needed),
            partial(self._show, answers),
            self._fail,
            key="review",
        )

    def _fail(self, message: str) -> None:
        self._show(self.answers, [])
        self.end.say(self.tr("No candidates"), message)

    def _show(self, answers: Answers, page: list[Candidate]) -> None:
        if answers is not self.answers:
            return
        answers.page = {one.photo: one.confidence for one in page}
        self._page, self._is_loading = page, False
        self._describe()
        self.grid.go_to(next(iter(answers.page), None))
        best = percent(max(answers.page.values(), default=0))
        if page:
            advice = self.tr("The best of the other photos has a chance of {}.").format(best)
            self.end.say(self.tr("No likely photo is left"), advice)
        else:
            self.end.say(self.tr("No more candidates"))
        self.go_on_button.setVisible(bool(page))
        self._switch_to(self.end if answers.has_ended else self.grid)

    def _switch_to(self, shown: QWidget) -> None:
        for body in (self.grid, self.close_up, self.end):
            body.setVisible(body is shown)
        self._foot.setVisible(shown is not self.end)
        advice = self.tr("Click or Space changes an answer, E enlarges, and Ctrl+Enter goes on.")
        self.header.note.setText("" if shown is self.end else advice)
        if self.isVisible():
            (self._finish if shown is self.end else shown).setFocus()

    def _describe(self) -> None:
        answers = self.answers
        cards = [self._card(one.photo, one.note) for one in self._page]
        self.grid.show_sections([Section("", cards, _STYLE)])
        yes = sum(map(answers.is_yes, answers.page))
        self.confirm_button.setText(self.tr("Accept {}, Reject {}").format(yes, len(cards) - yes))
        for control in (self.confirm_button, self.skip_button):
            control.setEnabled(not (self._is_loading or answers.has_ended))
        if isinstance(photo := self.grid.current, int):
            self.close_up.answer.setChecked(answers.is_yes(photo))

    def _card(self, photo: int, note: str) -> Card:
        is_yes = self.answers.is_yes(photo)
        said = self.tr("Yes") if is_yes else self.tr("No")
        return Card(photo, said, note, Picture(photo), self.tr("Enlarge"), ticked=is_yes)

    def _toggle(self, photo: object) -> None:
        if isinstance(photo, int) and not self._is_loading:
            self.answers.toggle(photo)
            self._describe()

    def _toggle_current(self) -> None:
        self._toggle(self.grid.current)

    def _answer_all(self, is_yes: bool) -> None:
        if not self._is_loading:
            self.answers.given |= dict.fromkeys(self.answers.page, is_yes)
            self._describe()

    def _step(self, steps: int) -> None:
        photos, current = list(self.answers.page), self.grid.current
        if isinstance(current, int):
            self._enlarge(photos[min(max(photos.index(current) + steps, 0), len(photos) - 1)])

    def _enlarge(self, photo: int) -> None:
        self.grid.go_to(photo)
        self._switch_to(self.close_up)
        self.close_up.show_photo(photo, self.answers.keyword)
        self._describe()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and (count := len(self.answers.given)):
            self._save(self.answers.given)
            self._session.told.emit(self.tr("Saved %Ln changed answer(s).", "", count))
