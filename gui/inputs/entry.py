"""Boxes to type keywords and names in."""

import re
from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent

from engine.text.keywords import SEPARATOR, as_typed, fold
from gui.inputs.completion import MOST_CHOICES, Choice, CompletingBox
from gui.look.text import readable

_FINISHED_KEYWORDS = re.compile(r'(?:\s*(?:"[^"]*"|[^,"][^,]*)?,)*\s*')


class Words:
    """Slow enough to make that it belongs on a worker."""

    def __init__(self, words: Iterable[str] = ()) -> None:
        self._words = [(word, _searchable(word)) for word in words]

    def matching(self, typed: str) -> list[str]:
        """Those of which a part starts as typed, in the order that they were given."""
        start = _searchable(typed.strip('"'))
        found = [word for word, folded in self._words if start in folded] if start.strip() else []
        return found[:MOST_CHOICES]


def _searchable(text: str) -> str:
    return " " + fold(text).replace(SEPARATOR, " ")


class KeywordBox(CompletingBox):
    """For several keywords, with commas between them."""

    focused = Signal()  # the time to give it fresh words

    def __init__(self) -> None:
        super().__init__(self.tr("Add keywords"))
        self.setPlaceholderText(self.tr("Add keywords, separated by commas"))
        self._words = Words()
        self.textEdited.connect(self._complete)

    def set_words(self, words: Words) -> None:
        """They may arrive once the user has begun to type."""
        self._words = words
        if not self.choices:
            self._complete(self.text())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() is not Qt.FocusReason.PopupFocusReason:
            self.focused.emit()

    def _complete(self, text: str) -> None:
        finished = _FINISHED_KEYWORDS.match(text)
        before = finished[0] if finished else ""
        typed = text[len(before) :] if self.cursorPosition() >= len(text) else ""
        found = self._words.matching(typed)
        self.offer([_choice("tag", word, before + as_typed([word])) for word in found])


class NameBox(CompletingBox):
    """For one person's name."""

    def __init__(self) -> None:
        super().__init__(self.tr("Name"))
        self.setPlaceholderText(self.tr("Name"))
        self.words = Words()
        self.textEdited.connect(self._complete)

    def _complete(self, text: str) -> None:
        self.offer([_choice("user", word, word) for word in self.words.matching(text)])


def _choice(icon: str, word: str, text: str) -> Choice:
    parents, _, name = word.rpartition(SEPARATOR)
    return Choice(icon, name, readable(parents), text, 2 * len(text))  # Qt stops at the end
