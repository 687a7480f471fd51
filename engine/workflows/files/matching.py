"""Pair the identical copies of a picture that left with those that came."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from os import sep

from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry
from engine.media.stamps import Stamp

Pair = tuple[Entry, Entry]
_Key = Callable[[Entry], Hashable]


def pair_renamed(left: Sequence[Entry], came: Sequence[Entry]) -> list[Pair]:
    """Only those that the file system shows to be the very same file, though it may be edited."""
    pairs = _pair(left, came, [_file])
    # A record from long ago may well have a number that has been given again.
    recent = [one for one in unpaired(left, pairs) if one.presence <= Presence.MISSING]
    return pairs + _pair(recent, unpaired(came, pairs), [partial(_inode_and_end, 1)])


def pair_up(left: Sequence[Entry], came: Sequence[Entry]) -> list[Pair]:
    """By the longest common end of the paths, and then by the file system's own number.

    Among equals, a photo with work goes first. It takes time in proportion to the copies.
    """
    return _pair(left, came, _keys(max((one.path.count(sep) for one in came), default=0)))


def pair_by_size_and_time(left: Sequence[Entry], came: Sequence[Entry]) -> list[Pair]:
    """For files that cannot be read. Those that have kept their names go first."""

    def marks(entry: Entry) -> Hashable:
        stamp = Stamp.first_in(entry.file_stamp)
        return stamp[:2] if stamp and stamp.size else entry.id

    return _pair(left, came, [lambda one: (marks(one), one.name), marks])


def unpaired(entries: Iterable[Entry], pairs: Iterable[Pair]) -> list[Entry]:
    paired = {one.id for pair in pairs for one in pair}
    return [one for one in entries if one.id not in paired]


def _pair(left: Sequence[Entry], came: Sequence[Entry], keys: Iterable[_Key]) -> list[Pair]:
    if not (left and came):
        return []
    waiting = {one.id: one for one in sorted(left, key=lambda one: (not one.has_work, one.path))}
    free = {one.id: one for one in sorted(came, key=lambda one: one.path, reverse=True)}
    pairs = []
    for key in keys:
        if not waiting or not free:
            break
        alike = defaultdict(list)
        for one in free.values():
            alike[key(one)].append(one)
        for one in list(waiting.values()):
            if candidates := alike.get(key(one)):
                pairs.append((waiting.pop(one.id), free.pop(candidates.pop().id)))
    return pairs


def _keys(depth: int) -> Iterator[_Key]:
    for levels in range(depth, 0, -1):
        yield partial(_inode_and_end, levels)
        yield partial(_end, levels)
    yield lambda one: one.inode or -one.id
    yield lambda one: one.folder
    yield lambda _: None


def _file(entry: Entry) -> Hashable:
    """A number is given again once its file is deleted, but hardly with the same time."""
    stamp = Stamp.first_in(entry.file_stamp)
    return (entry.inode, stamp.size, stamp.modified) if entry.inode and stamp else entry.id


def _end(levels: int, entry: Entry) -> Hashable:
    return tuple(entry.path.split(sep)[-levels:])


def _inode_and_end(levels: int, entry: Entry) -> Hashable:
    return entry.inode or -entry.id, _end(levels, entry)
