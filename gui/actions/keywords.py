"""Edits of the keyword tree. Each says how many photos it touches, and can be undone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QMenu, QWidget

from engine.common import keywords
from engine.common.edits import Edit
from engine.common.records import Keyword, ListedKeyword
from engine.library import write_output
from gui.dialogs.base import prompt
from gui.session import Session
from gui.widgets.common import ask, readable


class KeywordActions(QObject):
    review_asked = Signal(str)

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session, self._library = window, session, session.library
        self._known: dict[str, Keyword] = {}
        session.keywords_changed.connect(self._load)
        self._load()

    def _load(self) -> None:
        self._session.reads.submit(self._library.keywords.all, self._take, key="keywords")

    def _take(self, found: list[Keyword]) -> None:
        self._known = {keywords.key(keyword.path): keyword for keyword in found if keyword.listed}

    def _others(self, path: str) -> list[str]:
        return [k.path for k in self._known.values() if not keywords.is_within(k.path, path)]

    def fill_menu(self, menu: QMenu, path: str) -> None:
        keyword = self._known.get(keywords.key(path))
        if keyword is None:
            return
        menu.addAction(self.tr("Review Candidates"), lambda: self.review_asked.emit(path))
        menu.addAction(self.tr("New Keyword Inside…"), partial(self.create, path))
        menu.addAction(self.tr("Rename…"), partial(self.rename, path))
        menu.addAction(self.tr("Move Under…"), partial(self._choose_parent, path))
        menu.addAction(self.tr("Merge Into…"), partial(self._choose_merge, path))
        menu.addAction(self.tr("Synonyms…"), partial(self._edit_synonyms, keyword))
        never = partial(self._library.keywords.set_never_suggest, path, not keyword.never_suggest)
        title = self.tr("Suggest Again") if keyword.never_suggest else self.tr("Never Suggest This")
        menu.addAction(title, partial(self._session.edit, title, never))
        menu.addAction(self.tr("Delete…"), partial(self.delete, path))

    def create(self, parent: str = "") -> None:
        def answered(text: str) -> None:
            new = [
                ListedKeyword(keywords.join(parent, name)) for name in keywords.split_typed(text)
            ]
            self._session.edit(self.tr("New Keyword"), partial(self._library.keywords.create, new))

        prompt(self._window, self.tr("New Keyword"), self.tr("Name:"), answered)

    def choose_to_review(self) -> None:
        def answered(text: str) -> None:
            self._session.reads.submit(
                partial(self._library.keywords.resolve, text), self.review_asked.emit
            )

        question, choices = self.tr("Keyword to review:"), [k.path for k in self._known.values()]
        prompt(self._window, self.tr("Review"), question, answered, choices=choices)

    def rename(self, path: str) -> None:
        def answered(name: str) -> None:
            if keywords.clean(name):
                self.move(path, keywords.join(keywords.parent(path), keywords.clean(name)))

        prompt(self._window, self.tr("Rename"), self.tr("New name:"), answered, keywords.leaf(path))

    def nest(self, path: str, parent: str) -> None:
        self.move(path, keywords.join(keywords.clean(parent), keywords.leaf(path)))

    def move(self, path: str, target: str) -> None:
        if target == path:
            return
        merging = keywords.key(target) in self._known and keywords.key(target) != keywords.key(path)
        question = self.tr("Merge “{}” into “{}”?") if merging else self.tr("Change “{}” to “{}”?")
        title = self.tr("Merge Keywords") if merging else self.tr("Change Keyword")
        work = partial(self._library.keywords.move, path, target)
        self._confirm(path, title, question.format(readable(path), readable(target)), work)

    def delete(self, path: str) -> None:
        question = self.tr("Delete “{}” and every keyword inside it?").format(readable(path))
        work = partial(self._library.keywords.delete, path)
        self._confirm(path, self.tr("Delete Keyword"), question, work)

    def remove_automatic(self) -> None:
        work = partial(self._library.tags.remove_automatic, None)
        self._session.edit(self.tr("Remove Bulk Keywords"), work, self._report)

    def import_list(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, self.tr("Import a Keyword List"))
        library = self._library
        if name:
            work = lambda: library.keywords.create(library.keywords.read_list(Path(name)))  # noqa: E731
            self._session.edit(self.tr("Import Keywords"), work)

    def export_list(self) -> None:
        title = self.tr("Export the Keyword List")
        name, _ = QFileDialog.getSaveFileName(self._window, title, "keywords.txt")
        if name:
            self._session.change(lambda: write_output(Path(name), self._library.keywords.as_list()))

    def _choose_parent(self, path: str) -> None:
        question, answered = (
            self.tr("New parent, or nothing for the top:"),
            partial(self.nest, path),
        )
        prompt(self._window, self.tr("Move"), question, answered, choices=self._others(path))

    def _choose_merge(self, path: str) -> None:
        question, answered = self.tr("The keyword to keep:"), partial(self.move, path)
        prompt(self._window, self.tr("Merge"), question, answered, choices=self._others(path))

    def _edit_synonyms(self, keyword: Keyword) -> None:
        def answered(text: str) -> None:
            work = partial(
                self._library.keywords.set_synonyms, keyword.path, keywords.split_typed(text)
            )
            self._session.edit(self.tr("Change Synonyms"), work)

        question = self.tr("Other words for it, separated by commas:")
        prompt(
            self._window,
            self.tr("Synonyms"),
            question,
            answered,
            keywords.as_typed(keyword.synonyms),
        )

    def _confirm(self, path: str, title: str, question: str, work: Callable[[], Edit]) -> None:
        def counted(photos: list[int]) -> None:
            text = self.tr("{}\nPhotos that this changes: {:,}.").format(question, len(photos))
            ask(
                self._window,
                title,
                text,
                title,
                lambda: self._session.edit(title, work, self._report),
            )

        self._session.reads.submit(partial(self._library.keywords.photos_under, path), counted)

    def _report(self, edit: Edit) -> None:
        self._session.told.emit(self.tr("Photos changed: {:,}.").format(len(edit.photos)))
