"""Train any method on any features that suit it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from engine.annotation import msc
from engine.annotation.annotator import Annotator
from engine.annotation.calibration import fit_increasing
from engine.annotation.densities import Scbl, Sml, stacked
from engine.common.arrays import Bools, Floats, Ints
from engine.common.errors import UsageError
from engine.common.progress import Progress, Stage, Task
from engine.features.classic.windows import Windows
from engine.features.extractor import Extractor
from engine.numerics.hierarchy import summarise
from engine.numerics.mixture import Mixture
from engine.records.recipe import Recipe
from engine.workflows.training import sources
from engine.workflows.training.extraction import Extraction, NeuralExtractor, computed, number_for
from engine.workflows.training.model_file import TrainedModel
from engine.workflows.training.sources import Example

FEWEST_PHOTOS, FEWEST_FOLDERS = 20, 2
_VARIANCE_FLOOR = 3e-4  # above that of a photo's own mixture: a class must fit unseen photos
_FOLDS = 5
_ENOUGH_HELD_OUT = 300


@dataclass
class Training:
    """A training set with its features."""

    recipe: Recipe
    extraction: Extraction
    examples: list[Example]
    words: list[str]
    labels: Bools
    extractor: Extractor
    features: Floats  # for SML and SCBL, each photo's packed mixture
    folders: list[Path] = field(default_factory=list)  # SCBL's categories
    folder_words: Bools | None = None

    @classmethod
    def prepare(
        cls, recipe: Recipe, examples: Sequence[Example], extraction: Extraction
    ) -> Task["Training"]:
        examples = [one for one in examples if one.keywords or recipe.method == "scbl"]
        by_folder: dict[Path, list[Example]] = {}
        for example in examples if recipe.method == "scbl" else ():
            by_folder.setdefault(example.path.parent, []).append(example)
        _require_enough(recipe, len(examples), len(by_folder))
        extractor: Extractor
        if recipe.features == "classic":
            extractor, features = yield from extraction.supervectors(examples, recipe.keep_dc)
        elif recipe.features == "neural":
            extractor = NeuralExtractor(extraction.neural)
            features = yield from extraction.features(examples, extractor)
        else:
            extractor = Windows(recipe.dimensions, recipe.windows)
            features = yield from extraction.mixtures(examples, extractor)

        of_folder = {f: sources.folder_words(f, inside) for f, inside in by_folder.items()}
        of_photo = [one.keywords or of_folder[one.path.parent] for one in examples]
        words = sources.vocabulary([*of_photo, *of_folder.values()])
        labels = sources.label_matrix(of_photo, words)
        folder_words = sources.label_matrix(list(of_folder.values()), words) if of_folder else None
        parts = (examples, words, labels, extractor, features, list(of_folder), folder_words)
        return cls(recipe, extraction, *parts)

    def fit(self, rows: Ints | None = None) -> Task[Annotator]:
        """On these of the examples, or on all."""
        yield Progress(Stage.TRAINING)
        rows = np.arange(len(self.examples)) if rows is None else rows
        if not isinstance(self.extractor, Windows):
            return msc.fit(self.recipe, self.features[rows], self.labels[rows])
        members = self.labels[rows].T
        if self.folder_words is not None:
            parents = [self.examples[row].path.parent for row in rows]
            members = np.array(
                [[parent == folder for parent in parents] for folder in self.folders]
            )
        densities = list[Mixture]()
        for inside in members:
            yield Progress(Stage.TRAINING, len(densities), len(members))
            # A class whose photos are all held out looks like any photo.
            densities.append(
                self._density(self.extractor, rows[inside] if inside.any() else rows[:1])
            )
        if self.folder_words is not None:
            return Scbl(stacked(densities), self.folder_words, self.recipe.threshold)
        counts = np.maximum(members.sum(axis=1), 1)
        return Sml(stacked(densities), counts / counts.sum())

    def _density(self, windows: Windows, rows: Ints) -> Mixture:
        """Cached by its photos, so that a new folder does not refit the others."""
        recipe, cache = self.recipe, self.extraction.shared
        rows = np.array(sorted(rows, key=lambda row: self.examples[row].identity))
        identities = [self.examples[row].identity for row in rows]
        key = number_for(windows, recipe.components, recipe.levels, _VARIANCE_FLOOR, identities)
        packed = cache.vector("class density", key)
        if packed is None:
            children = [windows.unpacked(self.features[row]) for row in rows]
            density = summarise(children, recipe.components, recipe.levels, _VARIANCE_FLOOR)
            packed = windows.packed(density).astype(np.float16)
            cache.store("class density", "", key, packed)
        return windows.unpacked(packed)

    def scores(self, annotator: Annotator, examples: Sequence[Example]) -> Task[Floats]:
        if not isinstance(self.extractor, Windows):
            return annotator.scores((yield from self.extraction.features(examples, self.extractor)))

        def score(example: Example) -> Floats:
            bag = computed(self.extractor, self.extractor.side, example)
            return np.asarray(annotator.scores(bag[None])[0])

        return (yield from self.extraction.each(examples, score, Stage.SCORING))

    def model(self) -> Task[TrainedModel]:
        """Calibrated on photos that were held out, and then fitted to all."""
        order = np.random.default_rng(0).permutation(len(self.examples))
        scores, tested = [], list[int]()
        for fold in range(_FOLDS):
            held_out = order[fold::_FOLDS][:_ENOUGH_HELD_OUT]
            annotator = yield from self.fit(np.setdiff1d(order, held_out))
            if isinstance(self.extractor, Windows):
                some = [self.examples[row] for row in held_out]
                scores.append((yield from self.scores(annotator, some)))
            else:
                scores.append(annotator.scores(self.features[held_out]))
            tested += held_out.tolist()
            if len(tested) >= _ENOUGH_HELD_OUT:
                break
        line = fit_increasing(np.vstack(scores), self.labels[tested])
        return TrainedModel(self.recipe, self.words, self.extractor, (yield from self.fit()), line)


def _require_enough(recipe: Recipe, photos: int, folders: int) -> None:
    if photos < FEWEST_PHOTOS:
        kind = "photos" if recipe.method == "scbl" else "tagged photos"
        raise UsageError(f"Training needs at least {FEWEST_PHOTOS} {kind}, and there are {photos}.")
    if recipe.method == "scbl" and folders < FEWEST_FOLDERS:
        raise UsageError(
            f"SCBL tells folders apart, so it needs at least {FEWEST_FOLDERS}, and better 10. "
            "Sort the photos into folders, or choose another method."
        )
