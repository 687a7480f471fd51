"""An export's changes in the window's language. The engine has them in English."""

from dataclasses import replace

from PySide6.QtCore import QObject

from engine.records.exports import SidecarChange
from gui.look.labels import label_name
from gui.look.text import readable


class ChangeWording(QObject):
    def summary(self, change: SidecarChange) -> str:
        return readable(replace(change, others=tuple(map(self._other, change.others))).summary)

    def _other(self, words: str) -> str:
        names = {
            "title": self.tr("title"),
            "caption": self.tr("caption"),
            "alt text": self.tr("alt text"),
            "creator": self.tr("creator"),
            "copyright": self.tr("copyright"),
            "rating": self.tr("rating"),
            "rating -1": self.tr("rejected"),
            "label": self.tr("label"),
            "rotation": self.tr("rotation"),
            "date": self.tr("date"),
            "position": self.tr("position"),
            "place names": self.tr("place names"),
        }
        first, _, rest = words.partition(" ")
        if words in names:
            return names[words]
        if first == "no" and rest in names:
            return self.tr("removed: {}").format(names[rest])
        return f"{names[first]} {label_name(rest)}" if first in names else words
