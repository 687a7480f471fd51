"""`library.suggestions`: what the model makes of the photos."""

from collections.abc import Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.errors import ModelUnavailableError
from engine.common.progress import Task
from engine.records.library import Kind, ListedKeyword
from engine.records.suggestions import (
    Confident,
    Explanation,
    Heat,
    Reasons,
    Run,
    Suggestion,
    Waiting,
)
from engine.workflows.doors.analysis import Analysis
from engine.workflows.doors.parts import Parts
from engine.workflows.suggesting import locating, review
from engine.workflows.suggesting.chances import trust_in_habit
from engine.workflows.suggesting.explaining import explanation
from engine.workflows.suggesting.reasons import reasons
from engine.workflows.suggesting.runs import run_around
from engine.workflows.suggesting.suggest import Request, Suggester, by_keyword


class Suggestions:
    """A method that returns a task first does the slow work that an exact answer needs.

    The others answer at once, from what has been learned so far.
    """

    def __init__(self, catalog: Catalog, parts: Parts) -> None:
        self._catalog, self._learner, self._neural = catalog, parts.learner, parts.neural
        self._analysis = Analysis(catalog, parts.analysers, parts.neural)
        self._choice = parts.analysers.choice

    def with_model(self, file: Path) -> "Suggestions":
        """Suggestions from a trained model file, in place of the library's own model."""
        return Suggestions(self._catalog, Parts(self._catalog, self._neural, file))

    def so_far(self, photos: Sequence[int]) -> dict[int, list[Suggestion]]:
        """The confident suggestions, unexplained. A photo that is not analysed is left out."""
        request = Request(explained=False)
        return Suggester(self._catalog, self._learner.snapshot(), request).for_some(photos)

    def less_likely(self, photo: int) -> list[str]:
        """The user's keywords that come next after a photo's suggestions, the likeliest first."""
        return Suggester(self._catalog, self._learner.snapshot(), Request()).less_likely(photo)

    def run_so_far(self, photo: int) -> Task[Run]:
        """The untagged photos around this one that would get the same keywords."""
        return run_around(self._learner.snapshot(), photo)

    def run(self, photo: int) -> Task[Run]:
        """The same, having learned from every edit. Photos that are not analysed are left out."""
        yield from self.analyse_for([photo])
        yield from self._learner.catch_up_habits()
        return (yield from run_around(self._learner.refresh(), photo))

    def for_photos(
        self,
        photos: Sequence[int],
        vocabulary: Sequence[ListedKeyword] | None = None,
        top: int | None = None,
    ) -> Task[dict[int, list[Suggestion]]]:
        """The confident suggestions or the `top` best, perhaps from a keyword list alone."""
        yield from self.analyse_for(photos)
        if photos and not self._choice.trained():
            yield from self._get_text_model(vocabulary)
        return (yield from self._after_learning(photos, Request(vocabulary, top)))

    def analyse_for(self, photos: Sequence[int]) -> Task[int]:
        """Analyse these photos, and the tagged ones, which teach only once they are analysed."""
        return self._analysis.run_for_suggestions(photos)

    def confident(self, photos: Sequence[int], confidence: float) -> Task[dict[str, Confident]]:
        """The photos that accepting in bulk would give each keyword, of those analysed."""
        request = Request(confidence=confidence, explained=False)
        return by_keyword((yield from self._after_learning(photos, request)))

    def learn(self) -> Task[None]:
        """Catch up with every new keyword and tag."""
        yield from self._learner.catch_up_habits()
        yield from self._learner.catch_up(self._learner.refresh().vocabulary.allowed(), None)

    def counts(self, *, own: bool = True) -> Task[dict[str, int]]:
        """For how many photos each of the user's keywords is suggested, or each of the model's."""
        snapshot = self._learner.snapshot()
        return review.counts(snapshot, [c for c in snapshot.vocabulary.allowed() if c.own == own])

    def waiting(self) -> Task[list[Waiting]]:
        """Every keyword that is confidently suggested for some photo, the user's own first."""
        return review.waiting(self._learner.snapshot())

    def kinds(self) -> dict[str, Kind]:
        """The kind of each keyword in the tree, by its path: the user's choice, or inferred."""
        kinds = self._learner.snapshot().kinds
        return {one.path: kinds[one.id].kind for one in kinds.tree.keywords if one.listed}

    def kind_of(self, keyword: str) -> Kind:
        """Of any keyword that can be suggested. One that is no candidate is a gazetteer's place."""
        snapshot = self._learner.snapshot()
        candidate = snapshot.candidate(keyword)
        return snapshot.verdict(candidate).kind if candidate else Kind.PLACE

    def review(self, keyword: str, skipped: Sequence[int], size: int) -> list[tuple[int, float]]:
        """The undecided photos most likely to show a keyword, having learned from every edit."""
        return review.page(self._learner.refresh(), keyword, skipped, size)

    def explain(self, photo: int) -> Explanation:
        """What the photo is reconstructed from."""
        return explanation(self._catalog, self._learner.snapshot(), photo)

    def reasons(self, photo: int, keyword: str) -> Reasons:
        """Why a keyword is suggested for a photo."""
        return reasons(self._catalog, self._learner.snapshot(), photo, keyword)

    def where(self, photo: int, keyword: str) -> Heat | None:
        """None for a keyword that has no place in the picture, such as an event."""
        return locating.where(self._catalog, self._learner.snapshot(), photo, keyword)

    def offered_words(self) -> list[str]:
        """The model's words that no keyword of the user's replaces, the shortest first."""
        allowed = self._learner.snapshot().vocabulary.allowed()
        return sorted((one.keyword for one in allowed if not one.own), key=len)

    def _get_text_model(self, vocabulary: Sequence[ListedKeyword] | None) -> Task[None]:
        """Only if some word is new. The user's keywords can do without: they have examples."""
        if self._neural.text_ready:
            return
        snapshot = self._learner.refresh()
        wanted = filter(snapshot.is_pictured, snapshot.vocabulary.allowed(vocabulary))
        if snapshot.scenes.words.missing(one.names for one in wanted):
            with nullcontext() if vocabulary else suppress(ModelUnavailableError):
                yield from self._neural.ensure_text()

    def _after_learning(
        self, photos: Sequence[int], request: Request
    ) -> Task[dict[int, list[Suggestion]]]:
        yield from self._learner.catch_up_habits()
        snapshot = self._learner.refresh()
        # Habit alone answers for the others. The few of them that are shown are learned on the way.
        allowed = snapshot.vocabulary.allowed(request.vocabulary)
        wanted = [one for one in allowed if trust_in_habit(snapshot, one) < 1]
        snapshot = yield from self._learner.catch_up(wanted, photos)
        return (yield from Suggester(self._catalog, snapshot, request).for_many(photos))
