"""The search box, which completes people, places, keywords, dates and fields."""

from functools import partial

from PySide6.QtWidgets import QLineEdit, QToolButton

from engine.records.events import Work
from engine.records.searching import Completion, rewritten
from gui.base.session import Session
from gui.inputs.completion import MOST_CHOICES, Choice, CompletingBox
from gui.look import icons
from gui.look.text import number
from gui.search.wording import ICONS, Wording


class SearchBox(CompletingBox):
    def __init__(self, session: Session) -> None:
        super().__init__(self.tr("Search"))
        self._session = session
        self._wanted: str | None = None  # the text that completions are awaited for
        self.setPlaceholderText(
            self.tr("Search for people, places, dates, or what is in a picture")
        )
        self.setClearButtonEnabled(True)
        glass = self.addAction(icons.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        for inner in self.findChildren(QToolButton):
            is_glass = inner.defaultAction() is glass
            inner.setAccessibleName(self.tr("Search") if is_glass else self.tr("Clear"))
            icons.set_icon(inner.defaultAction(), "search" if is_glass else "x", "quiet")
        self.textEdited.connect(self._complete)
        self.returnPressed.connect(self._stop_completing)

    def take(self, choice: Choice) -> None:
        super().take(choice)
        if choice.text[: choice.cursor].endswith(":"):
            self._complete(choice.text)

    def _complete(self, text: str) -> None:
        self._wanted, search = text, self._session.library.search
        work = partial(search.complete, text, self._characters_before_cursor(), MOST_CHOICES)
        self._session.submit(Work.READ, work, partial(self._offer, text), key="complete")

    def _characters_before_cursor(self) -> int:
        """Qt counts in UTF-16, where an emoji is two."""
        return len(self.text().encode("utf-16-le")[: 2 * self.cursorPosition()].decode("utf-16-le"))

    def _stop_completing(self) -> None:
        self._wanted = None

    def _offer(self, text: str, completions: list[Completion]) -> None:
        if text == self._wanted == self.text():
            self.offer([_choice(text, completion) for completion in completions])


def _choice(query: str, completion: Completion) -> Choice:
    reading, wording = completion.reading, Wording()
    text = rewritten(query, completion, reading.query)
    cursor = (len(text.encode("utf-16-le")) - len(query[completion.end :].encode("utf-16-le"))) // 2
    count = "" if reading.photos is None else number(reading.photos)
    name = reading.query if completion.unfinished else wording.value(reading)
    return Choice(
        ICONS[reading.sense],
        name,
        f"{wording.sense(reading)}   {count}".strip(),
        text,
        cursor,
    )
