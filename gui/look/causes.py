"""The engine's messages in the window's language.

The engine speaks English, which scripts rely on and libraries store. The messages that users meet
most are listed here again, with `{}` for what varies. Any other is shown as it is.
"""

import re
from functools import cache

from PySide6.QtCore import QObject


def translated(message: str) -> str:
    """Also the causes inside it, and after a file's name."""
    for number, pattern in enumerate(_patterns()):
        if found := pattern.fullmatch(message):
            return Causes().texts()[number].format(*map(translated, found.groups()))
    before, colon, after = message.partition(": ")
    return before + colon + translated(after) if colon else message


class Causes(QObject):
    def texts(self) -> list[str]:
        """The first that fits is taken."""
        return [
            self.tr("cannot be read: {}"),
            self.tr("the file is missing"),
            self.tr("the file is offline"),
            self.tr("the file is read-only"),
            self.tr("the file is empty; restore it from a backup"),
            self.tr("the file is cut short; restore it from a backup"),
            self.tr("damaged or cut short; restore it from a backup"),
            self.tr("damaged or cut short: none of its frames can be decoded"),
            self.tr("damaged or cut short: {}"),
            self.tr("damaged, or not in a photo format that Tagloom reads"),
            self.tr("damaged, or not in a video format that Tagloom reads"),
            self.tr("damaged, or a RAW format that LibRaw lacks: {}"),
            self.tr("its video codec is not one that Tagloom reads"),
            self.tr("it has no picture, only sound or data"),
            self.tr("too large for the memory that is free"),
            self.tr("{} x {} pixels is over the limit of {} megapixels"),
            self.tr("it is only in the cloud; fetch it first"),
            self.tr("it cannot be fetched: {}"),
            self.tr("not a photo format that Tagloom reads"),
            self.tr("the folder cannot be read: {}"),
            self.tr(
                "the folder is missing or empty; its photos are kept as offline until it is back"
            ),
            self.tr("it vanished during the scan; scan again when it is back"),
            self.tr("{} belongs to another program; export the photos from that"),
            self.tr(
                "the sidecar {} cannot be used: {}. It was left untouched; repair it or move it"
                " away."
            ),
            self.tr("the sidecar {} cannot be used: {}."),
            self.tr("it is not valid XML ({})"),
            self.tr("it is not XMP"),
            self.tr("it is empty"),
            self.tr("it is cut short"),
            self.tr(
                "{} cannot be written: {}. The keywords stay pending; export again when that is"
                " put right."
            ),
            self.tr("the photo is offline. Its keywords stay pending until it is back."),
            self.tr("the file holds another picture by now. Scan again."),
            self.tr("nothing was written into the photo: {}"),
            self.tr("it is a motion photo, whose clip ExifTool would move"),
            self.tr("Writing into photos needs ExifTool, which is missing. {}."),
            self.tr("{} cannot be written: {}."),
            self.tr("{} cannot be read: {}."),
            self.tr("{} is there already, and is never replaced. Choose another name."),
            self.tr("{} is a file. Share to a folder, or to a new .zip file."),
            self.tr("{} is named like a photo or a sidecar. Choose another name."),
            self.tr("Tagloom cannot take the metadata out of a video in {}"),
            self.tr("its streams cannot be copied: {}"),
            self.tr("{} was to be kept, but has since gone or been rejected. Nothing changed."),
            self.tr(
                "The model could not be downloaded: {}. Check the connection and try again, or {}."
            ),
            self.tr("{} could not be downloaded: {}. Check the connection and try again, or {}."),
            self.tr("The face model"),
            self.tr("The model for text in pictures"),
            self.tr("{} is not a backup that can be restored: {}."),
            self.tr(
                "{} is not a date. Write 2019-07-14 10:30, or 2019-07-14, 2019-07 or 2019 alone."
            ),
            self.tr("In {} the day and the month can swap. Put the year first."),
            self.tr("A date lies between the years {} and {}."),
            self.tr("{} lies in the future."),
            self.tr("{} is not a duration. Write +1h30m or -2d, with y, mo, w, d, h, m and s."),
            self.tr("{} is not a position. Write it as 60.39,5.32, latitude first."),
            self.tr("{} is not a time zone. Write it as Europe/Oslo or +02:00."),
            self.tr("{} is ambiguous. Choose one of: {}{}."),
            self.tr(
                "The gazetteer has no town, region or country called {}. Name a town near it, "
                "or give the position."
            ),
            self.tr("{} is not a GPX file, or is damaged: {}."),
            self.tr("{} has no times, so it cannot tell where a photo was taken."),
            self.tr("A keyword cannot be empty."),
            self.tr("{} cannot be moved under itself."),
            self.tr("{} is not a built-in word."),
            self.tr("{} holds keywords of your own. Choose a new parent, such as Auto."),
            self.tr("After {}: write one of {}"),
            self.tr("After {}: write a number, as {}"),
            self.tr("Write a date as {}"),
            self.tr("Write a rating as 3, >=3 or 2..4"),
            self.tr("{} is not a field. Put it in quotes, or use one of {}"),
            self.tr("Permission denied"),
            self.tr("Read-only file system"),
            self.tr("No space left on device"),
        ]


class EnglishCauses(Causes):
    def tr(self, text: str, *_: object) -> str:
        return text


@cache
def _patterns() -> list[re.Pattern[str]]:
    texts = EnglishCauses().texts()
    return [re.compile(re.escape(text).replace(re.escape("{}"), "(.*?)")) for text in texts]
