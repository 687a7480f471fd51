"""What search says about a query, in the window's language."""

from PySide6.QtCore import QDate, QLocale, QObject

from engine.records.details import COLOURS
from engine.records.searching import DeadEnd, Note, Notice, Part, Reading, Sense
from engine.text.keywords import leaf
from gui.base.detail_names import DetailNames
from gui.look.labels import label_name
from gui.look.text import readable

ICONS = {
    Sense.KEYWORD: "tag",
    Sense.TAG: "check",
    Sense.SUGGESTED: "sparkles",
    Sense.DESCRIPTION: "image",
    Sense.LIKE: "images",
    Sense.PERSON: "user",
    Sense.PLACE: "map-pin",
    Sense.NEAR: "map",
    Sense.DATE: "calendar",
    Sense.FOLDER: "folder",
    Sense.NAME: "file",
    Sense.DETAIL: "text-align-start",
    Sense.TEXT: "captions",
    Sense.CAMERA: "camera",
    Sense.LENS: "aperture",
    Sense.FOCAL_LENGTH: "aperture",
    Sense.APERTURE: "aperture",
    Sense.SHUTTER: "aperture",
    Sense.ISO: "aperture",
    Sense.RATING: "star",
    Sense.LABEL: "bookmark",
    Sense.EXTENSION: "file-image",
    Sense.STATE: "info",
    Sense.HAS: "info",
}
_OF_KEYWORDS = (Sense.KEYWORD, Sense.TAG, Sense.SUGGESTED, Sense.PERSON, Sense.PLACE)
_RANGE = ".."
_LEAP_YEAR = "2000"  # for a day without a year, which may be 29 February


class Wording(QObject):
    def sense(self, reading: Reading) -> str:
        if reading.sense is Sense.DETAIL:
            return DetailNames().name(reading.detail)
        return {
            Sense.KEYWORD: self.tr("Keyword"),
            Sense.TAG: self.tr("Confirmed"),
            Sense.SUGGESTED: self.tr("Suggested"),
            Sense.DESCRIPTION: self.tr("Picture of"),
            Sense.LIKE: self.tr("Looks like"),
            Sense.PERSON: self.tr("Person"),
            Sense.PLACE: self.tr("Place"),
            Sense.NEAR: self.tr("Near"),
            Sense.DATE: self.tr("Date"),
            Sense.FOLDER: self.tr("Folder"),
            Sense.NAME: self.tr("File name"),
            Sense.TEXT: self.tr("Text in the picture"),
            Sense.CAMERA: self.tr("Camera"),
            Sense.LENS: self.tr("Lens"),
            Sense.FOCAL_LENGTH: self.tr("Focal length"),
            Sense.APERTURE: self.tr("Aperture"),
            Sense.SHUTTER: self.tr("Exposure time"),
            Sense.ISO: self.tr("ISO"),
            Sense.RATING: self.tr("Rating"),
            Sense.LABEL: self.tr("Label"),
            Sense.EXTENSION: self.tr("File type"),
            Sense.STATE: self.tr("Is"),
            Sense.HAS: self.tr("Has"),
        }[reading.sense]

    def value(self, reading: Reading) -> str:
        if reading.sense is Sense.DATE:
            return self._period(reading.value)
        if reading.sense is Sense.LABEL:
            return label_name(COLOURS.get(reading.value.lower(), reading.value))
        if reading.sense is Sense.RATING:
            return reading.value.replace(">=", "≥ ").replace("<=", "≤ ").replace(_RANGE, " – ")
        if reading.sense in (Sense.STATE, Sense.HAS):
            return self._states().get(reading.value, reading.value)
        return readable(reading.value) if reading.sense in _OF_KEYWORDS else reading.value

    def reading(self, reading: Reading) -> str:
        return f"{self.sense(reading)}: {self.value(reading)}"

    def part(self, part: Part) -> str:
        """A keyword goes by its own name, without its parents'."""
        reading = part.reading
        value = leaf(reading.value) if reading.sense in _OF_KEYWORDS else self.value(reading)
        return self.tr("not {}").format(value) if part.negated else value

    def dead_end(self, dead_end: DeadEnd, parts: int) -> str:
        among = self.tr(
            "The rest finds %Ln photo(s), but none fits “{}”.", "", dead_end.others_find
        )
        alone = self.tr("No photo fits “{}”.")
        return (among if parts > 1 and dead_end.others_find else alone).format(
            self.part(dead_end.part)
        )

    def note(self, note: Note, *, found_none: bool = False) -> str:
        instead = self.tr("Instead: %Ln photo(s) resembling “{}”.", "", note.count)
        at_the_end = self.tr("At the end: %Ln photo(s) resembling “{}”.", "", note.count)
        sentence = {
            Notice.BAD_VALUE: self.tr("The value after “{}:” was not understood, and is left out."),
            Notice.DESCRIPTION_NEEDS_MODEL: self.tr(
                "Looking for “{}” in pictures needs the model."
            ),
            Notice.LIKE_NEEDS_MODEL: self.tr("Finding similar photos needs the model."),
            Notice.NOT_ANALYSED: self.tr("%Ln photo(s) not analysed yet.", "", note.count),
            Notice.TEXT_NOT_READ: self.tr("The text in pictures has not been read."),
            Notice.LOOKALIKES: instead if found_none else at_the_end,
        }[note.notice]
        return sentence.format(note.subject)

    def _states(self) -> dict[str, str]:
        return {
            "tagged": self.tr("tagged"),
            "untagged": self.tr("untagged"),
            "unsaved": self.tr("not exported"),
            "automatic": self.tr("tagged in bulk"),
            "rejected": self.tr("with a rejection"),
            "changed": self.tr("changed elsewhere"),
            "problem": self.tr("in need of a look"),
            "offline": self.tr("offline"),
            "missing": self.tr("missing"),
            "undated": self.tr("undated"),
            "photo": self.tr("a photo"),
            "raw": self.tr("a RAW file"),
            "video": self.tr("video"),
            "unreadable": self.tr("unreadable"),
            "portrait": self.tr("upright"),
            "landscape": self.tr("wider than tall"),
            "square": self.tr("square"),
            "panorama": self.tr("a panorama"),
            "blurry": self.tr("blurry"),
            "monochrome": self.tr("black and white"),
            "duplicate": self.tr("a duplicate"),
            "screenshot": self.tr("a screenshot"),
            "best": self.tr("among the best"),
            "gps": self.tr("a position"),
            "faces": self.tr("faces"),
        }

    def _period(self, text: str) -> str:
        first, is_range, last = text.partition(_RANGE)
        if not is_range:
            return self._date(text)
        if first and last:
            return f"{self._date(first)} – {self._date(last)}"
        return (self.tr("from {}") if first else self.tr("until {}")).format(
            self._date(first or last)
        )

    def _date(self, text: str) -> str:
        """A year, month or day as ISO 8601 writes it, where `--` stands for any year."""
        dated = text.replace("--", f"{_LEAP_YEAR}-", 1)
        has_year = dated == text
        for written, shown in (
            ("yyyy-MM-dd", self.tr("d MMMM yyyy") if has_year else self.tr("d MMMM")),
            ("yyyy-MM", self.tr("MMMM yyyy") if has_year else "MMMM"),
        ):
            if (date := QDate.fromString(dated, written)).isValid():
                return QLocale().toString(date, shown)
        return text
