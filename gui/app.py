"""Start the window, and catch what nothing else does."""

import logging
import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QLocale, QSocketNotifier
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

import resources
from engine.common.directories import default_library
from engine.common.errors import DamagedLibraryError, TagloomError, cause
from engine.library import Library, restore_backup, start_afresh
from engine.text.languages import SYSTEM
from gui import translation
from gui.look import theme
from gui.look.messages import offer, warn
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
            window.show()
            if folder:
                window.open_folder(Path(os.path.abspath(folder)))
            with _quitting_on_signals(app):
                return app.exec()
        finally:
            window.close()
            library.files.back_up_daily()


def open_library(folder: Path) -> Library:
    try:
        return Library(folder, QLocale.system().name())
    except TagloomError as error:
        theme.apply(theme.Theme.DARK)
        if not (isinstance(error, DamagedLibraryError) and error.holds_work):
            warn(None, str(error)).exec()
            raise
        if not (repair := _choose_repair(folder, error.backup)):
            raise
    repair()
    return open_library(folder)


def _choose_repair(folder: Path, backup: Path | None) -> Callable[[], object] | None:
    chosen: list[Callable[[], object]] = []
    text = translate("app", "The library in {} is damaged or missing. What is left of it is kept.")
    text, repairs = text.format(folder), dict[str, Callable[[], object]]()
    if backup:
        text += "\n\n" + translate("app", "The newest backup is {}.").format(backup.name)
        repairs[translate("app", "Restore")] = partial(restore_backup, folder, backup)
    repairs[translate("app", "Start an Empty Library")] = partial(start_afresh, folder)
    answers = {name: partial(chosen.append, repair) for name, repair in repairs.items()}
    offer(None, translate("app", "Restore the Library"), text, answers).exec()
    return next(iter(chosen), None)


@contextmanager
def _quitting_on_signals(app: QApplication) -> Iterator[None]:
    """Python handles a signal only while it runs, so the signal must wake an idle window."""
    reader, writer = socket.socketpair()
    with reader, writer:
        writer.setblocking(False)
        signal.set_wakeup_fd(writer.fileno())
        notifier = QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(lambda: reader.recv(1))
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: app.exit())
        try:
            yield
        finally:
            notifier.setEnabled(False)
            signal.set_wakeup_fd(-1)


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
