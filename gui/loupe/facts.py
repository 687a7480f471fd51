"""All that is known about the loupe's photo, and its caption to edit."""

from PySide6.QtCore import QLocale, Qt, Signal
from PySide6.QtWidgets import QWidget

from engine.records.facts import DateSource, Exposure, Facts
from engine.records.library import Photo
from gui.inputs.text_box import CaptionBox
from gui.look.controls import Glyph, label
from gui.look.dates import date_in_words, local_date
from gui.look.labels import label_name
from gui.look.layouts import column, row
from gui.look.text import duration

_SHORTEST_IN_SECONDS = 0.3  # cameras show shorter exposures as fractions


class _Fact(QWidget):
    """An icon, a line, and a quieter one below it."""

    def __init__(self, icon: str) -> None:
        super().__init__()
        self.main, self.detail = label(), label(tone="quiet")
        for text in (self.main, self.detail):
            text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            text.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            text.setMinimumWidth(1)  # or a long name would widen the panel
        glyph = column(Glyph(icon), None)
        row(glyph, column(self.main, self.detail, gap=1), on=self, gap=10).setStretch(1, 1)

    def say(self, *lines: str | None) -> None:
        first, *rest = [line for line in lines if line] or [""]
        self.main.setText(first)
        self.detail.setText("\n".join(rest))
        self.detail.setVisible(bool(rest))
        self.setVisible(bool(first))


class FactSheet(QWidget):
    caption_edited = Signal(object, str)  # of this photo

    def __init__(self) -> None:
        super().__init__()
        self.caption = CaptionBox()
        self.when, self.where = _Fact("calendar"), _Fact("map-pin")
        self.camera, self.file = _Fact("camera"), _Fact("file-image")
        self.words = _Fact("text-align-start")
        self.caption.edited.connect(self.caption_edited)
        layout = column(
            self.caption, self.words, self.when, self.where, self.camera, self.file, on=self
        )
        layout.setContentsMargins(12, 12, 12, 0)

    def show_photo(self, photo: Photo) -> None:
        facts = photo.facts
        self.caption.show_text(photo.id, facts.caption or "")
        self.words.say(facts.title, facts.copyright or facts.creator)
        self.when.say(*self._when(facts))
        position = facts.gps and f"{facts.gps.latitude:.4f}, {facts.gps.longitude:.4f}"
        self.where.say(str(facts.place or ""), position)
        self.camera.say(facts.camera, facts.lens, facts.exposure and _exposure(facts.exposure))
        measures = (
            photo.width and f"{photo.width} × {photo.height}",
            facts.duration and duration(facts.duration),
            label_name(facts.label or ""),
            photo.path.parent.name,
        )
        names = " + ".join(path.name for path in (photo.path, *photo.partners))
        self.file.say(names, " · ".join(part for part in measures if part))

    def _when(self, facts: Facts) -> tuple[str, str]:
        guessed = self.tr("From the file's name") if facts.taken_from is DateSource.NAME else ""
        return date_in_words(local_date(facts)) or self.tr("Undated"), guessed


def _exposure(exposure: Exposure) -> str:
    seconds, f_number, iso, focal_length = exposure

    def brief(value: float) -> str:
        return QLocale().toString(float(value), "g", 4)

    time = seconds and (
        f"1/{round(1 / seconds)}" if seconds < _SHORTEST_IN_SECONDS else brief(round(seconds, 1))
    )
    parts = (
        focal_length and f"{brief(round(focal_length, 1))} mm",
        f_number and f"ƒ/{brief(round(f_number, 1))}",
        time and f"{time} s",
        iso and f"ISO {iso}",
    )
    return " · ".join(part for part in parts if part)
