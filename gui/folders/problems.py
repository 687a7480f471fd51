"""The files that need a look."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.records.events import Work
from engine.records.library import Photo
from engine.records.notices import SetAside, SetAsideNotice
from gui.base.dialog import Dialog
from gui.base.session import Session
from gui.look.causes import translated
from gui.look.controls import Table
from gui.look.layouts import MARGIN, column
from gui.look.text import readable


class ProblemsDialog(Dialog):
    rescan_asked = Signal()

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, session, self.tr("Files That Need a Look"))
        self._changed: list[int] = []
        self._notices: list[SetAsideNotice] = []
        self.table = Table(self.tr("Files"), [self.tr("File"), self.tr("What happened")], 360)
        self.restore = self.add_action(self.tr("Restore Removed Keywords"), self._restore)
        self._dismiss = self.add_action(self.tr("Accept the Removals"), self._accept_removals)
        self.seen = self.add_action(self.tr("Mark Notices as Seen"), self._mark_seen)
        self.add_action(self.tr("Rescan"), self.rescan_asked.emit)
        column(self.table, self.buttons, on=self, margin=MARGIN)
        self.resize(960, 400)
        session.tags_changed.connect(self._load)
        session.photos_changed.connect(self._load)
        self._load()

    def _load(self) -> None:
        library = self.library
        self.run(
            Work.READ,
            lambda: (
                library.photos.get(library.photos.in_state("problem")),
                library.files.notices(),
            ),
            self._show,
        )

    def _show(self, found: tuple[list[Photo], list[SetAsideNotice]]) -> None:
        photos, self._notices = found
        self.seen.setVisible(bool(self._notices))
        self._changed = [photo.id for photo in photos if photo.removed_elsewhere]
        for control in (self.restore, self._dismiss):
            control.setVisible(bool(self._changed))
        removed, rows = self.tr("Another program removed: {}"), []
        for photo in photos:
            words = ", ".join(map(readable, photo.removed_elsewhere))
            troubles = (
                photo.error,
                photo.sidecar_error or photo.export_error,
                words and removed.format(words),
            )
            rows += [[str(photo.path), translated(trouble)] for trouble in troubles if trouble]
        self.table.fill([[str(one.path), self._in_words(one)] for one in self._notices] + rows)

    def _in_words(self, notice: SetAsideNotice) -> str:
        return {
            SetAside.SIDECAR: self.tr(
                "{} is another picture's. An export keeps it as an .old file."
            ),
            SetAside.REPLACED: self.tr(
                "Its file looks different now. The missing photo keeps the work."
            ),
            SetAside.COPY: self.tr("Its work was not given to the copy {}. Locate… does that."),
            SetAside.OLDER_FILES: self.tr("Its files are older, so the library keeps its own: {}"),
            SetAside.FACE_BOX: self.tr("The picture has changed. {} keeps no box on it."),
        }[notice.kind].format(notice.subject)

    def _mark_seen(self) -> None:
        notices, files = [one.id for one in self._notices], self.library.files
        self.session.change(lambda: files.mark_seen(notices))

    def _restore(self) -> None:
        photos, library = self._changed, self.library
        self.session.edit(
            self.tr("Restore Keywords"), lambda: library.tags.edit(photos, restore=True)
        )

    def _accept_removals(self) -> None:
        photos, library = self._changed, self.library
        self.session.change(lambda: library.tags.dismiss_removed_elsewhere(photos))
