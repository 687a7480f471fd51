"""What the Duplicates page says of sets, files and conflicts."""

from PySide6.QtCore import QLocale, QObject

from engine.records.culling import Conflict, DuplicateSet, Likeness, Merit
from engine.records.library import Photo
from gui.look.text import readable


class Wording(QObject):
    def heading(self, one: DuplicateSet) -> str:
        is_identical = one.kind is Likeness.IDENTICAL
        kind = self.tr("Identical") if is_identical else self.tr("Copies")
        why = {
            Merit.CHOSEN: self.tr("You chose the one to keep"),
            Merit.PARTNER: self.tr("The one to keep belongs to a pair of files"),
            Merit.PIXELS: self.tr("The one to keep has the most pixels"),
            Merit.METADATA: self.tr("The one to keep has the camera's data"),
            Merit.BYTES: self.tr("The one to keep is the largest file"),
            Merit.WORK: self.tr("The one to keep has the most keywords"),
            Merit.FOLDER: self.tr("The others are among backups or messages"),
            Merit.AGE: self.tr("The one to keep is the oldest file"),
            Merit.NAME: self.tr("They are equally good"),
        }[one.why]
        return f"{kind} · {why}"

    def measures(self, photo: Photo, size: int) -> str:
        stars = "★" * (photo.facts.rating or 0)
        keywords = self.tr("%Ln keyword(s)", "", len(photo.keywords)) if photo.keywords else ""
        in_bytes = QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        return " · ".join(
            filter(None, (f"{photo.width} × {photo.height}", in_bytes, stars, keywords))
        )

    def conflict(self, conflict: Conflict) -> list[str]:
        """What the keeper has, and what it did not get."""
        kept = self.tr("Taken off") if conflict.kept is None else _shown(conflict.kept)
        return [kept, readable(_shown(conflict.left))]


def _shown(value: object) -> str:
    return (
        ", ".join(str(part) for part in value if part) if isinstance(value, tuple) else str(value)
    )
