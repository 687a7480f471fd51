"""What Tagloom takes each keyword for, which the tree shows and the user may overrule."""

from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from engine.records.events import Work
from engine.records.library import Keyword, Kind
from engine.records.searching import BuiltInWord
from gui.base.session import Session


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    word: BuiltInWord | None = None  # which tells Tagloom its look before any photo has it


def word_label(word: BuiltInWord) -> str:
    return f"{word.label} ({word.category})"


class Meanings(QObject):
    """They need the maths, so they arrive later than the tree itself."""

    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._library = session, session.library
        self._by_path: dict[str, Meaning] = {}
        session.learned.connect(self._load)

    def of(self, keyword: Keyword) -> Meaning:
        return self._by_path.get(keyword.path) or Meaning(keyword.kind or Kind.THING)

    def describe(self, kind: Kind) -> str:
        return {
            Kind.THING: self.tr("Thing: suggested by its look"),
            Kind.PERSON: self.tr("Person: suggested by their face"),
            Kind.PLACE: self.tr("Place: suggested by position"),
            Kind.EVENT: self.tr("Event: suggested by date"),
            Kind.NOTE: self.tr("Note: never suggested"),
        }[kind]

    def explain(self, meaning: Meaning) -> list[str]:
        lines = [self.describe(meaning.kind)]
        if meaning.word:
            lines.append(self.tr("Built-in word: {}").format(word_label(meaning.word)))
        return lines

    def _load(self) -> None:
        self._session.submit(Work.COUNT, self._read, self._take, key="meanings", interrupt=False)

    def _read(self) -> dict[str, Meaning]:
        library = self._library
        kinds, links = library.suggestions.kinds(), library.concepts.links()
        return {
            one.path: Meaning(kinds[one.path], links.get(one.id))
            for one in library.keywords.all()
            if one.path in kinds
        }

    def _take(self, by_path: dict[str, Meaning]) -> None:
        if by_path != self._by_path:
            self._by_path = by_path
            self.changed.emit()
