"""Start the window, and catch what nothing else does."""

import logging
import os
import signal
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QLocale
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import resources
from engine.common.directories import default_library
from engine.common.errors import DamagedLibraryError, TagloomError, cause
from engine.common.languages import SYSTEM
from engine.library import Library, restore_backup
from gui import translation
from gui.look import theme
from gui.look.messages import ask, warn
from gui.main_window import MainWindow

translate = QCoreApplication.translate


def application() -> QApplication:
    app = QApplication(sys.argv[:1])
    app.setApplicationName("Tagloom")
    app.setDesktopFileName("tagloom")
    app.setWindowIcon(QIcon(str(resources.FOLDER / "icon.svg")))
    return app


def run_window(library_folder: str | None, folder: str | None) -> int:
    app = application()
    translation.install(SYSTEM)  # for what may go wrong before the settings can be read
    with open_library(Path(library_folder or default_library())) as library:
        translation.install(library.settings().language)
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


def open_library(folder: Path) -> Library:
    try:
        return Library(folder, QLocale.system().name())
    except TagloomError as error:
        theme.apply(theme.Theme.DARK)
        backup = error.backup if isinstance(error, DamagedLibraryError) else None
        if backup is None:
            warn(None, str(error)).exec()
            raise
        agreed: list[bool] = []
        text = translate(
            "app", "The library is damaged. Go back to the backup {}? The damaged file is kept."
        )
        title = translate("app", "Restore the Library")
        ask(
            None,
            title,
            text.format(backup),
            translate("app", "Restore"),
            lambda: agreed.append(True),
        ).exec()
        if not agreed:
            raise
        restore_backup(folder, backup)
        return Library(folder, QLocale.system().name())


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
            text = translate(
                "app",
                "Something went wrong: {}\n\nYour edits so far are saved. The details are in {}.",
            )
            warn(self._window, text.format(cause(error), self._file)).setObjectName("unexpected")
