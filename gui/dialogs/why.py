"""The words and tagged photos that reconstruct a photo, with their weights."""

from contextlib import suppress

from PySide6.QtCore import QSize
from PySide6.QtGui import QIcon, QImage, QPixmap
from PySide6.QtWidgets import QWidget

from engine.common.errors import UnreadableError
from engine.common.records import Photo
from engine.common.suggestions import Explanation
from gui.dialogs.base import Dialog, Table
from gui.session import Session
from gui.tiles import to_image
from gui.widgets.common import column, label, readable


class WhyDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, photo: Photo) -> None:
        super().__init__(parent, session, self.tr("Why These Suggestions"))
        intro = self.tr(
            "Tagloom rebuilds {} as a weighted mix of words, and as a mix of photos that you have "
            "tagged. The suggestions follow from those mixes."
        )
        self.words = Table(self.tr("Words"), [self.tr("Weight"), self.tr("Word")], 160)
        self.photos = Table(self.tr("Photos"), [self.tr("Weight"), self.tr("Tagged photo")], 160)
        self.photos.setIconSize(QSize(96, 64))
        layout = column(
            label(intro.format(photo.path.name)), self.words, self.photos, self.buttons, on=self
        )
        layout.setStretchFactor(self.words, 2)
        layout.setStretchFactor(self.photos, 3)
        self.resize(560, 620)
        self.run(session.suggestions, lambda: self._explain(photo.id), self._show)

    def _explain(self, photo: int) -> tuple[Explanation, dict[int, QImage]]:
        explanation, images = self.library.model.explain(photo), {}
        for row, (other, _) in enumerate(explanation.photos):
            with suppress(UnreadableError):
                images[row] = to_image(self.library.photos.thumbnail(other))
        return explanation, images

    def _show(self, loaded: tuple[Explanation, dict[int, QImage]]) -> None:
        explanation, images = loaded
        self.words.fill([f"{weight:.2f}", word] for word, weight in explanation.words)
        rows = []
        for other, weight in explanation.photos:
            said = [*other.keywords, *(self.tr("not {}").format(word) for word in other.rejected)]
            rows.append([f"{weight:.2f}", f"{other.path.name}\n{readable(', '.join(said))}"])
        self.photos.fill(rows or [["", self.tr("None of your tagged photos is like this one.")]])
        for row, image in images.items():
            if item := self.photos.topLevelItem(row):
                item.setIcon(0, QIcon(QPixmap.fromImage(image)))
