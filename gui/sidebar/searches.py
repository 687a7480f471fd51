"""Saving a search to the sidebar, and taking it out again."""

from collections.abc import Collection

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from gui.base.entries import query_of
from gui.base.session import Session
from gui.look.messages import prompt
from gui.search.finder import Question


class SavedSearches(QObject):
    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session = window, session

    def save(self, question: Question) -> None:
        text, scope = question.text.strip(), query_of(question.scope)
        query = f"({scope}) ({text})" if scope and text else scope + text

        def named(name: str) -> None:
            searches = self._session.settings.searches | {name.strip() or query: query}
            self._session.change_settings(searches=searches)

        if query:
            prompt(self._window, self.tr("Save This Search"), self.tr("Name:"), named, text)

    def forget(self, names: Collection[str]) -> None:
        searches = self._session.settings.searches
        self._session.change_settings(searches={k: searches[k] for k in searches if k not in names})
