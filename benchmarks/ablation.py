"""What each part of the model is worth, and how it does on sets and words that its fit never saw.

It scores the test photos through the maths alone, without a library.
"""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from benchmarks import data, measures
from benchmarks.data import Split
from benchmarks.fit import teaching, words
from engine.annotation import msc
from engine.annotation.coding import Codes
from engine.annotation.detectors import Detectors
from engine.annotation.learner import Examples
from engine.annotation.scenes import SceneModel, Scenes
from engine.annotation.words import WordModel
from engine.common.arrays import Bools, Floats, Ints
from engine.records.recipe import Recipe
from engine.workflows.words.built_in import built_in

_TAGGED = 200
_FOLDS = 3  # of the words
_NO_PULL = 1000  # a power that leaves nothing of any cosine
_CODES = {
    "with `evaluate`'s codes": "msc-no-mle",
    "with those in the label embedding": "msc",
}
_CODE_WEIGHT = 0.25  # in place of the power of the cosine, which is about this on average
_WITHOUT = {
    "the whole learner": {},
    "without propagation": {"propagation_power": _NO_PULL},
    "without the change of direction": {"direction_variance": 0, "private_variance": 0},
    "without the shift": {"bias_variance": 0},
    "every missing keyword as a rejection": {"thorough_from": 1e-6},
}


def row(name: str, logits: Floats, truth: Bools) -> None:
    chances = expit(logits)
    print(
        f"  {name:40} mAP {measures.mean_ap(logits, truth, measures.ENOUGH_PHOTOS):.3f}"
        f"  best micro-F1 {measures.best_micro_f1(logits, truth):.3f}"
        f"  F1 at 50% {measures.f1(logits >= 0, truth):.3f}"
        f"  calibration error {measures.calibration_error(chances, truth):.3f}",
        flush=True,
    )


def without_words(model: WordModel, fold: int) -> WordModel:
    """Fitted without any label for a third of the words, in any set."""
    labels = []
    for pairs in words.labels_without(None):
        kept = np.flatnonzero(folds_of(pairs.words) != fold)
        known = np.isin(pairs.columns, kept)
        labels.append(
            replace(
                pairs,
                words=[pairs.words[n] for n in kept],
                columns=np.searchsorted(kept, pairs.columns[known]),
                terms=pairs.terms[known],
                truth=pairs.truth[known],
            )
        )
    return words.fit_detectors(model, labels)


def folds_of(names: list[str]) -> Ints:
    """By a word's vector, so that synonyms share a fold."""
    return (1e5 * np.abs(data.word_vectors(names)[:, 0])).astype(int) % _FOLDS


def scored(model: WordModel, split: Split) -> Floats:
    """As a library scores them: a built-in word with its context, and any other alone."""
    vectors, pictures = data.word_vectors(split.words), (split.vectors, split.regions)
    logits, stored = model.detectors(vectors).logits(*pictures), model.built_in_logits(*pictures)
    for column, word in enumerate(map(built_in().index_of, vectors)):
        if word is not None:
            logits[:, column] = stored[:, word]
    return logits


def cold_start(model: SceneModel, unseen_words: list[WordModel], test: Split) -> None:
    detectors = model.words.detectors(data.word_vectors(test.words))
    pictures = (test.vectors, test.regions)
    row("the shipped fit", scored(model.words, test), test.truth)
    row("each word's detector alone", detectors.logits(*pictures), test.truth)
    row(
        "from the stored regions",
        test.scenes(model).logits(np.arange(len(test.paths)), detectors),
        test.truth,
    )
    guessed = Scenes(model, model.guessed_columns(test.vectors, test.regions.shape[1]))
    row("without regions", guessed.logits(np.arange(len(test.paths)), detectors), test.truth)
    level = np.full_like(detectors.biases, detectors.biases.mean())
    row(
        "one bias for all words",
        Detectors(detectors.whole, detectors.regions, level).logits(*pictures),
        test.truth,
    )
    stranger = words.without_set(model, test.name).words
    row("a fit that never saw the set", scored(stranger, test), test.truth)
    by_fold = np.array([scored(one, test) for one in unseen_words])
    row("a fit that never saw the word", np.choose(folds_of(test.words), by_fold), test.truth)


def learning(model: SceneModel, train: Split, test: Split, share: float) -> None:
    """With a fit that never saw the set, so that the tags say something new."""
    model, random = words.without_set(model, test.name), np.random.default_rng(0)
    some = random.permutation(len(train.paths))[:_TAGGED]
    labels = train.truth[some] & (random.random(train.truth[some].shape) < share)
    whole, regions = (
        np.concatenate([ours[some], theirs])
        for ours, theirs in ((train.vectors, test.vectors), (train.regions, test.regions))
    )
    tagged, asked = np.split(np.arange(len(whole)), [_TAGGED])
    used, names = np.flatnonzero(labels.any(axis=0)), teaching.names(train.words)
    keywords = [Examples(names[word], tagged[labels[:, word]], tagged[:0]) for word in used]
    scenes = Scenes(model, model.columns(whole, regions))
    user = teaching.User(scenes, tagged, keywords, asked, test.truth[:, used])
    vectors = data.word_vectors(train.words)[used]
    row("before any tag", scenes.logits(asked, model.words.detectors(vectors)), user.truth)
    for name, changes in _WITHOUT.items():
        row(name, user.logits(replace(model.words.parameters, **changes)), user.truth)
    for name, method in _CODES.items() if share == 1 else ():
        codes = msc.fit(Recipe.of(method, "neural"), whole[tagged], labels).weights(whole[asked])
        pulls = Codes(tagged, np.tile(tagged, (len(asked), 1)), _CODE_WEIGHT * codes.toarray())
        row(name, user.logits(model.words.parameters, pulls), user.truth)


def second_shots(model: SceneModel, test: Split) -> None:
    user = teaching.with_second_shots(test, model)
    for name in list(_WITHOUT)[:2]:
        row(name, user.logits(replace(model.words.parameters, **_WITHOUT[name])), user.truth)


def main() -> None:
    model = built_in().model
    unseen_words = [without_words(model.words, fold) for fold in range(_FOLDS)]
    for name, train in words.training().items():
        test = data.load(f"{name}/test")
        print(f"{name}, no tagged photo")
        cold_start(model, unseen_words, test)
        for share in (1, 0.5) if name == "coco" else (1,):
            print(f"{name}, {_TAGGED} photos with {share:.0%} of their tags")
            learning(model, train, test, share)
    print("ade20k, second shots of tagged photos")
    second_shots(model, data.load("ade20k/test"))


if __name__ == "__main__":
    main()
