"""Export: what will change, file by file, and afterwards what failed."""

from functools import partial

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QComboBox, QWidget

from engine.common.events import Work
from engine.common.exports import SidecarChange
from engine.common.progress import Task
from gui.look.controls import Table, label
from gui.look.layouts import MARGIN, column, row
from gui.session import Session
from gui.shell.dialog import Dialog


class ExportDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, state: QSettings, selected: list[int]
    ) -> None:
        super().__init__(parent, session, self.tr("Export Keywords"))
        self._state, self._selected = state, selected
        self._programs = self._describe_programs()
        self.program, self.scope = QComboBox(), QComboBox()
        self.program.addItems(list(self._programs))
        self.program.setAccessibleName(self.tr("The program that will read the keywords"))
        usual = next(
            name for name, one in self._programs.items() if one[0] == session.settings.naming
        )
        self.program.setCurrentText(str(state.value("program", usual)))
        self.scope.addItem(self.tr("All that is not exported yet"))
        if selected:
            self.scope.addItem(self.tr("%Ln selected photo(s)", "", len(selected)))
        self.scope.setAccessibleName(self.tr("Which photos"))
        self._advice, self.outcome = label(tone="quiet"), label()
        self.table = Table(self.tr("Changes"), [self.tr("Sidecar"), self.tr("Change")], 280)
        self.export = self.add_action(self.tr("Export"), self._export, main=True)
        choices = row(self.scope, label(self.tr("for")), self.program, None)
        column(
            choices, self._advice, self.table, self.outcome, self.buttons, on=self, margin=MARGIN
        )
        self.resize(780, 480)
        self.program.currentIndexChanged.connect(self._preview)
        self.scope.currentIndexChanged.connect(self._preview)
        self._preview()

    def _describe_programs(self) -> dict[str, tuple[str, str]]:
        """The naming that each reads, and what to set there."""
        return {
            self.tr("Any program"): ("full", self.tr("New sidecars are named like photo.jpg.xmp.")),
            "darktable": ("full", self.tr(
                "Turn on “look for updated XMP files on startup” in darktable's storage "
                "preferences, or it will overwrite these keywords. It cuts a keyword at a comma."
            )),
            "digiKam": ("full", self.tr(
                "Turn on “Read from sidecar files” and “Rescan file when files are modified” "
                "in digiKam's metadata settings."
            )),
            "Immich": ("full", self.tr(
                "Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards."
            )),
            "Lightroom, Capture One": ("short", self.tr(
                "Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads "
                "sidecars for camera RAW files only: not for JPEG, HEIC, TIFF or DNG."
            )),
        }  # fmt: skip

    @property
    def _naming(self) -> str:
        return self._programs[self.program.currentText()][0]

    def _task(self, only_selected: bool, naming: str, dry_run: bool) -> Task[list[SidecarChange]]:
        library = self.library
        photos = (
            library.photos.files_of(self._selected)
            if only_selected
            else library.photos.in_state("unsaved")
        )
        return library.exports.write(photos, naming, dry_run=dry_run)

    def _start(self, dry_run: bool) -> None:
        self.export.setEnabled(False)
        task = partial(self._task, self.scope.currentIndex() == 1, self._naming, dry_run)
        done = self._show_plan if dry_run else self._show_outcome
        # Behind the edits that are still queued.
        self.run(Work.EDIT, lambda: None, lambda _: self.run(Work.EXPORT, task, done))

    def _preview(self) -> None:
        self._advice.setText(self._programs[self.program.currentText()][1])
        self.outcome.setText(self.tr("Comparing with the files…"))
        self._start(dry_run=True)

    def _show_plan(self, changes: list[SidecarChange]) -> None:
        self._list(changes)
        count = sum(not change.error for change in changes)
        plan = self.tr("%Ln sidecar(s) to write. Your photos are not changed.", "", count)
        self.outcome.setText(plan if changes else self.tr("The sidecars are up to date."))
        self.export.setEnabled(True)
        self.export.setFocus()

    def _export(self) -> None:
        self._state.setValue("program", self.program.currentText())
        self.session.change_settings(naming=self._naming)
        self.program.setEnabled(False)
        self.scope.setEnabled(False)
        self.outcome.setText(self.tr("Exporting… Closing this stops after the present file."))
        self._start(dry_run=False)

    def _show_outcome(self, changes: list[SidecarChange]) -> None:
        failures = [change for change in changes if change.error]
        written = self.tr("Wrote %Ln file(s).", "", len(changes) - len(failures))
        self.session.told.emit(written)
        if not failures:
            self.accept()
            return
        self._list(failures)
        failed = self.tr("%Ln failed, and can be exported later.", "", len(failures))
        self.outcome.setText(f"{written} {failed}")
        self.export.setText(self.tr("Try Again"))
        self.export.setEnabled(True)

    def _list(self, changes: list[SidecarChange]) -> None:
        def describe(change: SidecarChange) -> list[str]:
            if change.error:
                return [str(change.photo), f"⚠ {change.error}"]
            new = self.tr("new file:  ") if change.created else ""
            return [str(change.sidecar), new + change.summary]

        self.table.fill(map(describe, sorted(changes, key=lambda change: not change.error)))
