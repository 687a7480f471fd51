"""Threads that take the most urgent job that may run."""

import os
import sys
import threading
from collections.abc import Callable, Collection, Hashable, Mapping

from engine.records.events import Work
from engine.workflows.scheduling.jobs import Job

_LOW_PRIORITY = 10  # as `nice` counts


def lower_priority() -> None:
    """For this thread and those that it starts."""
    if sys.platform == "linux":  # elsewhere this would slow the whole process
        os.nice(_LOW_PRIORITY)


class Pool:
    def __init__(
        self,
        limits: Mapping[Work, int],
        threads: int,
        run: Callable[[Job], None],
        *,
        reserved_for: Collection[Work] = (),
        low_priority: bool = False,
    ) -> None:
        """`limits` says how many jobs of each kind run at once, the most urgent kind first.

        The last free thread takes only the kinds that it is `reserved_for`, if any are given.
        """
        self._limits, self._run, self._reserved_for = limits, run, reserved_for
        self._changed = threading.Condition()
        self._waiting: dict[Work, list[Job]] = {kind: [] for kind in limits}
        self._running: list[Job] = []
        self._paused: set[Work] = set()
        self._closed = False
        self._threads = [
            threading.Thread(None, self._serve, "tagloom-pool", [low_priority], daemon=True)
            for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    def submit(self, job: Job, *, interrupt: bool) -> None:
        with self._changed:
            if job.key is not None:
                for other in self._waiting[job.kind] + (self._running if interrupt else []):
                    if (other.kind, other.key) == (job.kind, job.key):
                        other.cancel()
            self._waiting[job.kind].append(job)
            self._changed.notify_all()

    def keep_only(self, kind: Work, keys: Collection[Hashable]) -> list[Hashable]:
        with self._changed:
            dropped = [j for j in self._waiting[kind] if j.key not in keys and not j.cancelled]
            for job in dropped:
                job.cancel()
        return [job.key for job in dropped]

    def cancel(self, kind: Work) -> None:
        with self._changed:
            for job in self._waiting[kind] + self._running:
                if job.kind is kind:
                    job.cancel()
            self._changed.notify_all()

    def set_paused(self, kind: Work, paused: bool) -> None:
        with self._changed:
            self._paused = self._paused | {kind} if paused else self._paused - {kind}
            self._changed.notify_all()

    def wait_while_paused(self, job: Job) -> None:
        with self._changed:
            self._changed.wait_for(lambda: job.cancelled or job.kind not in self._paused)

    def wait_until_done(self, kind: Work, seconds: float) -> None:
        """Until no job of a kind waits or runs, or else for so long."""

        def is_done() -> bool:
            return not self._waiting[kind] and all(job.kind is not kind for job in self._running)

        with self._changed:
            self._changed.wait_for(is_done, seconds)

    def close(self) -> None:
        """Wait for the jobs that are not cancelled."""
        with self._changed:
            self._closed, self._paused = True, set()
            self._changed.notify_all()
        for thread in self._threads:
            thread.join()

    def _next(self) -> Job | None:
        is_last = bool(self._reserved_for) and len(self._running) == len(self._threads) - 1
        for kind, waiting in self._waiting.items():
            if not waiting:
                continue
            job, alike = waiting[0], [one for one in self._running if one.kind is kind]
            is_held = kind in self._paused or (is_last and kind not in self._reserved_for)
            if job.cancelled or (len(alike) < self._limits[kind] and not is_held):
                return waiting.pop(0)
        return None

    def _serve(self, low_priority: bool) -> None:
        if low_priority:
            lower_priority()
        while True:
            with self._changed:
                while (job := self._next()) is None:
                    if self._closed and not any(self._waiting.values()):
                        return
                    self._changed.wait()
                self._running.append(job)
            self._run(job)
            with self._changed:
                self._running.remove(job)
                self._changed.notify_all()
