"""The library's settings. A change takes effect at once."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFormLayout,
    QListWidget,
    QScrollArea,
    QSpinBox,
    QWidget,
)

from engine.common.parallel import usable_cores
from engine.records.events import Work
from engine.records.library import Keyword
from engine.text.languages import LANGUAGES, SYSTEM
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.base.state import State
from gui.look.controls import button, heading, label
from gui.look.layouts import GAP, MARGIN, column, row
from gui.look.theme import Theme


class PreferencesDialog(Dialog):
    theme_changed = Signal()

    def __init__(self, parent: QWidget, session: Session, state: State) -> None:
        super().__init__(parent, session, self.tr("Preferences"))
        self._state = state
        self.switches: dict[str, QCheckBox] = {}
        left = column(self._window(), self._files(), self._analysis(), None, gap=MARGIN)
        columns, scrolling = QWidget(), QScrollArea(widgetResizable=True)  # for a small screen
        row(left, self._suggestions(), on=columns, gap=2 * MARGIN)
        scrolling.setWidget(columns)
        scrolling.setFrameShape(QScrollArea.Shape.NoFrame)
        scrolling.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        column(scrolling, self.buttons, on=self, margin=MARGIN + 4, gap=MARGIN)
        self.resize(self.sizeHint() - scrolling.sizeHint() + columns.sizeHint() + QSize(GAP, GAP))
        session.keywords_changed.connect(self._load)
        self._load()

    def _window(self) -> QFormLayout:
        self.theme, self.language = QComboBox(), QComboBox()
        names = (self.tr("Dark"), self.tr("Light"), self.tr("As the system"))
        for theme, name in zip(Theme, names, strict=True):
            self.theme.addItem(name, theme.value)
        self.theme.setCurrentIndex(self.theme.findData(self._state.theme.value))
        self.theme.currentIndexChanged.connect(self._choose_theme)
        for code, name in ({SYSTEM: self.tr("As the system")} | LANGUAGES).items():
            self.language.addItem(name, code)
        self.language.setCurrentIndex(self.language.findData(self.session.settings.language))
        self.language.currentIndexChanged.connect(
            lambda: self.session.change_settings(language=self.language.currentData())
        )
        form = _section(self.tr("Window"))
        _add_field(form, self.tr("Theme"), self.theme)
        _add_field(form, self.tr("Language"), self.language)
        note = self.tr("Built-in words change at once, and the window at its next start.")
        form.addRow(label(note, tone="quiet"))
        origin = self.tr("The window's translations were written by a language model.")
        form.addRow(label(origin, tone="quiet"))
        return form

    def _files(self) -> QFormLayout:
        form = _section(self.tr("Files"))
        as_one = self.tr("Show RAW and JPEG pairs, and Live Photos, as one photo")
        form.addRow(self._switch("pair_raw", as_one))
        form.addRow(
            self._switch("export_after_edit", self.tr("Export to sidecars after every edit"))
        )
        return form

    def _analysis(self) -> QFormLayout:
        cores, form = QSpinBox(maximum=usable_cores()), _section(self.tr("Analysis"))
        cores.setSpecialValueText(self.tr("All"))
        cores.setValue(self.session.settings.cores)
        cores.valueChanged.connect(lambda value: self.session.change_settings(cores=value))
        _add_field(form, self.tr("Processor cores"), cores)
        form.addRow(
            self._switch("fast_analysis", self.tr("Analyse faster, and a little less exactly"))
        )
        faces = self._switch("faces", self.tr("Find faces, with a model that is downloaded once"))
        text = self.tr("Read the text in pictures, with a model that is downloaded once")
        for switch in (faces, self._switch("ocr", text)):
            switch.toggled.connect(self._get_model)
            form.addRow(switch)
        return form

    def _suggestions(self) -> QFormLayout:
        self.confidence = QSpinBox(minimum=5, maximum=99, singleStep=5, suffix="%")
        self.confidence.setValue(round(100 * self.session.settings.confidence))
        self.confidence.valueChanged.connect(
            lambda value: self.session.change_settings(confidence=value / 100)
        )
        self.blocked = QListWidget()
        self.blocked.setAccessibleName(self.tr("Never suggested"))
        self.unblock = button(self.tr("Suggest Again"), self._unblock)
        form = _section(self.tr("Suggestions"))
        _add_field(form, self.tr("Suggest from a confidence of"), self.confidence)
        form.addRow(self._switch("only_my_keywords", self.tr("Suggest only my own keywords")))
        under_category = self.tr("Put accepted built-in words under their category")
        form.addRow(self._switch("accept_under_category", under_category))
        form.addRow(label(self.tr("Never suggested"), tone="quiet"))
        form.addRow(self.blocked)
        form.addRow(row(None, self.unblock))
        return form

    def _switch(self, setting: str, text: str) -> QCheckBox:
        switch = self.switches[setting] = QCheckBox(text)
        switch.setChecked(getattr(self.session.settings, setting))
        switch.toggled.connect(lambda on: self.session.change_settings(**{setting: on}))
        return switch

    def _get_model(self, wanted: bool) -> None:
        """Without the main model it comes with that one, to which the user has yet to agree."""
        scheduler = self.session.scheduler
        if wanted and self.library.neural.ready:
            self.session.change(tuple, lambda _: scheduler.download())  # behind the setting

    def _choose_theme(self) -> None:
        self._state.setValue("theme", self.theme.currentData())
        self.theme_changed.emit()

    def _load(self) -> None:
        self.run(Work.READ, self.library.keywords.all, self._show)

    def _show(self, keywords: list[Keyword]) -> None:
        self.blocked.clear()
        self.blocked.addItems([keyword.path for keyword in keywords if keyword.never_suggest])
        self.blocked.setCurrentRow(0)
        self.unblock.setEnabled(self.blocked.count() > 0)

    def _unblock(self) -> None:
        keyword = self.blocked.currentItem().text()
        work = partial(self.library.keywords.set_never_suggest, keyword, False)
        self.session.edit(self.tr("Suggest Again"), work)


def _section(title: str) -> QFormLayout:
    form = QFormLayout()
    form.setVerticalSpacing(9)
    form.setLabelAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    form.addRow(heading(title))
    return form


def _add_field(form: QFormLayout, name: str, field: QWidget) -> None:
    field.setAccessibleName(name)
    form.addRow(name, field)
