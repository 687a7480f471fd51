"""Bursts and near-duplicates shown as one tile each."""

from collections import defaultdict
from dataclasses import dataclass, field

from PySide6.QtCore import QObject, Signal

from gui.session import Session


@dataclass(frozen=True)
class Arrangement:
    """Photos as a grid shows them."""

    tiles: list[int]
    closed: dict[int, list[int]] = field(default_factory=dict)  # a tile, and all that it stands for
    labels: dict[int, str] = field(default_factory=dict)


class Stacks(QObject):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session, self._wanted = session, False
        self._stack_of: dict[int, int] = {}
        self._opened: set[int] = set()  # photos, since the stacks' numbers do not last
        session.analysis.idle.connect(self._find)

    def set_wanted(self, wanted: bool) -> None:
        self._wanted, self._opened = wanted, set()
        self._take({})
        self._find(announce=True)

    def toggle(self, photo: int | None) -> None:
        """Open this photo's stack, or close it."""
        if photo in self._stack_of:
            photos = {p for p, stack in self._stack_of.items() if stack == self._stack_of[photo]}
            is_open = not self._opened.isdisjoint(photos)
            self._opened = self._opened - photos if is_open else self._opened | photos
            self.changed.emit()

    def arranged(self, photos: list[int]) -> Arrangement:
        """A stack stands where its first photo would. A worker may call this."""
        stack_of, members = self._stack_of, defaultdict(list)
        if not stack_of:
            return Arrangement(photos)
        for photo in filter(stack_of.__contains__, photos):
            members[stack_of[photo]].append(photo)
        shown = Arrangement([])
        for photo in photos:
            stack = members[stack_of[photo]] if photo in stack_of else []
            if len(stack) < 2:
                shown.tiles.append(photo)
            elif photo == stack[0] and self._opened.isdisjoint(stack):
                shown.tiles.append(photo)
                shown.closed[photo], shown.labels[photo] = stack, f"×{len(stack):,}"
            elif photo == stack[0]:
                shown.tiles.extend(stack)
                shown.labels.update({p: f"{n}/{len(stack)}" for n, p in enumerate(stack, 1)})
        return shown

    def _find(self, announce: bool = False) -> None:
        def found(stack_of: dict[int, int]) -> None:
            self._take(stack_of if self._wanted else {})
            if announce and not stack_of:
                self._session.told.emit(self.tr("No analysed photos are alike enough to stack."))

        if self._wanted:
            library = self._session.library
            self._session.stacking.submit(lambda: library.model.stacks(), found, key="stacks")

    def _take(self, stack_of: dict[int, int]) -> None:
        if stack_of != self._stack_of:
            self._stack_of = stack_of
            self.changed.emit()
