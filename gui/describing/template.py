"""The creator and the copyright that one click gives the selection."""

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.controls import label
from gui.look.layouts import MARGIN, column

_WIDTH = 460


class TemplateDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, creator: str, rights: str) -> None:
        """The texts are offered while there is no template."""
        super().__init__(parent, session, self.tr("Template"))
        saved = (session.settings.template_creator, session.settings.template_copyright)
        self.creator, self.rights = map(QLineEdit, saved if any(saved) else (creator, rights))
        self.rights.setPlaceholderText("© {year} …")
        form = QFormLayout()
        for name, box in ((self.tr("Creator"), self.creator), (self.tr("Copyright"), self.rights)):
            box.setAccessibleName(name)
            form.addRow(name, box)
        advice = self.tr("{year} stands for the year of each photo. An empty line changes nothing.")
        self.save = self.add_action(self.tr("Save"), self._save, main=True)
        column(form, label(advice, tone="quiet"), self.buttons, on=self, margin=MARGIN, gap=10)
        self.setMinimumWidth(_WIDTH)

    def _save(self) -> None:
        self.session.change_settings(
            template_creator=self.creator.text().strip(),
            template_copyright=self.rights.text().strip(),
        )
        self.accept()
