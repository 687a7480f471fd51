"""What a photo's own position and date rule out, whatever its owner's habits are."""

import numpy as np

from engine.annotation.when_and_where.spots import kilometres_to_nearest
from engine.common.arrays import Bools, Floats, Ints
from engine.records.library import Kind
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.evidence import PLAUSIBLE
from engine.workflows.kinds.verdicts import Kinds
from engine.workflows.words.keyword_model import NEVER

_NEIGHBOURHOOD_KM = 25  # around its examples, where people still use a town's name


def ceilings(kinds: Kinds, keyword: int, indices: Ints) -> Floats:
    """The most log-odds that a place or an event may have on each of these photos.

    Outside it, that is too little for accepting in bulk, and none where its name is binding.
    """
    verdict, case = kinds[keyword], kinds.case(keyword)
    if verdict.kind not in (Kind.PLACE, Kind.EVENT):
        return np.full(len(indices), np.inf)
    there = kinds.evidence(keyword).at(indices)
    judge = _against_place if verdict.kind is Kind.PLACE else _against_event
    is_known, is_binding = judge(case, indices)
    is_vetoed = is_known & is_binding & (there <= NEVER) & verdict.is_stated
    return np.select([is_vetoed, is_known & (there <= PLAUSIBLE)], [NEVER, PLAUSIBLE], np.inf)


def _against_place(case: Case, indices: Ints) -> tuple[Bools, Bools]:
    """Where the photo and the place can be compared, and where being outside is final."""
    places = case.surroundings.places
    is_known = places.has_gps[indices] | (places.codes[indices] >= 0)
    is_known &= bool(case.named or len(case.located) or case.is_country)
    away = kilometres_to_nearest(places.positions[indices], places.positions[case.located])
    is_name = case.concept is None or case.keyword.kind is not None or case.is_country
    return is_known, ~(away <= _NEIGHBOURHOOD_KM) & is_name


def _against_event(case: Case, indices: Ints) -> tuple[Bools, Bools]:
    """`wedding` may come again on any day, and `Europe 2012` on any day of its year."""
    taken, is_abroad = case.surroundings.timeline.taken[indices], case.is_abroad[indices]
    is_dated = ~np.isnan(taken)
    years = np.nan_to_num(taken).astype("M8[s]").astype("M8[Y]").astype(int) + 1970
    is_binding = np.full(len(indices), Kind.EVENT in (case.keyword.kind, case.cues.inherited))
    if case.cues.years:
        is_binding = ~np.isin(years, case.cues.years)
    return (is_dated & bool(case.runs or case.cues.years)) | is_abroad, is_binding | is_abroad
