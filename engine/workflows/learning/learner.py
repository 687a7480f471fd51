"""The one writer of snapshots."""

import threading
from collections.abc import Sequence
from functools import partial

from engine.catalog.catalog import Catalog
from engine.catalog.results import ResultStore
from engine.common.derived import Memo
from engine.common.progress import Task
from engine.features.neural.model import NeuralModel
from engine.numerics.logistic import logit
from engine.records.library import Keyword, Kind
from engine.text.keywords import key
from engine.workflows.habits.habits import Habits
from engine.workflows.kinds.surroundings import Surroundings
from engine.workflows.kinds.verdicts import Kinds
from engine.workflows.learning.matches import Matches
from engine.workflows.learning.picture_learning import PictureLearner
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.learning.vocabulary import Vocabulary
from engine.workflows.people.recogniser import Recogniser
from engine.workflows.people.state import PeopleState
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.training.analyser import TrainedAnalyser
from engine.workflows.training.choice import ModelChoice
from engine.workflows.training.trained_model import TrainedKeywordModel
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.cues import cues
from engine.workflows.words.keyword_model import NEVER, KeywordModel


class Learner:
    """`refresh` is quick and follows the library; `catch_up` does the slow work of learning."""

    def __init__(
        self,
        catalog: Catalog,
        scenes: ResultStore,
        neural: NeuralModel,
        choice: ModelChoice,
        recogniser: Recogniser,
    ) -> None:
        self._catalog, self._scenes, self._neural = catalog, scenes, neural
        self._choice, self._recogniser = choice, recogniser
        self.kept_up = False  # a scheduler's thread refreshes it, so that readers need not
        self._writing = threading.Lock()
        self._pictures: PictureLearner | None = None
        self._published: Snapshot | None = None
        self._memo = Memo()

    def snapshot(self) -> Snapshot:
        """While a scheduler runs, this takes no lock and may lag the library by a moment."""
        return self._published if self.kept_up and self._published else self.refresh()

    def refresh(self) -> Snapshot:
        """A snapshot of the library as it is now."""
        with self._writing:
            catalog, people = self._catalog, self._recogniser.refresh()
            revisions, tags = catalog.revisions(), catalog.tag_index()
            if self._pictures is None:
                self._pictures = PictureLearner(catalog, self._scenes, self._neural, tags)
            scenes, trained = self._pictures.follow(tags), self._choice.trained()
            made_from = (revisions, scenes, people, trained and trained.store.table())
            make = partial(self._next, self._published, scenes, trained, people)
            self._published = self._memo.get("snapshot", made_from, make)
            return self._published

    def catch_up(
        self, candidates: Sequence[Candidate], photos: Sequence[int] | None
    ) -> Task[Snapshot]:
        """Learn what exact scores of these photos, or of all, need. Stopping loses nothing."""
        yield from self._recogniser.catch_up()
        snapshot = self.refresh()
        if self._pictures and snapshot.model is snapshot.scenes and len(snapshot.scenes.table):
            if not self.kept_up:  # no thread would renew them
                self._pictures.drop_aged_lessons()
            pictured = list(filter(snapshot.is_pictured, candidates))
            yield from self._pictures.catch_up(pictured, photos)
        return self.refresh()

    def catch_up_habits(self) -> Task[None]:
        """Encode the names of the keywords in use, and refit the weights of habit."""
        snapshot = self.refresh()
        if self._pictures and snapshot.model is snapshot.scenes:
            if snapshot.habits.thoroughness.any():
                yield from self._pictures.encode_words(snapshot.habits.keywords)
            yield from self.refresh().habits.refit(self._catalog.array_file("habits"))

    def save(self) -> None:
        """Keep what has been learned for the next run."""
        with self._writing:
            snapshot, store = self._published, self._pictures and self._pictures.store
            model = self._pictures and self._pictures.model
        if snapshot and store and model and snapshot.model is snapshot.scenes:
            is_of_model = snapshot.scenes.table.generation == model.table.generation
            keywords = {one.keyword for one in snapshot.vocabulary.candidates}
            store.save(model, snapshot.matches if is_of_model else None, keywords)

    def _matches(self, model: KeywordModel, needed: float, before: Snapshot | None) -> Matches:
        known, earlier = {}, before and before.matches
        if earlier and earlier.model.table.generation == model.table.generation:
            known = earlier.known() if earlier.needed == needed else {}
        elif not before and self._pictures and model is self._pictures.model:
            known = self._pictures.store.matches(needed)
        return Matches(model, needed, known)

    def _next(
        self,
        before: Snapshot | None,
        scenes: BuiltInModel,
        trained: TrainedAnalyser | None,
        people: PeopleState,
    ) -> Snapshot:
        catalog, tags = self._catalog, scenes.tags
        settings, keywords = catalog.settings(), catalog.all_keywords()
        model: KeywordModel = TrainedKeywordModel(trained, tags.photo_index) if trained else scenes
        language, known = catalog.language(), before.vocabulary if before else None
        vocabulary = Vocabulary.following(keywords, scenes, model, settings, language, known)
        needed = max(float(logit(settings.confidence)), NEVER + 1)
        matches = self._matches(model, needed, before)
        surroundings = before.kinds.surroundings if before else None
        if surroundings is None or surroundings.photos is not tags.photo_index:
            surroundings = Surroundings(catalog, tags.photo_index)
        concepts, earlier = vocabulary.possible_words(), before.kinds if before else None
        given = _trained_things(keywords, model) if trained else {}
        given |= dict.fromkeys(people.keywords, Kind.PERSON)
        kinds = Kinds(keywords, concepts, given, scenes, surroundings, earlier)
        vocabulary = vocabulary.with_kinds({one: kinds[one].kind for one in concepts})
        if known and known == vocabulary:
            vocabulary = known
        habits = Habits(vocabulary.candidates, scenes, kinds, before.habits if before else None)
        return Snapshot(
            settings, tags, vocabulary, scenes, model, matches, kinds, people, language, habits
        )


def _trained_things(keywords: Sequence[Keyword], model: KeywordModel) -> dict[int, Kind]:
    """Who trains a model on a keyword wants it judged by looks, unless a parent objects."""
    words = {key(word.path) for word in model.offered}
    trained = (one for one in keywords if key(one.path) in words)
    return {one.id: Kind.THING for one in trained if cues(one.path).inherited is None}
