"""`library.schedule`: what runs when, while a library is open in a window."""

import time
from collections.abc import Callable, Collection, Hashable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError
from engine.common.on_screen import OnScreen
from engine.common.progress import Task
from engine.records.events import AnalysisState, Changed, Event, Failed, Subject, Work
from engine.records.exports import SidecarChange
from engine.workflows.doors.analysis import Analysis
from engine.workflows.doors.exports import Exports
from engine.workflows.doors.parts import Parts
from engine.workflows.scheduling.dispatcher import Call, Dispatcher
from engine.workflows.scheduling.jobs import Job
from engine.workflows.scheduling.learning import LearningThread
from engine.workflows.scheduling.watching import Watcher

_EXPORT_AT_CLOSE_SECONDS = 10  # what is left then is written after the next start


class Scheduler:
    """Runs its owner's jobs, and unasked analyses, learns, and exports after edits.

    Use it from the listener's thread, on which all events and callbacks arrive too.
    """

    def __init__(
        self,
        catalog: Catalog,
        exports: Exports,
        parts: Parts,
        listen: Callable[[Event], object],
        deliver: Callable[[Call], object],
    ) -> None:
        self._catalog, self._exports, self._parts, self._listen = catalog, exports, parts, listen
        self.settings, self.analysis_state = catalog.settings(), AnalysisState()
        self._visible: Sequence[int] = ()
        self._started = self._more_to_analyse = self._has_stopped = False
        self._download_error = ""
        jobs = self._jobs = Dispatcher(listen, deliver)
        self._learning = LearningThread(catalog, parts, jobs)
        self._watcher = Watcher(
            catalog,
            lambda event: jobs.later(partial(self._changed, event)),
            lambda: jobs.later(partial(self._learn, urgent=False)),
        )
        self.screen = OnScreen(lambda: self._visible, self._analyse_what_was_read)  # for scans
        jobs.after_writing = self._watcher.look
        jobs.set_paused(Work.SCAN, True)
        self._watcher.start()

    def start(self) -> None:
        """Begin scans and the unasked work, which would delay a window's first thumbnails."""
        if not self._started:
            self._started = True
            self._learn(urgent=True)
            self._jobs.set_paused(Work.SCAN, False)
            self._export_queued()
            self.analyse()
            self._download_for_words(None)

    def submit(
        self,
        kind: Work,
        work: Callable[[], Any],
        done: Callable[[Any], object] | None = None,
        failed: Callable[[str], object] | None = None,
        *,
        key: Hashable = None,
        interrupt: bool = True,
    ) -> Job:
        """Work that returns a task is stepped through, and its progress announced.

        Of jobs with one kind and `key` the newest wins; without `interrupt`, a running one may end.
        """
        job = self._jobs.submit(Job(kind, work, done, failed, key), interrupt=interrupt)
        if kind is Work.SCAN:  # the analysis in progress does not know the new photos
            self._jobs.submit(Job(kind, tuple, self._take_in_new_photos))
        return job

    def show(self, photos: Sequence[int]) -> None:
        """These photos are read and analysed first."""
        before, self._visible = self._visible, photos
        if photos != before and self.is_busy(Work.SCAN):  # the analysis may not know them yet
            self._take_in_new_photos()

    def keep_only(self, kind: Work, keys: Collection[Hashable]) -> list[Hashable]:
        """Drop the waiting jobs that have other keys, and return those."""
        return self._jobs.keep_only(kind, keys)

    def cancel(self, kind: Work) -> None:
        """Stop every job of a kind."""
        self._jobs.cancel(kind)

    def set_paused(self, kind: Work, paused: bool) -> None:
        """Tasks pause between their steps."""
        self._jobs.set_paused(kind, paused)
        if kind is Work.ANALYSIS:
            self._jobs.set_paused(Work.SLOW_ANALYSIS, paused)

    def is_busy(self, *kinds: Work) -> bool:
        """With work of these kinds, or of any."""
        return any(
            self._learning.is_busy if kind is Work.LEARNING else self._jobs.is_busy(kind)
            for kind in kinds or Work
        )

    def analyse(self) -> None:
        """Start the analysis afresh, which loses nothing. It also starts by itself."""
        self._more_to_analyse = self._has_stopped = False
        self.cancel(Work.SLOW_ANALYSIS)
        self.submit(Work.ANALYSIS, self._analyse, self._analysed, self._stopped, key="analyse")

    def download(self, source: Path | None = None) -> None:
        """Get the models that the analysis waits for. `source` stands in for the hub."""
        self._download_error = ""
        self._set_state(replace(self.analysis_state, is_downloading=True, error=""))

        def for_pictures() -> Task[None]:
            return self._analysis().download(source)

        def go_on(error: str | None) -> None:
            """One model that cannot be had does not keep the others from their work."""
            self._download_error = error or ""
            self._set_state(replace(self.analysis_state, is_downloading=False, error=error or ""))
            self.analyse()
            self._download_for_words(source)

        self.submit(Work.ANALYSIS, for_pictures, go_on, go_on, key="download")

    def close(self) -> None:
        """Queued edits are still made, and exported if the settings say so. The rest is dropped."""
        self._jobs.close()
        self._watcher.close()
        self._learning.close()
        end = time.monotonic() + _EXPORT_AT_CLOSE_SECONDS
        with suppress(TagloomError), closing(self._exports.write_queued()) as task:
            any(time.monotonic() > end for _ in task)

    def _changed(self, event: Changed) -> None:
        before, self.settings = self.settings, event.settings
        is_bulk = self.is_busy(Work.SCAN, Work.EXPORT) and not self.is_busy(Work.EDIT)
        self._learn(urgent=not is_bulk)  # first, so that the listener's counts give way to it
        self._listen(event)
        if not self._started:
            return
        self._export_queued()
        if before != self.settings:  # any of them may turn an analyser on or off
            self._download_error = ""
            self.analyse()
        elif Subject.PHOTOS in event.subjects:
            self._more_to_analyse = True
            if not self.is_busy(Work.ANALYSIS):
                self._take_in_new_photos()

    def _analyse_what_was_read(self) -> None:
        self._watcher.look()
        self._jobs.later(self._take_in_new_photos)

    def _learn_at_once(self) -> None:
        self._jobs.later(partial(self._learn, urgent=True))

    def _analysis(self) -> Analysis:
        return Analysis(self._catalog, self._parts.analysers, self._parts.neural)

    def _download_for_words(self, source: Path | None) -> None:
        """The second half of a download to which the user has agreed, perhaps in an earlier run."""

        def work() -> Task[None]:
            return self._analysis().download_for_words(source)

        if self._parts.neural.ready and not self._parts.neural.text_ready:
            self.submit(Work.CHORE, work, lambda _: self._learn(urgent=True), key="download")

    def _learn(self, *, urgent: bool) -> None:
        if self._started:
            self._learning.ask(urgent=urgent)

    def _take_in_new_photos(self, _: object = None) -> None:
        if self._more_to_analyse and not self._has_stopped:
            self.analyse()

    def _analyse(self) -> Task[AnalysisState]:
        analysis, screen = self._analysis(), OnScreen(self.screen.photos, self._learn_at_once)
        analysed = yield from analysis.run_unasked(screen, slow=False)
        analysis.prune()
        if analysed:  # else looking would start this again, and keep a scan waiting
            self._watcher.look()
            self._learn_at_once()
        is_missing = analysis.waits_for_download()
        return AnalysisState(is_missing, is_missing and not self._parts.neural.ready)

    def _analysed(self, state: AnalysisState) -> None:
        is_downloading = self.analysis_state.is_downloading  # it may wait for its turn
        self._set_state(replace(state, is_downloading=is_downloading, error=self._download_error))
        self.submit(Work.SLOW_ANALYSIS, self._analyse_slowly)
        self._take_in_new_photos()

    def _analyse_slowly(self) -> Task[int]:
        return self._analysis().run_unasked(OnScreen(self.screen.photos), slow=True)

    def _stopped(self, message: str) -> None:
        self._has_stopped = True
        self._set_state(replace(self.analysis_state, error=message))

    def _set_state(self, state: AnalysisState) -> None:
        if state != self.analysis_state:
            self.analysis_state = state
            self._listen(state)

    def _export_queued(self) -> None:
        if self.settings.export_after_edit:
            work = self._exports.write_queued
            self.submit(Work.EXPORT, work, self._exported, key="queued", interrupt=False)

    def _exported(self, changes: list[SidecarChange]) -> None:
        if failures := [change for change in changes if change.error]:
            self._listen(Failed(Work.EXPORT, f"{failures[0].photo.name}: {failures[0].error}"))
