"""The library and all that has been learned from it, at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.catalog.photo_index import PhotoIndex
from engine.catalog.tag_index import APPLIED, TagIndex
from engine.common.arrays import Floats, Ints, locate
from engine.common.derived import Derived, lazy
from engine.numerics.logistic import log_expit
from engine.records.library import Kind, Tag
from engine.records.settings import Settings
from engine.text.keywords import key
from engine.workflows.habits.habits import Habits
from engine.workflows.kinds.evidence import NO_EVIDENCE, UNCERTAIN, Evidence
from engine.workflows.kinds.inference import Verdict
from engine.workflows.kinds.pets import Pets
from engine.workflows.kinds.place_keywords import PlaceKeywords
from engine.workflows.kinds.verdicts import Kinds
from engine.workflows.learning.matches import Found, Matches
from engine.workflows.learning.vocabulary import Vocabulary
from engine.workflows.people.state import PeopleState
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER, KeywordModel

_THING = Verdict(Kind.THING)
_DOUBT = 3  # log-odds: a patternless keyword keeps its order for review, and stays below 5%


@dataclass(frozen=True, eq=False)
class Snapshot(Derived):
    """Immutable, so any thread reads it without a lock. Indices are those of `photo_index`.

    A keyword is open on a photo until the user has confirmed or rejected it there.
    """

    settings: Settings
    tags: TagIndex
    vocabulary: Vocabulary
    scenes: BuiltInModel  # descriptions, `like:` and stacks use its vectors whatever the model
    model: KeywordModel
    matches: Matches
    kinds: Kinds
    people: PeopleState
    language: str
    habits: Habits

    @property
    def photo_index(self) -> PhotoIndex:
        return self.tags.photo_index

    def decided(self, candidate: Candidate) -> Ints:
        """The indices of the photos on which it is not open, perhaps repeated."""
        itself = self.tags.having(candidate.ids, *APPLIED, Tag.REJECTED)
        return np.concatenate([itself, self.tags.having(candidate.below, *APPLIED)])

    def candidate(self, keyword: str) -> Candidate | None:
        return self.vocabulary.derived(_candidates_by_key).get(key(keyword))

    def keyword_of(self, candidate: Candidate) -> int | None:
        """The user's keyword whose kind the candidate has. A built-in word has none."""
        if not candidate.own:
            return None
        tree = self.kinds.tree
        if (exact := tree.listed.get(key(candidate.keyword))) in candidate.ids:
            return exact
        listed = [one for one in sorted(candidate.ids) if tree.by_id[one].listed]
        return min(listed, key=lambda one: self.kinds[one].kind is not Kind.THING, default=None)

    def verdict(self, candidate: Candidate) -> Verdict:
        keyword = self.keyword_of(candidate)
        return _THING if keyword is None else self.kinds[keyword]

    def is_pictured(self, candidate: Candidate) -> bool:
        """Whether it is judged by what the picture shows."""
        verdict = self.verdict(candidate)
        return verdict.kind is Kind.THING or verdict.is_patternless

    @lazy
    def place_keywords(self) -> PlaceKeywords:
        return PlaceKeywords(self.kinds, self.settings, self.language)

    @lazy
    def pets(self) -> Pets:
        return Pets([] if self.vocabulary.is_trained else self.vocabulary.candidates, self.scenes)

    def logits(self, indices: Ints | None, candidates: Sequence[Candidate]) -> Floats:
        """(photos, candidates) log-odds that it is there, NEVER where it is not open.

        `indices` ascend; None is all.
        """
        wanted = np.arange(len(self.photo_index)) if indices is None else indices
        logits = np.full((len(wanted), len(candidates)), NEVER, np.float32)
        pictured = {n: c for n, c in enumerate(candidates) if not c.own or self.is_pictured(c)}
        rows = self.model.rows[wanted]
        if pictured and (analysed := rows >= 0).any():
            asked = list(pictured.values())
            if indices is None:
                scores = self.model.logits(slice(None), asked)[rows[analysed]]
            else:
                scores = self.model.logits(rows[analysed], asked)
            logits[np.ix_(analysed, np.fromiter(pictured, int))] = scores
        for column, candidate in enumerate(candidates):
            if not candidate.ids:
                continue
            if column not in pictured:
                logits[:, column] = self._evidence(candidate).at(wanted)
            elif self.verdict(candidate).is_patternless:
                logits[:, column] = np.maximum(log_expit(logits[:, column]) - _DOUBT, NEVER)
            else:
                logits[:, column] = self.pets.judged(candidate, wanted, logits[:, column])
            if logits[:, column].max(initial=NEVER) > NEVER:
                decided = locate(wanted, self.decided(candidate))
                logits[decided[decided >= 0], column] = NEVER
        return logits

    def confident(self, candidates: Sequence[Candidate]) -> list[tuple[Ints, Floats]]:
        """For each, the indices of the photos where it is confident and open, and its log-odds."""
        things = [one for one in candidates if self.verdict(one).kind is Kind.THING]
        matches = dict(zip(things, self.matches.of(things), strict=True))
        found = []
        for candidate in candidates:
            if candidate in matches:
                indices, logits = self._of_copies(matches[candidate])
                if (animals := self.pets.with_its_kind(candidate)) is not None:
                    indices = np.union1d(indices, np.flatnonzero(animals))
                    judged = Evidence(indices, self.logits(indices, [candidate])[:, 0])
                    indices, logits = judged.above(self.matches.needed)
            else:
                indices, logits = self._evidence(candidate).above(self.matches.needed)
            is_open = ~np.isin(indices, self.decided(candidate)) if candidate.ids else slice(None)
            found.append((indices[is_open], logits[is_open]))
        return found

    def best_logits(self, candidates: Sequence[Candidate]) -> Floats:
        """For each photo, NEVER if none of them is confident and open."""
        best = np.full(len(self.photo_index), NEVER, np.float32)
        for indices, logits in self.confident(candidates):
            best[indices] = np.maximum(best[indices], logits)
        return best

    def _of_copies(self, match: Found) -> tuple[Ints, Floats]:
        """From rows to all the photos that share them."""
        by_row, starts = self.derived(_photos_by_row)
        first, copies = starts[match.rows], starts[match.rows + 1] - starts[match.rows]
        before = np.cumsum(copies) - copies
        indices = by_row[np.repeat(first - before, copies) + np.arange(copies.sum())]
        return indices, np.repeat(match.logits, copies)

    def _evidence(self, candidate: Candidate) -> Evidence:
        keyword = self.keyword_of(candidate)
        if keyword is None:
            return NO_EVIDENCE
        verdict = self.kinds[keyword]
        if verdict.kind is Kind.EVENT and not verdict.is_stated:  # it may be `cloudy`, on one trip
            evidence = self.kinds.evidence(keyword)
            return Evidence(evidence.indices, np.minimum(evidence.logits, UNCERTAIN))
        if verdict.kind is not Kind.PERSON:
            return self.kinds.evidence(keyword)
        photos, logits = self.people.suggested(keyword)
        indices = self.photo_index.indices(photos)
        return Evidence(indices[indices >= 0], logits[indices >= 0])


def _candidates_by_key(vocabulary: Vocabulary) -> dict[str, Candidate]:
    return {key(one.keyword): one for one in reversed(vocabulary.candidates)}


def _photos_by_row(snapshot: Snapshot) -> tuple[Ints, Ints]:
    """The photos' indices in the order of their rows, and where each row's begin."""
    rows = snapshot.model.rows
    order = np.argsort(rows, kind="stable")
    return order, np.searchsorted(rows[order], np.arange(len(snapshot.model.table) + 1))
