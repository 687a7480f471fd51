"""Decide, for a scan as a whole, which photo each file that came is.

A scan gives each picture that it finds a row, and leaves it `unplaced` if the library has known
that picture, or that path, as another row. Here the rows that have lost their files claim those.
"""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.catalog.notices import Notices
from engine.catalog.schema.states import Presence
from engine.catalog.whereabouts import Entry, Whereabouts
from engine.common.errors import UnreadableError
from engine.common.progress import Progress, Stage, Task
from engine.media import opening, placeholders
from engine.media.identity import holds
from engine.media.stamps import file_number, stamp_of
from engine.records.notices import SetAside
from engine.workflows.files.copies import is_rejected
from engine.workflows.files.handover import Handover
from engine.workflows.files.matching import pair_by_size_and_time
from engine.workflows.files.resaving import saved_again, saved_elsewhere
from engine.workflows.files.succession import Move, Succession
from engine.workflows.files.survey import Survey

_PICTURES_A_TRANSACTION = 100


class Reconciler:
    def __init__(self, catalog: Catalog, survey: Survey) -> None:
        """The survey's `found` is kept true: the row at each path that the scan saw."""
        self._catalog, self._survey = catalog, survey
        self._found, self._absent = survey.found, survey.absent
        self._whereabouts, self._handover = Whereabouts(catalog.database), Handover(catalog)
        self._succession = Succession(catalog, survey.vanished)
        self.aliases: dict[str, str] = {}  # a path, to the one under which its file is known
        self.claimants: dict[str, list[int]] = {}  # a path, to other pictures in its sidecars
        self.namesakes: dict[str, list[int]] = {}  # a path, to photos of which it may be a version
        self.handed_over: dict[str, Entry] = {}  # a path, to the photo that got it, as that was

    def run(self) -> Task[None]:
        survey = self._survey
        self._follow_placeholders()
        unplaced = [listed.path for listed in survey.unplaced]
        waiting = [path for path in unplaced if not self._follow_edit(path, first_chance=True)]
        changed = [self._found.get(one.path, 0) for one in survey.changed + survey.unplaced]
        changed += [*survey.back, *self._absent]
        shared = self._whereabouts.shared_identities(self._found.values(), changed)
        identities = iter(shared)
        for done in range(0, len(shared), _PICTURES_A_TRANSACTION):
            some = list(islice(identities, _PICTURES_A_TRANSACTION))
            groups = self._whereabouts.by_identity(some).values()
            self._apply([move for copies in groups for move in self._moves_among(copies)])
            yield Progress(Stage.READING, done + len(some), len(shared))
        for path in waiting:
            if path not in self.aliases:
                self._follow_edit(path, first_chance=False)
        for photo in self._whereabouts.of_all(survey.vanished).values():
            if photo.displaced and photo.presence == Presence.MISSING:
                Notices(self._catalog.database).add(photo.id, SetAside.REPLACED)
            elif photo.presence == Presence.MISSING and is_rejected(self._catalog, photo):
                self._catalog.photos.set_presence([photo.id], Presence.DISMISSED)

    def _follow_placeholders(self) -> None:
        """They cannot be read, but keep their size and time when they move."""
        survey, whereabouts = self._survey, self._whereabouts
        if not (survey.vanished and survey.in_cloud):
            return
        left = [one for one in whereabouts.of_all(survey.vanished).values() if not one.was_left]
        came = [one for one in whereabouts.of_all(survey.in_cloud).values() if not one.identity]
        for photo, file in pair_by_size_and_time(left, came):
            with self._catalog.sidecar_lock, self._catalog.transaction():
                whereabouts.identify(file.id, photo.identity, photo.own_file)
                self._apply([Move(photo, file, is_guess=True)])
                self._catalog.photos.move_to_cloud({photo.id: photo.file_stamp})
            survey.in_cloud.add(photo.id)
            survey.in_cloud.remove(file.id)

    def _follow_edit(self, path: str, *, first_chance: bool) -> bool:
        move = saved_again(self._catalog, path, first_chance=first_chance)
        others = self.claimants.get(path, []), self.namesakes.get(path, [])
        if not move and not first_chance and any(others):
            move = saved_elsewhere(self._catalog, path, *others, self._absent)
        if move:
            self._apply([move])
        return move is not None

    def _moves_among(self, copies: list[Entry]) -> Iterable[Move]:
        copies = [one for one in copies if one.id not in self._survey.in_cloud]
        seen = [one for one in copies if self._found.get(one.path) == one.id]
        seen_ids = {one.id for one in seen}
        lost, present = self._sort_out([one for one in copies if one.id not in seen_ids], seen)
        files = self._one_per_file(present + seen)
        came = [one for one in files if one.unplaced and one.id in seen_ids]
        return self._succession.moves(lost, came, [one for one in files if not one.unplaced])

    def _sort_out(self, unseen: list[Entry], seen: list[Entry]) -> tuple[list[Entry], list[Entry]]:
        """Those that have lost their files, and those that have them. Some may be neither."""
        lost, present = [], []
        has_arrivals = any(one.unplaced for one in seen)
        seen_files = {file_number(one.path) for one in seen}
        for one in unseen:
            if one.presence == Presence.MOVED or not (
                has_arrivals or one.presence <= Presence.MISSING
            ):
                continue
            has_it = not (one.displaced or one.id in self._absent) and _holds_its_picture(one)
            if has_it and one.presence == Presence.HERE:
                present.append(one)
            elif has_it is False or file_number(one.path) in seen_files:
                lost.append(one)
        return lost, present

    def _one_per_file(self, entries: list[Entry]) -> list[Entry]:
        """Makes the others aliases: links, and other spellings on a disk that ignores case."""
        files: dict[object, Entry] = {}
        by_rank = sorted(entries, key=lambda one: (one.unplaced, os.path.islink(one.path), one.id))
        for one in by_rank:
            kept = files.setdefault(file_number(one.path), one)
            if kept is not one:
                self.aliases[one.path] = kept.path
                if one.presence != Presence.MOVED:
                    with self._catalog.transaction():
                        self._handover.make_alias(one, kept)
        return list(files.values())

    def _apply(self, moves: list[Move]) -> None:
        if not moves:
            return
        with self._catalog.sidecar_lock, self._catalog.transaction():
            for move in moves:
                # Another process may have got there first.
                now = self._whereabouts.of_all([move.photo.id, move.file.id])
                photo, file = now[move.photo.id], now[move.file.id]
                if all(_place(now[one.id]) == _place(one) for one in (move.photo, move.file)):
                    self._handover.move(photo, file, is_guess=move.is_guess, framing=move.framing)
                    self.handed_over[file.path] = photo
                    if file.path in self._found:
                        self._found[file.path] = photo.id


def _place(entry: Entry) -> tuple[str, bool]:
    return entry.path, entry.displaced


def _holds_its_picture(entry: Entry) -> bool | None:
    """Whether the row's path does, or None if that cannot be told."""
    try:
        placeholders.refuse(Path(entry.path))
        if stamp_of(entry.path) == entry.file_stamp:
            return True
        with opening.reading(Path(entry.path)) as file:
            return holds(file, entry.identity or 0)
    except (FileNotFoundError, NotADirectoryError):
        return None if placeholders.has_stub(entry.path) else False
    except (OSError, UnreadableError):
        return None
