"""What a new user sees first."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel, QWidget

import resources
from gui.look.controls import Banner, Glyph, button, icon_button, label, title
from gui.look.layouts import MARGIN, column, row

_LOGO_SIDE, _PROMISE_WIDTH = 84, 190
_CENTRE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


class Welcome(QWidget):
    """In place of the timeline while the library has no photo."""

    folder_asked = Signal()
    import_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(QIcon(str(resources.FOLDER / "icon.svg")).pixmap(_LOGO_SIDE))
        self.title = title(scale=1.8)
        self.choose = button(self.tr("Choose a Folder…"), self.folder_asked.emit, primary=True)
        self.move_in = button(self.tr("Import from Lightroom or digiKam…"), self.import_asked.emit)
        promises = (
            _promise("sparkles", self.tr("It suggests keywords, and learns your own.")),
            _promise("search", self.tr("Find photos by what, who, where and when.")),
            _promise("shield-check", self.tr("Your photos never leave this computer.")),
        )
        for part in (logo, self.title):
            part.setAlignment(_CENTRE)
        parts = (
            logo,
            self.title,
            row(None, self.choose, self.move_in, None),
            row(None, *promises, None),
        )
        column(None, *parts, None, on=self, margin=MARGIN, gap=22).insertSpacing(4, 14)
        self.set_scanning(False)

    def set_scanning(self, scanning: bool) -> None:
        waiting, inviting = self.tr("Looking for photos…"), self.tr("Drop a folder of photos here")
        self.title.setText(waiting if scanning else inviting)


def _promise(icon: str, text: str) -> QWidget:
    promise, words = QWidget(), label(text, tone="quiet")
    words.setAlignment(_CENTRE)
    column(row(None, Glyph(icon, 22, "accent"), None), words, None, on=promise, margin=8)
    promise.setMaximumWidth(_PROMISE_WIDTH)
    return promise


class ExploreHint(Banner):
    """Leads a new user to what the analysis has found, once."""

    followed = Signal()
    dismissed = Signal()

    def __init__(self) -> None:
        super().__init__("sparkles", "accent")
        self.text.setText(self.tr("Tagloom has begun to recognise what is in your photos."))
        self.follow = button(self.tr("Explore"), self.followed.emit, primary=True)
        close = icon_button("x", self.tr("Dismiss"), self.dismissed.emit, tone="quiet")
        self.add_controls(self.follow, close)
