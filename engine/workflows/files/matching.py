"""Pair the identical copies of a picture that left with those that came."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from os import sep

from engine.catalog.whereabouts import Entry


def pair_up(left: Sequence[Entry], came: Sequence[Entry]) -> list[tuple[Entry, Entry]]:
    """By the file system's own number, else by the longest common end of the paths.

    Among equals, a photo with work goes first. It takes time in proportion to the copies.
    """
    waiting = {one.id: one for one in sorted(left, key=lambda one: (not one.has_work, one.path))}
    free = {one.id: one for one in sorted(came, key=lambda one: one.path, reverse=True)}
    pairs = []
    for key in _keys(max((one.path.count(sep) for one in came), default=0)):
        if not waiting or not free:
            break
        alike = defaultdict(list)
        for one in free.values():
            alike[key(one)].append(one)
        for one in list(waiting.values()):
            if candidates := alike.get(key(one)):
                pairs.append((waiting.pop(one.id), free.pop(candidates.pop().id)))
    return pairs


def _keys(depth: int) -> Iterator[Callable[[Entry], Hashable]]:
    for levels in range(depth, 0, -1):
        yield partial(_inode_and_end, levels)
        yield partial(_end, levels)
    yield lambda one: one.inode or -one.id
    yield lambda one: one.folder
    yield lambda _: None


def _end(levels: int, entry: Entry) -> Hashable:
    return tuple(entry.path.split(sep)[-levels:])


def _inode_and_end(levels: int, entry: Entry) -> Hashable:
    return entry.inode or -entry.id, _end(levels, entry)
