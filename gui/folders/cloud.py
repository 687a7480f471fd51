"""Says how many photos are only in the cloud, and fetches a folder's when the user asks."""

from collections import Counter
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QMenu

from engine.records.events import Work
from engine.records.library import Scan
from gui.base.session import Session
from gui.look import menus
from gui.look.controls import Banner, button, icon_button

_MOST_FOLDERS = 12  # in the menu; any other can be chosen


class CloudBanner(Banner):
    """Below the timeline."""

    def __init__(self, session: Session) -> None:
        super().__init__("download", "quiet")
        self._session, self._files = session, session.library.files
        self._counts, self._hidden_at = Counter[str](), 0
        self.menu = QMenu(self)
        self.fetch = button(self.tr("Fetch…"), self._offer_folders)
        later = icon_button("x", self.tr("Not now"), self._hide_until_more)
        self.add_controls(self.fetch, later)
        session.photos_changed.connect(self._count)
        self._count()

    def _count(self) -> None:
        self._session.submit(Work.READ, self._files.count_in_cloud, self._show, key="in cloud")

    def _show(self, counts: dict[str, int]) -> None:
        self._counts = Counter(counts)
        total = self._counts.total()
        text = self.tr("%Ln photo(s) are only in the cloud.", "", total)
        self.text.setText(text)
        self.setVisible(total > self._hidden_at)

    def _hide_until_more(self) -> None:
        self._hidden_at = self._counts.total()
        self.hide()

    def _offer_folders(self) -> None:
        self.menu.clear()
        for folder in sorted(dict(self._counts.most_common(_MOST_FOLDERS))):
            count = sum(n for one, n in self._counts.items() if Path(one).is_relative_to(folder))
            text = self.tr("{} (%Ln photo(s))", "", count).format(folder.replace("&", "&&"))
            menus.add(self.menu, text, partial(self._fetch, folder))
        self.menu.addSeparator()
        menus.add(self.menu, self.tr("Another Folder…"), self._choose)
        self.menu.popup(self.fetch.mapToGlobal(self.fetch.rect().bottomLeft()))

    def _choose(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self, self.tr("Fetch from the Cloud")):
            self._fetch(folder)

    def _fetch(self, folder: str) -> None:
        work = partial(self._files.fetch, [Path(folder)])
        self._session.submit(Work.SCAN, work, self._report, self._session.failed.emit)

    def _report(self, scan: Scan) -> None:
        if scan.problems:
            self._session.told.emit(str(scan.problems[0]))
