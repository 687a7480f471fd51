"""Start the window, and catch what nothing else does."""

import logging
import os
import signal
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import resources
from engine.common.directories import default_library
from engine.common.errors import DamagedLibraryError, TagloomError, cause
from engine.library import Library, restore_backup
from gui.main_window import MainWindow
from gui.widgets.common import ask, warn


def application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tagloom")
    app.setDesktopFileName("tagloom")
    app.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    _calm_links(app)
    return app


def run_window(library_folder: str | None, folder: str | None) -> int:
    app = application()
    with open_library(Path(library_folder or default_library())) as library:
        window = MainWindow(library)
        try:
            sys.excepthook = ErrorReporter(window, library.folder / "tagloom.log")
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: app.quit())
            window.show()
            if folder:
                window.open_folder(Path(os.path.abspath(folder)))
            return app.exec()
        finally:
            window.close()


def _calm_links(app: QApplication) -> None:
    """Suggestions take the colour of links, which without a desktop theme is a glaring blue."""
    if app.palette().link().color() == QColor("blue"):
        palette = QPalette()
        palette.setColor(QPalette.ColorRole.Link, app.palette().highlight().color().darker(135))
        app.setPalette(palette)


def open_library(folder: Path) -> Library:
    try:
        return Library(folder)
    except TagloomError as error:
        backup = error.backup if isinstance(error, DamagedLibraryError) else None
        if backup is None:
            warn(None, str(error)).exec()
            raise
        agreed: list[bool] = []
        text = _tr("The library is damaged. Go back to the backup {}? The damaged file is kept.")
        title = _tr("Restore the Library")
        ask(None, title, text.format(backup), _tr("Restore"), lambda: agreed.append(True)).exec()
        if not agreed:
            raise
        restore_backup(folder, backup)
        return Library(folder)


def _tr(text: str) -> str:
    return QCoreApplication.translate("app", text)


class ErrorReporter:
    """Logs an unexpected error and says so, in one dialog at a time."""

    def __init__(self, window: QWidget, log: Path) -> None:
        self._window, self._file = window, log
        self._log = logging.Logger("tagloom")
        handler = RotatingFileHandler(
            log, maxBytes=1 << 20, backupCount=1, encoding="utf-8", delay=True
        )
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s"))
        self._log.addHandler(handler)

    def __call__(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        self._log.error("Unexpected error", exc_info=(kind, error, trace))
        if not self._window.findChild(QMessageBox, "unexpected"):
            text = _tr(
                "Something went wrong: {}\n\nYour edits so far are saved. The details are in {}."
            )
            warn(self._window, text.format(cause(error), self._file)).setObjectName("unexpected")
