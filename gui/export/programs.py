"""The programs that users export for."""

from dataclasses import dataclass

from PySide6.QtCore import QObject


@dataclass(frozen=True)
class Program:
    name: str
    naming: str  # of the sidecars that it reads
    advice: str
    reads_photos: bool = False  # and no sidecar, but for RAW files


class Programs(QObject):
    def all(self) -> list[Program]:
        any_program = self.tr("New sidecars are named like photo.jpg.xmp.")
        darktable = self.tr(
            "Turn on “look for updated XMP files on startup” in darktable's storage "
            "preferences, or it will overwrite these keywords. It cuts a keyword at a comma."
        )
        digikam = self.tr(
            "In digiKam's metadata settings, turn on reading from sidecars, rescanning changed "
            "files, and cleaning up when rescanning."
        )
        immich = self.tr(
            "Run the Discover and Sync jobs under Sidecar Metadata in Immich afterwards."
        )
        lightroom = self.tr(
            "Choose Metadata › Read Metadata from Files there afterwards. Lightroom reads "
            "sidecars for camera RAW files only, so for other photos also write into them."
        )
        return [
            Program(self.tr("Any program"), "full", any_program),
            Program("darktable", "full", darktable),
            Program("digiKam", "full", digikam),
            Program("Immich", "full", immich),
            Program("Lightroom, Capture One", "short", lightroom, reads_photos=True),
        ]
