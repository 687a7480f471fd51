"""The one thread that learns and publishes snapshots."""

import threading
import time
from contextlib import closing
from functools import partial
from typing import NoReturn

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError
from engine.common.progress import Progress, Task
from engine.common.system import release_freed_memory
from engine.records.events import Counted, Failed, Finished, Learned, Progressed, Work
from engine.workflows.doors.parts import Parts
from engine.workflows.doors.suggestions import Suggestions
from engine.workflows.scheduling.dispatcher import Dispatcher

_REST_SECONDS = 1.5  # the least between two rounds for which no user waits
_REST_FACTOR = 4  # and so many times as long as the last round's first pass took
_TELL_AFTER_SECONDS = 1.0  # a shorter round is not worth a progress bar
_HEARD_WITHIN_SECONDS = 0.1
_SAVE_EVERY_SECONDS = 120  # and when the library closes


class LearningThread:
    """A round publishes and counts at once, then learns the slow things and does so again.

    An edit ends the round in progress, which loses nothing, and starts another.
    """

    def __init__(self, catalog: Catalog, parts: Parts, dispatcher: Dispatcher) -> None:
        self._catalog, self._parts, self._dispatcher = catalog, parts, dispatcher
        self._changed = threading.Condition()
        self._asked = self._done = 0  # rounds; `_done` is set on the listener's thread
        self._is_urgent = self._closed = False
        self._rested_at = self._save_at = 0.0
        self._thread = threading.Thread(None, self._serve, "tagloom-learning", daemon=True)
        self._thread.start()

    @property
    def is_busy(self) -> bool:
        return self._done < self._asked

    def ask(self, *, urgent: bool) -> None:
        with self._changed:
            self._asked += 1
            self._is_urgent |= urgent
            if urgent:
                self._dispatcher.is_up_to_date.clear()
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()
        self._thread.join()

    def _serve(self) -> None:
        served = 0
        while True:
            with self._changed:
                while not self._closed and self._asked == served:
                    self._changed.wait()
                self._changed.wait_for(self._is_interrupted, self._rested_at - time.monotonic())
                if self._closed:
                    break
                served, self._is_urgent = self._asked, False
            try:
                self._step_through(served)
            except TagloomError as error:
                self._dispatcher.is_up_to_date.set()
                self._dispatcher.announce(Failed(Work.LEARNING, str(error)))
            except Exception as error:
                self._dispatcher.is_up_to_date.set()
                self._dispatcher.later(partial(_raise, error))
            self._dispatcher.later(partial(self._finish, served))
        if served:
            self._parts.learner.kept_up = False

    def _is_interrupted(self) -> bool:
        return self._closed or self._is_urgent

    def _step_through(self, served: int) -> None:
        told_at = time.monotonic() + _TELL_AFTER_SECONDS
        with closing(self._round()) as task:
            for progress in task:
                self._dispatcher.wait_for_suggestions()
                now = time.monotonic()
                if self._is_interrupted() or (self._asked > served and now > self._rested_at):
                    return
                if progress.total and now > told_at:
                    told_at = now + _TELL_AFTER_SECONDS / 4
                    self._dispatcher.announce(Progressed(Work.LEARNING, progress))

    def _round(self) -> Task[None]:
        learner, suggestions = self._parts.learner, Suggestions(self._catalog, self._parts)
        started, self._rested_at = time.monotonic(), float("inf")
        try:
            first = learner.refresh()
            _ = first.people.guessed  # here, so that no reader has to compare the faces
            learner.kept_up = True
            self._announce_first_snapshot()
            self._dispatcher.announce(Counted((yield from suggestions.counts())))
        finally:
            now = time.monotonic()
            self._rested_at = now + max(_REST_SECONDS, _REST_FACTOR * (now - started))
        yield from suggestions.learn()
        if learner.refresh() is not first:
            self._dispatcher.announce(Learned())
            self._dispatcher.announce(Counted((yield from suggestions.counts())))
        # A word such as `animals` stands for hundreds, which a search should not wait for.
        for progress in suggestions.counts(own=False):
            yield Progress(progress.stage)
        if time.monotonic() > self._save_at:
            learner.save()
            self._save_at = time.monotonic() + _SAVE_EVERY_SECONDS
        release_freed_memory()

    def _announce_first_snapshot(self) -> None:
        """The listener then asks for the suggestions on its screen, which go before all else."""
        jobs = self._dispatcher
        jobs.announce(Learned())
        jobs.later(jobs.is_up_to_date.set)
        jobs.is_up_to_date.wait(_HEARD_WITHIN_SECONDS)
        jobs.wait_for_suggestions()

    def _finish(self, served: int) -> None:
        self._done = served
        if not self.is_busy:
            self._dispatcher.announce(Finished(Work.LEARNING))


def _raise(error: Exception) -> NoReturn:
    raise error
