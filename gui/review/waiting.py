"""The To review page: the keywords with the most confident suggestions waiting."""

from engine.records.events import Work
from engine.records.library import Kind
from engine.records.results import Order
from engine.records.suggestions import Waiting
from engine.text.keywords import leaf
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.card import Card, Covers
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import Ended, lay_out_cards
from gui.cards.section import Section
from gui.cards.styles import Cover
from gui.look.controls import EmptyState, button
from gui.tagging.bulk import BulkDialog

_COVER = Cover()
_ROWS_OF_THINGS = 2


class ToReviewPage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session = session
        self.bulk = button(self.tr("Accept in Bulk…"), self._accept_in_bulk)
        self.header, self.empty = Header(self.tr("To review"), self.bulk), EmptyState("list-checks")
        self.header.note.setText(
            self.tr("Choose a keyword, and decide on a page of photos at a time.")
        )
        self.grid = CardGrid(session, self.tr("Keywords with suggestions"), empty=self.empty)
        self.empty.say("", self.tr("Loading suggestions…"))
        lay_out_cards(self, self.header, self.grid)
        self.grid.opened.connect(navigator.review)
        self.refresh_on(session.learned, Ended(session, Work.ANALYSIS).ended)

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
        covers, yours, new = Covers(), self.tr("Your keywords"), self.tr("New words")
        titles = {
            Kind.PERSON: self.tr("People"),
            Kind.EVENT: self.tr("Events"),
            Kind.PLACE: self.tr("Places"),
        }
        shelves: dict[str, list[Card]] = {title: [] for title in (*titles.values(), yours, new)}
        for one in waiting:
            shelves[titles.get(one.kind, yours if one.own else new)].append(self._card(one, covers))
        sections = [
            Section(title, cards, _COVER, _ROWS_OF_THINGS if title in (yours, new) else 1)
            for title, cards in shelves.items()
        ]
        if self._session.has_learned and not self._session.scheduler.is_busy(Work.ANALYSIS):
            self.empty.say(
                self.tr("Nothing to review"), self.tr("No confident suggestion is waiting.")
            )
        else:
            self.empty.say("", self.tr("Loading suggestions…"))
        self.bulk.setEnabled(bool(waiting))
        self.grid.show_sections(sections, steady=True)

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
