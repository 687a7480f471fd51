"""The part of the model that needs no tagged photo: the codec, and the words' detectors."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks import data, judged
from benchmarks.data import Split
from benchmarks.fit import records
from engine.annotation.detectors import pooled, products
from engine.annotation.parameters import Parameters
from engine.annotation.region_codec import RegionCodec
from engine.annotation.scenes import SceneModel
from engine.annotation.words import STRANGENESS, LabelledWords, WordModel
from engine.common.arrays import Bools, Floats, Ints
from engine.workflows.words.built_in import built_in

_MOST_PHOTOS = 640  # of a set, so that COCO does not outweigh the others
_BANK = 330  # photos of each set, for "the average photo" and the codec
_COREL_PHOTOS = slice(None, None, 9)  # ten of each of its fifty topics
_OWN_BIAS_SPREAD = 1.0  # log-odds: of the prior on what the traits do not foretell
_MENTION_SPREAD = 1.5  # of the prior on the log-odds that a caption names a word that is right
_LEAST_SHARE = 0.01  # added to each word's, or a rare word would stand in on faint evidence
_SHARED_STEP = 0.1


@dataclass(frozen=True)
class Pairs:
    """Labelled pairs of a photo and a word."""

    words: list[str]
    columns: Ints  # for each pair, its word
    terms: Floats  # (pairs, 3): the cosines with the picture and its best regions; the prominence
    truth: Bools
    is_complete: bool  # a word that is right always has its label
    is_public: bool

    @classmethod
    def of(cls, split: Split) -> "Pairs":
        terms = _terms(split.vectors, split.regions, split.words).reshape(-1, 3)
        columns = np.tile(np.arange(len(split.words)), len(split.truth))
        is_complete = split.name != data.INCOMPLETE
        return cls(split.words, columns, terms, split.truth.ravel(), is_complete, is_public=True)

    @classmethod
    def judged(cls, left_out: str | None = None) -> "Pairs":
        """The model-labelled ones, but for those on the photos of one set."""
        photos = {p: one for p, one in judged.read("train").items() if left_out not in p.parts}
        words = sorted({word for verdicts in photos.values() for word in verdicts})
        rows, columns, truth = np.array(
            [
                (row, words.index(word), is_right)
                for row, verdicts in enumerate(photos.values())
                for word, is_right in verdicts.items()
            ]
        ).T
        terms = _terms(*data.encoded(list(photos)), words)[rows, columns]
        return cls(words, columns, terms, truth > 0, is_complete=True, is_public=False)


def _terms(whole: Floats, regions: Floats, words: list[str]) -> Floats:
    vectors = data.word_vectors(words)
    rows = list(map(built_in().index_of, vectors))
    prominence = built_in().model.words.prominence(whole)[:, [row or 0 for row in rows]]
    prominence *= [row is not None for row in rows]
    return np.stack([whole @ vectors.T, pooled(products(regions, vectors)), prominence], axis=-1)


@cache
def training() -> dict[str, Split]:
    return {name: data.load(f"{name}/train", slice(_MOST_PHOTOS)) for name in data.SETS}


def fit_codec(model: SceneModel) -> SceneModel:
    """The average photo, and how regions are stored."""
    whole, regions = _bank()
    vocabulary = built_in().vectors
    codec = RegionCodec.fit(regions[:, ::2].reshape(-1, whole.shape[1]), vocabulary)
    stamp = f"{zlib.crc32(vocabulary.tobytes() + codec.decoder.tobytes()):08x}"
    words = replace(model.words, photo_mean=whole.mean(axis=0), codec=codec)
    return replace(model, words=words, stamp=stamp)


def fit(model: SceneModel) -> SceneModel:
    words = replace(
        model.words, records=records.measure(model.words, [*training().values(), corel()])
    )
    words = fit_detectors(words, labels_without(None))
    whole, regions = _bank()
    words = replace(words, parameters=_with_guess(words, whole, regions))
    shares = expit(words.built_in_logits(whole[::2], regions[::2])).mean(axis=0)
    return replace(model, words=words, word_shares=shares + _LEAST_SHARE)


@cache
def corel() -> Split:
    return data.load("corel5k/train", _COREL_PHOTOS)


def _bank() -> tuple[Floats, Floats]:
    whole = np.vstack([split.vectors[:_BANK] for split in training().values()])
    return whole, np.vstack([split.regions[:_BANK] for split in training().values()])


def labels_without(left_out: str | None) -> list[Pairs]:
    public = [Pairs.of(split) for name, split in training().items() if name != left_out]
    return [*public, Pairs.judged(left_out)]


@cache
def without_set(model: SceneModel, name: str) -> SceneModel:
    """Fitted again without one set's labels. Its photos are still part of the average photo."""
    return replace(model, words=fit_detectors(model.words, labels_without(name)))


def fit_detectors(model: WordModel, labels: Sequence[Pairs]) -> WordModel:
    """The most probable weights, with a Gaussian process over the words for their own biases."""
    every = np.vstack([data.word_vectors(pairs.words) for pairs in labels])
    vectors, numbers = np.unique(every, axis=0, return_inverse=True)  # synonyms share a vector
    of_set = np.split(numbers, np.cumsum([len(pairs.words) for pairs in labels])[:-1])
    model = replace(model, labelled=LabelledWords(vectors, np.zeros(len(vectors))))

    words = [some[pairs.columns] for pairs, some in zip(labels, of_set, strict=True)]
    kernel = model.kinship(vectors).astype(float) + 1e-6 * np.eye(len(vectors))
    root = _OWN_BIAS_SPREAD * np.linalg.cholesky(kernel)
    weights, of_traits, own = _most_probable(labels, words, model.traits(vectors), root)
    parameters = replace(
        model.parameters,
        whole_weight=float(weights[0]),
        region_weight=float(weights[1]),
        subject_weight=float(weights[2]),
        bias_weights=tuple(of_traits.tolist()),
    )
    own_biases = np.linalg.solve(kernel, root @ own).astype(np.float32)
    labelled = LabelledWords(vectors, own_biases)
    return replace(model, parameters=parameters, labelled=labelled)


def _most_probable(
    labels: Sequence[Pairs], words: list[Ints], traits: Floats, root: Floats
) -> tuple[Floats, Floats, Floats]:
    """The weights of the terms, of the traits, and of the columns of `root`.

    Two things are fitted along and dropped. Where labels are incomplete, each word has its own
    chance of being mentioned when it is right. And the model-labelled pairs have an intercept,
    since their judge accepts more than the public sets do.
    """
    word, truth = np.concatenate(words), np.concatenate([pairs.truth for pairs in labels])
    sizes = [len(pairs.truth) for pairs in labels]
    is_incomplete = np.repeat([not pairs.is_complete for pairs in labels], sizes)
    is_judged = np.repeat([not pairs.is_public for pairs in labels], sizes)
    terms = np.column_stack([np.vstack([pairs.terms for pairs in labels]), is_judged]).astype(float)
    # The optimiser converges quickly if a unit step in any weight changes the loss about as much.
    term_steps = _SHARED_STEP / np.maximum(terms.std(axis=0), 0.01)
    trait_steps = _SHARED_STEP / np.maximum(np.sqrt(np.mean(np.square(traits), axis=0)), 0.01)
    terms, traits = terms * term_steps, traits * trait_steps
    cuts = np.cumsum([terms.shape[1], traits.shape[1], len(root)])

    def loss(values: Floats) -> tuple[float, Floats]:
        weights, of_traits, own, mention = np.split(values, cuts)
        right = expit(terms @ weights + (traits @ of_traits + root @ own)[word])
        mentioned = np.where(is_incomplete, expit(_MENTION_SPREAD * mention)[word], 1)
        chance = np.clip(right * mentioned, 1e-12, 1 - 1e-12)
        pull = np.where(truth, -1, chance / (1 - chance))
        by_logit = pull * (1 - right)
        by_word = np.bincount(word, by_logit, len(root))
        by_mention = _MENTION_SPREAD * np.bincount(word, pull * (1 - mentioned), len(root))
        value = (own @ own + mention @ mention) / 2
        value -= np.log(np.where(truth, chance, 1 - chance)).sum()
        slopes = [by_logit @ terms, by_word @ traits, by_word @ root + own, by_mention + mention]
        return value, np.concatenate(slopes)

    start, options = np.zeros(cuts[-1] + len(root)), {"maxcor": 40, "ftol": 1e-7}
    # Few labelled words are strange, and by chance they could make any strange word believed.
    bounds = [(None, 0 if n == cuts[0] + STRANGENESS else None) for n in range(len(start))]
    best = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds, options=options).x
    weights, of_traits, own, _ = np.split(best, cuts)
    return weights * term_steps, of_traits * trait_steps, own


def _with_guess(words: WordModel, whole: Floats, regions: Floats) -> Parameters:
    """How a word's best regions follow from the whole picture, by least squares."""
    vectors = words.labelled.vectors
    best = pooled(products(regions, vectors)) - vectors @ words.codec.mean
    apart = (whole - words.photo_mean) @ vectors.T
    spreads = np.broadcast_to(np.linalg.norm(words.codec.along(vectors), axis=1), best.shape)
    terms = np.column_stack([apart.ravel(), spreads.ravel()])
    gain, lead = np.linalg.lstsq(terms, best.ravel())[0].tolist()
    return replace(words.parameters, guess_gain=gain, guess_lead=lead)
