"""Decide, for a scan as a whole, which photo each file that came is.

A scan gives each picture that it finds a row, and leaves it `unplaced` if the library has known
that picture, or that path, as another row. Here the rows that have lost their files claim those.
"""

import os
from collections.abc import Collection, Iterable, Sequence
from itertools import islice
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.common.progress import Progress, Stage, Task
from engine.media import opening
from engine.media.identity import identify
from engine.media.stamps import stamp_of
from engine.workflows.files import retouching
from engine.workflows.files.handover import Handover
from engine.workflows.files.matching import pair_up

_PICTURES_A_TRANSACTION = 100

_Move = tuple[Entry, Entry, bool]  # the photo, the row of its file, and whether that is a guess


class Reconciler:
    def __init__(self, catalog: Catalog, found: dict[str, int], absent: Collection[int]) -> None:
        """`found` is kept true: the row at each path that the scan saw. It missed `absent`."""
        self._catalog, self._found, self._absent = catalog, found, absent
        self._whereabouts, self._handover = Whereabouts(catalog.database), Handover(catalog)
        self.aliases: dict[str, str] = {}  # a path, to the one under which its file is known
        self.handed_over: set[str] = set()  # paths whose rows have changed
        self.edited: set[str] = set()  # those of them that hold a version of their old picture

    def run(self, unplaced: Sequence[str]) -> Task[None]:
        for path in unplaced:
            self._follow_edit(path, first_chance=True)
        shared = self._whereabouts.shared_identities([*self._found.values(), *self._absent])
        identities = iter(shared)
        for done in range(0, len(shared), _PICTURES_A_TRANSACTION):
            some = list(islice(identities, _PICTURES_A_TRANSACTION))
            groups = self._whereabouts.by_identity(some).values()
            self._apply([move for copies in groups for move in self._moves_among(copies)])
            yield Progress(Stage.READING, done + len(some), len(shared))
        for path in unplaced:
            self._follow_edit(path, first_chance=False)

    def _follow_edit(self, path: str, *, first_chance: bool) -> None:
        """The first chance is for pictures new to the library, so that renumbering goes first."""
        file, *former = self._whereabouts.at(path)
        former = [one for one in former if one.presence == Presence.MISSING]
        if not former or path in self.aliases or path in self.edited:
            return
        is_new = not self._whereabouts.is_known(file.identity or 0, file.id)
        if is_new != first_chance or (file.has_work and not is_new):
            return
        for old in former:
            # The frames of a burst share their second.
            by_shot = is_new and retouching.is_same_shot(old, file) and not self._has_come(old)
            if by_shot or retouching.looks_the_same(self._catalog, old, file):
                self._apply([(old, file, True)])
                self.edited.add(path)
                return

    def _has_come(self, photo: Entry) -> bool:
        groups = self._whereabouts.by_identity([photo.identity or 0]).values()
        return any(one.unplaced for copies in groups for one in copies)

    def _moves_among(self, copies: list[Entry]) -> Iterable[_Move]:
        seen = [one for one in copies if self._found.get(one.path) == one.id]
        seen_ids = {one.id for one in seen}
        others = [one for one in copies if one.id not in seen_ids]
        lost, present = self._sort_out(others, seen)
        files = self._one_per_file(present + seen)
        came = [one for one in files if one.unplaced and one.id in seen_ids]
        moves = pair_up([one for one in lost if one.presence <= Presence.MISSING], came)
        moves += pair_up(_unpaired(lost, moves, Presence.GONE), _unpaired(came, moves))
        bereft = [one for one in _unpaired(lost, moves) if one.has_work and _is_shown(one)]

        # With fewer files than photos, work counts for more than a likeness of the paths.
        spare = [file for photo, file in moves if not photo.has_work]
        guesses = pair_up([one for one in bereft if one.presence != Presence.OFFLINE], spare)
        taken = {file.id for _, file in guesses}
        yield from ((photo, file, False) for photo, file in moves if file.id not in taken)
        yield from ((photo, file, True) for photo, file in guesses)

        # A move by copying and deleting, with a scan in between.
        bereft, older = _unpaired(bereft, guesses), [one for one in files if not one.unplaced]
        for photo, file in pair_up(bereft, self._heirs(older, bereft)):
            if self._may_inherit(file, photo):
                yield photo, file, True

    def _heirs(self, copies: list[Entry], bereft: list[Entry]) -> list[Entry]:
        """Those that may inherit from the photo that is least choosy."""
        photos = sorted(bereft, key=lambda one: one.arrived)
        samples = [*photos[:1], *[one for one in photos if os.path.isdir(one.folder)][:1]]
        return [copy for copy in copies if any(self._may_inherit(copy, one) for one in samples)]

    def _may_inherit(self, copy: Entry, photo: Entry) -> bool:
        """A copy that was there all along is no move.

        It stands in only for a deleted file, and only if the two were not tagged apart.
        """
        if copy.arrived > photo.arrived:
            return True
        if photo.presence == Presence.OFFLINE or not os.path.isdir(photo.folder):
            return False
        one, other = (self._whereabouts.keywords(entry.id) for entry in (copy, photo))
        return one <= other or other <= one

    def _sort_out(self, unseen: list[Entry], seen: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        """Those that have lost their files, and those that have them. Some may be neither."""
        lost, present = [], []
        has_arrivals = any(one.unplaced for one in seen)
        seen_files = {_file_number(one) for one in seen}
        for one in unseen:
            if one.presence == Presence.MOVED or not (has_arrivals or _is_shown(one)):
                continue
            holds = not (one.displaced or one.id in self._absent) and _holds_its_picture(one)
            if holds and one.presence == Presence.HERE:
                present.append(one)
            elif holds is False or _file_number(one) in seen_files:
                lost.append(one)
        return lost, present

    def _one_per_file(self, entries: list[Entry]) -> list[Entry]:
        """Makes the others aliases: links, and other spellings on a disk that ignores case."""
        files: dict[object, Entry] = {}
        by_rank = sorted(entries, key=lambda one: (one.unplaced, os.path.islink(one.path), one.id))
        for one in by_rank:
            kept = files.setdefault(_file_number(one), one)
            if kept is not one:
                self.aliases[one.path] = kept.path
                if one.presence != Presence.MOVED:
                    with self._catalog.transaction():
                        self._handover.make_alias(one, kept)
        return list(files.values())

    def _apply(self, moves: list[_Move]) -> None:
        if not moves:
            return
        with self._catalog.sidecar_lock, self._catalog.transaction():
            for photo, file, is_guess in moves:
                # Another process may have got there first.
                now = [self._whereabouts.of(one.id) for one in (photo, file)]
                if [(one.path, one.displaced) for one in now] == [
                    (one.path, one.displaced) for one in (photo, file)
                ]:
                    self._handover.move(now[0], now[1], is_guess=is_guess)
                    self.handed_over.add(file.path)
                    if file.path in self._found:
                        self._found[file.path] = photo.id


def _is_shown(entry: Entry) -> bool:
    return entry.presence <= Presence.MISSING


def _unpaired(
    entries: list[Entry], pairs: list[tuple[Entry, Entry]], least: int = Presence.HERE
) -> list[Entry]:
    paired = {one.id for pair in pairs for one in pair}
    return [one for one in entries if one.id not in paired and one.presence >= least]


def _file_number(entry: Entry) -> object:
    """Equal for the paths to one file."""
    try:
        status = os.stat(entry.path)
    except OSError:
        return entry.id
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.realpath(entry.path)


def _holds_its_picture(entry: Entry) -> bool | None:
    """Whether the row's path does, or None if that cannot be told."""
    try:
        if stamp_of(entry.path) in (entry.stamp or ""):
            return True
        with opening.reading(Path(entry.path)) as file:
            return identify(file) == entry.identity
    except (FileNotFoundError, NotADirectoryError):
        return False
    except (OSError, UnreadableError):
        return None
