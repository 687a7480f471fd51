"""The best photos first."""

import numpy as np

from engine.catalog import quality
from engine.common.arrays import Ints
from engine.records.results import Order
from engine.workflows.search.scope import Scope

_STARS = range(1, 6)


def best_first(indices: Ints, scope: Scope, order: Order) -> Ints:
    """By stars, then by sharpness. Another order than relevance is kept."""
    stars = np.zeros(len(scope.photos), np.int8)
    for count in _STARS:
        stars[scope.where("rating = ?", count)] = count
    sharpness = np.nan_to_num(
        quality.sharpness(scope.catalog, scope.photos), nan=quality.BLURRY_BELOW
    )
    ranked = indices[np.lexsort((-sharpness[indices], -stars[indices]))]
    return ranked if order is Order.RELEVANCE else indices
