"""The main window: the workspace with its menus, as the user left it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QCloseEvent

from engine.library import Library
from engine.records.events import Work
from gui.shell import resuming
from gui.shell.menus import Menus
from gui.shell.workspace import Workspace


class MainWindow(Workspace):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.menus = Menus(self)
        self.panel_wanted.connect(lambda: self.menus.panel.setChecked(True))
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(
            lambda position: self.menus.photo.popup(self.grid.mapToGlobal(position))
        )
        resuming.restore(self, self.menus)
        self.folders.watch.rescan()
        self.session.submit(Work.SCAN, library.files.back_up_daily)

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.isVisible():
            resuming.save(self, self.menus)
        self.hide()  # which makes a page save what the user has half finished
        self.session.close()
        super().closeEvent(event)
