"""Values worked out from an immutable object live on it, and go when it goes."""

from collections.abc import Callable
from typing import Any, Self, TypeVar

T = TypeVar("T")


class Derived:
    """Unlike `cached_property` this takes no lock: two threads may both work a value out."""

    def derived(self, make: Callable[[Self], T]) -> T:
        known: dict[object, Any] = vars(self).setdefault("_derived", {})
        if make not in known:
            known.setdefault(make, make(self))
        value: T = known[make]
        return value
