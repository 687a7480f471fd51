"""The panel's few lines about a photo. The loupe has all the facts."""

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QWidget

from engine.common.records import Photo
from gui.look.controls import Glyph, Line
from gui.look.layouts import column, row
from gui.look.text import duration, long_date, scaled

_LINES = 3


class ShortFacts(QWidget):
    """Of one height for any photo, so that what lies below it stays in place."""

    def __init__(self) -> None:
        super().__init__()
        self.name = Line()
        self.name.setFont(scaled(self.font(), 1.05, bold=True))
        self.lines = [(Glyph("calendar", 14), Line(tone="quiet")) for _ in range(_LINES)]
        column(self.name, *(row(*line, gap=7) for line in self.lines), on=self, gap=3)
        self._fill("", [])

    def show_photo(self, photo: Photo | None) -> None:
        if photo is None:
            self._fill("", [])
            return
        facts = photo.facts
        size = f"{photo.width} × {photo.height}" if photo.width else ""
        length = duration(facts.duration) if facts.duration else ""
        stars = "★" * (facts.rating or 0)
        self._fill(
            " + ".join(path.name for path in (photo.path, *photo.partners)),
            [
                ("calendar", _joined(_when(facts.taken) or self.tr("No date"), stars, facts.label)),
                ("map-pin", str(facts.place or "")),
                ("video" if length else "camera", _joined(length, facts.camera, size)),
                ("text-align-start", facts.caption or ""),
            ],
        )

    def show_many(self, count: int) -> None:
        advice = self.tr("An edit goes to all of them.")
        self._fill(self.tr("%Ln photo(s) selected", "", count), [("info", advice)])

    def _fill(self, name: str, facts: list[tuple[str, str]]) -> None:
        self.name.setText(name)
        known = [fact for fact in facts if fact[1]] + [("", "")] * _LINES
        for (glyph, line), (icon, text) in zip(self.lines, known, strict=False):
            glyph.name = icon or glyph.name
            glyph.setVisible(bool(text))
            line.setText(text)
        self.update()


def _when(taken: str | None) -> str:
    moment = QDateTime.fromString(
        (taken or "")[: len("2023-07-08T12:00")] + "Z", Qt.DateFormat.ISODate
    )
    if not moment.isValid():
        return ""
    time = QLocale().toString(moment.time(), QLocale.FormatType.ShortFormat)
    return f"{long_date(moment.date())}, {time}"


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
