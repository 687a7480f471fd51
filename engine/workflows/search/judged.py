"""Answer a query that takes the model's judgement: keywords, descriptions and `like:`."""

import os
import re
from contextlib import suppress
from pathlib import Path

import numpy as np
from scipy.special import log_expit, logit

from engine.catalog.query import FIELDS, Field, Query, Words, parse, terms
from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Bools, Floats, Ints
from engine.common.errors import ModelUnavailableError, QueryError, UnreadableError
from engine.common.progress import Task
from engine.common.records import Tag
from engine.common.results import Order, Results
from engine.workflows.search import similarity
from engine.workflows.search.exact import Evaluation, Match
from engine.workflows.search.lexicon import Lexicon, Meaning
from engine.workflows.suggesting.candidates import Candidate
from engine.workflows.suggesting.learning import LearningScorer
from engine.workflows.suggesting.matches import Matches
from engine.workflows.suggesting.scorer import NEVER, Scorer
from engine.workflows.suggesting.suggest import open_logits

_KEYWORDS_AT_ONCE = 32


class Searcher:
    """`scorer` judges keywords; descriptions and `like:` always take the `neural` vectors."""

    def __init__(self, scorer: Scorer, neural: LearningScorer) -> None:
        self.scorer, self.neural, self.catalog = scorer, neural, scorer.catalog
        self.matches = Matches(scorer)
        self._lexicon: tuple[object, object, Lexicon] | None = None

    def lexicon(self) -> Lexicon:
        """Call with the scorer's lock held."""
        self.scorer.refresh()
        candidates, photo_index = self.scorer.candidates(), self.scorer.tags.photo_index
        if not (
            self._lexicon and self._lexicon[0] is candidates and self._lexicon[1] is photo_index
        ):
            library, people = self.catalog.all_keywords(), self.catalog.photos.people()
            lexicon = Lexicon(library, self.scorer.offered, candidates, people)
            self._lexicon = (candidates, photo_index, lexicon)
        return self._lexicon[2]

    def catch_up(self, text: str) -> Task[None]:
        """Learn all that bears on a query, for callers with no background worker to do so."""
        with self.scorer.lock:
            wanted = self._candidates_in(parse(text))
        if wanted:
            yield from self.scorer.catch_up(wanted, None)

    def _candidates_in(self, query: Query) -> list[Candidate]:
        lexicon, phrases = self.lexicon(), list[str]()
        for term in terms(query):
            if isinstance(term, Words):
                phrases += lexicon.phrases(term) or []
            elif term.name == "suggested":
                phrases.append(term.value)
        return list({one: None for phrase in phrases for one in lexicon.meaning(phrase).candidates})

    def search(self, text: str, order: Order, *, forgiving: bool, closest: bool) -> Results:
        """`closest` turns the cut-offs off, and ranks every photo that the model can judge."""
        query = parse(text, forgiving=forgiving)
        with self.scorer.lock:
            lexicon = self.lexicon()
        for term in terms(query):
            if isinstance(term, Words) and not lexicon.phrases(term):
                with suppress(ModelUnavailableError):  # slow, so not while others wait for the lock
                    similarity.encoded(self.neural, term.text)
        with self.scorer.lock:
            self.matches.update(self._candidates_in(query))  # in one pass over the vectors
            return _Judgement(self, forgiving=forgiving, closest=closest).results(query, order)


class _Judgement(Evaluation):
    def __init__(self, searcher: Searcher, *, forgiving: bool, closest: bool) -> None:
        lexicon = searcher.lexicon()
        super().__init__(searcher.catalog, searcher.scorer.tags, lexicon, forgiving=forgiving)
        self._scorer, self._neural, self._matches = (
            searcher.scorer,
            searcher.neural,
            searcher.matches,
        )
        self._closest, self._settings = closest, searcher.catalog.settings()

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
            logits = similarity.to_description(self._neural, self._photo_index, words.text)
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
        best = self._matches.best_logits([] if self._closest else wanted)
        for start in range(0, len(wanted) if self._closest else 0, _KEYWORDS_AT_ONCE):
            some = wanted[start : start + _KEYWORDS_AT_ONCE]
            best = np.maximum(best, open_logits(self._scorer, some).max(axis=1))
        best[has | self._rejected(meaning)] = NEVER
        if wanted:
            self._ranked |= len(self._scorer.table) > 0
            self._note_unanalysed(self._scorer.rows)
        return self._judged(best, logit(self._settings.confidence), f"suggested “{meaning.shown}”")

    def _like(self, field: Field) -> Match:
        path = Path(os.path.abspath(os.path.expanduser(field.value)))
        said = f"like {path.name}"
        try:
            return self._judged(similarity.to_photo(self._neural, self._photo_index, path), 0, said)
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
