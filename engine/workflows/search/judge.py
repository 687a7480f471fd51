"""The parts of a query that take the model's judgement: keywords, descriptions and `like:`."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Bools, Floats
from engine.records.library import Keyword, Kind, Tag
from engine.records.searching import Reading, Sense
from engine.text.keywords import quoted
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.search.lexicon import Lexicon, Meaning
from engine.workflows.search.match import Match
from engine.workflows.search.similarity import Similarity
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.keyword_model import NEVER

_KEYWORDS_AT_ONCE = 32
_NAMESAKE = -10  # added to scores, so that guesses of Rose come before those of a rose
_KNOWN_IN_PART = 3  # log-odds; chosen on the tuning half of benchmarks/queries.py
_SENSES = {Kind.PERSON: Sense.PERSON, Kind.PLACE: Sense.PLACE}


@dataclass
class Judge:
    """For one query. It only reads its snapshot, and takes no lock."""

    snapshot: Snapshot
    similarity: Similarity
    closest: bool = False  # turns the cut-offs off
    lookalikes: bool = True  # also take words that have parts as one description
    has_ranked: bool = False  # so there is a "closest" to offer
    has_suggested: bool = False  # so photos that are not analysed may have been missed
    _known: dict[object, Match] = field(default_factory=dict)  # a word is looked up several ways

    @property
    def lexicon(self) -> Lexicon:
        return self.snapshot.vocabulary.derived(Lexicon)

    @property
    def can_describe(self) -> bool:
        return self.similarity.has_text_encoder and len(self.snapshot.scenes.table) > 0

    def kind(self, keyword: Keyword) -> Kind:
        return self.snapshot.kinds[keyword.id].kind

    def is_in_use(self, keyword: Keyword) -> bool:
        family = self.lexicon.names.with_descendants([keyword])
        return len(self.snapshot.tags.having(family, *APPLIED)) > 0

    def reading(self, meaning: Meaning, typed: str = "") -> Reading:
        """`typed` stands for a meaning that has several keywords."""
        listed = [keyword for keyword in meaning.keywords if keyword.listed]
        if len(listed) == 1:
            path = listed[0].path
            return Reading(_SENSES.get(self.kind(listed[0]), Sense.KEYWORD), path, quoted(path))
        if listed or not meaning.concept:
            return Reading(Sense.KEYWORD, typed, quoted(typed))
        label = meaning.concept.label(self.snapshot.language)
        is_taken = any(keyword.listed for keyword in self.lexicon.names.named(label))
        return Reading(Sense.KEYWORD, label, quoted(meaning.concept.path if is_taken else label))

    def rejected(self, meaning: Meaning) -> Bools:
        return self.snapshot.tags.mask(meaning.exact, Tag.REJECTED)

    def confirmed(self, meaning: Meaning) -> Bools:
        """A rejection of `dog` outweighs `puppy`, but not another keyword that is named `dog`."""
        tags = self.snapshot.tags
        outright = tags.mask(meaning.in_tree & meaning.exact, *APPLIED)
        return outright | (tags.mask(meaning.related, *APPLIED) & ~self.rejected(meaning))

    def keyword(self, meaning: Meaning) -> Match:
        return Match.of(self.confirmed(meaning)) | self.suggested(meaning)

    def suggested(self, meaning: Meaning) -> Match:
        match = self._confident(meaning.candidates)
        if meaning.namesakes:
            others = self._confident(meaning.namesakes)
            match |= Match(others.grades, others.scores + _NAMESAKE)
        return match.without(self.rejected(meaning))

    def described(self, text: str, likelier: Bools | None = None) -> Match:
        """Raises ModelUnavailableError. `likelier` photos are known to show part of the text."""
        logits = self.similarity.to_description(self.snapshot.scenes, text)
        if likelier is not None:
            logits = np.where(likelier & (logits > NEVER), logits + _KNOWN_IN_PART, logits)
        return self._similar(logits)

    def like(self, path: Path) -> Match:
        """Raises ModelUnavailableError and UnreadableError."""
        return self._similar(self.similarity.to_photo(self.snapshot.scenes, path))

    def _confident(self, candidates: Sequence[Candidate]) -> Match:
        asked = (self.closest, *map(id, candidates))  # the vocabulary keeps them alive
        if asked not in self._known:
            self._known[asked] = self._scored(candidates)
        return self._known[asked]

    def _scored(self, candidates: Sequence[Candidate]) -> Match:
        snapshot = self.snapshot
        self.has_suggested |= any(map(snapshot.is_pictured, candidates))
        self.has_ranked |= bool(candidates) and len(snapshot.model.table) > 0
        best = snapshot.best_logits([] if self.closest else candidates)
        for start in range(0, len(candidates) if self.closest else 0, _KEYWORDS_AT_ONCE):
            some = candidates[start : start + _KEYWORDS_AT_ONCE]
            best = np.maximum(best, snapshot.logits(None, some).max(axis=1))
        return Match.judged(best > NEVER, best)

    def _similar(self, logits: Floats) -> Match:
        self.has_ranked = True
        return Match.judged(logits > NEVER if self.closest else logits >= 0, logits)
