"""The automatic groups. They are kept in a file, so that a group's number lasts."""

import zipfile
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from filelock import FileLock

from engine.annotation.faces.closeness import DOUBT, SAME_PERSON
from engine.common.arrays import Ints, locate
from engine.common.atomic import replacing
from engine.common.errors import TagloomError, cause
from engine.common.progress import Progress, Stage, Task
from engine.numerics.linkage import NONE, Clustering
from engine.workflows.people.decisions import Names, Pins
from engine.workflows.people.table import FaceTable

_MIXER = 0x2545F4914F6CDD1D  # odd, so that the spots of one picture get different keys
_RULES = 1  # raise it when the same faces would be grouped otherwise, and they are grouped again


def _nothing() -> Ints:
    return np.empty(0, np.int64)


@dataclass(frozen=True, eq=False)
class SavedGroups:
    """By picture and spot, which outlast the photos' ids and the results' rows."""

    fingerprint: int = 0  # of the face model and the rules
    highest: int = 0  # of the numbers ever given
    keys: Ints = field(default_factory=_nothing)  # ascending
    numbers: Ints = field(default_factory=_nothing)

    def of(self, table: FaceTable) -> Ints:
        """For each face its group, or 0."""
        if table.fingerprint ^ _RULES != self.fingerprint:
            return np.zeros(len(table), np.int64)
        return np.append(self.numbers, 0)[locate(self.keys, _keys(table))]


class GroupFile:
    def __init__(self, folder: Path) -> None:
        self._path, self._lock = folder / "face-groups.npz", FileLock(folder / "face-groups.lock")
        self._read: tuple[object, SavedGroups] = (None, SavedGroups())

    def read(self) -> SavedGroups:
        """The same object until the file changes. A lost or damaged file holds no groups."""
        stamp = None
        with suppress(OSError):
            status = self._path.stat()
            stamp = (status.st_ino, status.st_mtime_ns, status.st_size)
        if stamp != self._read[0]:
            saved = SavedGroups()
            damaged = (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile)
            with suppress(*damaged), self._lock, self._path.open("rb") as file:
                stored = np.load(file)
                numbers = (int(stored["fingerprint"]), int(stored["highest"]))
                saved = SavedGroups(*numbers, stored["keys"], stored["numbers"])
            self._read = (stamp, saved)
        return self._read[1]

    def replace(self, old: SavedGroups, new: SavedGroups) -> None:
        """Unless another thread or process has been quicker."""
        with self._lock:
            if self.read() is old:
                try:
                    with replacing(self._path) as file:
                        np.savez(file, **vars(new))
                except OSError as error:
                    message = f"The groups cannot be stored in {self._path}: {cause(error)}."
                    raise TagloomError(message) from error

    def delete(self) -> None:
        with self._lock:
            self._path.unlink(missing_ok=True)


def group_new_faces(
    file: GroupFile, saved: SavedGroups, table: FaceTable, names: Names, pins: Pins
) -> Task[None]:
    """New faces may join groups to each other, but no face leaves one. Stopping loses nothing."""
    automatic = saved.of(table)
    # Copies of a picture count once, and what the user said of any of them counts for it.
    rows, first, inverse = np.unique(table.rows, return_index=True, return_inverse=True)
    before, pinned, owners = automatic[first], *np.zeros((2, len(rows)), np.int64)
    np.maximum.at(pinned, inverse, pins.numbers)
    np.maximum.at(owners, inverse, names.given)
    before, owners = np.where(pinned, pinned, before), np.where(pinned, -pinned, owners)
    faces = table.scaled[first]
    labels = np.where(before, before, NONE)
    clustering = Clustering(faces.vectors, faces.offsets, table.pictures[first], labels, owners)
    total, highest = int((before == 0).sum()), max(saved.highest, pins.highest)
    try:
        for waiting in clustering.add_all(SAME_PERSON, DOUBT):
            yield Progress(Stage.GROUPING, total - waiting, total)
    finally:
        numbers = _numbered(clustering.labels, before, pinned, highest)
        numbers = np.where(pinned, automatic[first], numbers)  # to which an undo goes back
        keys = _keys(table)[first]
        order = np.argsort(keys)
        highest = max(highest, int(numbers.max(initial=0)))
        grouped = SavedGroups(table.fingerprint ^ _RULES, highest, keys[order], numbers[order])
        file.replace(saved, grouped)


def _numbered(labels: Ints, before: Ints, pinned: Ints, highest: int) -> Ints:
    """A cluster has the user's number, else that of its largest part, else a new one."""
    numbers = np.zeros(labels.max(initial=0) + 2, np.int64)  # the last is that of NONE
    weights = np.where(pinned, len(labels) + 1, np.bincount(before)[before] * (before > 0))
    order = np.argsort(weights, kind="stable")
    numbers[labels[order]] = before[order]  # the last stays
    sizes = np.bincount(labels[labels != NONE], minlength=len(numbers))
    new = np.flatnonzero((numbers == 0) & (sizes > 0))
    numbers[new[np.argsort(-sizes[new], kind="stable")]] = highest + 1 + np.arange(len(new))
    return numbers[labels]


def _keys(table: FaceTable) -> Ints:
    return table.photo_index.identities[table.indices] ^ table.spots * _MIXER
