"""Among the rows of one picture, which of those that have lost their files get which other file."""

from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import NamedTuple

from engine.catalog.catalog import Catalog
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry
from engine.media.versions import Framing
from engine.records.notices import SetAside
from engine.workflows.files import copies
from engine.workflows.files.matching import Pair, pair_renamed, pair_up, unpaired


class Move(NamedTuple):
    photo: Entry
    file: Entry  # the row that a scan gave its file
    is_guess: bool
    framing: Framing | None = None


class _Rank(Enum):
    """Of the photos that have lost their files, in the order in which they get new ones."""

    JUST_DELETED = auto()
    JUST_AWAY = auto()
    SHOWN = auto()
    HIDDEN = auto()


class Succession:
    def __init__(self, catalog: Catalog, vanished: Collection[int]) -> None:
        """`vanished` had their files until this scan."""
        self._catalog, self._vanished = catalog, vanished

    def moves(self, lost: list[Entry], came: list[Entry], older: list[Entry]) -> Iterator[Move]:
        """`came` are new at their paths, and `older` were in the library together with `lost`."""
        moves = self._moved(lost, came)
        bereft = [
            one
            for one in unpaired(lost, moves)
            if one.has_work and one.presence <= Presence.MISSING and not copies.is_away(one)
        ]
        bereft = [one for one in bereft if not copies.is_rejected(self._catalog, one)]
        # With fewer files than photos, work counts for more than a likeness of the paths.
        spare = [file for photo, file in moves if not photo.has_work]
        guesses = self._inherited(bereft, spare)
        taken = {file.id for _, file in guesses}
        yield from (Move(photo, file, False) for photo, file in moves if file.id not in taken)
        guesses += self._inherited(unpaired(bereft, guesses), older)
        yield from (Move(photo, file, True) for photo, file in guesses)

    def _moved(self, lost: list[Entry], came: list[Entry]) -> list[Pair]:
        """A file that came is likelier one that has just left than one whose drive is away."""
        pairs = pair_renamed(lost, came)
        for rank in _Rank:
            free = unpaired(came, pairs)
            waiting = [one for one in unpaired(lost, pairs) if free and self._rank(one) is rank]
            if waiting:
                whole = [file for file in free if not copies.was_stripped(file, waiting[0])]
                pairs += filter(self._may_have_moved, pair_up(waiting, whole))
                rest = pair_up(unpaired(waiting, pairs), unpaired(free, pairs))
                pairs += filter(self._may_have_moved, rest)
        for photo, file in pair_up(unpaired(lost, pairs), unpaired(came, pairs)):
            self._refuse(photo, file)
        return pairs

    def _rank(self, photo: Entry) -> _Rank:
        if photo.id in self._vanished or photo.presence == Presence.HERE:
            return _Rank.JUST_AWAY if copies.is_away(photo) else _Rank.JUST_DELETED
        return _Rank.SHOWN if photo.presence <= Presence.MISSING else _Rank.HIDDEN

    def _may_have_moved(self, pair: Pair) -> bool:
        """Metadata may be stripped in the course of a move, but only if the photo is seen to go."""
        photo, file = pair
        return not copies.was_stripped(file, photo) or (
            photo.id in self._vanished
            and not copies.is_away(photo)
            and not copies.is_on_an_absent_drive(self._catalog, photo)
        )

    def _inherited(self, bereft: list[Entry], heirs: list[Entry]) -> list[Pair]:
        """By a move with a scan between the copying and the deleting, or from a deleted twin."""
        if not (bereft and heirs):
            return []
        oldest = min(bereft, key=lambda one: one.arrived)
        likely = [copy for copy in heirs if self._may_inherit(copy, oldest)]
        pairs = pair_up(bereft, likely if len(bereft) == 1 else heirs)
        pairs = [(photo, copy) for photo, copy in pairs if self._may_inherit(copy, photo)]
        for photo, copy in pair_up(unpaired(bereft, pairs), unpaired(heirs, pairs)):
            self._refuse(photo, copy)
        return pairs

    def _may_inherit(self, copy: Entry, photo: Entry) -> bool:
        return (
            (copy.unplaced or copies.was_compared(copy, photo))
            and not copies.was_stripped(copy, photo)
            and not copies.were_described_apart(self._catalog, copy, photo)
        )

    def _refuse(self, photo: Entry, copy: Entry) -> None:
        if photo.has_work and photo.presence <= Presence.MISSING:
            Notices(self._catalog.database).add(photo.id, SetAside.COPY, copy.path)
