"""Train a model from the library's tags."""

from PySide6.QtWidgets import QComboBox, QFormLayout, QProgressBar, QWidget

from engine.common.progress import Progress
from engine.records.events import Work
from engine.records.recipe import Recipe
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.base.stages import StageNames
from gui.look.controls import label
from gui.look.layouts import MARGIN, column


class TrainDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("Train from My Tags"))
        self.method, self.features, form = QComboBox(), QComboBox(), QFormLayout()
        self._uses = {
            "msc": self.tr("MSC: the most accurate, once you have tagged many photos"),
            "msc-no-mle": self.tr("MSC without MLE: quicker to train, a little less accurate"),
            "knn": self.tr("KNN: copies the keywords of the most similar photos"),
            "sml": self.tr("SML: for keywords that go by colour and texture; no download"),
            "scbl": self.tr("SCBL: learns from your folders, with no tagging; no download"),
        }
        for method, use in self._uses.items():
            self.method.addItem(use, method)
        self.features.addItem(self.tr("Neural: the best, and needs the downloaded model"), "neural")
        self.features.addItem(
            self.tr("Classic: no download, but needs thousands of photos"), "classic"
        )
        self.method.currentIndexChanged.connect(lambda at: self.features.setEnabled(at < 3))
        form.addRow(self.tr("Method"), self.method)
        form.addRow(self.tr("Features"), self.features)
        self.note = label(
            self.tr(
                "A trained model knows only your keywords, and stays as it was trained. "
                "The built-in model learns from every click with no training."
            )
        )
        self._bar = QProgressBar(textVisible=False)
        self._bar.hide()
        self.train = self.add_action(self.tr("Train"), self._train, main=True)
        column(form, self.note, self._bar, self.buttons, on=self, margin=MARGIN, gap=12)
        session.progressed.connect(self._show_progress)

    def _train(self) -> None:
        recipe, library = (
            Recipe.of(self.method.currentData(), self.features.currentData()),
            self.library,
        )
        self._set_running(True)
        self.run(
            Work.CHORE,
            lambda: library.training.train_from_tags(recipe),
            self._done,
            self._failed,
        )

    def _set_running(self, running: bool) -> None:
        self.train.setEnabled(not running)
        self._bar.setVisible(running)
        close = self.buttons.button(self.buttons.StandardButton.Close)
        close.setText(self.tr("Cancel") if running else self.tr("Close"))

    def _show_progress(self, work: Work, step: Progress) -> None:
        if work is not Work.CHORE or self.train.isEnabled():
            return
        self.note.setText(StageNames().name(step.stage) + "…")
        self._bar.setRange(0, 1000 if step.total else 0)
        self._bar.setValue(1000 * step.done // max(1, step.total))

    def _done(self, _: object) -> None:
        self.accept()

    def _failed(self, message: str) -> None:
        self._set_running(False)
        self.note.setText(message)
