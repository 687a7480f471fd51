"""Waiting for a real window, and timing the wait."""

import time
from collections.abc import Callable, Iterator

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from gui.main_window import MainWindow

_PATIENCE_SECONDS = 1200  # a million photos take minutes to learn afresh

Figures = Iterator[tuple[str, float]]


def pause(seconds: float) -> None:
    """In Qt's own loop, as the window waits between a user's actions."""
    loop = QEventLoop()
    QTimer.singleShot(round(1000 * seconds), loop.quit)
    loop.exec()


def until(condition: Callable[[], object], after: Callable[[], object] = tuple) -> float:
    """The milliseconds from the start of `after` until the condition holds and is painted."""
    start = time.perf_counter()
    after()
    while not condition():
        if time.perf_counter() - start > _PATIENCE_SECONDS:
            raise TimeoutError("the window never got there")
        pause(0.003)
    QApplication.processEvents()
    return 1000 * (time.perf_counter() - start)


def rest(window: MainWindow) -> None:
    for _ in range(3):
        until(lambda: not window.session.busy, after=lambda: pause(0.15))
