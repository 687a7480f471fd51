"""What a window shows, which long jobs see to first."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class OnScreen:
    """Both are called on the job's thread."""

    photos: Callable[[], Sequence[int]] = tuple
    served: Callable[[], object] = tuple  # once work on some of them has been stored

    def first(self, queue: dict[int, T]) -> Iterator[tuple[int, T]]:
        """Empties a queue of photos in its order, but those on the screen go first."""
        for regular in list(queue):
            while regular in queue:
                photo = next((photo for photo in self.photos() if photo in queue), regular)
                yield photo, queue.pop(photo)


NO_SCREEN = OnScreen()
