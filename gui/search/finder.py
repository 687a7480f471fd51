"""Finds the timeline's photos, and finds them again when the library changes."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from engine.records.events import Work
from engine.records.results import Order, Results
from engine.records.timeline import Stacking, Timeline
from gui.base.entries import Entry, Role, query_of
from gui.base.session import Session
from gui.search.stacks import Stacks

_TYPING_MILLISECONDS = 150
_SLOW_MILLISECONDS = 400
_GROWING_MILLISECONDS = 3000
_NOTHING = Results([], set())


@dataclass(frozen=True)
class Question:
    """Which photos the user wants to see."""

    scope: tuple[Entry, ...] = ()  # from the sidebar
    text: str = ""  # from the search box
    only: tuple[int, ...] | None = None  # a set that no query names
    title: str = ""  # of that set
    closest: bool = False

    @property
    def is_everything(self) -> bool:
        return not (self.scope or self.text.strip()) and self.only is None

    @property
    def depends_on_tags(self) -> bool:
        return bool(self.text.strip()) or any(one.role is not Role.FOLDER for one in self.scope)


@dataclass(frozen=True)
class Answer:
    question: Question
    order: Order
    results: Results
    timeline: Timeline
    error: str = ""


class Finder(QObject):
    """A photo that stops matching stays among the results until the question is asked again."""

    answered = Signal(Answer)  # to the user, who waits for it
    updated = Signal(Answer)  # unasked
    slow = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self.question, self.order = Question(), Order.RELEVANCE
        self.stacks = Stacks(session)
        self._hides_rejected = False
        self._kept = _NOTHING
        self._awaited = True
        self._typing = self._timer(_TYPING_MILLISECONDS)
        self._typing.timeout.connect(self._find)
        self._growing = self._timer(_GROWING_MILLISECONDS)
        self._growing.timeout.connect(self._find_again)
        self._slow = self._timer(_SLOW_MILLISECONDS)
        self._slow.timeout.connect(self.slow)
        self.stacks.toggled.connect(self._rearrange)
        for signal in (session.photos_changed, session.settings_changed, self.stacks.changed):
            signal.connect(self._find_again)
        session.learned.connect(self._find_later)
        session.finished.connect(self._find_after_scan)

    @property
    def is_waiting(self) -> bool:
        return self._awaited

    def ask(self, question: Question, *, typing: bool = False) -> None:
        self.question, self._kept, self._awaited = question, _NOTHING, True
        if typing:
            self._typing.start()
        else:
            self._find()

    def set_order(self, order: Order) -> None:
        self.order = order
        self.ask(self.question)

    def hide_rejected(self, hidden: bool) -> None:
        self._hides_rejected = hidden
        self._rearrange()

    def _timer(self, milliseconds: int) -> QTimer:
        return QTimer(self, singleShot=True, interval=milliseconds)

    def _rearrange(self) -> None:
        self._awaited = True
        self._find()

    def _find_later(self) -> None:
        if self.question.depends_on_tags and not self._growing.isActive():
            self._growing.start()

    def _find_after_scan(self, finished: Work) -> None:
        if finished is Work.SCAN:
            self._find_again()

    def _find_again(self) -> None:
        if not self._typing.isActive():
            self._find(interrupt=False)

    def _find(self, *, interrupt: bool = True) -> None:
        self._typing.stop()
        if interrupt:  # the first description waits for the text encoder
            self._slow.start()
        question, order = self.question, self.order
        work = partial(self._answer, question, order, self._kept, self.stacks.stacking)
        refuse = partial(Answer, question, order, _NOTHING, Timeline.empty())
        self._session.submit(
            Work.SEARCH,
            work,
            self._take,
            lambda message: self._take(refuse(message)),
            key="timeline",
            interrupt=interrupt,
        )

    def _answer(
        self, question: Question, order: Order, kept: Results, stacking: Stacking
    ) -> Answer:
        """On a worker."""
        photos = self._library.photos
        results = photos.as_tiles(self._search(question))
        if kept.photos:  # in their order too, though the last suggestion has been confirmed
            still = photos.as_tiles(Results(photos.still_shown(kept.photos), set())).photos
            found = list(dict.fromkeys(still + results.photos))
            results = replace(results, photos=found, is_graded=kept.is_graded)
        if self._hides_rejected:
            results = photos.without_rejected(results)
        by = Order.DATE if order is Order.RELEVANCE and not results.is_graded else order
        return Answer(question, order, results, photos.timeline(results.photos, by, stacking))

    def _search(self, question: Question) -> Results:
        photos, find = self._library.photos, self._library.search.find
        narrowed = None
        if question.only is not None:
            narrowed = Results(list(question.only), set())
        elif question.scope:  # the title names it, so it needs no chips
            narrowed = Results(find(query_of(question.scope), Order.NAME).photos, set())
        if not question.text.strip():
            return narrowed or photos.everything(Order.NAME)
        results = find(question.text, forgiving=True, closest=question.closest, lookalikes=False)
        if narrowed is None:
            return results
        allowed = set(photos.files_of(narrowed.photos))
        found = [photo for photo in results.photos if photo in allowed]
        return replace(results, photos=found, suggested=results.suggested & allowed)

    def _take(self, answer: Answer) -> None:
        if (answer.question, answer.order) == (self.question, self.order):
            self._slow.stop()
            self._kept = answer.results if answer.question.depends_on_tags else _NOTHING
            awaited, self._awaited = self._awaited, False
            (self.answered if awaited else self.updated).emit(answer)
