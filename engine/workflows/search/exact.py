"""Answer a query from the catalog alone, which need not wait for the model. `search` adds that."""

from dataclasses import dataclass

import numpy as np

from engine.catalog import filters
from engine.catalog.catalog import Catalog
from engine.catalog.query import All, AnyOf, Field, Not, Query, Words, parse, terms
from engine.catalog.tag_index import APPLIED, TagIndex
from engine.common.arrays import Bools, Floats
from engine.common.errors import QueryError
from engine.common.results import Order, Results
from engine.workflows.browsing.overview import ordered
from engine.workflows.search.lexicon import Lexicon
from engine.workflows.suggesting.keyword_model import NEVER


def is_exact(text: str) -> bool:
    found = terms(parse(text, forgiving=True))
    return all(isinstance(one, Field) and one.name not in ("suggested", "like") for one in found)


def search(catalog: Catalog, text: str, order: Order, *, forgiving: bool) -> Results:
    query, tags = parse(text, forgiving=forgiving), catalog.tag_index()
    lexicon = Lexicon(catalog.all_keywords(), [], [], catalog.photos.people())
    return Evaluation(catalog, tags, lexicon, forgiving=forgiving).results(query, order)


@dataclass(frozen=True)
class Match:
    """Arrays over the photo index."""

    found: Bools
    certain: Bools  # found without the model's judgement
    score: Floats  # the log of the chance that it is right
    said: str

    @classmethod
    def exact(cls, found: Bools, said: str) -> "Match":
        return cls(found, found, np.where(found, 0, NEVER).astype(np.float32), said)


class Evaluation:
    def __init__(
        self, catalog: Catalog, tags: TagIndex, lexicon: Lexicon, *, forgiving: bool
    ) -> None:
        self._catalog, self._tags, self._photo_index, self._lexicon = (
            catalog,
            tags,
            tags.photo_index,
            lexicon,
        )
        self._forgiving = forgiving
        self._notes: list[str] = []
        self._closest = self._needs_model = self._ranked = False

    def results(self, query: Query, order: Order) -> Results:
        match, ids = self._of(query), self._photo_index.ids
        indices = ordered(self._catalog, self._photo_index, order)
        indices = indices[match.found[indices]]
        if order is Order.RELEVANCE:
            indices = indices[np.lexsort((-match.score[indices], ~match.certain[indices]))]
        return Results(
            photos=ids[indices].tolist(),
            suggested=set(ids[indices[~match.certain[indices]]].tolist()),
            understood=match.said,
            notes=list(dict.fromkeys(self._notes)),
            needs_model=self._needs_model,
            ranked=self._ranked,
        )

    def _of(self, query: Query) -> Match:
        match query:
            case All(parts):
                return self._all([self._of(part) for part in parts])
            case AnyOf(parts):
                matches = [self._of(part) for part in parts]
                return Match(
                    np.any([one.found for one in matches], axis=0),
                    np.any([one.certain for one in matches], axis=0),
                    np.max([np.where(one.found, one.score, NEVER) for one in matches], axis=0),
                    f"({' or '.join(one.said for one in matches)})",
                )
            case Not(part):
                closest, self._closest = self._closest, False
                inner = self._of(part)
                self._closest = closest
                bracket = isinstance(part, All)
                return Match.exact(
                    ~inner.found, f"not ({inner.said})" if bracket else f"not {inner.said}"
                )
        try:
            return self._term(query)
        except QueryError as error:
            if not self._forgiving:
                raise
            self._notes.append(f"{error}.")
            return self._all([])

    def _all(self, matches: list[Match]) -> Match:
        matches = [Match.exact(np.ones(len(self._photo_index), bool), ""), *matches]
        return Match(
            np.all([one.found for one in matches], axis=0),
            np.all([one.certain for one in matches], axis=0),
            np.sum([one.score for one in matches], axis=0),
            " and ".join(one.said for one in matches if one.said),
        )

    def _term(self, term: Words | Field) -> Match:
        assert isinstance(term, Field)
        if term.name == "tag":
            meaning = self._lexicon.meaning(term.value)
            return Match.exact(
                self._tags.mask(meaning.in_tree, *APPLIED), f"tagged “{meaning.shown}”"
            )
        if term.name == "person":
            found = self._photo_index.mask(self._lexicon.people_like(term.value))
        else:
            sql, values = filters.condition(term, self._catalog.photos)
            found = self._photo_index.mask(self._catalog.photos.matching(sql, *values))
        said = term.value.lower() if term.name == "is" else f"{term.name} {term.value}"
        return Match.exact(found, said)
