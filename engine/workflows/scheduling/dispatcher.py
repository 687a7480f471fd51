"""Runs jobs on two pools, and hands their outcomes to the listener's thread."""

import threading
import time
from collections import Counter
from collections.abc import Callable, Collection, Generator, Hashable
from contextlib import closing
from functools import partial

from engine.common.errors import TagloomError
from engine.common.progress import Progress, Task
from engine.records.events import Event, Failed, Finished, Progressed, Work
from engine.workflows.scheduling.jobs import Job
from engine.workflows.scheduling.pool import Pool

# How many jobs of a kind run at once. Two searches, so that a slow file delays no later query.
_QUICK = {
    Work.EDIT: 1,
    Work.READ: 1,
    Work.SUGGESTIONS: 1,
    Work.PREVIEW: 1,
    Work.SEARCH: 2,
    Work.THUMBNAIL: 2,
    Work.COUNT: 1,
}
_QUICK_THREADS = 5
_BACKGROUND = {Work.SCAN: 1, Work.EXPORT: 1, Work.ANALYSIS: 1, Work.SLOW_ANALYSIS: 1, Work.CHORE: 2}
_BACKGROUND_THREADS = 5
_GIVING_WAY = (Work.SCAN, Work.COUNT, Work.SLOW_ANALYSIS, Work.CHORE)
_MOST_GIVEN_SECONDS = 2  # at each step, so that scrolling on and on stops nothing for good
_PROGRESS_SECONDS = 0.05  # between two reports of one stage, which no eye would tell apart

Call = Callable[[], object]


class Dispatcher:
    """Only `announce`, `later` and the waits may be called off the listener's thread."""

    def __init__(self, listen: Callable[[Event], object], deliver: Callable[[Call], object]):
        self._listen, self._deliver = listen, deliver
        self.after_writing: Call = tuple  # called on the thread of an edit, scan or export
        self._unfinished = Counter[Work]()  # until their outcomes have been delivered
        self._closed = False
        # Cleared from a start or an edit until the listener has heard of the snapshot that follows.
        self.is_up_to_date = threading.Event()
        self.is_up_to_date.set()
        quick = Pool(_QUICK, _QUICK_THREADS, self._run, reserved_for=(Work.EDIT, Work.READ))
        background = Pool(_BACKGROUND, _BACKGROUND_THREADS, self._run, low_priority=True)
        self._pools = dict.fromkeys(_QUICK, quick) | dict.fromkeys(_BACKGROUND, background)

    def submit(self, job: Job, *, interrupt: bool = True) -> Job:
        if not self._closed:
            self._unfinished[job.kind] += 1
            self._pools[job.kind].submit(job, interrupt=interrupt)
        return job

    def is_busy(self, kind: Work) -> bool:
        return self._unfinished[kind] > 0

    def keep_only(self, kind: Work, keys: Collection[Hashable]) -> list[Hashable]:
        return self._pools[kind].keep_only(kind, keys)

    def cancel(self, kind: Work) -> None:
        self._pools[kind].cancel(kind)

    def set_paused(self, kind: Work, paused: bool) -> None:
        self._pools[kind].set_paused(kind, paused)

    def give_way(self) -> None:
        """For unasked work, between its steps: the user is waiting for any suggestions."""
        self.is_up_to_date.wait(_MOST_GIVEN_SECONDS)
        self.wait_for_suggestions()

    def wait_for_suggestions(self) -> None:
        self._pools[Work.SUGGESTIONS].wait_until_done(Work.SUGGESTIONS, _MOST_GIVEN_SECONDS)

    def later(self, call: Call) -> None:
        """Make a call on the listener's thread, unless this has closed by then."""
        self._deliver(lambda: self._closed or call())

    def announce(self, event: Event) -> None:
        self.later(partial(self._listen, event))

    def close(self) -> None:
        """Edits that are queued are still made; all else is dropped."""
        self._closed = True
        self.is_up_to_date.set()
        for kind in self._pools.keys() - {Work.EDIT}:
            self.cancel(kind)
        for pool in set(self._pools.values()):
            pool.close()

    def _run(self, job: Job) -> None:
        outcome: Call | None = None
        try:
            if not job.cancelled:
                result = self._result_of(job)
                outcome = partial(job.done, result) if job.done else None
        except TagloomError as error:
            unhandled = partial(self._listen, Failed(job.kind, str(error)))
            outcome = partial(job.failed, str(error)) if job.failed else unhandled
        except Exception as error:
            outcome = partial(_fail_unexpectedly, job, error)
        self.later(partial(self._finish, job, outcome))

    def _result_of(self, job: Job) -> object:
        if job.kind in (*_GIVING_WAY, Work.ANALYSIS):
            self.give_way()
        result = job.work()
        if isinstance(result, Generator):
            result = self._step_through(job, result)
        if job.kind in (Work.EDIT, Work.SCAN, Work.EXPORT):
            self.after_writing()
        return result

    def _step_through(self, job: Job, task: Task[object]) -> object:
        told: Progress | None = None
        told_at = 0.0
        with closing(task):
            while not job.cancelled:
                try:
                    progress = next(task)
                except StopIteration as end:
                    return end.value
                is_new = told is None or told.stage is not progress.stage
                if is_new or time.monotonic() - told_at > _PROGRESS_SECONDS:
                    told, told_at = progress, time.monotonic()
                    self.announce(Progressed(job.kind, progress))
                self._pools[job.kind].wait_while_paused(job)
                if job.kind in _GIVING_WAY:
                    self.give_way()
        return None

    def _finish(self, job: Job, outcome: Call | None) -> None:
        self._unfinished[job.kind] -= 1
        try:
            if outcome and not job.cancelled:
                outcome()
        finally:
            if not self.is_busy(job.kind):
                self._listen(Finished(job.kind))


def _fail_unexpectedly(job: Job, error: Exception) -> None:
    """On the listener's thread, where the application's handler logs and shows it."""
    if job.failed:
        job.failed(repr(error))
    raise error
