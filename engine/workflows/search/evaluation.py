"""Work out a query's tree, and put the photos in order."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import and_, or_

import numpy as np

from engine.common.derived import lazy
from engine.common.errors import QueryError
from engine.records.results import Order, Results
from engine.records.searching import Note, Notice, Part, Sense
from engine.workflows.browsing.overview import ordered
from engine.workflows.search.bare_words import BareWords
from engine.workflows.search.best import best_of
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.fields.field import BadValueError
from engine.workflows.search.fields.states import BEST
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.match import Grade, Match, Outcome
from engine.workflows.search.operators import with_operators
from engine.workflows.search.query import (
    All,
    AnyOf,
    FieldTerm,
    Not,
    Query,
    Without,
    Words,
    parse,
    terms,
)
from engine.workflows.search.scope import Scope
from engine.workflows.search.splitting import Splitter


def uses_model(text: str) -> bool:
    found = terms(parse(text, FIELDS, forgiving=True))
    return any(isinstance(term, Words) or FIELDS[term.name].uses_model for term in found)


class Evaluation:
    def __init__(self, text: str, scope: Scope, *, forgiving: bool = False) -> None:
        self.text, self.scope, self._forgiving = text, scope, forgiving
        self._query = parse(text, FIELDS, forgiving=forgiving)
        self._splitter = Splitter(text, scope)
        if any(isinstance(term, Words) for term in terms(self._query)):
            scope.catalog.text.catch_up()
            self._query = with_operators(self._query, self._splitter)

    @lazy
    def outcome(self) -> Outcome:
        return self._of(self._query, negated=False)

    def meanings(self) -> Iterator[Meaning]:
        """All whose suggestions may count."""
        for term in terms(self._query):
            if isinstance(term, Words):
                yield from self._words.meanings(term)
            elif FIELDS[term.name].sense is Sense.SUGGESTED:
                yield self.scope.judge.lexicon.meaning_of(term.value)

    def has_description(self, query: Query | None = None, *, negated: bool = False) -> bool:
        match query or self._query:
            case All(parts) | AnyOf(parts):
                return any(self.has_description(part, negated=negated) for part in parts)
            case Not(part):
                return self.has_description(part, negated=True)
            case Without(part):
                return self.has_description(part)
            case Words() as words:
                return self._words.describes(words, strictly=negated)
        return False

    def results(self, order: Order) -> Results:
        scope, match = self.scope, self.outcome.match
        wants_best = any(
            (part.reading.sense, part.reading.value) == (Sense.STATE, BEST) and not part.negated
            for part in self.outcome.parts
        )
        indices = ordered(scope.catalog, scope.photos, order)
        indices = indices[match.found[indices]]
        if order is Order.RELEVANCE:
            indices = indices[np.lexsort((-match.scores[indices], -match.grades[indices]))]
        if wants_best:
            best = best_of(indices[match.fitting[indices]], scope)
            indices = best if order is Order.RELEVANCE else indices[np.isin(indices, best)]
        ids, grades = scope.photos.ids[indices], match.grades[indices]
        is_guessed = grades <= Grade.SUGGESTED
        notes = list(dict.fromkeys([*scope.notes, *self._closing_notes()]))
        return Results(
            photos=ids.tolist(),
            suggested=set(ids[is_guessed].tolist()),
            text=set(ids[grades == Grade.TEXT].tolist()),
            parts=list(self.outcome.parts),
            remarks=notes,
            is_graded=wants_best or bool((is_guessed | (match.scores[indices] > 0)).any()),
            needs_model=scope.lacks_model,
            ranked=bool(scope.model and scope.model.has_ranked),
        )

    @lazy
    def _words(self) -> BareWords:
        return BareWords(self._splitter, self.scope)

    def _of(self, query: Query, *, negated: bool) -> Outcome:
        match query:
            case All(parts):
                outcomes = (self._of(part, negated=negated) for part in parts)
                return reduce(and_, outcomes, self._everything())
            case AnyOf(parts):
                return _either([self._of(part, negated=negated) for part in parts])
            case Not(part):
                return self._not(part, strictly=True)
            case Without():
                return self._without(query)
            case Words():
                if not self._forgiving:
                    self._words.strict.check(query)
                is_measured = self._splitter.look_up(query.text).is_measured
                is_strict = query.quoted or (negated and not is_measured)
                return (self._words.strict if is_strict else self._words).outcome(query)
        return self._field(query)

    def _everything(self) -> Outcome:
        return Outcome(Match.of(~self.scope.nothing()))

    def _not(self, query: Query, *, strictly: bool) -> Outcome:
        judge = self.scope.model
        closest = bool(judge and judge.closest)
        if judge:
            judge.closest = False  # or it would leave out every photo
        inner = self._of(query, negated=strictly)
        if judge:
            judge.closest = closest
        if not inner.parts:  # it was a half-typed field
            return inner
        kept = ~inner.match.fitting
        parts = [replace(part, negated=not part.negated) for part in inner.parts]
        return Outcome(Match.of(kept), parts, [(parts[0], kept)])

    def _without(self, query: Without) -> Outcome:
        """A photo that is captioned `no entry` is not left out for its word `entry`."""
        outcome = self._not(query.part, strictly=False)
        match = outcome.match
        if isinstance(query.part, Words):
            titled = self._words.word_for_word(query.start, query.part.end)
            if titled.found.any():
                has_it = self._words.outcome(query.part).match.grades == Grade.CONFIRMED
                match |= Match.of(titled.found & ~has_it, score=1)
        removal = query.removal if len(outcome.parts) == 1 else None
        parts = [replace(part, removal=removal) for part in outcome.parts]
        return Outcome(match, parts, [(part, match.found) for part in parts[:1]])

    def _field(self, term: FieldTerm) -> Outcome:
        field = FIELDS[term.name]
        try:
            match = field.match(term.value, self.scope)
        except BadValueError as error:
            if not self._forgiving:
                raise QueryError(str(error), term.start) from error
            self.scope.notes.append(Note(Notice.BAD_VALUE, term.name))
            return self._everything()
        return Outcome.of_part(
            match, Part(term.start, term.end, field.reading(term.value, self.scope))
        )

    def _closing_notes(self) -> Iterator[Note]:
        scope = self.scope
        if lookalikes := scope.count(self.outcome.match.grades == Grade.LOOKALIKE):
            yield Note(Notice.LOOKALIKES, " ".join(_wanted_words(self._query)), lookalikes)
        waiting = reduce(or_, scope.not_analysed, scope.nothing())
        if scope.model and scope.model.has_suggested:
            waiting |= scope.model.snapshot.model.rows < 0
        if waiting.any():
            waiting &= ~scope.photos.mask(scope.catalog.troubled()["unreadable"])
        if count := scope.count(waiting):
            yield Note(Notice.NOT_ANALYSED, count=count)


def _wanted_words(query: Query) -> Iterator[str]:
    if isinstance(query, All | AnyOf):
        for part in query.parts:
            yield from _wanted_words(part)
    elif isinstance(query, Words) and not query.quoted:
        yield query.text


def _either(outcomes: list[Outcome]) -> Outcome:
    match, parts = reduce(or_, (one.match for one in outcomes)), list[Part]()
    for one in outcomes:
        parts += [replace(part, either=bool(parts)) for part in one.parts[:1]]
        parts += one.parts[1:]
    return Outcome(match, parts, [(part, match.fitting) for part in parts[:1]])
