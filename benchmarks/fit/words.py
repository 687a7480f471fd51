"""The part of the model that needs no tagged photo: the codec, and the words' detectors."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks import data
from benchmarks.data import Split
from engine.annotation.detectors import pooled, products
from engine.annotation.parameters import Parameters
from engine.annotation.region_codec import RegionCodec
from engine.annotation.scenes import SceneModel
from engine.annotation.words import LabelledWords, WordModel
from engine.common.arrays import Bools, Floats, Ints
from engine.workflows.suggesting.built_in import built_in

_BANK = 330  # photos of each set, so that none outweighs the others in "the average photo"
_OWN_BIAS_SPREAD = 1.2  # log-odds: of the prior on what the traits do not foretell
_MENTION_SPREAD = 1.5  # of the prior on the log-odds that a caption names a word that is right
_LEAST_SHARE = 0.01  # added to each word's, or a rare word would stand in on faint evidence
_COSINE_SCALE = 30  # makes the weights of cosines about 1, for the optimiser
_RARITY_PRIOR = -3


@dataclass(frozen=True)
class Pairs:
    """Labelled pairs of a photo and a word."""

    words: list[str]
    columns: Ints  # for each pair, its word
    cosines: Floats  # (pairs, 2): with the whole picture, and with its best regions
    truth: Bools
    is_complete: bool  # a word that is right always has its label
    is_public: bool

    @classmethod
    def of(cls, split: Split) -> "Pairs":
        vectors = data.word_vectors(split.words)
        cosines = [split.vectors @ vectors.T, pooled(products(split.regions, vectors))]
        columns = np.tile(np.arange(len(vectors)), len(split.truth))
        table, is_complete = (
            np.stack(cosines, axis=-1).reshape(-1, 2),
            split.name != data.INCOMPLETE,
        )
        return cls(split.words, columns, table, split.truth.ravel(), is_complete, is_public=True)


def fit(splits: Sequence[Split], labels: Sequence[Pairs], parameters: Parameters) -> SceneModel:
    """`splits` say what ordinary photos are like; their labels are not read."""
    whole = np.vstack([split.vectors[:_BANK] for split in splits])
    regions = np.vstack([split.regions[:_BANK] for split in splits])
    vocabulary = built_in().vectors
    codec = RegionCodec.fit(regions[:, ::2].reshape(-1, whole.shape[1]), vocabulary)
    nothing = LabelledWords(vocabulary[:0], np.empty(0, np.float32), np.empty(0, bool))
    words = fit_detectors(
        WordModel(parameters, vocabulary, whole.mean(axis=0), codec, nothing), labels
    )
    words = replace(words, parameters=_with_guess(words, whole, regions))
    shares = expit(words.built_in.logits(whole[::2], regions[::2])).mean(axis=0)
    return SceneModel(words, shares + _LEAST_SHARE)


def fit_detectors(model: WordModel, labels: Sequence[Pairs]) -> WordModel:
    """The most probable weights, with a Gaussian process over the words for their own biases.

    Where labels are incomplete, each word has its own chance of being mentioned when it is right.
    """
    every = np.vstack([data.word_vectors(pairs.words) for pairs in labels])
    vectors, numbers = np.unique(every, axis=0, return_inverse=True)  # synonyms share a vector
    of_set = np.split(numbers, np.cumsum([len(pairs.words) for pairs in labels]))
    is_everyday = np.zeros(len(vectors), bool)
    for pairs, some in zip(labels, of_set, strict=False):
        is_everyday[some] |= pairs.is_public
    model = replace(model, labelled=LabelledWords(vectors, np.zeros(len(vectors)), is_everyday))
    word = np.concatenate(
        [some[pairs.columns] for pairs, some in zip(labels, of_set, strict=False)]
    )
    cosines = _COSINE_SCALE * np.vstack([pairs.cosines for pairs in labels]).astype(float)
    truth = np.concatenate([pairs.truth for pairs in labels])
    unsure = np.concatenate([np.full(len(one.truth), not one.is_complete) for one in labels])
    traits = model.traits(vectors) * [1, _COSINE_SCALE, _COSINE_SCALE, _COSINE_SCALE, 1]
    kernel = model.kinship(vectors).astype(float) + 1e-6 * np.eye(len(vectors))
    root = _OWN_BIAS_SPREAD * np.linalg.cholesky(kernel)
    cuts = np.cumsum([2, traits.shape[1], len(vectors)])

    def loss(values: Floats) -> tuple[float, Floats]:
        weights, of_traits, own, mention = np.split(values, cuts)
        logits = cosines @ weights + (traits @ of_traits + root @ own)[word]
        right, mentioned = (
            expit(logits),
            np.where(unsure, expit(_MENTION_SPREAD * mention)[word], 1),
        )
        chance = np.clip(right * mentioned, 1e-12, 1 - 1e-12)
        pull = np.where(truth, -1, chance / (1 - chance))
        by_logit = pull * (1 - right)
        by_word = np.bincount(word, by_logit, len(vectors))
        by_mention = _MENTION_SPREAD * np.bincount(word, pull * (1 - mentioned), len(vectors))
        rarity = of_traits[-1] - _RARITY_PRIOR
        by_traits = by_word @ traits + np.eye(len(of_traits))[-1] * rarity
        value = (own @ own + mention @ mention + rarity**2) / 2
        value -= np.log(np.where(truth, chance, 1 - chance)).sum()
        slopes = [by_logit @ cosines, by_traits, by_word @ root + own, by_mention + mention]
        return value, np.concatenate(slopes)

    start = np.zeros(cuts[-1] + len(vectors))
    start[:3] = 0.5, 1.5, -6
    # The few shared weights bear on every pair, so the optimiser takes smaller steps in them.
    scale = np.where(np.arange(len(start)) < cuts[1], 0.1, 1)

    def scaled(values: Floats) -> tuple[float, Floats]:
        value, slopes = loss(values * scale)
        return value, slopes * scale

    options = {"maxcor": 40, "ftol": 1e-7}
    best = minimize(scaled, start / scale, jac=True, method="L-BFGS-B", options=options).x * scale
    weights, of_traits, own, _ = np.split(best, cuts)
    parameters = replace(
        model.parameters,
        whole_weight=float(_COSINE_SCALE * weights[0]),
        region_weight=float(_COSINE_SCALE * weights[1]),
        bias_weights=tuple(of_traits * [1, _COSINE_SCALE, _COSINE_SCALE, _COSINE_SCALE, 1]),
    )
    own_biases = np.linalg.solve(kernel, root @ own).astype(np.float32)
    return replace(
        model, parameters=parameters, labelled=LabelledWords(vectors, own_biases, is_everyday)
    )


def _with_guess(words: WordModel, whole: Floats, regions: Floats) -> Parameters:
    """How a word's best regions follow from the whole picture, by least squares."""
    vectors = words.labelled.vectors
    best = pooled(products(regions, vectors)) - vectors @ words.codec.mean
    apart = (whole - words.photo_mean) @ vectors.T
    spreads = np.broadcast_to(np.linalg.norm(words.codec.along(vectors), axis=1), best.shape)
    terms = np.column_stack([apart.ravel(), spreads.ravel()])
    gain, lead = np.linalg.lstsq(terms, best.ravel())[0].tolist()
    return replace(words.parameters, guess_gain=gain, guess_lead=lead)
