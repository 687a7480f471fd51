"""A piece of work, and who hears of its outcome."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any

from engine.records.events import Work


@dataclass(eq=False)
class Job:
    kind: Work
    work: Callable[[], Any]  # if it returns a task, that is stepped through
    done: Callable[[Any], object] | None = None
    failed: Callable[[str], object] | None = None
    key: Hashable = None
    cancelled: bool = False

    def cancel(self) -> None:
        """It stops at its next step, and neither callback is called."""
        self.cancelled = True
