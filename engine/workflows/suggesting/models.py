"""Which model a library uses. Imported late, since the maths takes a while to load."""

import threading
from collections.abc import Callable, Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.errors import TagloomError, UsageError
from engine.common.progress import Task
from engine.common.records import ListedKeyword
from engine.common.results import Order, Results
from engine.common.suggestions import Explanation, Suggestion
from engine.features.neural.model import NeuralModel
from engine.workflows.analysis import runner
from engine.workflows.browsing.stacks import StackFinder
from engine.workflows.search.judged import Searcher
from engine.workflows.suggesting import suggest
from engine.workflows.suggesting.learning import LearningScorer
from engine.workflows.suggesting.scorer import Scorer


class Model:
    """The library's active model, and all that takes its judgement. `file` takes its place."""

    def __init__(self, catalog: Catalog, neural: NeuralModel, file: Path | None = None) -> None:
        self._catalog = catalog
        self._learner = LearningScorer(catalog, neural)
        self.stacks = StackFinder(self._learner).stacks
        self._file = file
        self._choosing = threading.Lock()
        self._active: tuple[Path | None, Searcher] = (None, Searcher(self._learner, self._learner))

    @property
    def _searcher(self) -> Searcher:
        name = self._catalog.settings().model_file
        file = self._file or (self._catalog.folder / "models" / name if name else None)
        with self._choosing:
            if file != self._active[0]:
                self._active = (file, Searcher(self._load(file), self._learner))
            return self._active[1]

    def _load(self, file: Path | None) -> Scorer:
        from engine.workflows.training.scoring import TrainedScorer

        try:
            return TrainedScorer(file, self._learner) if file else self._learner
        except UsageError as error:
            if self._file:
                raise
            remedy = "`tagloom use --built-in`, or the Model menu, goes back to the built-in model."
            raise TagloomError(f"{error} {remedy}") from error

    @property
    def _scorer(self) -> Scorer:
        return self._searcher.scorer

    @property
    def ready(self) -> bool:
        return self._scorer.ready

    def count_waiting(self, photos: Sequence[int] | None = None) -> int:
        return len(runner.waiting(self._scorer, photos))

    def analyse(
        self, photos: Sequence[int] | None, urgent: Callable[[], Sequence[int]] = tuple
    ) -> Task[int]:
        return runner.analyse(self._scorer, photos, urgent)

    def analyse_with_teachers(self, photos: Sequence[int]) -> Task[int]:
        """A tagged photo teaches only once it has been analysed."""
        return self.analyse(
            [*photos, *(self._catalog.tags.teaching() if self._scorer.learns else ())]
        )

    def learn(self) -> Task[None]:
        """Catch up with every new keyword and tag."""
        yield from self._scorer.catch_up(suggest.allowed(self._scorer), None)

    def suggest_now(self, photos: Sequence[int]) -> dict[int, list[Suggestion]]:
        """From what has been learned so far."""
        return suggest.suggestions(self._scorer, photos, suggest.allowed(self._scorer))

    def suggest(
        self,
        photos: Sequence[int],
        vocabulary: Sequence[ListedKeyword] | None = None,
        top: int | None = None,
    ) -> Task[dict[int, list[Suggestion]]]:
        """After analysing and learning whatever is needed."""
        yield from self.analyse_with_teachers(photos)
        if vocabulary and photos and self._scorer.learns:  # its words may be new
            yield from self._scorer.get_ready()
        return (yield from suggest.for_many(self._scorer, photos, vocabulary, top))

    def confident(self, photos: Sequence[int], confidence: float) -> Task[dict[str, list[int]]]:
        """The photos that accepting in bulk would give each keyword, of those analysed."""
        found = yield from suggest.for_many(self._scorer, photos, confidence=confidence)
        return suggest.by_keyword(found)

    def count_suggested(self) -> Task[dict[str, int]]:
        """For each of the user's keywords."""
        own = [candidate for candidate in suggest.allowed(self._scorer) if candidate.own]
        return (yield from self._searcher.matches.counts(own))

    def warm_up_search(self) -> Task[None]:
        """Score the built-in words now, since a word such as `animals` stands for hundreds."""
        offered = [candidate for candidate in suggest.allowed(self._scorer) if not candidate.own]
        yield from self._searcher.matches.counts(offered)

    def review(self, keyword: str, skipped: Sequence[int], size: int) -> list[tuple[int, float]]:
        return suggest.review_page(self._scorer, keyword, skipped, size)

    def explain(self, photo: int) -> Explanation:
        return suggest.explanation(self._scorer, photo)

    def offered_words(self) -> list[str]:
        return sorted((c.keyword for c in suggest.allowed(self._scorer) if not c.own), key=len)

    def learn_for(self, query: str) -> Task[None]:
        return self._searcher.catch_up(query)

    def search(self, query: str, order: Order, *, forgiving: bool, closest: bool) -> Results:
        return self._searcher.search(query, order, forgiving=forgiving, closest=closest)
