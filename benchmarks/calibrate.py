"""Fit resources/calibration.json, on COCO's training photos and nothing else."""

import json

import numpy as np

from benchmarks import data
from engine.annotation.calibration import fit_logistic
from engine.annotation.learner import Examples, Learner
from engine.annotation.neighbours import Neighbours
from engine.annotation.tagged_photos import Teachers
from engine.annotation.words import BOLDNESS, Coded
from engine.common.arrays import Bools, Floats
from engine.workflows.suggesting.built_in import CALIBRATION_FILE, built_in

_EXAMPLE_COUNTS = (1, 2, 3, 5, 5, 10, 20)
# How many photos are tagged, and with what share of their keywords.
_LIBRARIES = ((50, 1), (50, 1), (50, 1), (200, 1), (200, 1), (200, 0.5), (1300, 1))


def _table(terms: list[Floats], shape: tuple[int, ...]) -> Floats:
    return np.stack([np.broadcast_to(term, shape).ravel() for term in terms], axis=1)


def fit_words(learner: Learner, photos: Coded, words: Floats, truth: Bools) -> Floats:
    terms, offset = learner.prototype.words.evidence(photos, words)
    table = _table([*terms, offset - BOLDNESS], truth.shape)
    return fit_logistic(table[:, :-1], truth.ravel(), table[:, -1])


def fit_prototype(learner: Learner, photos: Coded, truth: Bools) -> Floats:
    """Each word as if it were private: a few of its photos, and no name."""
    random, tables, answers = np.random.default_rng(0), [], []
    for count in _EXAMPLE_COUNTS:
        # "person" is on most photos, which no private keyword is.
        for has in truth.T[(truth.sum(axis=0) >= count + 10) & (truth.mean(axis=0) < 0.3)]:
            examples = random.choice(np.flatnonzero(has), count, replace=False)
            prototype, _ = learner.prototype.learn(photos[examples])
            table = _table(learner.prototype.evidence(photos, [prototype]), (len(photos), 1))
            tables.append(np.delete(table, examples, axis=0))
            answers.append(np.delete(has, examples))
    return fit_logistic(np.vstack(tables), np.concatenate(answers))


def fit_learner(learner: Learner, photos: Coded, words: Floats, truth: Bools) -> Floats:
    random, tables, answers = np.random.default_rng(0), [], []
    for size, share in _LIBRARIES:
        order = random.permutation(len(photos))
        tagged, others = np.sort(order[:size]), order[-700:]
        labels = truth[tagged] & (random.random(truth[tagged].shape) < share)
        tagged, labels = tagged[labels.any(axis=1)], labels[labels.any(axis=1)]
        used = np.flatnonzero(labels.any(axis=0))
        keywords = [Examples(words[n], np.flatnonzero(labels[:, n]), tagged[:0]) for n in used]
        teachers, neighbours = Teachers(learner.prototype), Neighbours(learner.prototype)
        teachers.update(photos, tagged)
        neighbours.teach(photos.vectors, tagged)
        neighbours.recode(photos.vectors, teachers.centred, others)
        lessons, codes = learner.learn(teachers, keywords), neighbours.codes(others)
        terms, offset = learner.evidence(photos[others], codes, teachers, keywords, lessons)
        tables.append(_table([*terms, offset], offset.shape))
        answers.append(truth[np.ix_(others, used)].ravel())
    table = np.vstack(tables)
    return fit_logistic(table[:, :-1], np.concatenate(answers), table[:, -1])


def main() -> None:
    train = data.load("coco/train")
    words = data.word_vectors(train.words)
    fitted = {"words": np.zeros(5), "prototype": np.zeros(12), "learner": np.zeros(3)}
    fitted["photo_mean"] = train.vectors.mean(axis=0)
    learner = built_in().learner_with
    photos = learner(fitted).prototype.words.coded(train.vectors)
    fitted["words"] = fit_words(learner(fitted), photos, words, train.truth)
    fitted["prototype"] = fit_prototype(learner(fitted), photos, train.truth)
    fitted["learner"] = fit_learner(learner(fitted), photos, words, train.truth)
    lines = [f' "{k}": {json.dumps(v.astype(float).round(5).tolist())}' for k, v in fitted.items()]
    CALIBRATION_FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(*lines[:3], sep="\n")


if __name__ == "__main__":
    main()
