"""Threads that do the engine's work, and hand the results to the GUI thread."""

import os
import sys
import threading
from collections.abc import Callable, Collection, Generator, Hashable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot

from engine.common.errors import TagloomError


@dataclass
class Job:
    work: Callable[[], Any]
    done: Callable[[Any], object] | None
    failed: Callable[[str], object] | None
    key: Hashable
    cancelled: bool = False

    def cancel(self) -> None:
        """It stops at its next step, and neither callback is called."""
        self.cancelled = True


class Lane(QObject):
    """A queue with its own threads. Work that returns a task is stepped through.

    Signals and callbacks arrive on the GUI thread.
    """

    progressed = Signal(object)
    idle = Signal()
    failed = Signal(str)  # for jobs with no handler of their own
    _deliver = Signal(object)

    def __init__(
        self, name: str, parent: QObject, threads: int = 1, *, humble: bool = False
    ) -> None:
        """`humble` threads, and those that they start, give way to all others."""
        super().__init__(parent)
        self._changed = threading.Condition()
        self._waiting: list[Job] = []
        self._running: list[Job] = []
        self._unfinished = 0  # counted on the GUI thread, so that it includes undelivered results
        self._paused = self._closed = False
        self._deliver.connect(self._call, Qt.ConnectionType.QueuedConnection)
        self._threads = [
            threading.Thread(target=self._serve, args=[humble], name=f"tagloom-{name}")
            for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    @property
    def busy(self) -> bool:
        return self._unfinished > 0

    def submit(
        self,
        work: Callable[[], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        key: Hashable = None,
        interrupt: bool = True,
    ) -> Job:
        """Of jobs with one `key` the newest wins; without `interrupt`, a running one may finish."""
        job = Job(work, done, failed, key)
        with self._changed:
            for other in self._waiting + (self._running if interrupt else []):
                if key is not None and other.key == key:
                    other.cancel()
            if not self._closed:
                self._waiting.append(job)
                self._unfinished += 1
            self._changed.notify_all()
        return job

    def keep_only(self, keys: Collection[Hashable]) -> list[Hashable]:
        """Drop the waiting jobs that have other keys, and return those."""
        with self._changed:
            dropped = [job for job in self._waiting if job.key not in keys and not job.cancelled]
            for job in dropped:
                job.cancel()
        return [job.key for job in dropped]

    def cancel_all(self) -> None:
        with self._changed:
            for job in self._waiting + self._running:
                job.cancel()
            self._changed.notify_all()

    def set_paused(self, paused: bool) -> None:
        with self._changed:
            self._paused = paused
            self._changed.notify_all()

    def refuse_more(self) -> None:
        with self._changed:
            self._closed, self._paused = True, False
            self._changed.notify_all()

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _serve(self, humble: bool) -> None:
        if humble and sys.platform == "linux":  # elsewhere this would slow the whole process
            os.nice(10)
        while True:
            with self._changed:
                self._changed.wait_for(lambda: (self._waiting and not self._paused) or self._closed)
                if not self._waiting:
                    return
                job = self._waiting.pop(0)
                self._running.append(job)
            outcome = self._outcome(job)
            with self._changed:
                self._running = [other for other in self._running if other is not job]
            self._deliver.emit(partial(self._finish, job, outcome))

    def _outcome(self, job: Job) -> Callable[[], object] | None:
        try:
            result = None if job.cancelled else job.work()
            if isinstance(result, Generator):
                result = self._step_through(job, result)
        except TagloomError as error:
            return partial(job.failed or self.failed.emit, str(error))
        except Exception as error:
            return partial(_fail_unexpectedly, job, error)
        return partial(job.done, result) if job.done else None

    def _step_through(self, job: Job, task: Generator[object, None, object]) -> object:
        with closing(task):
            while not job.cancelled:
                try:
                    self._deliver.emit(partial(self.progressed.emit, next(task)))
                except StopIteration as end:
                    return end.value
                with self._changed:
                    self._changed.wait_for(lambda: job.cancelled or not self._paused)
        return None

    def _finish(self, job: Job, outcome: Callable[[], object] | None) -> None:
        self._unfinished -= 1
        try:
            if outcome and not job.cancelled:
                outcome()
        finally:
            if not self.busy:
                self.idle.emit()

    @Slot(object)
    def _call(self, callback: Callable[[], object]) -> None:
        if not self._closed:
            callback()


def _fail_unexpectedly(job: Job, error: Exception) -> None:
    """On the GUI thread, where the application's handler logs and shows it."""
    if job.failed:
        job.failed(repr(error))
    raise error
