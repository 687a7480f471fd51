"""What the panel says above, or in place of, its suggestions."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.records.library import Photo
from gui.base.session import Session
from gui.look.causes import translated
from gui.look.controls import button, label
from gui.look.layouts import column
from gui.tagging.suggestion_list import Found

MOST_SUGGESTED_FOR = 500  # selected photos


class Note(QWidget):
    download_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._label = session, label(tone="quiet")
        self.get_model = button(self.tr("Download the Model"), self.download_asked.emit)
        column(self._label, self.get_model, on=self)

    def text(self) -> str:
        return self._label.text()

    def describe(
        self, selected: int, photo: Photo | None, found: Found | None, *, has_rows: bool
    ) -> None:
        """`photo` is the one selected photo, and `found` is None while suggestions load."""
        text = self._trouble(photo) if photo else ""
        if not (text or has_rows):
            text = self._why_none(selected, photo, found)
        self._label.setText(text)
        self.get_model.setVisible(self._waits_for_model())
        self.setVisible(bool(text))

    def _trouble(self, photo: Photo) -> str:
        for sentence, cause in (
            (self.tr("This photo cannot be read: {}"), photo.error),
            (self.tr("Its sidecar cannot be read: {}"), photo.sidecar_error),
            (self.tr("Its last export failed: {}"), photo.export_error),
        ):
            if cause:
                return sentence.format(translated(cause))
        return ""

    def _why_none(self, selected: int, photo: Photo | None, found: Found | None) -> str:
        if found:
            return self.tr("Nothing that Tagloom is sure enough of.")
        state = self._session.scheduler.analysis_state
        if state.error and (state.suggestions_wait or not state.model_missing):
            return translated(state.error)
        if state.suggestions_wait and state.is_downloading:
            return self.tr("Suggestions begin as soon as the model is ready.")
        if self._waits_for_model():
            return self.tr(
                "Suggestions need a model, which is one download. All else works without it."
            )
        if not selected:
            return self.tr("Select a photo to see its keywords and suggestions.")
        if selected > MOST_SUGGESTED_FOR:
            return self.tr("For this many photos, use Keywords › Accept in Bulk.")
        if found is None or not self._session.has_learned:
            return self.tr("Loading suggestions…")
        if photo and photo.offline:
            return self.tr("This photo is offline.")
        return self.tr("Not analysed yet. Selected photos go first.")

    def _waits_for_model(self) -> bool:
        state = self._session.scheduler.analysis_state
        return state.suggestions_wait and not state.is_downloading
