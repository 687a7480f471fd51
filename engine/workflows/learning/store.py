"""Keeps the built-in model's codes, lessons and matches between runs.

All are made from the scenes' table and the model's fit. Beyond that, each code, lesson and match
says itself what it was made from, and is checked and mended just as if it had stayed in memory.
"""

import secrets
from collections.abc import Collection
from contextlib import suppress

import numpy as np

from engine import VERSION
from engine.annotation.detectors import Detectors
from engine.annotation.learner import AtRows, Lesson
from engine.annotation.neighbours import Neighbours
from engine.catalog.catalog import Catalog
from engine.catalog.result_table import ResultTable
from engine.catalog.saved_arrays import Arrays, stacked, unstacked
from engine.common.derived import Kept, fingerprint
from engine.workflows.learning.matches import NEVER_REVISED, Found, Matches
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.built_in import built_in

_CODES_WORTH_SAVING = 1 / 200  # of all: to make one takes about as long as to write so many


class LearnedStore:
    """For one generation of the table. One thread at a time may use it."""

    def __init__(self, catalog: Catalog, table: ResultTable) -> None:
        self._catalog, self._table, model = catalog, table, built_in().model
        fit = (model.stamp, model.fit, model.words.parameters)
        self._made_from = fingerprint(VERSION, table.generation, *fit)
        self._edition, self._moment = 0, 0  # of the codes on disk; an edition is a random name
        self._lessons: dict[str, Kept] = {}  # on disk
        self._contents: dict[str, object] = {}  # of the other files, so as to skip a needless write

    def codes(self) -> Neighbours:
        if arrays := self._read("codes"):
            self._edition = int(arrays["edition"])
            return Neighbours.restored(arrays)
        with suppress(OSError):  # format 2 kept longer codes there
            (self._catalog.folder / "codes.npz").unlink()
        return Neighbours.none()

    def lessons(self) -> dict[str, Kept]:
        lessons = self._lessons = dict(map(_lesson, unstacked(self._read("lessons"))))
        self._contents["lessons"] = _summary_of_lessons(lessons)
        return lessons

    def matches(self, needed: float) -> dict[str, Found]:
        """Call `codes` first."""
        arrays = self._read("matches", needed)
        found = dict(map(_match, unstacked(arrays)))
        if arrays and arrays["edition"] != self._edition:
            found = {name: one for name, one in found.items() if one.moment == NEVER_REVISED}
        self._contents["matches"] = self._summary_of_matches(needed, found)
        return found

    def save(self, model: BuiltInModel, matches: Matches | None, keywords: Collection[str]) -> None:
        """What has changed. Nothing is kept of other keywords."""
        self._table, codes = model.table, model.neighbours
        known, unsaved = matches.known() if matches else {}, codes.moment - self._moment
        are_needed = unsaved and any(one.moment == codes.moment for one in known.values())
        if are_needed or unsaved > _CODES_WORTH_SAVING * len(model.table):
            self._edition, self._moment = secrets.randbits(63), codes.moment
            self._write("codes", codes.arrays())
        lessons = self._lessons | model.learned.kept()  # an aged one still serves the next start
        lessons = self._lessons = {name: one for name, one in lessons.items() if name in keywords}
        if self._has_changed("lessons", _summary_of_lessons(lessons)):
            self._write("lessons", stacked([_of_lesson(*one) for one in lessons.items()]))
        if matches is None:
            return
        found = {  # The moments of restored codes start at 0.
            name: one if one.moment == NEVER_REVISED else one._replace(moment=0)
            for name, one in known.items()
            if name in keywords and one.moment in (NEVER_REVISED, self._moment)
        }
        if self._has_changed("matches", self._summary_of_matches(matches.needed, found)):
            records = [_of_match(*one) for one in found.items()]
            self._write("matches", stacked(records), matches.needed)

    def _summary_of_matches(self, needed: float, found: dict[str, Found]) -> object:
        return needed, self._edition, {name: (one.basis, one.size) for name, one in found.items()}

    def _has_changed(self, name: str, contents: object) -> bool:
        before, self._contents[name] = self._contents.get(name), contents
        return before != contents

    def _read(self, name: str, also: object = None) -> Arrays:
        arrays = self._catalog.array_file(name).read((self._made_from, also))
        return arrays if arrays and arrays["pictures"] == self._pictures(arrays["size"]) else {}

    def _write(self, name: str, arrays: Arrays, also: object = None) -> None:
        size = len(self._table)
        facts = {"size": size, "pictures": self._pictures(size), "edition": self._edition}
        arrays = arrays | {fact: np.array(number) for fact, number in facts.items()}
        self._catalog.array_file(name).write((self._made_from, also), arrays)

    def _pictures(self, size: int | np.ndarray) -> int:
        """A power cut can take the table's last rows back, and other pictures then get them."""
        return fingerprint(self._table.columns["scales"][: int(size)])


def _summary_of_lessons(lessons: dict[str, Kept]) -> object:
    return {name: (kept.made_from, kept.value.among) for name, kept in lessons.items()}


def _of_lesson(keyword: str, kept: Kept) -> Arrays:
    lesson: Lesson = kept.value
    word = -1 if lesson.word is None else lesson.word
    return vars(lesson.detector) | {
        "keyword": np.frombuffer(keyword.encode(), np.uint8),
        "numbers": np.array([kept.made_from, lesson.among, word]),
        "trust": np.array([lesson.trust], float),
        "fitted": lesson.own_shares.rows,
        "own_shares": lesson.own_shares.values,
        "doubted": lesson.errors.rows,
        "errors": lesson.errors.values,
    }


def _lesson(arrays: Arrays) -> tuple[str, Kept]:
    made_from, among, word = arrays["numbers"].tolist()
    lesson = Lesson(
        Detectors(arrays["whole"], arrays["regions"], arrays["biases"]),
        arrays["trust"].item(),
        None if word < 0 else word,
        AtRows(arrays["fitted"], arrays["own_shares"]),
        AtRows(arrays["doubted"], arrays["errors"]),
        among,
    )
    return arrays["keyword"].tobytes().decode(), Kept(made_from, lesson)


def _of_match(keyword: str, found: Found) -> Arrays:
    return {
        "keyword": np.frombuffer(keyword.encode(), np.uint8),
        "numbers": np.array([found.basis, found.moment, found.size]),
        "rows": found.rows,
        "logits": found.logits,
    }


def _match(arrays: Arrays) -> tuple[str, Found]:
    found = Found(arrays["rows"], arrays["logits"], *arrays["numbers"].tolist())
    return arrays["keyword"].tobytes().decode(), found
