"""An import's report in the window's language."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from engine.records.importing import Clash, FolderMatch, ImportReport
from gui.base.detail_names import DetailNames
from gui.look.text import number, readable


class ImportWording(QObject):
    def plan(self, report: ImportReport) -> str:
        if not report.found:
            return self.tr("None of the catalogue's photos was found. Locate their folder.")
        if not (report.changed_photos or report.new_photos or report.new_keywords):
            return self._with_missing(report, self.tr("The library has all of this already."))
        changed = self.tr("%Ln photo(s) will get your work from {}.", "", report.changed_photos)
        counts = self.tr("Keywords: {}. Named faces: {}. Ratings, dates and other fields: {}.")
        added = self.tr("%Ln photo(s) will be added to the library.", "", report.new_photos)
        return self._with_missing(
            report,
            changed.format(report.program),
            counts.format(*map(number, (report.tags, report.faces, report.details))),
            added if report.new_photos else "",
            self.tr("One Undo takes the work back."),
        )

    def outcome(self, report: ImportReport) -> str:
        done = self.tr("Imported your work on %Ln photo(s).", "", report.changed_photos)
        return self._with_missing(report, done)

    def folder(self, match: FolderMatch) -> list[str]:
        several, lost = self.tr("Several folders fit. Choose one."), self.tr("Not found")
        found = self.tr("{} of {}").format(number(match.found), number(match.photos))
        return [match.old, str(match.new or (several if match.choices else lost)), found]

    def remarks(self, report: ImportReport) -> Iterator[list[str]]:
        details = DetailNames(self)
        sentences = {
            Clash.KEYWORD: self.tr("{0} stays off, since it was taken off here."),
            Clash.FACE: self.tr("The face of {0} stays as it was named here."),
            Clash.DETAIL: self.tr("{2}: “{1}” stays, as edited here. The catalogue has “{0}”."),
            Clash.SIDECAR: self.tr("{2}: the catalogue's “{0}” replaces the sidecar's “{1}”."),
            Clash.INVALID: self.tr("{2}: the catalogue's “{0}” is left out. {1}"),
        }
        for match in report.folders:
            text = self.tr("This folder could be {}.").format(match.old)
            yield from ([str(choice), text] for choice in match.choices)
        for one in report.conflicts:
            theirs = one.theirs if one.detail else readable(one.theirs)
            text = sentences[one.clash].format(theirs, one.ours, details.name(one.detail))
            yield [str(one.path), " ".join(text.split())]
        yield from ([path, self.tr("Not found")] for path in report.missing)

    def _with_missing(self, report: ImportReport, *sentences: str) -> str:
        count = len(report.missing)
        later = self.tr("%Ln photo(s) not found can be imported later.", "", count)
        return " ".join(filter(None, (*sentences, later if count else "")))
