"""Whom the faces without a name show, from each person's examples."""

from functools import partial
from typing import NamedTuple

import numpy as np

from engine import VERSION
from engine.annotation.faces.recognition import Appearance, Groups, against_rivals, looks_of
from engine.catalog.saved_arrays import ArrayFile, stacked, unstacked
from engine.common.arrays import Bools, Floats, Ints, distinct, locate
from engine.common.derived import Kept, Memo, fingerprint, lazy
from engine.records.library import Tag
from engine.workflows.people.decisions import NO_NAME, Names, PhotoTags, pairs
from engine.workflows.people.table import FaceTable

_LEAST_LOGIT = -4.0  # 2%, below which a face is not even offered for review
_KEYWORD_ON_PHOTO = 4.0  # what it adds to the log-odds of the photo's faces


class Guesses(NamedTuple):
    """In the order of the keywords, and then of the faces."""

    keywords: Ints
    faces: Ints
    logits: Floats

    def where(self, chosen: Bools | Ints | slice) -> "Guesses":
        return Guesses(self.keywords[chosen], self.faces[chosen], self.logits[chosen])

    def of(self, keyword: int) -> "Guesses":
        return self.where(slice(*np.searchsorted(self.keywords, [keyword, keyword + 1])))


NO_GUESSES = Guesses(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0, np.float32))


class Guesser:
    """For one table and its groups. It scores a person again only if their examples changed."""

    def __init__(self, table: FaceTable, groups: Groups, file: ArrayFile) -> None:
        self.table, self.groups, self._file = table, groups, file

    def __call__(
        self, examples: Ints, names: Names, tags: PhotoTags, is_hidden: Bools
    ) -> tuple[Ints, Guesses]:
        """Each face's name, with those that its photo's keywords settle, and the rest's guesses."""
        table, found = self.table, self._scores(examples, names, tags)
        states = tags.states(found.keywords, table.indices[found.faces])
        logits = found.logits + np.float32(_KEYWORD_ON_PHOTO) * (states == Tag.CONFIRMED)
        is_open = (states != Tag.REJECTED) & ~is_hidden[found.faces]
        found = self._open(found._replace(logits=logits).where(is_open), examples, names)
        found = self._contested(found)
        states = tags.states(found.keywords, table.indices[found.faces])
        settled, all_names = (
            found.where((states == Tag.CONFIRMED) & (found.logits > 0)),
            examples.copy(),
        )
        all_names[settled.faces] = settled.keywords
        return all_names, self._open(found.where(found.logits > _LEAST_LOGIT), all_names, names)

    def _open(self, found: Guesses, all_names: Ints, names: Names) -> Guesses:
        """Those for which neither the face has a name, nor the name a face in that picture."""
        named, table = np.flatnonzero(all_names), self.table
        found = found.where(all_names[found.faces] == NO_NAME)
        taken = np.sort(pairs(all_names[named], table.pictures[named]))
        is_open = locate(taken, pairs(found.keywords, table.pictures[found.faces])) < 0
        is_open &= ~np.isin(pairs(found.keywords, table.indices[found.faces]), pairs(*names.unseen))
        return found.where(is_open & ~names.are_denied(found.keywords, found.faces))

    def _contested(self, found: Guesses) -> Guesses:
        """A face is one person, and a person is one face of a picture."""
        logits = against_rivals(found.logits, found.faces)
        keys = pairs(found.keywords, self.table.pictures[found.faces])
        contests = np.cumsum(np.diff(keys, prepend=keys[:1]) != 0)
        return found._replace(logits=against_rivals(logits, contests))

    def _scores(self, examples: Ints, names: Names, tags: PhotoTags) -> Guesses:
        table, numbers, is_taken = self.table, self.groups.numbers, examples != NO_NAME
        people, scores, has_changed = Groups(examples), {}, False
        taken = np.bincount(numbers[is_taken], minlength=len(self.groups.sizes))
        taken[0] = 0

        def score(keyword: int, own: Ints, denied: Ints, elsewhere: Ints, on: Ints) -> Guesses:
            rejected = np.setdiff1d(np.append(denied, table.in_photos(elsewhere)), own)
            looks = looks_of(own, rejected, self.groups, is_taken)
            appearance = Appearance(table.scaled, looks, rejected)
            return self._score(keyword, appearance, own, table.in_photos(on))

        for keyword in distinct(examples[is_taken]).tolist():
            own, denied = people.members(keyword), names.denied(keyword)
            elsewhere, on = (tags.index.having([keyword], s) for s in (Tag.REJECTED, Tag.CONFIRMED))
            told = (keyword, own, denied, elsewhere, on)
            made_from = fingerprint(*told, taken[numbers[own]])
            has_changed |= not self._known.valid(keyword, made_from)
            scores[keyword, made_from] = self._known.get(keyword, made_from, partial(score, *told))
        if has_changed:
            records = [one._asdict() | {"key": np.array(key)} for key, one in scores.items()]
            self._file.write(self._made_from, stacked(records))
        return Guesses(*map(np.concatenate, zip(NO_GUESSES, *scores.values(), strict=True)))

    @lazy
    def _made_from(self) -> int:
        table, results = self.table, self.table.results
        faces = (results.generation, len(results), table.starts, table.rows, table.spots)
        return fingerprint(VERSION, *faces, self.groups.numbers)

    @lazy
    def _known(self) -> Memo:
        """Each person's guesses, at first from an earlier run."""
        known = {}
        for record in unstacked(self._file.read(self._made_from) or {}):
            keyword, made_from = record.pop("key").tolist()
            known[keyword] = Kept(made_from, Guesses(**record))
        return Memo(known)

    def _score(self, keyword: int, appearance: Appearance, own: Ints, tagged: Ints) -> Guesses:
        logits = appearance.logits(_LEAST_LOGIT)
        wanted = logits > _LEAST_LOGIT
        wanted[tagged], wanted[own] = logits[tagged] > _LEAST_LOGIT - _KEYWORD_ON_PHOTO, False
        faces = np.flatnonzero(wanted)
        return Guesses(np.full(len(faces), keyword), faces, logits[faces])
