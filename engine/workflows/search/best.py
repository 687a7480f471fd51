"""The best photos first."""

import numpy as np

from engine.common.arrays import Ints
from engine.records.results import Order
from engine.workflows.search.scope import Scope

_STARS = range(1, 6)


def best_first(indices: Ints, scope: Scope, order: Order) -> Ints:
    """By stars. Another order than relevance is kept."""
    stars = np.zeros(len(scope.photos), np.int8)
    for count in _STARS:
        stars[scope.where("rating = ?", count)] = count
    ranked = indices[np.argsort(-stars[indices], kind="stable")]
    return ranked if order is Order.RELEVANCE else indices
