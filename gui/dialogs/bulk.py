"""Accept every suggestion above a confidence, with a preview of the counts."""

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from gui.dialogs.base import Dialog, Table
from gui.session import Session
from gui.widgets.common import column, label, readable, row


class BulkDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, photos: list[int]) -> None:
        super().__init__(parent, session, self.tr("Accept in Bulk"))
        self._photos = photos
        self._found: dict[str, list[int]] = {}
        self.confidence = QSpinBox(minimum=5, maximum=99, value=90, singleStep=5, suffix="%")
        self.confidence.setAccessibleName(self.tr("Confidence needed"))
        self.nest, self.parent_keyword = QCheckBox(self.tr("Put them under")), QLineEdit("Auto")
        self.parent_keyword.setAccessibleName(self.tr("Parent keyword"))
        self.table = Table(self.tr("Counts"), [self.tr("Keyword"), self.tr("Files")], 320)
        self._total = label()
        self.accept_button = self.add_action(self.tr("Accept"), self._accept, main=True)
        question = label(self.tr("For {:,} photos, accept suggestions from").format(len(photos)))
        question.setWordWrap(False)
        advice = self.tr(
            "These keywords are marked as the machine's. They never teach it, and "
            "Keywords › Remove Bulk Keywords takes them all off again."
        )
        column(
            *(row(question, self.confidence, None), row(self.nest, self.parent_keyword)),
            *(self.table, self._total, label(advice, quiet=True), self.buttons),
            on=self,
        )
        self.resize(480, 500)
        self.confidence.valueChanged.connect(self._preview)
        self._preview()

    def _preview(self) -> None:
        self.accept_button.setEnabled(False)
        self._total.setText(self.tr("Counting…"))
        needed, library, photos = self.confidence.value() / 100, self.library, self._photos
        work = lambda: library.model.confident(library.photos.files_of(photos), needed)  # noqa: E731
        self.run(self.session.learning, work, self._show)

    def _show(self, found: dict[str, list[int]]) -> None:
        self._found = found
        self.table.fill([readable(word), f"{len(photos):,}"] for word, photos in found.items())
        tags, files = (
            sum(map(len, found.values())),
            len({p for some in found.values() for p in some}),
        )
        self._total.setText(self.tr("{:,} keywords on {:,} files.").format(tags, files))
        self.accept_button.setEnabled(bool(found))

    def _accept(self) -> None:
        found, library = self._found, self.library
        parent = self.parent_keyword.text().strip() if self.nest.isChecked() else ""
        self.session.edit(
            self.tr("Accept in Bulk"), lambda: library.tags.accept_in_bulk(found, parent)
        )
        self.accept()
