"""Puts photos in the order, the stacks and the days in which the window shows them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.common.arrays import Floats, Ints
from engine.geography.names import name_in
from engine.records.results import Order
from engine.records.timeline import UNDATED, Stacking, Timeline
from engine.workflows.browsing.overview import ordered
from engine.workflows.places.photo_places import photo_places

_USUAL_ASPECT = 3 / 2  # of a photo that has not been read yet
_NARROWEST, _WIDEST = 0.5, 3  # a tile shows only the middle of a photo beyond these
_DAY_SECONDS = 24 * 60 * 60
_UNIX_EPOCH = date(1970, 1, 1).toordinal()


@dataclass
class _Stacked:
    tiles: list[int] = field(default_factory=list)
    leaders: list[int] = field(default_factory=list)  # for each tile, the photo that placed it
    closed: dict[int, list[int]] = field(default_factory=dict)
    opened: dict[int, tuple[int, int]] = field(default_factory=dict)


def timeline(catalog: Catalog, photos: Sequence[int], order: Order, stacking: Stacking) -> Timeline:
    places = photo_places(catalog)
    index = places.photos
    by_day = order in (Order.DATE, Order.OLDEST)
    stacked = _stack(index.ids[_sorted(catalog, index, photos, order)].tolist(), stacking)
    tiles, leaders = index.indices(stacked.tiles), index.indices(stacked.leaders)
    days = np.where(index.dated, index.times // _DAY_SECONDS + _UNIX_EPOCH, UNDATED)[leaders]
    language = catalog.language()
    made = Timeline(
        stacked.tiles,
        _aspects(index)[tiles],
        days if by_day else None,
        places.codes[tiles],
        [name_in(place, language) for place in places.places],
    )
    made.closed_stacks, made.open_stacks = stacked.closed, stacked.opened
    return made


def _sorted(catalog: Catalog, index: PhotoIndex, photos: Sequence[int], order: Order) -> Ints:
    """Indices. By date, the undated come last, whichever way the dates run."""
    if order is Order.RELEVANCE:
        indices = index.indices(photos)
        return indices[indices >= 0]
    indices = ordered(catalog, index, Order.NAME)
    indices = indices[index.mask(photos)[indices]]
    if order is Order.NAME:
        return indices
    times = index.times[indices] * (1 if order is Order.OLDEST else -1)
    times[index.dated[indices] == 0] = np.iinfo(np.int64).max
    return indices[np.argsort(times, kind="stable")]


def _aspects(index: PhotoIndex) -> Floats:
    return np.where(index.aspects, index.aspects / 1000, _USUAL_ASPECT).clip(_NARROWEST, _WIDEST)


def _stack(photos: list[int], stacking: Stacking) -> _Stacked:
    """A stack stands where its first photo would, open or closed. Its best one is on top."""
    stack_of, members = stacking.stack_of, defaultdict(list)
    if not stack_of:
        return _Stacked(photos, photos)
    for photo in filter(stack_of.__contains__, photos):
        members[stack_of[photo]].append(photo)
    stacked, rank = _Stacked(), dict(zip(stack_of, range(len(stack_of)), strict=True))
    for photo in photos:
        stack = members[stack_of[photo]] if photo in stack_of else [photo]
        if photo != stack[0]:
            continue
        if len(stack) > 1 and stacking.opened.isdisjoint(stack):
            best_first = sorted(stack, key=rank.__getitem__)
            stacked.closed[best_first[0]], stack = best_first, best_first[:1]
        elif len(stack) > 1:
            stacked.opened |= {one: (number, len(stack)) for number, one in enumerate(stack, 1)}
        stacked.tiles += stack
        stacked.leaders += [photo] * len(stack)
    return stacked
