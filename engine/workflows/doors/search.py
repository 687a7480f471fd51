"""`library.search`: finding photos."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import date

from engine.catalog.catalog import Catalog
from engine.common.derived import lazy
from engine.common.errors import ModelUnavailableError
from engine.common.progress import Task
from engine.records.results import Order, Results
from engine.records.searching import Card, Completion, FieldHelp
from engine.workflows.doors.parts import Parts
from engine.workflows.doors.stacks import Stacks
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.search.completion import completions
from engine.workflows.search.dead_ends import dead_end
from engine.workflows.search.evaluation import Evaluation, uses_model
from engine.workflows.search.explore import explore
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.judge import Judge
from engine.workflows.search.scope import Scope
from engine.workflows.search.similarity import Similarity


def search_fields() -> list[FieldHelp]:
    """Every field that a query may have."""
    return [field.help() for field in FIELDS.values()]


class Search:
    """It answers from what has been learned so far, and loads the model only if it must."""

    def __init__(self, catalog: Catalog, parts: Parts) -> None:
        self._catalog, self._parts = catalog, parts
        self.today: Callable[[], date] = date.today  # what `last summer` is counted from

    def find(
        self,
        query: str,
        order: Order = Order.RELEVANCE,
        *,
        forgiving: bool = False,
        closest: bool = False,
        lookalikes: bool = True,
    ) -> Results:
        """`forgiving` skips the parts that make no sense, and `closest` turns the cut-offs off.

        `lookalikes` adds, last, the photos that resemble `dog Norway 2023` as one description.
        """
        if uses_model(query):
            scope = self._scope_with_model(closest=closest, lookalikes=lookalikes or closest)
        else:
            scope = Scope(self._catalog, self._catalog.tag_index(), self.today(), self._stacks)
        evaluation = Evaluation(query, scope, forgiving=forgiving)
        return replace(evaluation.results(order), dead_end=dead_end(evaluation))

    def learn_for(self, query: str) -> Task[None]:
        """Fetch and learn all that bears on a query, for callers with no scheduler to do so."""
        if not uses_model(query):
            return
        learner, scope = self._parts.learner, self._scope_with_model()
        evaluation, neural = Evaluation(query, scope), self._parts.neural
        if neural.ready and len(scope.judge.snapshot.scenes.table) and evaluation.has_description():
            with suppress(ModelUnavailableError):  # the result will say what is lacking
                yield from neural.ensure_text()
        meanings = evaluation.meanings()
        wanted = [one for meaning in meanings for one in (*meaning.candidates, *meaning.namesakes)]
        yield from learner.catch_up(list(dict.fromkeys(wanted)), None)

    def complete(self, query: str, cursor: int, limit: int) -> list[Completion]:
        """Ways to finish the words before the cursor, the best first."""
        return completions(query, cursor, limit, self._scope_with_model())

    def cameras(self) -> list[str]:
        """The names of those that took the photos."""
        return self._catalog.text.distinct("camera")

    def explore(self) -> Task[list[Card]]:
        """The things, people, places, events and years that the library has photos of."""
        return explore(self._scope_with_model())

    def _scope_with_model(self, *, closest: bool = False, lookalikes: bool = True) -> Scope:
        snapshot = self._parts.learner.snapshot()
        judge = Judge(snapshot, self._similarity, closest, lookalikes)
        return Scope(self._catalog, snapshot.tags, self.today(), self._stacks, judge)

    def _stacks(self) -> dict[int, int]:
        return Stacks(self._catalog, self._parts.learner).find()

    @lazy
    def _similarity(self) -> Similarity:
        return Similarity(self._catalog, self._parts.analysers[SceneAnalyser])
