"""What the stages of long jobs are called in the window's language."""

from PySide6.QtCore import QObject

from engine.common.progress import Stage


class StageNames(QObject):
    def name(self, stage: Stage) -> str:
        """Qt finds texts to translate only where they are written out."""
        return {
            Stage.FINDING: self.tr("Finding photos"),
            Stage.READING: self.tr("Reading photos"),
            Stage.FETCHING: self.tr("Fetching from the cloud"),
            Stage.DOWNLOADING: self.tr("Downloading the model"),
            Stage.PREPARING: self.tr("Preparing the model"),
            Stage.ANALYSING: self.tr("Analysing"),
            Stage.FACES: self.tr("Finding faces"),
            Stage.TEXT: self.tr("Reading text in pictures"),
            Stage.GROUPING: self.tr("Grouping faces"),
            Stage.WORDS: self.tr("Learning new words"),
            Stage.LEARNING: self.tr("Learning from your keywords"),
            Stage.SUGGESTING: self.tr("Suggesting"),
            Stage.FEATURES: self.tr("Computing features"),
            Stage.BACKGROUND: self.tr("Fitting the background"),
            Stage.SCORING: self.tr("Scoring"),
            Stage.TRAINING: self.tr("Training"),
            Stage.COMPARING: self.tr("Comparing"),
            Stage.CATALOGUE: self.tr("Reading the catalogue"),
            Stage.IMPORTING: self.tr("Importing"),
            Stage.EXPORTING: self.tr("Exporting"),
            Stage.COPIES: self.tr("Looking for copies"),
            Stage.SHARING: self.tr("Making copies"),
        }.get(stage, stage.value)
