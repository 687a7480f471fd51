"""The day, the place and the count above a section's photos."""

from PySide6.QtCore import QCoreApplication, QDate, QLocale, QRect, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from engine.records.timeline import Section
from gui.look.text import long_date, number, scaled
from gui.look.theme import colours

_GAP, _ABOVE_PHOTOS = 10, 7
_LEAST_FOR_PLACES = 36  # pixels; less would show only an ellipsis
_LEAST_COUNTED = 4  # fewer are counted at a glance
_ON_THE_LINE = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom


def paint_heading(painter: QPainter, font: QFont, section: Section, area: QRect) -> None:
    """Where there is little room, the date gets shorter so that the place still fits."""
    strong, plain = scaled(font, bold=True), QFontMetrics(font)
    metrics, places = QFontMetrics(strong), ", ".join(section.places)
    room = area.width() - (plain.horizontalAdvance(places) + _GAP if places else 0)
    forms = _date_forms(section)
    day = next((form for form in forms if metrics.horizontalAdvance(form) <= room), forms[-1])
    area = area.adjusted(0, 0, 0, -_ABOVE_PHOTOS)
    painter.setFont(strong)
    painter.setPen(colours().text)
    day = metrics.elidedText(day, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, _ON_THE_LINE, day)

    area.setLeft(area.left() + metrics.horizontalAdvance(day) + _GAP)
    count = number(len(section.tiles)) if len(section.tiles) >= _LEAST_COUNTED else ""
    if area.width() >= _LEAST_FOR_PLACES:
        rest = "  ·  ".join(filter(None, (places, count)))
        painter.setFont(font)
        painter.setPen(colours().quiet)
        rest = plain.elidedText(rest, Qt.TextElideMode.ElideRight, area.width())
        painter.drawText(area, _ON_THE_LINE, rest)


def heading_text(section: Section) -> str:
    return " · ".join(filter(None, (_date_forms(section)[0], ", ".join(section.places))))


def _date_forms(section: Section) -> list[str]:
    """The longest first."""
    if section.day is None:
        return [QCoreApplication.translate("Timeline", "Undated")]
    day, locale = QDate(section.day.year, section.day.month, section.day.day), QLocale()
    brief = locale.dateFormat().replace("dddd", "").replace("MMMM", "MMM").strip(", ")
    return [
        long_date(day),
        locale.toString(day, brief),
        locale.toString(day, QLocale.FormatType.ShortFormat),
    ]
