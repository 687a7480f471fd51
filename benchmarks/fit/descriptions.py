"""A description's detector."""

from dataclasses import replace

import numpy as np

from benchmarks import data
from benchmarks.data import Split
from benchmarks.descriptions import PHOTOS, rows_of
from engine.annotation.calibration import fit_logistic
from engine.annotation.detectors import pooled, products
from engine.annotation.parameters import Parameters
from engine.features.neural.prompts import description_vector
from engine.workflows.words.built_in import built_in


def fit(coco: Split, parameters: Parameters) -> Parameters:
    """The weights tell each description's photo from the others.

    The bias lets the right photo match as often as an absent thing finds no match at all.
    """
    rows = rows_of("train")
    texts = np.array([description_vector(data.text_vector, text) for _, text in rows])
    by_region = pooled(products(coco.regions[:PHOTOS], built_in().centred(texts)))
    cosines = np.stack([coco.vectors[:PHOTOS] @ texts.T, by_region], axis=-1)
    truth = np.arange(PHOTOS)[:, None] == [-1 if line is None else line for line, _ in rows]
    terms = np.column_stack([cosines.reshape(-1, 2), np.ones(truth.size)])
    weights = np.maximum(fit_logistic(terms, truth.ravel())[:2], 0)
    scores = cosines @ weights
    right, absent = scores[truth], scores[:, ~truth.any(axis=0)].max(axis=0)
    cuts = np.linspace(min(right.min(), absent.min()), max(right.max(), absent.max()), 500)
    merit = np.array([min(np.mean(right >= cut), np.mean(absent < cut)) for cut in cuts])
    return replace(
        parameters,
        description_whole_weight=float(weights[0]),
        description_region_weight=float(weights[1]),
        description_bias=-float(np.median(cuts[merit == merit.max()])),
    )
