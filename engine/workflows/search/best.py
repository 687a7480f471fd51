"""The best photos first."""

import numpy as np

from engine.catalog import quality
from engine.common.arrays import Ints
from engine.workflows.search.scope import Scope


def best_of(indices: Ints, scope: Scope) -> Ints:
    """By stars, then by sharpness, with only the first of each stack."""
    sharpness = quality.sharpness(scope.catalog, scope.photos)[indices]
    sharpness[np.isnan(sharpness)] = quality.BLURRY_BELOW
    ranked = indices[np.lexsort((-sharpness, -stars_of(scope)[indices]))]
    stack_of, stacks = scope.stacks(), -1 - np.arange(len(scope.photos))
    members = scope.photos.indices(stack_of)
    stacks[members[members >= 0]] = np.fromiter(stack_of.values(), np.int64)[members >= 0]
    return ranked[np.sort(np.unique(stacks[ranked], return_index=True)[1])]


def stars_of(scope: Scope) -> Ints:
    """For each photo. A rejected one has -1."""
    stars = np.zeros(len(scope.photos), np.int64)
    for rating, photos in scope.catalog.text.photos_by("rating").items():
        stars[scope.photos.mask(photos)] = rating
    return stars
