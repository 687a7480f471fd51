"""The one rule of invalidation: a derived value names what it is made from, and is kept while
that stays the same. `catalog/saved_arrays.py` applies it to files.
"""

import hashlib
import threading
from collections.abc import Callable, Hashable, Mapping
from functools import cache
from typing import Any, Generic, NamedTuple, Self, TypeVar

import numpy as np

T = TypeVar("T")


class Kept(NamedTuple):
    made_from: object
    value: Any


class Memo:
    """The latest value of each name. If two threads want one, the second waits for the first."""

    def __init__(self, kept: Mapping[Any, Kept] | None = None) -> None:
        self._kept = dict(kept or {})
        self._making: dict[Hashable, threading.Lock] = {}

    def get(self, name: Hashable, made_from: object, make: Callable[[], T]) -> T:
        """`made_from` is a value, an array, an object that never changes, or a tuple of such."""
        if (kept := self.valid(name, made_from)) is None:
            with self._making.setdefault(name, threading.Lock()):
                if (kept := self.valid(name, made_from)) is None:
                    kept = self._kept[name] = Kept(made_from, make())
        value: T = kept.value
        return value

    def valid(self, name: Hashable, made_from: object) -> Kept | None:
        kept = self._kept.get(name)
        return kept if kept and _same(kept.made_from, made_from) else None

    def kept(self) -> dict[Any, Kept]:
        """A copy, from which another memo can start."""
        return self._kept.copy()


def _same(one: object, other: object) -> bool:
    if one is other:
        return True
    if isinstance(one, tuple) and isinstance(other, tuple):
        return len(one) == len(other) and all(map(_same, one, other))
    if isinstance(one, np.ndarray) or isinstance(other, np.ndarray):
        return np.array_equal(np.asarray(one), np.asarray(other))
    return one == other


_name_of = cache(str)  # NumPy takes longer to name a type than to hash a small array


def fingerprint(*parts: object) -> int:
    """A number that stands for these arrays and plain values in every run."""
    digest = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            digest.update(f"{_name_of(part.dtype)} {part.shape}".encode())
            digest.update(part.tobytes())
        else:
            digest.update(f"{part!r},".encode())
    return int.from_bytes(digest.digest()[:8], signed=True)


# A value that is made from one object that never changes lives on that object, and goes with it.
# These two take no lock, so two threads may both do the work, and then get the same value.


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
