"""A text box that completes the word being typed."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QCompleter, QLineEdit

from engine.common.keywords import as_typed, fold, quoted

_MOST = 12


class CompletingBox(QLineEdit):
    """Subclasses say where the piece being typed starts, and how a choice is written."""

    def __init__(self) -> None:
        super().__init__()
        self._words: list[tuple[str, str]] = []
        self._choices = QStringListModel(self)
        self._completer = QCompleter(self._choices, self)
        self._completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self._completer.setWidget(self)
        self._completer.activated.connect(self._take)
        self.textEdited.connect(self._offer)

    @staticmethod
    def prepared(words: Iterable[str]) -> list[tuple[str, str]]:
        """For `set_words`; slow enough to belong on a worker."""
        return [(word, " " + fold(word).replace("|", " ")) for word in words]

    def set_words(self, words: list[tuple[str, str]]) -> None:
        self._words = words

    def matches(self, typed: str) -> list[str]:
        """Words of which a part starts as typed: in the order that they were given."""
        start = " " + fold(typed.strip('"')).replace("|", " ")
        found = [word for word, folded in self._words if start in folded] if start.strip() else []
        return found[:_MOST]

    def completions(self, text: str) -> tuple[int, list[str]]:
        """Where the piece being typed starts, and what could replace it."""
        raise NotImplementedError

    def _offer(self, text: str) -> None:
        choices = self.completions(text)[1] if self.cursorPosition() == len(text) else []
        self._choices.setStringList(choices)
        if choices:
            self._completer.complete()
            if popup := self._completer.popup():  # or Enter would turn "car" into "Carol"
                popup.setCurrentIndex(QModelIndex())
        else:
            self.hide_choices()

    def hide_choices(self) -> None:
        if popup := self._completer.popup():
            popup.hide()

    def _take(self, choice: str) -> None:
        self.setText(self.text()[: self.completions(self.text())[0]] + choice)


class KeywordBox(CompletingBox):
    def completions(self, text: str) -> tuple[int, list[str]]:
        before = re.match(r'(?:\s*(?:"[^"]*"|[^,"][^,]*)?,)*\s*', text)
        start = before.end() if before else 0
        words = self.matches(text[start:])
        return start, [as_typed([word]) for word in words]


class QueryBox(CompletingBox):
    def __init__(self, fields: Iterable[str], states: Iterable[str]) -> None:
        super().__init__()
        self._fields = [f"{name}:" for name in fields] + [f"is:{state}" for state in states]

    def completions(self, text: str) -> tuple[int, list[str]]:
        piece = re.search(r'(?<![^\s(-])(tag:|suggested:)?("[^"]*|[^\s()"-][^\s()"]*)$', text)
        if not piece:
            return len(text), []
        field, typed = piece[1] or "", piece[2]
        fields = [name for name in self._fields if name.startswith(piece[0]) and name != piece[0]]
        words = [w if re.fullmatch(r"[\w|]+", w) else quoted(w) for w in self.matches(typed)]
        choices = fields + [field + word for word in words]
        return piece.start(), [] if choices == [piece[0]] else choices
