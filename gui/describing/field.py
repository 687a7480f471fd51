"""A named box in the panel, for one detail of the selection."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.inputs.text_box import TextBox
from gui.look.controls import flat_button, heading
from gui.look.layouts import column, row


class Field(QWidget):
    """Where the photos differ it says so, and leaves each as it is unless it is typed in."""

    edited = Signal(object, str)  # the photos, and their new text

    def __init__(
        self, name: str, hint: str = "", lines: int = 1, *, paragraphs: bool = False
    ) -> None:
        super().__init__()
        self._hint, self._photos = hint, list[int]()
        self.box = TextBox(name, lines, paragraphs=paragraphs)
        self.clear_button = flat_button(
            self.tr("Clear"), self.tr("Clear: {}").format(name), self._clear, tone="quiet"
        )
        policy = self.clear_button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.clear_button.setSizePolicy(policy)
        self._top = row(heading(name), None, self.clear_button, gap=2)
        column(self._top, self.box, on=self, gap=0)
        self.box.edited.connect(self.edited)

    def add_link(self, link: QWidget) -> None:
        self._top.addWidget(link)

    def show_value(self, photos: list[int], text: str, *, differs: bool) -> None:
        self._photos = photos
        self.box.show_text(photos, text)
        self.box.setPlaceholderText(self.tr("Differs among the photos") if differs else self._hint)
        self.clear_button.setVisible(differs)  # elsewhere, deleting the text does it

    def _clear(self) -> None:
        self.box.setFocus()
        self.edited.emit(self._photos, "")
