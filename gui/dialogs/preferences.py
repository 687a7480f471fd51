"""The library's settings. A change takes effect at once."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QFormLayout, QListWidget, QSpinBox, QWidget

from engine.common.parallel import usable_cores
from engine.common.records import Keyword
from gui.dialogs.base import Dialog
from gui.session import Session
from gui.widgets.common import button, column, row


class PreferencesDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("Preferences"))
        settings, form = session.settings, QFormLayout()
        self.confidence = QSpinBox(minimum=5, maximum=99, singleStep=5, suffix="%")
        self.confidence.setValue(round(100 * settings.confidence))
        self.confidence.valueChanged.connect(
            lambda value: session.change_settings(confidence=value / 100)
        )
        form.addRow(self.tr("Suggest from a confidence of"), self.confidence)
        cores = QSpinBox(maximum=usable_cores())
        cores.setSpecialValueText(self.tr("All"))
        cores.setValue(settings.cores)
        cores.valueChanged.connect(lambda value: session.change_settings(cores=value))
        form.addRow(self.tr("Processor cores for analysing"), cores)
        self.switches = {
            "fast_analysis": QCheckBox(self.tr("Analyse faster, and a little less exactly")),
            "only_my_keywords": QCheckBox(self.tr("Suggest only my own keywords")),
            "pair_raw": QCheckBox(self.tr("Show a RAW file and its JPEG as one photo")),
            "export_after_edit": QCheckBox(self.tr("Export to sidecars after every edit")),
        }
        for name, switch in self.switches.items():
            switch.setChecked(getattr(settings, name))
            switch.toggled.connect(partial(self._switch, name))
            form.addRow(switch)
        self.blocked = QListWidget()
        form.addRow(self.tr("Never suggested"), self.blocked)
        self.unblock = button(self.tr("Suggest Again"), self._unblock)
        column(form, row(None, self.unblock), self.buttons, on=self)
        session.keywords_changed.connect(self._load)
        self._load()

    def _switch(self, name: str, on: bool) -> None:
        self.session.change_settings(**{name: on})

    def _load(self) -> None:
        self.run(self.session.reads, self.library.keywords.all, self._show)

    def _show(self, keywords: list[Keyword]) -> None:
        self.blocked.clear()
        self.blocked.addItems([keyword.path for keyword in keywords if keyword.never_suggest])
        self.blocked.setCurrentRow(0)
        self.unblock.setEnabled(self.blocked.count() > 0)

    def _unblock(self) -> None:
        work = partial(
            self.library.keywords.set_never_suggest, self.blocked.currentItem().text(), False
        )
        self.session.edit(self.tr("Suggest Again"), work)
