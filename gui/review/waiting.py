"""The To review page: the keywords with the most confident suggestions waiting."""

from engine.common.events import Work
from engine.common.keywords import leaf
from engine.common.results import Order
from engine.common.suggestions import Waiting
from gui.cards.card import Card, Covers, Section
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import lay_out_cards, show_cards
from gui.cards.styles import Cover
from gui.look.controls import EmptyState, button
from gui.session import Session
from gui.shell.page import Navigator, Page
from gui.tagging.bulk import BulkDialog

_COVER = Cover()
_ROWS = 4


class ToReviewPage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session = session
        self.bulk = button(self.tr("Accept in Bulk…"), self._accept_in_bulk)
        self.header, self.empty = Header(self.tr("To review"), self.bulk), EmptyState("list-checks")
        self.header.note.setText(
            self.tr("Choose a keyword, and decide on a page of photos at a time.")
        )
        self.grid = CardGrid(session, self.tr("Keywords with suggestions"))
        lay_out_cards(self, self.header, self.grid, self.empty)
        self.grid.opened.connect(navigator.review)
        self.refresh_on(session.learned)

    def refresh(self) -> None:
        library = self._session.library
        self._session.submit(
            Work.COUNT,
            lambda: library.suggestions.waiting(),
            self._show,
            key="waiting",
            interrupt=False,
        )

    def _show(self, waiting: list[Waiting]) -> None:
        covers, sections = Covers(), []
        for title, own in ((self.tr("Your keywords"), True), (self.tr("New words"), False)):
            cards = [self._card(one, covers) for one in waiting if one.own == own]
            sections.append(Section(title, cards, _COVER, _ROWS))
        if self._session.has_learned and not self._session.scheduler.is_busy(Work.ANALYSIS):
            self.empty.say(
                self.tr("Nothing to review"), self.tr("No confident suggestion is waiting.")
            )
        else:
            self.empty.say(self.tr("Loading suggestions…"))
        self.bulk.setEnabled(bool(waiting))
        show_cards(self.grid, self.empty, sections)

    def _card(self, one: Waiting, covers: Covers) -> Card:
        note = self.tr("%Ln to review", "", one.photos)
        return Card(one.keyword, leaf(one.keyword), note, covers.choose(one.covers))

    def _accept_in_bulk(self) -> None:
        photos = self._session.library.photos
        self._session.submit(
            Work.READ,
            lambda: photos.as_tiles(photos.everything(Order.NAME)).photos,
            lambda tiles: BulkDialog(self.window(), self._session, tiles).open(),
        )
