"""Where the user is: which page, which photos, and where Back leads."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Qt

from engine.records.library import Photo
from engine.text.keywords import quoted
from gui.base.entries import PHOTOS, Entry, Role
from gui.base.page import Navigator, Page
from gui.base.session import Session
from gui.loupe.compare import MOST_COMPARED
from gui.search.box import SearchBox
from gui.search.finder import Question
from gui.shell.pages import Pages
from gui.sidebar.sidebar import Sidebar
from gui.timeline.page import Spot

_STEPS_REMEMBERED = 20


@dataclass(frozen=True)
class _Stop:
    page: Page
    question: Question
    spot: Spot


class Navigation(QObject):
    """A choice in the sidebar starts afresh. Any other step can be gone back from."""

    def __init__(
        self, session: Session, navigator: Navigator, pages: Pages, sidebar: Sidebar, box: SearchBox
    ) -> None:
        super().__init__(pages)
        self._session, self._pages, self._sidebar, self._box = session, pages, sidebar, box
        self._photos, self._grid = pages.photos, pages.photos.grid
        self._trail: list[_Stop] = []
        self._is_lone = False  # the loupe shows a photo of another page
        navigator.search_asked.connect(self.search)
        navigator.photos_asked.connect(self.show_photos)
        navigator.loupe_asked.connect(self.enlarge)
        navigator.review_asked.connect(self.review)
        navigator.back_asked.connect(self.back)
        sidebar.chosen.connect(self.choose)
        sidebar.settled.connect(lambda: pages.current.setFocus())
        sidebar.tree.review_asked.connect(self.review)
        box.textChanged.connect(self._type)
        box.returnPressed.connect(self._enter_results, Qt.ConnectionType.QueuedConnection)
        self._photos.header.review_asked.connect(self.review)
        self._photos.widening_asked.connect(lambda: self._ask(Question(text=box.text())))
        self._photos.shown.connect(self._describe)
        self._grid.opened.connect(self._open_current)
        for source in (self._photos.summary, self._photos.no_matches, self._photos.filters):
            source.query_changed.connect(lambda text: self._ask(replace(self.question, text=text)))
        for bar in (self._photos.header, pages.loupe.bar, pages.compare):
            bar.back_asked.connect(self.back)

    @property
    def question(self) -> Question:
        return self._photos.finder.question

    def choose(self, chosen: Sequence[Entry] = (PHOTOS,)) -> None:
        """What the user picked in the sidebar. The focus stays there."""
        first, before = next(iter(chosen), PHOTOS), self.question
        scope = tuple(entry for entry in chosen if entry.narrows)
        self._trail, self._is_lone = [], False
        if first.role is Role.WITHIN:
            self._ask(replace(before, text=f"{before.text} {first.query}".strip()))
        elif first.role is Role.SEARCH:
            self._ask(Question(text=self._session.settings.searches.get(first.value, "")))
        elif scope:
            self._ask(Question(scope, before.text if self._pages.shows_selection else ""))
        elif not before.is_everything:
            self._ask(Question())
        self._turn_to(self._pages.listed.get(first, self._photos), focus=False)

    def resume(self, page: Entry, question: Question, spot: Spot | None) -> None:
        """Where the user left off."""
        self._ask(question, spot)
        self._turn_to(self._pages.listed.get(page, self._photos))

    def search(self, query: str) -> None:
        self._step(self._photos, Question(text=query))

    def show_photos(self, photos: Sequence[int], title: str) -> None:
        self._step(self._photos, Question(only=tuple(photos), title=title))

    def more_like(self, photo: Photo | None) -> None:
        if photo:
            self.search(f"like:{quoted(str(photo.path))}")

    def enlarge(self, photo: int) -> None:
        self._step(self._pages.loupe, Question(only=(photo,)))
        self._is_lone = True

    def review(self, keyword: str) -> None:
        if self._pages.current is not self._pages.review:
            self._step(self._pages.review)
        self._pages.review.start(keyword)

    def toggle_loupe(self) -> None:
        if self._pages.current is self._pages.loupe:
            self.back()
        elif self._pages.current is self._photos and self._grid.photos:
            self._grid.step(0)
            self._turn_to(self._pages.loupe)

    def toggle_comparing(self) -> None:
        """The selected photos, or the selected one and those after it, two at a time."""
        grid, compare = self._grid, self._pages.compare
        if self._pages.current is compare:
            self.show_grid()
            return
        selected, onwards = grid.selected(), grid.photos[grid.selection.current or 0 :]
        if len(selected) > 1:
            compare.start(selected, MOST_COMPARED)
        elif len(grid.photos) > 1:
            compare.start(onwards if len(onwards) > 1 else grid.photos[:-3:-1], 2)
        else:
            return
        self._turn_to(compare)

    def show_grid(self) -> None:
        if self._pages.current is self._pages.compare and len(self._grid.selected()) == 1:
            self._grid.go_to(self._pages.compare.selected()[0])
        self._is_lone = False
        self._turn_to(self._photos)
        self._grid.scroll_to_current()

    def escape(self) -> None:
        """Out of the page's inner view, or a box beside the page, or else back."""
        page = self._pages.current
        if page.step_back():
            return
        if page is self._photos and not page.isAncestorOf(page.window().focusWidget()):
            page.setFocus()
        else:
            self.back()

    def back(self) -> None:
        if self._pages.is_enlarged and not self._is_lone:
            self.show_grid()
        elif self._trail:
            stop, self._is_lone = self._trail.pop(), False
            if stop.question != self.question:
                self._ask(stop.question, stop.spot)
            self._turn_to(stop.page)
        else:
            self._turn_to(self._photos)

    def _step(self, page: Page, question: Question | None = None) -> None:
        stop = _Stop(self._pages.current, self.question, self._photos.spot())
        self._trail = [*self._trail[-_STEPS_REMEMBERED:], stop]
        if question:
            self._ask(question)
        self._turn_to(page)

    def _ask(self, question: Question, spot: Spot | None = None) -> None:
        self._photos.ask(question, spot)
        if self._box.text() != question.text:
            self._box.setText(question.text)
        self._describe()

    def _type(self, text: str) -> None:
        if text != self.question.text:
            in_view = self._pages.shows_selection and not self._is_lone
            question = replace(self.question, closest=False) if in_view else Question()
            self._is_lone = False
            self._photos.ask(replace(question, text=text), typing=True)
            self._turn_to(self._photos, focus=False)

    def _enter_results(self) -> None:
        if not self._box.text().endswith(":"):
            self._ask(self.question)
            self._turn_to(self._photos)

    def _open_current(self) -> None:
        if self._grid.current in self._grid.timeline.closed_stacks:
            self._photos.finder.stacks.toggle(self._grid.current)
        else:
            self.toggle_loupe()

    def _turn_to(self, page: Page, *, focus: bool = True) -> None:
        self._pages.turn_to(page, focus=focus)
        self._describe()

    def _describe(self) -> None:
        question, header, pages = self.question, self._photos.header, self._pages
        names = ", ".join(map(self._sidebar.lines.name_of, question.scope))
        usual = self.tr("Search") if question.text.strip() else self.tr("Photos")
        header.set_title(question.title or names or usual)
        header.back.setVisible(bool(self._trail))
        in_scope = pages.shows_selection and question.scope
        self._sidebar.mark(question.scope if in_scope else [pages.entry_of(pages.current)])
        if pages.current is pages.loupe and not (self._grid.photos or self._is_lone):
            self.show_grid()
