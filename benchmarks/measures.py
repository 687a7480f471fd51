"""Measures over a (photos, words) table of confidences."""

import numpy as np
from sklearn.metrics import average_precision_score, precision_recall_curve

from engine.common.arrays import Bools, Floats

ENOUGH_PHOTOS = 5  # the average precision of a word that fewer have is mostly noise


def mean_ap(scores: Floats, truth: Bools, least: int = 1) -> float:
    """Over the words that at least so many photos have."""
    present = truth.sum(axis=0) >= least
    return float(average_precision_score(truth[:, present], scores[:, present]))


def best_micro_f1(scores: Floats, truth: Bools) -> float:
    precision, recall, _ = precision_recall_curve(truth.ravel(), scores.ravel())
    return float(np.max(2 * precision * recall / np.maximum(precision + recall, 1e-9)))


def precision_recall(shown: Bools, truth: Bools) -> tuple[float, float]:
    right = np.sum(shown & truth)
    return float(right / max(1, shown.sum())), float(right / max(1, truth.sum()))


def f1(shown: Bools, truth: Bools) -> float:
    return float(2 * np.sum(shown & truth) / max(1, shown.sum() + truth.sum()))


def calibration_error(confidences: Floats, truth: Bools) -> float:
    """Expected calibration error among the shown suggestions, in bins a tenth wide."""
    shown = confidences >= 0.5
    bins = np.minimum(confidences[shown] * 10, 9).astype(int)
    gaps = np.bincount(bins, confidences[shown] - truth[shown])
    return float(np.abs(gaps).sum() / shown.sum())
