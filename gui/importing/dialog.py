"""Import a catalogue: first what would happen, and afterwards what was left out."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFileDialog, QWidget

from engine.records.events import Work
from engine.records.importing import FolderMatch, ImportReport
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.importing.wording import ImportWording
from gui.look.controls import Line, Table, button, heading, label
from gui.look.layouts import MARGIN, column, row

_FOLDERS_HEIGHT = 120
_OUTCOME_LINES = 3


class ImportDialog(Dialog):
    imported = Signal()

    def __init__(self, parent: QWidget, session: Session, file: Path) -> None:
        super().__init__(parent, session, self.tr("Import from Lightroom or digiKam"))
        self._file, self._wording = file, ImportWording(self)
        self._roots: dict[str, Path] = {}
        self._matches: list[FolderMatch] = []
        headers = [self.tr("In the catalogue"), self.tr("On this computer"), self.tr("Found")]
        self.folders = Table(self.tr("Folders"), headers, 340)
        self.folders.setColumnWidth(1, 340)
        self.folders.setFixedHeight(_FOLDERS_HEIGHT)
        self.folders.itemDoubleClicked.connect(self._locate)
        self.locate = button(self.tr("Locate the Folder…"), self._locate)
        self.remarks = Table(self.tr("Remarks"), [self.tr("File"), self.tr("Remark")], 340)
        self.outcome = label()
        self.outcome.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.outcome.setMinimumHeight(_OUTCOME_LINES * self.fontMetrics().lineSpacing())
        self.start = self.add_action(self.tr("Import"), self._import, main=True)
        column(
            *(Line(str(file), tone="quiet"), self.outcome),
            *(row(heading(self.tr("Folders")), None, self.locate), self.folders),
            *(heading(self.tr("Conflicts, and photos not found")), self.remarks, self.buttons),
            on=self,
            margin=MARGIN,
            gap=10,
        )
        self.resize(880, 580)
        self._preview()

    def _preview(self) -> None:
        self._wait(self.tr("Reading the catalogue…"))
        work = partial(self.library.importing.preview, self._file, dict(self._roots))
        self.run(Work.SCAN, work, self._show_plan, self._show_failure)

    def _wait(self, text: str) -> None:
        self.outcome.setText(text)
        for control in (self.start, self.locate):
            control.setEnabled(False)

    def _show_plan(self, report: ImportReport) -> None:
        self._list(report)
        self.outcome.setText(self._wording.plan(report))
        self.start.setEnabled(report.found > 0)
        (self.start if report.found else self.locate).setFocus()

    def _list(self, report: ImportReport) -> None:
        """The folder that most needs the user is chosen."""
        self._matches = report.folders
        self.folders.fill(map(self._wording.folder, report.folders))
        lacking = [folder.photos - folder.found for folder in report.folders] or [0]
        self.folders.setCurrentIndex(self.folders.model().index(lacking.index(max(lacking)), 0))
        self.remarks.fill(self._wording.remarks(report))
        self.locate.setEnabled(bool(report.folders))

    def _locate(self) -> None:
        if self.locate.isEnabled():
            match = self._matches[self.folders.currentIndex().row()]
            near = match.new or next(iter(match.choices), self._file.parent)
            title = self.tr("Where Is {} Now?").format(match.old)
            if folder := QFileDialog.getExistingDirectory(self, title, str(near)):
                self._roots[match.old] = Path(folder)
                self._preview()

    def _import(self) -> None:
        self._wait(self.tr("Importing… The catalogue and your photos are not changed."))
        work = partial(self.library.importing.run, self._file, dict(self._roots))
        self.run(Work.SCAN, work, self._show_outcome, self._show_failure)

    def _show_outcome(self, report: ImportReport) -> None:
        self.session.edit(self.tr("Import"), lambda: report.edit)  # so that Undo takes it back
        self.imported.emit()
        self.session.told.emit(outcome := self._wording.outcome(report))
        if report.missing or report.conflicts:
            self._list(report)
            self.outcome.setText(outcome)
        else:
            self.accept()

    def _show_failure(self, message: str) -> None:
        self.outcome.setText(message)
        self.locate.setEnabled(bool(self._matches))
