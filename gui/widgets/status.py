"""The status bar: what is going on, how long it will take, and what needs a look."""

import time
from collections import deque

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QStatusBar

from engine.common.progress import Progress, Stage
from gui.session import Session
from gui.widgets.common import Line, label, small_button
from gui.workers import Lane

_MESSAGE_MILLISECONDS = 12_000


class Status(QStatusBar):
    problems_asked = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(sizeGripEnabled=False)
        self._session = session
        self._steps: dict[Lane, Progress] = {}
        self._history: deque[tuple[float, Progress]] = deque(maxlen=200)
        self._paused = False
        self.activity, self.message, self._bar = Line(), Line(), QProgressBar(textVisible=False)
        self._bar.setFixedSize(120, 10)
        self._bar.setAccessibleName(self.tr("Progress"))
        self.pause = small_button(self.tr("Pause"), self.tr("Pause or resume"), self._toggle_pause)
        self.problems = small_button(
            "", self.tr("Files that need a look"), self.problems_asked.emit
        )
        self.problems.hide()
        self.addPermanentWidget(self._bar)
        self.addPermanentWidget(self.pause)
        self.addPermanentWidget(self.activity, 2)
        self.addPermanentWidget(self.message, 3)
        self.addPermanentWidget(self.problems)
        self.model = label(quiet=True)
        self.model.setWordWrap(False)
        self.addPermanentWidget(self.model)
        self.setContentsMargins(6, 0, 6, 0)

        self._lanes = (session.exports, session.analysis, session.scans, session.learning)
        for lane in self._lanes:
            lane.progressed.connect(lambda step, lane=lane: self._take(lane, step))
            lane.idle.connect(lambda lane=lane: self._steps.pop(lane, None))
        self._forget = QTimer(self, singleShot=True, interval=_MESSAGE_MILLISECONDS)
        self._forget.timeout.connect(lambda: self.message.setText(""))
        session.told.connect(self._tell)
        ticker = QTimer(self, interval=300)
        ticker.timeout.connect(self._show)
        ticker.start()
        self._show()

    def set_problems(self, count: int) -> None:
        many = self.tr("{:,} photos need a look").format(count)
        self.problems.setText(self.tr("1 photo needs a look") if count == 1 else many)
        self.problems.setVisible(count > 0)

    def _tell(self, message: str) -> None:
        self.message.setText(message)
        self._forget.start()

    def _toggle_pause(self) -> None:
        self._paused = not self._paused
        self._session.analysis.set_paused(self._paused)
        self.pause.setText(self.tr("Resume") if self._paused else self.tr("Pause"))
        self._history.clear()
        self._show()

    def _take(self, lane: Lane, step: Progress) -> None:
        if lane is self._session.learning and step.stage is not Stage.WORDS:
            self._steps.pop(lane, None)  # after every click, and not worth a flicker
            return
        self._steps[lane] = step
        if lane is self._session.analysis:
            if (
                self._history
                and (last := self._history[-1][1])
                and (last.stage, last.total) != (step.stage, step.total)
            ):
                self._history.clear()
            self._history.append((time.monotonic(), step))

    def _show(self) -> None:
        name = self._session.settings.model_name[:40] or self.tr("built-in")
        self.model.setText(self.tr("Model: {}").format(name))
        lane = next((lane for lane in self._lanes if lane in self._steps), None)
        self.pause.setVisible(self._paused or self._session.analysis in self._steps)
        self._bar.setVisible(lane is not None)
        if lane is None:
            self.activity.setText("")
            return
        step = self._steps[lane]
        self._bar.setRange(0, 1000 if step.total else 0)
        self._bar.setValue(1000 * step.done // max(1, step.total))
        text = self.tr(step.stage.value)
        if step.stage is Stage.DOWNLOADING:
            text += self.tr(": {:,} of {:,} MB").format(step.done // 10**6, step.total // 10**6)
        elif step.total:
            text += self.tr(" {:,} of {:,}").format(step.done, step.total)
        if lane is self._session.analysis:
            text += self.tr(", paused") if self._paused else self._time_left()
        self.activity.setText(text)

    def _time_left(self) -> str:
        if len(self._history) < 5:
            return ""
        (start, first), (now, last) = self._history[1], self._history[-1]
        seconds = (last.total - last.done) * (now - start) / max(1, last.done - first.done)
        if seconds < 60:
            return self.tr(", under a minute left")
        if seconds < 5400:
            return self.tr(", about {:.0f} min left").format(seconds / 60)
        return self.tr(", about {:.1f} hours left").format(seconds / 3600)
