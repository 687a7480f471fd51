"""Edits of the keyword tree. Each says how many photos it touches, and is one undo step."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.library import write_output
from engine.records.edits import Edit
from engine.records.events import Work
from engine.records.library import Keyword, Kind, ListedKeyword
from engine.records.searching import BuiltInWord
from engine.text import keywords
from gui.base.session import Session
from gui.look.messages import ask, prompt
from gui.look.text import readable
from gui.sidebar.meanings import word_label

_MOST_NAMED = 5


class KeywordActions(QObject):
    review_asked = Signal(str)

    def __init__(self, window: QWidget, session: Session) -> None:
        super().__init__(window)
        self._window, self._session, self._door = window, session, session.library.keywords
        self._known: dict[str, Keyword] = {}
        session.keywords_changed.connect(self._load)
        self._load()

    def known(self, path: str) -> Keyword | None:
        return self._known.get(keywords.key(path))

    def create(self, parent: str = "") -> None:
        def answered(text: str) -> None:
            names = keywords.split_typed(text)
            new = [ListedKeyword(keywords.join(parent, name)) for name in names]
            self._session.edit(self.tr("New Keyword"), partial(self._door.create, new))

        prompt(self._window, self.tr("New Keyword"), self.tr("Name:"), answered)

    def choose_to_review(self) -> None:
        def answered(text: str) -> None:
            work = partial(self._door.resolve, text)
            self._session.submit(Work.READ, work, self.review_asked.emit)

        question = self.tr("Keyword to review:")
        prompt(self._window, self.tr("Review"), question, answered, choices=self._others([]))

    def rename(self, path: str) -> None:
        def answered(name: str) -> None:
            if keywords.clean(name):
                self._move({path: keywords.join(keywords.parent(path), keywords.clean(name))})

        prompt(self._window, self.tr("Rename"), self.tr("New name:"), answered, keywords.leaf(path))

    def nest(self, paths: Sequence[str], parent: str) -> None:
        parent = keywords.clean(parent)
        self._move({path: keywords.join(parent, keywords.leaf(path)) for path in _tops(paths)})

    def choose_parent(self, paths: Sequence[str]) -> None:
        question, nest = self.tr("New parent, or nothing for the top:"), partial(self.nest, paths)
        prompt(self._window, self.tr("Move"), question, nest, choices=self._others(paths))

    def choose_merge(self, paths: Sequence[str]) -> None:
        def answered(kept: str) -> None:
            if keywords.clean(kept):
                self._move(dict.fromkeys(_tops(paths), keywords.clean(kept)))

        own = list(paths) if len(paths) > 1 else []
        title, question = self.tr("Merge"), self.tr("The keyword to keep:")
        prompt(self._window, title, question, answered, "".join(own[:1]), own + self._others(paths))

    def delete(self, paths: Sequence[str]) -> None:
        paths = _tops(paths)
        question = self.tr("Delete {} and every keyword inside?").format(self._named(paths))
        steps = [partial(self._door.delete, path) for path in paths]
        self._confirm(paths, self.tr("Delete"), question, steps)

    def edit_synonyms(self, keyword: Keyword) -> None:
        def answered(text: str) -> None:
            work = partial(self._door.set_synonyms, keyword.path, keywords.split_typed(text))
            self._session.edit(self.tr("Change Synonyms"), work)

        question = self.tr("Other words for it, separated by commas:")
        typed = keywords.as_typed(keyword.synonyms)
        prompt(self._window, self.tr("Synonyms"), question, answered, typed)

    def set_kind(self, paths: Sequence[str], kind: Kind | None) -> None:
        steps = [partial(self._door.set_kind, path, kind) for path in paths]
        self._edit(self.tr("Change Kind"), steps)

    def set_built_in_word(self, paths: Sequence[str], word: str | None) -> None:
        """A word's id. "" unlinks the keywords, and None leaves the choice to Tagloom."""
        steps = [partial(self._door.set_concept, path, word) for path in paths]
        self._edit(self.tr("Change Built-in Word"), steps)

    def choose_built_in_word(self, paths: Sequence[str]) -> None:
        session = self._session

        def offer(words: list[BuiltInWord]) -> None:
            ids = {word_label(word): word.id for word in words}

            def answered(text: str) -> None:
                session.submit(
                    Work.READ,
                    lambda: ids.get(text) or session.library.concepts.named(text).id,
                    partial(self.set_built_in_word, paths),
                    session.failed.emit,
                )

            question = self.tr("The built-in word that {} means:").format(self._named(paths))
            choices = sorted(ids, key=keywords.fold)
            prompt(self._window, self.tr("Built-in Word"), question, answered, choices=choices)

        session.submit(Work.READ, lambda: session.library.concepts.all(), offer)

    def set_never_suggest(self, paths: Sequence[str], never: bool) -> None:
        steps = [partial(self._door.set_never_suggest, path, never) for path in paths]
        self._edit(self.tr("Never Suggest") if never else self.tr("Suggest Again"), steps)

    def remove_automatic(self) -> None:
        def report(edit: Edit) -> None:
            self._session.told.emit(self.tr("Changed %Ln photo(s).", "", len(edit.photos)))

        work = partial(self._session.library.tags.remove_automatic, None)
        self._session.edit(self.tr("Remove Bulk Keywords"), work, report)

    def import_list(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self._window, self.tr("Import a Keyword List"))
        if name:
            title, door = self.tr("Import Keywords"), self._door
            self._session.edit(title, lambda: door.create(door.read_list(Path(name))))

    def export_list(self) -> None:
        title = self.tr("Export the Keyword List")
        name, _ = QFileDialog.getSaveFileName(self._window, title, "keywords.txt")
        if name:
            self._session.change(lambda: write_output(Path(name), self._door.as_list()))

    def _load(self) -> None:
        self._session.submit(Work.READ, self._door.all, self._take, key="keywords")

    def _take(self, found: list[Keyword]) -> None:
        self._known = {keywords.key(keyword.path): keyword for keyword in found if keyword.listed}

    def _others(self, paths: Sequence[str]) -> list[str]:
        every = (keyword.path for keyword in self._known.values())
        others = (one for one in every if not any(keywords.is_within(one, p) for p in paths))
        return sorted(others, key=keywords.fold)

    def _named(self, paths: Sequence[str]) -> str:
        if len(paths) > _MOST_NAMED:
            return self.tr("%Ln keyword(s)", "", len(paths))
        return ", ".join(self.tr("“{}”").format(readable(path)) for path in paths)

    def _move(self, targets: Mapping[str, str]) -> None:
        targets = {path: target for path, target in targets.items() if target != path}
        if not targets:
            return
        taken = [self.known(new) not in (None, self.known(old)) for old, new in targets.items()]
        merging = any(taken) or len(set(targets.values())) < len(targets)
        question = self.tr("Merge {} into {}?") if merging else self.tr("Change {} to {}?")
        sources, results = list(targets), keywords.distinct(targets.values())
        steps = [partial(self._door.move, path, target) for path, target in targets.items()]
        title = self.tr("Merge") if merging else self.tr("Change")
        self._confirm(sources, title, question.format(*map(self._named, (sources, results))), steps)

    def _confirm(
        self, paths: Sequence[str], title: str, question: str, steps: Sequence[Callable[[], Edit]]
    ) -> None:
        def count() -> int:
            return len({photo for path in paths for photo in self._door.photos_under(path)})

        def counted(photos: int) -> None:
            text = question + "\n" + self.tr("This changes %Ln photo(s).", "", photos)
            ask(self._window, title, text, title, partial(self._edit, title, steps))

        self._session.submit(Work.READ, count, counted)

    def _edit(self, title: str, steps: Sequence[Callable[[], Edit]]) -> None:
        self._session.edit(title, partial(self._session.library.as_one_edit, steps))


def _tops(paths: Sequence[str]) -> list[str]:
    """Without those that move or go with a parent anyway."""
    chosen = set(map(keywords.key, paths))
    return [path for path in paths if chosen.isdisjoint(keywords.lineage(keywords.key(path))[:-1])]
