"""Answer a query: exact matches from the catalog, and likely ones from the model."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import log_expit, logit

from engine.catalog import filters
from engine.catalog.query import FIELDS, All, AnyOf, Field, Not, Query, Words, parse, terms
from engine.catalog.roster import Roster
from engine.plain.arrays import Bools, Floats, Ints
from engine.plain.errors import ModelUnavailableError, QueryError, UnreadableError
from engine.plain.progress import Task
from engine.plain.records import Order, Results, Tag
from engine.workflows import resemblance
from engine.workflows.learning import LearningScorer
from engine.workflows.lexicon import Lexicon, Meaning
from engine.workflows.overview import ordered
from engine.workflows.scorer import NEVER, Scorer
from engine.workflows.suggest import open_logits

_KEYWORDS_AT_ONCE = 32
_APPLIED = (Tag.CONFIRMED, Tag.AUTOMATIC)


@dataclass(frozen=True)
class _Match:
    """Arrays over the roster."""

    found: Bools
    certain: Bools  # found without the model's judgement
    score: Floats  # the log of the chance that it is right
    said: str

    @classmethod
    def exact(cls, found: Bools, said: str) -> "_Match":
        return cls(found, found, np.where(found, 0, NEVER).astype(np.float32), said)


class Searcher:
    """`scorer` judges keywords; descriptions and `like:` always take the `neural` vectors."""

    def __init__(self, scorer: Scorer, neural: LearningScorer) -> None:
        self.scorer, self.neural, self.catalog = scorer, neural, scorer.catalog
        self._lexicon: tuple[object, object, Lexicon] | None = None

    def lexicon(self) -> Lexicon:
        """Call with the scorer's lock held."""
        self.scorer.refresh()
        candidates, roster = self.scorer.candidates(), self.scorer.tags.roster
        if not (self._lexicon and self._lexicon[0] is candidates and self._lexicon[1] is roster):
            library, people = self.catalog.all_keywords(), self.catalog.photos.people()
            lexicon = Lexicon(library, self.scorer.offered, candidates, people)
            self._lexicon = (candidates, roster, lexicon)
        return self._lexicon[2]

    def catch_up(self, text: str) -> Task[None]:
        """Learn all that bears on a query, for callers with no background worker to do so."""
        with self.scorer.lock:
            lexicon, phrases = self.lexicon(), list[str]()
            for term in terms(parse(text)):
                if isinstance(term, Words):
                    phrases += lexicon.phrases(term) or []
                elif term.name == "suggested":
                    phrases.append(term.value)
        wanted = [one for phrase in phrases for one in lexicon.meaning(phrase).candidates]
        if wanted:
            yield from self.scorer.catch_up(wanted, None)

    def search(self, text: str, order: Order, *, forgiving: bool, closest: bool) -> Results:
        """`closest` turns the cut-offs off, and ranks every photo that the model can judge."""
        query = parse(text, forgiving=forgiving)
        with self.scorer.lock:
            lexicon = self.lexicon()
        for term in terms(query):
            if isinstance(term, Words) and not lexicon.phrases(term):
                with suppress(ModelUnavailableError):  # slow, so not while others wait for the lock
                    resemblance.encoded(self.neural, term.text)
        with self.scorer.lock:
            evaluation = _Evaluation(self, forgiving=forgiving, closest=closest)
            match = evaluation.of(query)
        roster = evaluation.roster
        places = ordered(self.catalog, roster, order)
        places = places[match.found[places]]
        if order is Order.RELEVANCE:
            places = places[np.lexsort((-match.score[places], ~match.certain[places]))]
        return Results(
            photos=roster.ids[places].tolist(),
            suggested=set(roster.ids[places[~match.certain[places]]].tolist()),
            understood=match.said,
            notes=list(dict.fromkeys(evaluation.notes)),
            needs_model=evaluation.needs_model,
            ranked=evaluation.ranked,
        )


class _Evaluation:
    def __init__(self, searcher: Searcher, *, forgiving: bool, closest: bool) -> None:
        self._scorer, self._neural = searcher.scorer, searcher.neural
        self._lexicon = searcher.lexicon()
        self._forgiving, self._closest = forgiving, closest
        self._settings = searcher.catalog.settings()
        self._tags = self._scorer.tags
        self.roster: Roster = self._tags.roster
        self.notes: list[str] = []
        self.needs_model = self.ranked = False

    def of(self, query: Query) -> _Match:
        match query:
            case All(parts):
                return self._all([self.of(part) for part in parts])
            case AnyOf(parts):
                matches = [self.of(part) for part in parts]
                return _Match(
                    np.any([one.found for one in matches], axis=0),
                    np.any([one.certain for one in matches], axis=0),
                    np.max([np.where(one.found, one.score, NEVER) for one in matches], axis=0),
                    f"({' or '.join(one.said for one in matches)})",
                )
            case Not(part):
                closest, self._closest = self._closest, False
                inner = self.of(part)
                self._closest = closest
                bracket = isinstance(part, All)
                return _Match.exact(
                    ~inner.found, f"not ({inner.said})" if bracket else f"not {inner.said}"
                )
            case Words():
                return self._words(query)
        try:
            return self._field(query)
        except QueryError as error:
            if not self._forgiving:
                raise
            self.notes.append(f"{error}.")
            return self._all([])

    def _all(self, matches: list[_Match]) -> _Match:
        matches = [_Match.exact(np.ones(len(self.roster), bool), ""), *matches]
        return _Match(
            np.all([one.found for one in matches], axis=0),
            np.all([one.certain for one in matches], axis=0),
            np.sum([one.score for one in matches], axis=0),
            " and ".join(one.said for one in matches if one.said),
        )

    def _words(self, words: Words) -> _Match:
        if phrases := self._lexicon.phrases(words):
            return self._all([self._keyword(self._lexicon.meaning(phrase)) for phrase in phrases])
        mistyped = re.search(r"(?<!\S)[a-z]+:(?=[^\s/])", words.text)
        if mistyped and not (words.quoted or self._forgiving):
            known = ", ".join(f"{name}:" for name in FIELDS)
            message = f"{mistyped[0]} is not a field. Put it in quotes, or use one of {known}"
            raise QueryError(message, words.position + mistyped.start())
        said = f"pictures of “{words.text}”"
        try:
            logits = resemblance.to_description(self._neural, self.roster, words.text)
        except ModelUnavailableError as error:
            self.notes.append(f"“{words.text}” is no keyword, so it is a description. {error}")
            # One or two bare words are as likely a keyword that no photo has.
            self.needs_model |= words.quoted or len(words.text.split()) > 2
            return _Match.exact(np.zeros(len(self.roster), bool), said)
        return self._judged(logits, 0, said)

    def _field(self, field: Field) -> _Match:
        if field.name in ("tag", "suggested"):
            meaning = self._lexicon.meaning(field.value)
            if field.name == "tag":
                found = self._tags.mask(meaning.in_tree, *_APPLIED)
                return _Match.exact(found, f"tagged “{meaning.shown}”")
            return self._suggested(meaning, self._tags.mask(meaning.in_tree, *_APPLIED))
        if field.name == "like":
            return self._like(field)
        if field.name == "person":
            photos = self._lexicon.people_like(field.value)
        else:
            sql, values = filters.condition(field, self._scorer.catalog.photos)
            photos = self._scorer.catalog.photos.matching(sql, *values)
        said = field.value.lower() if field.name == "is" else f"{field.name} {field.value}"
        return _Match.exact(self.roster.mask(photos), said)

    def _keyword(self, meaning: Meaning) -> _Match:
        has = self._tags.mask(meaning.related, *_APPLIED) | self.roster.mask(meaning.people)
        has &= ~self._rejected(meaning) | self._tags.mask(
            meaning.in_tree & meaning.exact, *_APPLIED
        )
        likely = self._suggested(meaning, has)
        score = np.where(has, 0, likely.score)
        return _Match(has | likely.found, has, score, f"keyword “{meaning.shown}”")

    def _rejected(self, meaning: Meaning) -> Bools:
        return self._tags.mask(meaning.exact, Tag.REJECTED)

    def _suggested(self, meaning: Meaning, has: Bools) -> _Match:
        only_own = self._settings.only_my_keywords
        wanted = [c for c in meaning.candidates if not c.blocked and (c.own or not only_own)]
        best = np.full(len(self.roster), NEVER, np.float32)
        for start in range(0, len(wanted), _KEYWORDS_AT_ONCE):
            some = wanted[start : start + _KEYWORDS_AT_ONCE]
            best = np.maximum(best, open_logits(self._scorer, some).max(axis=1))
        best[has | self._rejected(meaning)] = NEVER
        if wanted:
            self._note_unanalysed(self._scorer.rows)
        return self._judged(best, logit(self._settings.confidence), f"suggested “{meaning.shown}”")

    def _like(self, field: Field) -> _Match:
        path = Path(os.path.abspath(os.path.expanduser(field.value)))
        said = f"like {path.name}"
        try:
            return self._judged(resemblance.to_photo(self._neural, self.roster, path), 0, said)
        except UnreadableError as error:
            raise QueryError(
                f"{path} is no photo to compare with: {error}", field.position
            ) from error
        except ModelUnavailableError as error:
            self.notes.append(f"like: compares pictures. {error}")
            self.needs_model = True
            return _Match.exact(np.zeros(len(self.roster), bool), said)

    def _judged(self, logits: Floats, needed: float, said: str) -> _Match:
        scored = logits > NEVER
        self.ranked |= bool(scored.any())
        found = scored if self._closest else scored & (logits >= needed)
        return _Match(found, np.zeros(len(found), bool), log_expit(logits), said)

    def _note_unanalysed(self, rows: Ints) -> None:
        waiting = self.roster.ids[rows < 0]
        if len(waiting):
            unreadable = self._scorer.catalog.photos.matching(filters.STATES["unreadable"])
            if count := len(np.setdiff1d(waiting, unreadable)):
                self.notes.append(f"Not analysed yet, so found by their tags alone: {count:,}.")
