"""The panel's few lines about a photo, its rating and its caption. The loupe has all the facts."""

from dataclasses import astuple, replace

from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtWidgets import QWidget

from engine.library import Library
from engine.records.library import Photo
from engine.records.places import Place
from gui.inputs.stars import Stars
from gui.inputs.text_box import CaptionBox
from gui.look.controls import Glyph, Line
from gui.look.dates import date_in_words, local_date
from gui.look.labels import label_name
from gui.look.layouts import column, row
from gui.look.text import duration, scaled

_LINES = 3


class ShortFacts(QWidget):
    """Of one height for any photo, so that what lies below it stays in place."""

    def __init__(self) -> None:
        super().__init__()
        self.name, self.stars, self.caption = Line(), Stars(), CaptionBox(most_lines=1)
        self.name.setFont(scaled(self.font(), 1.05, bold=True))
        self.lines = [(Glyph("calendar", 14), Line(tone="quiet")) for _ in range(_LINES)]
        lines = column(*(row(*line, gap=7) for line in self.lines), gap=3)
        column(row(self.name, self.stars), lines, self.caption, on=self, gap=4)
        for control in (self.stars, self.caption):
            policy = control.sizePolicy()
            policy.setRetainSizeWhenHidden(True)
            control.setSizePolicy(policy)
        self.show_photo(None)

    def show_photo(self, photo: Photo | None) -> None:
        for control in (self.stars, self.caption):
            control.setVisible(photo is not None)
        if photo is None:
            self._fill("", [])
            return
        facts = photo.facts
        size = f"{photo.width} × {photo.height}" if photo.width else ""
        length = duration(facts.duration) if facts.duration else ""
        self.stars.show_rating(facts.rating)
        self.caption.show_text(photo.id, facts.caption or "")
        self._fill(
            " + ".join(path.name for path in (photo.path, *photo.partners)),
            [
                (
                    "calendar",
                    _joined(
                        date_in_words(local_date(facts)) or self.tr("No date"),
                        label_name(facts.label or ""),
                    ),
                ),
                ("map-pin", str(facts.place or "")),
                ("video" if length else "camera", _joined(length, facts.camera, size)),
                ("folder", photo.path.parent.name),
            ],
        )

    def show_many(self, count: int) -> None:
        self.stars.show_rating(None)
        self.stars.show()
        self.caption.hide()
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


def translated(library: Library, place: Place) -> Place:
    """On a worker. The result is for showing alone, as the engine knows places in English."""
    language = library.language()
    names = {level.name: library.places.label(level, language) for level in place.lineage}
    return Place(*map(names.get, astuple(place)))


def with_place_translated(library: Library, photo: Photo) -> Photo:
    place = photo.facts.place
    return replace(photo, facts=replace(photo.facts, place=place and translated(library, place)))


def day_of(taken: str | None) -> QDate:
    return QDate.fromString((taken or "")[: len("2023-07-08")], Qt.DateFormat.ISODate)


def short_day(taken: str | None) -> str:
    return QLocale().toString(day_of(taken), QLocale.FormatType.ShortFormat)


def _joined(*parts: str | None) -> str:
    return " · ".join(filter(None, parts))
