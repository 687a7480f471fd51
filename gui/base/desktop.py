"""Handing files to other programs. `failed` is called if none takes them, perhaps later."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer, QUrl
from PySide6.QtDBus import QDBusConnection, QDBusMessage, QDBusPendingCallWatcher
from PySide6.QtGui import QDesktopServices

Failed = Callable[[], object]

_FAILS_WITHIN_MILLISECONDS = 1500  # a program that still runs by then has taken the file
_FILE_MANAGER = "org.freedesktop.FileManager1"


def open_on_desktop(path: Path, failed: Failed) -> None:
    """With the program that the system has for it."""
    if sys.platform == "linux":  # Qt would not wait to hear that xdg-open failed
        _launch(["xdg-open", str(path)], failed)
    elif not QDesktopServices.openUrl(QUrl.fromLocalFile(str(path))):
        failed()


def open_with(program: Path, paths: Sequence[Path], failed: Failed) -> None:
    """The paths are absolute, so that none is taken for an option."""
    start = ["open", "-a", str(program)] if program.suffix == ".app" else [str(program)]
    _launch([*start, *map(str, paths)], failed)


def show_in_file_manager(paths: Sequence[Path], failed: Failed) -> None:
    """Selected in their folders. Windows selects only the first."""
    if sys.platform == "darwin":
        _launch(["open", "-R", *map(str, paths)], failed)
    elif sys.platform == "win32":
        _launch(["explorer", "/select,", str(paths[0])], tuple)  # it always reports a failure
    else:
        _ask_file_manager(paths, lambda: open_on_desktop(paths[0].parent, failed))


def _ask_file_manager(paths: Sequence[Path], failed: Failed) -> None:
    bus, address = QDBusConnection.sessionBus(), "/" + _FILE_MANAGER.replace(".", "/")
    if not bus.isConnected():
        failed()
        return
    call = QDBusMessage.createMethodCall(_FILE_MANAGER, address, _FILE_MANAGER, "ShowItems")
    call.setArguments([[path.as_uri() for path in paths], ""])
    answer = QDBusPendingCallWatcher(bus.asyncCall(call), QCoreApplication.instance())
    answer.finished.connect(lambda: answer.isError() and failed())
    answer.finished.connect(answer.deleteLater)


def _launch(command: list[str], failed: Failed) -> None:
    """The program outlives Tagloom."""
    quiet = subprocess.DEVNULL
    try:
        program = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
        )
    except OSError:
        failed()
    else:
        QTimer.singleShot(_FAILS_WITHIN_MILLISECONDS, lambda: program.poll() and failed())
