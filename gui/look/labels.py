"""Colour labels, by the English names that files have for them."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor

LABEL_COLOURS = {
    "Red": QColor("#e5534b"),
    "Yellow": QColor("#e3c12f"),
    "Green": QColor("#57ab5a"),
    "Blue": QColor("#539bf5"),
    "Purple": QColor("#b083f0"),
}


def label_name(label: str) -> str:
    """In the window's language. Another program's own word stays as it is."""
    return {
        "Red": QCoreApplication.translate("Label", "Red"),
        "Yellow": QCoreApplication.translate("Label", "Yellow"),
        "Green": QCoreApplication.translate("Label", "Green"),
        "Blue": QCoreApplication.translate("Label", "Blue"),
        "Purple": QCoreApplication.translate("Label", "Purple"),
    }.get(label, label)
