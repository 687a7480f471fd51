"""The Photos page: the timeline for the present question, or why it is empty."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

from engine.records.events import Work
from engine.records.results import Order, Results
from engine.records.timeline import Timeline
from gui.base.page import Page
from gui.base.session import Session
from gui.base.state import State
from gui.folders.cloud import CloudBanner
from gui.folders.lost import LostBanner
from gui.look.causes import translated
from gui.look.controls import EmptyState, button
from gui.look.layouts import column, row
from gui.search.filter_bar import FilterBar
from gui.search.finder import Answer, Finder, Question
from gui.search.no_matches import NoMatches
from gui.search.summary import QuerySummary
from gui.search.text_offer import TextOffer
from gui.tiles.grid import Grid
from gui.tiles.model import Tiles
from gui.tiles.pointer import Pointer
from gui.timeline.header import Header
from gui.timeline.scrubber import Scrubber
from gui.timeline.stillness import Stillness
from gui.timeline.welcome import ExploreHint, Welcome


@dataclass(frozen=True)
class Spot:
    """Where the user was in a timeline."""

    selected: Sequence[int]
    current: int | None
    top: int | None  # the first photo on the screen


class PhotosPage(Page):
    shown = Signal()  # another answer
    widening_asked = Signal()  # to search the whole library

    def __init__(self, session: Session, tiles: Tiles, state: State) -> None:
        super().__init__()
        self._session = session
        self.finder = Finder(session)
        self.answer = Answer(Question(), Order.RELEVANCE, Results([], set()), Timeline.empty())
        self.header, self.summary, self.hint = Header(), QuerySummary(), ExploreHint()
        self.filters, self.text_offer = FilterBar(session), TextOffer(session, state)
        self.filters.hide()
        self.header.filter.toggled.connect(self.filters.setVisible)
        self.grid = Grid(tiles)
        self._pointer = Pointer(self.grid)
        self.scrubber, self.stillness = Scrubber(self.grid), Stillness(self.grid)
        self.lost, self.cloud = LostBanner(session, self.grid), CloudBanner(session)
        self.welcome, self.no_matches = Welcome(), NoMatches()
        self.widen = button(self.tr("Search All Photos"), self.widening_asked.emit)
        self.nothing = EmptyState("images", self.widen)
        self._spot: Spot | None = None
        self._chosen_for_user: list[int] = []
        self._lay_out()
        self.finder.answered.connect(self._show)
        self.finder.updated.connect(self._show_when_still)
        self.finder.slow.connect(lambda: self.header.count.setText(self.tr("Searching…")))
        self.no_matches.closest_asked.connect(self._ask_for_closest)
        for signal in (self.grid.laid_out, self.grid.verticalScrollBar().valueChanged):
            signal.connect(self._name_top_section)
        session.counted.connect(self._describe)
        session.undo_stack.indexChanged.connect(self.stillness.note_use)  # but not a scan's tags
        session.progressed.connect(self._note_scan)

    @property
    def is_inviting(self) -> bool:
        """The library has no photo."""
        return self._views.currentWidget() is self.welcome

    def spot(self) -> Spot:
        top = self.grid.tile_near(self.grid.scrolled)
        first = None if top is None else self.grid.photos[top]
        return self._spot or Spot(self.grid.selected(), self.grid.current, first)

    def ask(self, question: Question, spot: Spot | None = None, *, typing: bool = False) -> None:
        self._spot = spot
        self.filters.show_query(question.text)
        self.finder.ask(question, typing=typing)

    def _lay_out(self) -> None:
        self._timeline, self._views = QWidget(), QStackedWidget()
        row(self.grid, self.scrubber, on=self._timeline, gap=0)
        for view in (self._timeline, self.welcome, self.no_matches, self.nothing):
            self._views.addWidget(view)
        above, below = (self.header, self.filters, self.summary), (self.lost, self.cloud, self.hint)
        parts = (*above, self._views, *below, self.text_offer)
        column(*parts, on=self, gap=0).setStretchFactor(self._views, 1)
        self.setFocusProxy(self.grid)

    def _ask_for_closest(self) -> None:
        self.ask(replace(self.finder.question, closest=True))

    def _note_scan(self, work: Work) -> None:
        if work is Work.SCAN and self.is_inviting:
            self.welcome.set_scanning(True)

    def _show_when_still(self, answer: Answer) -> None:
        shown = self.grid.photos
        if not shown or answer.timeline.photos == shown or not self.grid.isVisible():
            self._show(answer)
        else:
            show, grows = partial(self._show, answer), answer.question.depends_on_tags
            self.stillness.hold(show, until_pointer_leaves=grows)

    def _show(self, answer: Answer) -> None:
        before, self.answer, grid = self.answer, answer, self.grid
        is_new = (before.question, before.order) != (answer.question, answer.order)
        is_untouched = grid.selected() == self._chosen_for_user and not grid.scrolled
        self.stillness.drop()
        self._choose_view(answer)
        grid.painter.uncertain = answer.results.suggested
        grid.show_timeline(answer.timeline)
        if self._spot and grid.photos:
            self._return_to(self._spot)
        elif is_new and grid.selected() and not is_untouched:
            grid.bring_selection_into_view()
        elif grid.photos and (is_new or is_untouched):
            grid.go_to(grid.photos[0])  # so that the keys have something to act on
            self._chosen_for_user = grid.selected()
        self._spot = None
        self._describe()
        self.summary.show_results(answer.question.text, answer.results)
        self.text_offer.follow(answer.results)
        if not grid.photos:
            self._session.start()
        self.shown.emit()

    def _return_to(self, spot: Spot) -> None:
        grid = self.grid
        grid.select(spot.selected, spot.current)
        if (top := grid.timeline.tile_of.get(spot.top or 0)) is not None:
            grid.verticalScrollBar().setValue(grid.rows.span(grid.rows.row_of(top))[0])
        else:
            grid.scroll_to_current()

    def _name_top_section(self) -> None:
        grid = self.grid
        top = grid.tile_near(grid.scrolled) if grid.scrolled and grid.timeline.has_days else None
        self.header.show_section(None if top is None else grid.timeline.section(top))

    def _describe(self) -> None:
        self.header.show_answer(self.answer, self._session.suggested_counts)

    def _choose_view(self, answer: Answer) -> None:
        question, scanning = answer.question, self._session.scheduler.is_busy(Work.SCAN)
        is_narrowed, has_text = question.scope or question.only is not None, question.text.strip()
        view: QWidget = self.nothing
        self.widen.setVisible(bool(is_narrowed and has_text))
        if answer.timeline.photos:
            view = self._timeline
        elif question.is_everything:
            view = self.welcome
            self.welcome.set_scanning(False)
        elif has_text and not (is_narrowed or answer.error):
            view = self.no_matches
            self.no_matches.show_results(question.text, answer.results)
        elif has_text:
            self.nothing.say(self.tr("No matches here"), translated(answer.error))
        else:
            looking = self.tr("Looking for photos…")
            self.nothing.say(
                looking if scanning else self.tr("No photos here"), translated(answer.error)
            )
        self._views.setCurrentWidget(view)
        self.header.setVisible(view is not self.welcome)
