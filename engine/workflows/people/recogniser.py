"""Keeps the state of the library's faces up to date."""

import threading
from collections.abc import Callable
from typing import TypeVar

import numpy as np

from engine.annotation.faces.recognition import Groups
from engine.catalog.catalog import Catalog
from engine.catalog.faces import NOT_A_FACE
from engine.common.arrays import Ints
from engine.common.derived import Memo
from engine.common.progress import Task
from engine.numerics.logistic import logit
from engine.workflows.people import region_import
from engine.workflows.people.analyser import FaceAnalyser
from engine.workflows.people.decisions import Names, PhotoTags, Pins
from engine.workflows.people.grouping import GroupFile, SavedGroups, group_new_faces
from engine.workflows.people.guessing import NO_GUESSES, Guesser, Guesses
from engine.workflows.people.name_keywords import examples_from_keywords
from engine.workflows.people.state import PeopleState
from engine.workflows.people.table import FaceTable, FaceTables, without_faces

T = TypeVar("T")


class Recogniser:
    """`refresh` is quick and follows the library; `catch_up` also groups the new faces."""

    def __init__(self, catalog: Catalog, analyser: FaceAnalyser) -> None:
        self.analyser, self._catalog = analyser, catalog
        self._tables, self._group_file = FaceTables(), GroupFile(catalog.folder)
        self._guesses = catalog.array_file("guesses")
        self._writing = threading.Lock()
        self._parts = Memo()
        self._last: PeopleState | None = None

    def refresh(self) -> PeopleState:
        """The same object until something changes. Do not call it inside a transaction."""
        with self._writing:
            return self._refresh()[0]

    def last_seen(self) -> PeopleState | None:
        """The state whose suggestions the user may have seen. It is had without waiting."""
        if self._last is None and not self._catalog.database.in_transaction:
            return self.refresh()
        return self._last

    def catch_up(self) -> Task[PeopleState]:
        """Take the names of new regions, and group new faces. Stopping loses nothing."""
        if self._catalog.settings().faces:
            yield from region_import.take_names(self._catalog, self.refresh())
            with self._writing:
                state, saved, pins = self._refresh()
            if not state.groups.numbers.all():
                yield from group_new_faces(
                    self._group_file, saved, state.table, state.decided, pins
                )
        return self.refresh()

    def forget(self) -> None:
        """Delete the vectors, the crops and the groups."""
        with self._writing:
            self._tables, self._parts, self._last = FaceTables(), Memo(), None
            self._catalog.faces.forget_groups()
            self.analyser.store.forget()
            self._group_file.delete()
            self._guesses.delete()

    def _refresh(self) -> tuple[PeopleState, SavedGroups, Pins]:
        catalog, part = self._catalog, self._part
        revisions, settings, index = catalog.revisions(), catalog.settings(), catalog.tag_index()
        results, saved = self.analyser.store.table(), self._group_file.read()
        make_table = self._tables.of if settings.faces else without_faces
        table = part("table", make_table, index.photo_index, results, also=settings.faces)
        rows = part("pinned rows", catalog.faces.group_table, also=revisions.faces)
        if (deleted := rows[:2, rows[2] == NOT_A_FACE]).size:
            table = part("rest", lambda found: found.without(*deleted), table, also=deleted)
        pins = part("pins", Pins.of, table, rows)
        guesser = part("guesser", self._guesser, table, saved, pins)
        also = (revisions.faces, revisions.keywords, settings.confidence)
        tags = part("tags", PhotoTags, index) if len(table) else None
        state = self._last = part("state", self._state, guesser, tags, saved, pins, also=also)
        return state, saved, pins

    def _state(
        self, guesser: Guesser, tags: PhotoTags | None, saved: SavedGroups, pins: Pins
    ) -> PeopleState:
        catalog, table, groups = self._catalog, guesser.table, guesser.groups
        is_hidden = np.isin(groups.numbers, pins.hidden)
        decided = Names(table.rows[:0], *np.empty((2, 2, 0), np.int64))
        examples = decided.given
        if tags:
            decided = Names.of(table, catalog.faces.name_table(), tags)
            examples = examples_from_keywords(table, groups, decided, tags, catalog.all_keywords())
            examples[is_hidden] = decided.given[is_hidden]

        def guess() -> tuple[Ints, Guesses]:
            return guesser(examples, decided, tags, is_hidden) if tags else (examples, NO_GUESSES)

        needed = float(logit(catalog.settings().confidence))
        next_group = max(saved.highest, pins.highest) + 1
        return PeopleState(table, groups, is_hidden, decided, examples, guess, needed, next_group)

    def _part(self, name: str, make: Callable[..., T], *inputs: object, also: object = None) -> T:
        """`make(*inputs)`, which is kept while they and `also` are the same."""
        return self._parts.get(name, (also, *inputs), lambda: make(*inputs))

    def _guesser(self, table: FaceTable, saved: SavedGroups, pins: Pins) -> Guesser:
        groups = Groups(np.where(pins.numbers, pins.numbers, saved.of(table)))
        return Guesser(table, groups, self._guesses)
