"""Answer a query that takes the model's judgement: keywords, descriptions and `like:`."""

import os
import re
from pathlib import Path

import numpy as np
from scipy.special import log_expit, logit

from engine.catalog.catalog import Catalog
from engine.catalog.query import FIELDS, Field, Query, Words, parse, terms
from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Bools, Floats, Ints
from engine.common.errors import ModelUnavailableError, QueryError, UnreadableError
from engine.common.progress import Task
from engine.common.records import Tag
from engine.common.results import Order, Results
from engine.workflows.search.exact import Evaluation, Match
from engine.workflows.search.lexicon import Lexicon, Meaning
from engine.workflows.search.similarity import Similarity
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.keyword_model import NEVER
from engine.workflows.suggesting.learner import Learner
from engine.workflows.suggesting.snapshot import Snapshot

_KEYWORDS_AT_ONCE = 32


class Searcher:
    def __init__(self, catalog: Catalog, learner: Learner) -> None:
        self.catalog, self._learner = catalog, learner
        self.similarity = Similarity(catalog, learner.analysers.scene)
        self._lexicon: tuple[object, object, Lexicon] | None = None

    def lexicon(self, snapshot: Snapshot) -> Lexicon:
        vocabulary, known = snapshot.vocabulary, self._lexicon
        if not (known and known[0] is vocabulary and known[1] is snapshot.photo_index):
            people = self.catalog.photos.people()
            lexicon = Lexicon(
                vocabulary.keywords, vocabulary.offered, vocabulary.candidates, people
            )
            known = self._lexicon = (vocabulary, snapshot.photo_index, lexicon)
        return known[2]

    def catch_up(self, text: str) -> Task[None]:
        if wanted := self._candidates_in(self._learner.refresh(), parse(text)):
            yield from self._learner.catch_up(wanted, None)

    def _candidates_in(self, snapshot: Snapshot, query: Query) -> list[Candidate]:
        lexicon, phrases = self.lexicon(snapshot), list[str]()
        for term in terms(query):
            if isinstance(term, Words):
                phrases += lexicon.phrases(term) or []
            elif term.name == "suggested":
                phrases.append(term.value)
        return list({one: None for phrase in phrases for one in lexicon.meaning(phrase).candidates})

    def search(self, text: str, order: Order, *, forgiving: bool, closest: bool) -> Results:
        """`closest` turns the cut-offs off, and ranks every photo that the model can judge."""
        query, snapshot = parse(text, forgiving=forgiving), self._learner.snapshot()
        snapshot.matches.of(self._candidates_in(snapshot, query))  # in one pass over the vectors
        judgement = _Judgement(self, snapshot, forgiving=forgiving, closest=closest)
        return judgement.results(query, order)


class _Judgement(Evaluation):
    def __init__(
        self, searcher: Searcher, snapshot: Snapshot, *, forgiving: bool, closest: bool
    ) -> None:
        lexicon = searcher.lexicon(snapshot)
        super().__init__(searcher.catalog, snapshot.tags, lexicon, forgiving=forgiving)
        self._snapshot, self._similarity = snapshot, searcher.similarity
        self._closest, self._settings = closest, snapshot.settings

    def _term(self, term: Words | Field) -> Match:
        if isinstance(term, Words):
            return self._words(term)
        if term.name == "suggested":
            meaning = self._lexicon.meaning(term.value)
            return self._suggested(meaning, self._tags.mask(meaning.in_tree, *APPLIED))
        return self._like(term) if term.name == "like" else super()._term(term)

    def _words(self, words: Words) -> Match:
        if phrases := self._lexicon.phrases(words):
            return self._all([self._keyword(self._lexicon.meaning(phrase)) for phrase in phrases])
        mistyped = re.search(r"(?<!\S)[a-z]+:(?=[^\s/])", words.text)
        if mistyped and not (words.quoted or self._forgiving):
            known = ", ".join(f"{name}:" for name in FIELDS)
            message = f"{mistyped[0]} is not a field. Put it in quotes, or use one of {known}"
            raise QueryError(message, words.position + mistyped.start())
        said = f"pictures of “{words.text}”"
        try:
            logits = self._similarity.to_description(self._snapshot.scenes, words.text)
        except ModelUnavailableError as error:
            self._notes.append(f"“{words.text}” is no keyword, so it is a description. {error}")
            # One or two bare words are as likely a keyword that no photo has.
            self._needs_model |= words.quoted or len(words.text.split()) > 2
            return Match.exact(np.zeros(len(self._photo_index), bool), said)
        return self._judged(logits, 0, said)

    def _keyword(self, meaning: Meaning) -> Match:
        has = self._tags.mask(meaning.related, *APPLIED) | self._photo_index.mask(meaning.people)
        has &= ~self._rejected(meaning) | self._tags.mask(meaning.in_tree & meaning.exact, *APPLIED)
        likely = self._suggested(meaning, has)
        score = np.where(has, 0, likely.score)
        return Match(has | likely.found, has, score, f"keyword “{meaning.shown}”")

    def _rejected(self, meaning: Meaning) -> Bools:
        return self._tags.mask(meaning.exact, Tag.REJECTED)

    def _suggested(self, meaning: Meaning, has: Bools) -> Match:
        only_own = self._settings.only_my_keywords
        wanted = [c for c in meaning.candidates if not c.blocked and (c.own or not only_own)]
        best = self._snapshot.best_logits([] if self._closest else wanted)
        for start in range(0, len(wanted) if self._closest else 0, _KEYWORDS_AT_ONCE):
            some = wanted[start : start + _KEYWORDS_AT_ONCE]
            best = np.maximum(best, self._snapshot.logits(None, some).max(axis=1))
        best[has | self._rejected(meaning)] = NEVER
        if wanted:
            self._ranked |= len(self._snapshot.model.table) > 0
            self._note_unanalysed(self._snapshot.model.rows)
        return self._judged(best, logit(self._settings.confidence), f"suggested “{meaning.shown}”")

    def _like(self, field: Field) -> Match:
        path = Path(os.path.abspath(os.path.expanduser(field.value)))
        said = f"like {path.name}"
        try:
            return self._judged(self._similarity.to_photo(self._snapshot.scenes, path), 0, said)
        except UnreadableError as error:
            raise QueryError(
                f"{path} is no photo to compare with: {error}", field.position
            ) from error
        except ModelUnavailableError as error:
            self._notes.append(f"like: compares pictures. {error}")
            self._needs_model = True
            return Match.exact(np.zeros(len(self._photo_index), bool), said)

    def _judged(self, logits: Floats, needed: float, said: str) -> Match:
        scored = logits > NEVER
        self._ranked |= bool(scored.any())
        found = scored if self._closest else scored & (logits >= needed)
        return Match(found, np.zeros(len(found), bool), log_expit(logits), said)

    def _note_unanalysed(self, rows: Ints) -> None:
        waiting = self._photo_index.ids[rows < 0]
        if len(waiting):
            unreadable = self._catalog.troubled()["unreadable"]
            if count := len(np.setdiff1d(waiting, unreadable)):
                self._notes.append(f"Not analysed yet, so found by their tags alone: {count:,}.")
