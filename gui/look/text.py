"""How keywords, numbers and dates are written."""

import html

from PySide6.QtCore import QDate, QLocale
from PySide6.QtGui import QFont


def readable(keyword: str) -> str:
    return keyword.replace("|", " › ")


def percent(confidence: float) -> str:
    return f"{min(confidence, 0.99):.0%}"  # a suggestion is never certain


def number(count: int) -> str:
    """With the language's separator of thousands."""
    return QLocale().toString(count)


def long_date(date: QDate) -> str:
    """Such as "Sat, 8 July 2023", in the language's own order."""
    locale = QLocale()
    return locale.toString(date, locale.dateFormat().replace("dddd", "ddd"))


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def tooltip(text: str) -> str:
    """Qt would read markup in a user's text."""
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def button_text(text: str) -> str:
    """In a button or a menu, Qt would read `&` as the mark of a key."""
    return text.replace("&", "&&")


def scaled(font: QFont, scale: float = 1, *, bold: bool = False) -> QFont:
    made = QFont(font)
    made.setPointSizeF(font.pointSizeF() * scale)
    if bold:
        made.setWeight(QFont.Weight.DemiBold)
    return made
