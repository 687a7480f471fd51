"""`library.search`: finding photos."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.common.results import Order, Results
from engine.workflows.search import exact

if TYPE_CHECKING:
    from engine.workflows.search.judged import Searcher
    from engine.workflows.suggesting.learner import Learner


class Search:
    """A query that the catalog can answer alone does not load the model."""

    def __init__(self, catalog: Catalog, learner: Callable[[], "Learner"]) -> None:
        self._catalog, self._learner = catalog, learner

    def find(
        self,
        query: str,
        order: Order = Order.RELEVANCE,
        *,
        forgiving: bool = False,
        closest: bool = False,
    ) -> Results:
        """From what has been learned so far.

        `forgiving` skips the parts that make no sense, and `closest` turns the cut-offs off.
        """
        if exact.is_exact(query):
            return exact.search(self._catalog, query, order, forgiving=forgiving)
        return self._searcher.search(query, order, forgiving=forgiving, closest=closest)

    def learn_for(self, query: str) -> Task[None]:
        """Learn all that bears on a query, for callers with no scheduler to do so."""
        if not exact.is_exact(query):
            yield from self._searcher.catch_up(query)

    @cached_property
    def _searcher(self) -> "Searcher":
        from engine.workflows.search.judged import Searcher

        return Searcher(self._catalog, self._learner())
