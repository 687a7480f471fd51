"""Share: how large the copies are, what they tell, and where they go."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QFormLayout,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QWidget,
)

from engine.common.progress import Progress, Stage
from engine.records.events import Work
from engine.records.sharing import Keep, Shared, ShareOptions
from gui.base.desktop import show_in_file_manager
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.base.state import State
from gui.look.causes import translated
from gui.look.controls import Line, Table, button, heading, label
from gui.look.layouts import MARGIN, column, row
from gui.look.messages import warn

_SIZES = (1024, 2048, 4096)  # for a message, a screen and a print
_USUAL_SIZE = 2048
_MOST_LISTED = 30  # texts beside a choice; the box below has all
_LINES_TOLD = 5


class ShareDialog(Dialog):
    """What a copy may tell is never remembered: the next one may be for a stranger."""

    def __init__(self, parent: QWidget, session: Session, state: State, tiles: list[int]) -> None:
        super().__init__(parent, session, self.tr("Share %Ln Photo(s)", "", len(tiles)))
        self._state, self._tiles = state, tiles
        self._added: dict[Keep | None, list[str]] = {}
        self.outcome, self._bar = label(), QProgressBar(textVisible=False)
        self.left_out = Table(self.tr("Left out"), [self.tr("Left out"), self.tr("Why")], 200)
        self.share = self.add_action(self.tr("Share"), self._start, main=True)
        self.reveal = self.add_action(self.tr("Show in File Manager"), self._reveal)
        self._choices = QWidget()
        column(self._files(), self._telling(), on=self._choices, gap=MARGIN)
        parts = (self._choices, self.left_out, None, self._bar, self.outcome, self.buttons)
        column(*parts, on=self, margin=MARGIN + 4, gap=10)
        for part in (self.left_out, self._bar, self.reveal):
            part.hide()
        policy = self._bar.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # so that the buttons stay where they are
        self._bar.setSizePolicy(policy)
        self.outcome.setMinimumHeight(self.fontMetrics().height())
        self.resize(640, self.sizeHint().height())
        self.share.setFocus()
        session.progressed.connect(self._show_progress)
        preview = partial(self.library.sharing.preview, tiles)
        # Behind the edits that are still queued.
        self.run(Work.EDIT, tuple, lambda _: self.run(Work.SEARCH, preview, self._show_preview))

    def _files(self) -> QFormLayout:
        self.to, self.zip = QLineEdit(str(self._usual_folder())), QCheckBox(self.tr("One zip file"))
        self.numbered = QCheckBox(self.tr("Number the files in place of their names"))
        self.numbered.setChecked(self._state.flag("share numbered"))
        self.zip.toggled.connect(self._name_zip)
        self.longer_side = QComboBox()
        for size in _SIZES:
            self.longer_side.addItem(self.tr("{} pixels on the longer side").format(size), size)
        self.longer_side.addItem(self.tr("Full size"), 0)
        size = next(iter(self._state.numbers("share size")), _USUAL_SIZE)
        self.longer_side.setCurrentIndex(max(0, self.longer_side.findData(size)))
        self.to.setAccessibleName(self.tr("Save to"))
        self.longer_side.setAccessibleName(self.tr("Size"))
        form = QFormLayout()
        form.addRow(self.tr("Save to"), row(self.to, button(self.tr("Choose…"), self._choose)))
        form.addRow(self.tr("Size"), self.longer_side)
        form.addRow("", row(self.zip, self.numbered, None, gap=MARGIN))
        return form

    def _telling(self) -> QFormLayout:
        names = {
            Keep.WORDS: self.tr("Title, caption and keywords"),
            Keep.LOCATION: self.tr("Position and places"),
            Keep.PEOPLE: self.tr("People's names"),
            Keep.ALL: self.tr("Also notes, albums, rating and camera"),
        }
        self.keep = {keep: QCheckBox(name) for keep, name in names.items()}
        self.adds = {keep: Line("…", tone="quiet") for keep in (None, *Keep)}
        always = QCheckBox(self.tr("Date, creator and copyright"))
        always.setChecked(True)
        always.setEnabled(False)
        form = QFormLayout()
        form.setVerticalSpacing(9)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        form.addRow(heading(self.tr("What the copies tell")))
        for keep, box in ({None: always} | self.keep).items():
            form.addRow(box, self.adds[keep])
        self.told = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.told.setAccessibleName(self.tr("What the copies tell"))
        self.told.setPlaceholderText(self.tr("The copies tell nothing but their dates."))
        self.told.setFixedHeight(_LINES_TOLD * self.fontMetrics().lineSpacing())
        form.addRow(self.told)
        for box in self.keep.values():
            box.toggled.connect(self._show_told)
        self.keep[Keep.ALL].toggled.connect(self._keep_all)
        return form

    def _usual_folder(self) -> Path:
        desktop = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DesktopLocation)
        above = Path(desktop) if Path(desktop).is_dir() else Path.home()
        return Path(str(self._state.value("share to", above / self.tr("Shared photos"))))

    def _choose(self) -> None:
        title, start = self.tr("Save the Copies In"), str(Path(self.to.text()).parent)
        if folder := QFileDialog.getExistingDirectory(self, title, start):
            zip_name = f"{self.tr('Shared photos')}.zip" if self.zip.isChecked() else ""
            self.to.setText(str(Path(folder, zip_name)))

    def _name_zip(self, wanted: bool) -> None:
        self.to.setText(self.to.text().rstrip("/\\").removesuffix(".zip") + ".zip" * wanted)

    def _keep_all(self, wanted: bool) -> None:
        for keep, box in self.keep.items():
            if keep is not Keep.ALL:
                box.setChecked(wanted)
                box.setEnabled(not wanted)

    def _show_preview(self, added: dict[Keep | None, list[str]]) -> None:
        self._added = added
        self._show_told()
        for keep, texts in added.items():
            if (more := len(texts) - _MOST_LISTED) > 0:
                texts = [*texts[:_MOST_LISTED], self.tr("… and %Ln more", "", more)]
            nothing = self.tr("Adds nothing to these photos") if keep else ""
            self.adds[keep].setText(" · ".join(texts).replace("\n", " ") or nothing)

    def _show_told(self) -> None:
        chosen = [None, *(keep for keep, box in self.keep.items() if box.isChecked())]
        self.told.setPlainText(" · ".join(text for k in chosen for text in self._added.get(k, ())))

    def _options(self) -> ShareOptions:
        if self.zip.isChecked():
            self._name_zip(True)
        return ShareOptions(
            Path.home() / Path(self.to.text().strip()).expanduser(),
            self.longer_side.currentData() or None,
            frozenset(keep for keep, box in self.keep.items() if box.isChecked()),
            self.numbered.isChecked(),
        )

    def _start(self) -> None:
        if not self.to.text().strip():
            self.outcome.setText(self.tr("Say where the copies should go."))
            return
        options = self._options()
        self._state.setValue("share to", str(options.to).removesuffix(".zip"))
        self._state.setValue("share size", options.size or 0)
        self._state.setValue("share numbered", options.numbered)
        self._set_working(True)
        self.outcome.setText("")
        work = partial(self.library.sharing.share, self._tiles, options)
        self.run(Work.EXPORT, work, self._show_outcome, self._show_failure)

    def _set_working(self, working: bool) -> None:
        self._choices.setEnabled(not working)
        self.share.setEnabled(not working)
        self._bar.setRange(0, 0)
        self._bar.setVisible(working)
        close = self.buttons.button(QDialogButtonBox.StandardButton.Close)
        close.setText(self.tr("Cancel") if working else self.tr("Close"))

    def _show_progress(self, work: Work, step: Progress) -> None:
        if step.stage is Stage.SHARING:
            self._bar.setRange(0, step.total)
            self._bar.setValue(step.done)

    def _show_outcome(self, outcomes: list[Shared]) -> None:
        self._set_working(False)
        made = sum(bool(one.name) for one in outcomes)
        self.outcome.setText(self.tr("Shared %Ln file(s).", "", made))
        self.left_out.fill([one.photo.name, translated(one.error)] for one in outcomes if one.error)
        self.left_out.setVisible(any(one.error for one in outcomes))
        self._choices.setEnabled(False)
        self.share.hide()
        self.reveal.setVisible(made > 0)
        self.buttons.button(QDialogButtonBox.StandardButton.Close).setFocus()

    def _show_failure(self, message: str) -> None:
        self._set_working(False)
        self.outcome.setText(message)

    def _reveal(self) -> None:
        text, window = self.tr("No file manager was found."), self.parentWidget()
        show_in_file_manager([self._options().to], partial(warn, window, text))
        self.accept()
