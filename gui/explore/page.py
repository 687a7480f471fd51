"""The Explore page: what the library has photos of, before anything is tagged or typed."""

from collections.abc import Hashable

from PySide6.QtCore import Qt

from engine.common.progress import Task
from engine.records import searching
from engine.records.events import Work
from engine.records.people import FaceId
from engine.text.keywords import leaf
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.cards.card import Card, Covers, Picture
from gui.cards.grid import CardGrid
from gui.cards.header import Header
from gui.cards.page import Ended, lay_out_cards
from gui.cards.section import Section
from gui.cards.styles import Cover, Portrait
from gui.explore.shelves import Shelver, photos_of
from gui.look.controls import EmptyState

Found = tuple[list[searching.Card], dict[str, FaceId]]  # and a face for each named person

_COVER, _PORTRAIT = Cover(), Portrait(116, always=False)
_SLOW_FROM = 10_000  # photos, from which gathering the cards is a wait that the user notices


class ExplorePage(Page):
    def __init__(self, session: Session, navigator: Navigator) -> None:
        super().__init__()
        self._session, self._navigator = session, navigator
        self._found: dict[Hashable, searching.Card] = {}
        self.header, self.empty = Header(self.tr("Explore")), EmptyState("compass")
        self.grid = CardGrid(session, self.tr("What the photos show"), empty=self.empty)
        self.empty.say("", self.tr("Loading…"))
        lay_out_cards(self, self.header, self.grid)
        self.grid.opened.connect(lambda key: navigator.search(self._found[key].query))
        self.grid.action_asked.connect(lambda key: navigator.review(self._found[key].keyword or ""))
        over = Ended(session, Work.SCAN, Work.ANALYSIS).ended
        self.refresh_on(session.learned, session.photos_changed, over)
        session.learned.connect(self._prepare, Qt.ConnectionType.SingleShotConnection)

    def refresh(self) -> None:
        self._session.submit(Work.COUNT, self._load, self._show, key="explore", interrupt=False)

    def _prepare(self) -> None:
        """In a large library, the page then opens with these cards while it gets fresh ones."""

        def load_if_large() -> Task[Found | None]:
            is_large = self._session.library.photos.state_counts()["all"] >= _SLOW_FROM
            return (yield from self._load()) if is_large else None

        def take(found: Found | None) -> None:
            if found and not self._found:
                self._show(found)

        self._session.submit(Work.CHORE, load_if_large, take)

    def _load(self) -> Task[Found]:
        library = self._session.library
        cards = yield from library.search.explore()
        groups = library.people.groups() if library.settings().faces else []
        return cards, {group.person: group.cover for group in groups if group.person}

    def _show(self, found: Found) -> None:
        cards, faces = found
        self._found = {(card.section, card.query): card for card in cards}
        outlook = self._outlook()
        self.header.note.setText(outlook or self.tr("What Tagloom has found in your photos"))
        advice = self.tr("Add a folder, and its people, places and subjects appear here.")
        self.empty.say(self.tr("Nothing found yet"), outlook or advice)
        covers, sections = Covers(), []
        for title, some, rows in Shelver().shelve(cards):
            is_people = some[0].section is searching.Section.PEOPLE
            made = [self._card(card, faces.get(card.keyword or card.name), covers) for card in some]
            sections.append(Section(title, made, _PORTRAIT if is_people else _COVER, rows))
        self.grid.show_sections(sections, steady=True)

    def _outlook(self) -> str:
        scheduler = self._session.scheduler
        if scheduler.is_busy(Work.SCAN, Work.ANALYSIS):
            return self.tr("More appears here as the photos are analysed.")
        if scheduler.analysis_state.suggestions_wait:
            return self.tr(
                "To see what is in the pictures, download the model from the Model menu."
            )
        return ""

    def _card(self, card: searching.Card, face: FaceId | None, covers: Covers) -> Card:
        can_review = card.keyword and card.suggested
        return Card(
            (card.section, card.query),
            leaf(card.name),
            self.tr("%Ln photo(s)", "", photos_of(card)),
            Picture(face) if face else covers.choose(card.covers),
            self.tr("Review %Ln", "", card.suggested) if can_review else "",
        )
