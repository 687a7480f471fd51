"""Values worked out from an immutable object live on it, and go when it goes.

Unlike `cached_property` before Python 3.12, these take no lock: two threads may both do the work.
"""

from collections.abc import Callable
from typing import Any, Generic, Self, TypeVar

T = TypeVar("T")


class Derived:
    """For values that other modules work out."""

    def derived(self, make: Callable[[Self], T]) -> T:
        known: dict[object, Any] = vars(self).setdefault("_derived", {})
        if make not in known:
            known.setdefault(make, make(self))
        value: T = known[make]
        return value


class lazy(Generic[T]):
    """A property that is worked out when it is first read."""

    def __init__(self, make: Callable[[Any], T]) -> None:
        self._make = make

    def __get__(self, owner: object, _: object = None) -> T:
        value: T = vars(owner).setdefault(self._make.__name__, self._make(owner))
        return value
