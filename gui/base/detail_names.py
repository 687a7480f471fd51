"""What a photo's details are called in the window's language."""

from PySide6.QtCore import QObject

from engine.records.details import in_words


class DetailNames(QObject):
    def name(self, detail: str) -> str:
        return {
            "title": self.tr("Title"),
            "caption": self.tr("Caption"),
            "alt_text": self.tr("Alt text"),
            "creator": self.tr("Creator"),
            "copyright": self.tr("Copyright"),
            "rating": self.tr("Rating"),
            "label": self.tr("Colour label"),
            "orientation": self.tr("Rotation"),
            "date": self.tr("Date"),
            "gps": self.tr("Position"),
            "location": self.tr("Place"),
        }.get(detail, in_words(detail).capitalize())
