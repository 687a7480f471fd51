"""The status bar: what is going on, how long it will take, and what needs a look."""

import time
from collections import deque

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QStatusBar

from engine.common.progress import Progress, Stage
from engine.records.events import Work
from gui.base.session import Session
from gui.base.stages import StageNames
from gui.look import icons
from gui.look.causes import translated
from gui.look.controls import Line, flat_button, label
from gui.look.text import number

_MESSAGE_MILLISECONDS = 12_000
_REDRAW_MILLISECONDS = 300
_SHOWN_FIRST = (
    Work.EXPORT,
    Work.SCAN,
    Work.ANALYSIS,
    Work.CHORE,
    Work.LEARNING,
    Work.SLOW_ANALYSIS,
)
_ANALYSES = (Work.ANALYSIS, Work.SLOW_ANALYSIS)
_BAR_STEPS = 1000
_LEAST_FOR_ESTIMATE = 5  # steps
_LONGEST_MODEL_NAME = 40


class Status(QStatusBar):
    """Its timer runs only while there is progress, so that an idle window sleeps."""

    problems_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session, self._stages = session, StageNames(self)
        self._steps: dict[Work, Progress] = {}
        self._history: deque[tuple[float, Progress]] = deque(maxlen=200)
        self._paused = False
        self.activity, self.message = Line(tone="quiet"), Line()
        self._bar, self.model = QProgressBar(textVisible=False), label(tone="quiet")
        self._bar.setFixedWidth(110)
        self._bar.setAccessibleName(self.tr("Progress"))
        self.model.setWordWrap(False)
        name = self.tr("Pause or resume the analysis")
        self.pause = flat_button("", name, self._toggle_pause, icon="pause", tone="quiet")
        name, show = self.tr("Files that need a look"), self.problems_asked.emit
        self.problems = flat_button(name, name, show, icon="triangle-alert", tone="warning")
        self.problems.hide()
        for part, stretch in (
            *((self._bar, 0), (self.pause, 0), (self.activity, 2), (self.message, 3)),
            *((self.problems, 0), (self.model, 0)),
        ):
            self.addPermanentWidget(part, stretch)
        self.setContentsMargins(10, 0, 10, 0)
        self.setFixedHeight(self.problems.sizeHint().height() + 4)

        self._forget = QTimer(self, singleShot=True, interval=_MESSAGE_MILLISECONDS)
        self._forget.timeout.connect(lambda: self.message.setText(""))
        self._soon = QTimer(self, singleShot=True, interval=_REDRAW_MILLISECONDS)
        self._soon.timeout.connect(self._show)
        session.told.connect(self._tell)
        session.progressed.connect(self._take)
        session.finished.connect(self._drop)
        for signal in (session.settings_changed, session.learned, session.analysis_changed):
            signal.connect(self._show_soon)
        self._show()

    def set_problems(self, count: int) -> None:
        self.problems.setText(self.tr("%Ln photo(s) to look at", "", count))
        self.problems.setVisible(count > 0)

    def _tell(self, message: str) -> None:
        self.message.setText(translated(message))
        self._forget.start()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._session.scheduler.set_paused(Work.ANALYSIS, self._paused)
        icons.set_icon(self.pause, "play" if self._paused else "pause", "quiet")
        self._history.clear()
        self._show()

    def _take(self, work: Work, step: Progress) -> None:
        if work is Work.LEARNING and step.stage is not Stage.WORDS:
            self._drop(work)  # it follows every click, and is not worth a flicker
        elif work in _SHOWN_FIRST:
            before, self._steps[work] = self._steps.get(work), step
            if work in _ANALYSES:
                if before is None or (before.stage, before.total) != (step.stage, step.total):
                    self._history.clear()
                self._history.append((time.monotonic(), step))
            self._show_soon()

    def _drop(self, work: Work) -> None:
        if self._steps.pop(work, None):
            self._show_soon()

    def _show_soon(self) -> None:
        if not self._soon.isActive():
            self._soon.start()

    def _show(self) -> None:
        session = self._session
        name = session.settings.model_name[:_LONGEST_MODEL_NAME]
        self.model.setText(name and self.tr("Model: {}").format(name))
        work = next((work for work in _SHOWN_FIRST if work in self._steps), None)
        self.pause.setVisible(self._paused or any(one in self._steps for one in _ANALYSES))
        self._bar.setVisible(work is not None)
        if work is None:
            loading = "" if session.has_learned else self.tr("Loading suggestions…")
            self.activity.setText(translated(session.scheduler.analysis_state.error) or loading)
            return
        step = self._steps[work]
        self._bar.setRange(0, _BAR_STEPS if step.total or self._paused else 0)
        self._bar.setValue(_BAR_STEPS * step.done // max(1, step.total))
        parts = [self._stages.name(step.stage), self._count(step)]
        if work in _ANALYSES:
            parts.append(self.tr("paused") if self._paused else self._time_left())
        self.activity.setText(" · ".join(filter(None, parts)))

    def _count(self, step: Progress) -> str:
        if step.stage is Stage.DOWNLOADING:
            return self.tr("{} of {} MB").format(
                *(number(n // 10**6) for n in (step.done, step.total))
            )
        return (
            self.tr("{} of {}").format(number(step.done), number(step.total)) if step.total else ""
        )

    def _time_left(self) -> str:
        if len(self._history) < _LEAST_FOR_ESTIMATE:
            return ""
        (start, first), (now, last) = self._history[1], self._history[-1]
        minutes = (last.total - last.done) * (now - start) / max(1, last.done - first.done) / 60
        if minutes < 1:
            return self.tr("under a minute left")
        if minutes < 90:
            return self.tr("about %Ln minute(s) left", "", round(minutes))
        return self.tr("about %Ln hour(s) left", "", round(minutes / 60))
