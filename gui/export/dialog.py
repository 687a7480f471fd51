"""Export: what will change, file by file, and afterwards what failed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from engine.common.progress import Task
from engine.records.events import Work
from engine.records.exports import SidecarChange
from engine.records.results import Order
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.export.programs import Program, Programs
from gui.export.wording import ChangeWording
from gui.export.wrapping import wrap_rows
from gui.look.causes import translated
from gui.look.controls import Table, label
from gui.look.layouts import MARGIN, column, row
from gui.look.messages import ask


class ExportDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, state: QSettings, selected: list[int]
    ) -> None:
        super().__init__(parent, session, self.tr("Export"))
        self._state, self._selected, self._programs = state, selected, Programs(self).all()
        self._wording = ChangeWording(self)
        self.program, self.scope = QComboBox(), QComboBox()
        self.program.addItems([program.name for program in self._programs])
        self.program.setAccessibleName(self.tr("The program that will read the keywords"))
        usual = next(one.name for one in self._programs if one.naming == session.settings.naming)
        self.program.setCurrentText(str(state.value("program", usual)))
        self.scope.addItem(self.tr("All that is not exported yet"), "unsaved")
        if selected:
            self.scope.addItem(self.tr("%Ln selected photo(s)", "", len(selected)), "selected")
        self.scope.addItem(self.tr("All photos"), "all")
        self.scope.setAccessibleName(self.tr("Which photos"))
        self.embed = QCheckBox(self.tr("Also write into the photos themselves"))
        self._advice, self._no_embedding = label(tone="quiet"), label(tone="quiet")
        self.outcome = label()
        self.table = Table(self.tr("Changes"), [self.tr("File"), self.tr("Change")], 260)
        wrap_rows(self.table)
        self.export = self.add_action(self.tr("Export"), self._confirm, main=True)
        column(
            *(row(self.scope, label(self.tr("for")), self.program, None), self._advice),
            *(self.embed, self._no_embedding, self.table, self.outcome, self.buttons),
            on=self,
            margin=MARGIN,
            gap=10,
        )
        self.resize(800, 520)
        self._offer_embedding(self.library.exports.embed_problem())
        for signal in (self.program.currentIndexChanged, self.scope.currentIndexChanged):
            signal.connect(self._preview)
        self.embed.toggled.connect(self._preview)
        self._preview()

    @property
    def _program(self) -> Program:
        return self._programs[self.program.currentIndex()]

    def _offer_embedding(self, problem: str | None) -> None:
        self.embed.setEnabled(not problem)
        self._no_embedding.setText(translated(problem or ""))
        self._no_embedding.setVisible(bool(problem))

    def _task(
        self, scope: str, naming: str, embed: bool, dry_run: bool
    ) -> Task[list[SidecarChange]]:
        door = self.library.photos
        if scope == "selected":
            photos = door.files_of(self._selected)
        elif scope == "all":
            photos = door.files_of(door.everything(Order.NAME).photos)
        else:
            photos = self.library.exports.maybe_outdated(naming, embed=embed)
        return self.library.exports.write(photos, naming, dry_run=dry_run, embed=embed)

    def _start(self, done: Callable[[list[SidecarChange]], object], *, dry_run: bool) -> None:
        self.export.setEnabled(False)
        choices = (self.scope.currentData(), self._program.naming, self.embed.isChecked())
        task = partial(self._task, *choices, dry_run)
        # Behind the edits that are still queued.
        self.run(Work.EDIT, tuple, lambda _: self.run(Work.EXPORT, task, done, self._show_failure))

    def _preview(self) -> None:
        self._advice.setText(self._program.advice)
        self.outcome.setText(self.tr("Comparing with the files…"))
        self._start(self._show_plan, dry_run=True)

    def _show_plan(self, changes: list[SidecarChange]) -> None:
        self._list(changes)
        photos = sum(change.embedded and not change.error for change in changes)
        sidecars = sum(not change.error for change in changes) - photos
        plan = (
            self.tr("%Ln sidecar(s) to write.", "", sidecars),
            self.tr("%Ln photo(s) to write into.", "", photos)
            if photos
            else self.tr("Your photos are not changed."),
        )
        outcome = " ".join(plan) if changes else self.tr("Everything is up to date.")
        if self._program.reads_photos and not self.embed.isChecked():
            lacking = self.tr(
                "This program sees a JPEG's keywords only if they are written into it."
            )
            outcome = f"{plan[0]} {lacking}"
        self.outcome.setText(outcome)
        self.export.setEnabled(True)
        if not (self.program.hasFocus() or self.embed.hasFocus()):
            self.export.setFocus()

    def _confirm(self) -> None:
        def agreed() -> None:
            self.session.change_settings(embed_explained=True)
            self._export()

        if self.embed.isChecked() and not self.session.settings.embed_explained:
            text = self.tr(
                "This changes your JPEG, HEIC, TIFF, PNG and DNG files. ExifTool writes a copy of "
                "each, and the copy replaces the photo only if its picture is unchanged. Other RAW "
                "files and videos are never touched. Your backup program will see the photos as "
                "changed."
            )
            ask(self, self.tr("Write into the Photos?"), text, self.tr("Write"), agreed)
        else:
            self._export()

    def _export(self) -> None:
        self._state.setValue("program", self._program.name)
        self.session.change_settings(naming=self._program.naming)
        for choice in (self.program, self.scope, self.embed):
            choice.setEnabled(False)
        self.outcome.setText(self.tr("Exporting… Closing this stops after the present file."))
        self._start(self._show_outcome, dry_run=False)

    def _show_outcome(self, changes: list[SidecarChange]) -> None:
        failures = [change for change in changes if change.error]
        written = self.tr("Wrote %Ln file(s).", "", len(changes) - len(failures))
        self.session.told.emit(written)
        if failures:
            self._list(failures)
            failed = self.tr("%Ln failed, and can be exported later.", "", len(failures))
            self._show_failure(f"{written} {failed}")
        else:
            self.accept()

    def _show_failure(self, message: str) -> None:
        self.outcome.setText(message)
        self.export.setText(self.tr("Try Again"))
        self.export.setEnabled(True)

    def _list(self, changes: list[SidecarChange]) -> None:
        def describe(change: SidecarChange) -> list[str]:
            if change.error:
                return [_short(change.photo), f"⚠ {translated(change.error)}"]
            new = self.tr("New file:") + "  " if change.created else ""
            return [_short(change.sidecar or change.photo), new + self._wording.summary(change)]

        self.table.fill(map(describe, sorted(changes, key=lambda change: not change.error)))


def _short(file: Path) -> str:
    return str(Path(file.parent.name, file.name))
