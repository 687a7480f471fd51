"""What the panel does to the selected photos. Each call is one undo step."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from engine.records.edits import Edit
from engine.records.library import Tag
from engine.text import keywords
from gui.base.session import Session


class TagEdits(QObject):
    typed_added = Signal(list)  # the keywords that what was typed turned out to mean

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._tags = session, session.library.tile_tags
        self.photos: list[int] = []

    def add(self, words: Sequence[str]) -> None:
        if self.photos:
            self._session.edit(
                self.tr("Add Keyword"), partial(self._tags.edit, self.photos, add=words)
            )

    def add_typed(self, text: str) -> None:
        typed, photos, words = keywords.split_typed(text), self.photos, list[str]()

        def work() -> Edit:
            words.extend(map(self._session.library.keywords.resolve, typed))
            return self._tags.edit(photos, add=words)

        if typed and photos:
            self._session.edit(self.tr("Add Keyword"), work, lambda _: self.typed_added.emit(words))

    def accept(self, words_of: Mapping[int, Sequence[str]]) -> None:
        if any(words_of.values()):
            self._session.edit(
                self.tr("Accept Suggestions"), partial(self._tags.add_each, words_of)
            )

    def reject(self, keyword: str, photos: Sequence[int]) -> None:
        work = partial(self._tags.edit, photos, reject=[keyword])
        self._session.edit(self.tr("Reject Keyword"), work)

    def remove(self, keyword: str) -> None:
        work = partial(self._tags.clear, self.photos, keyword, (Tag.CONFIRMED, Tag.AUTOMATIC))
        self._session.edit(self.tr("Remove Keyword"), work)

    def take_back(self, keyword: str) -> None:
        work = partial(self._tags.clear, self.photos, keyword, (Tag.REJECTED,))
        self._session.edit(self.tr("Take Back Rejection"), work)

    def never_suggest(self, keyword: str) -> None:
        work = partial(self._session.library.keywords.set_never_suggest, keyword, True)
        self._session.edit(self.tr("Never Suggest"), work)
