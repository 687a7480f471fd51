"""The evidence for an event: time, helped by place and folder."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np

from engine.annotation.when_and_where.occasions import Occasion
from engine.annotation.when_and_where.spots import kilometres_to_nearest
from engine.annotation.when_and_where.timeline import DAY
from engine.common.arrays import Floats, Ints
from engine.text.tokens import tokens
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.evidence import CERTAIN, LIKELY, PLAUSIBLE, POSSIBLE, Evidence

Part = tuple[Ints, Floats | float]

_WORTH_REVIEWING = 7 * DAY  # before and after an occasion
_FAR_KM = 300  # from all of an event's examples
_OWN_FOLDER = 0.8  # of a folder's dated photos are of the occasion
_FEWEST_DATED = 3
_STRAGGLERS = 30 * DAY  # in a folder with the event's name, a photo from further off is misfiled
_LARGEST_UNDATED_FOLDER = 0.25  # of the library; a larger one is no single event's
_EXAMPLES_ASKED_FOR_FOLDERS = 500


def event_evidence(case: Case) -> Evidence:
    if case.cues.is_year:
        start, end = (np.datetime64(str(int(case.name) + n), "s").astype(float) for n in (0, 1))
        return Evidence.of((case.surroundings.timeline.between(start, end - 1), CERTAIN))
    parts = [part for occasion in case.occasions for part in _during(case, occasion)]
    return _doubted_elsewhere(case, Evidence.of(*parts, *in_own_folders(case, case.occasions)))


def _doubted_elsewhere(case: Case, evidence: Evidence) -> Evidence:
    """A photo that fits only by its date may be someone else's, or have a wrong clock."""
    is_kept, positions = ~case.is_abroad[evidence.indices], case.surroundings.places.positions
    indices, logits = evidence.indices[is_kept], evidence.logits[is_kept]
    is_far = kilometres_to_nearest(positions[indices], positions[case.located]) > _FAR_KM
    return Evidence(indices, np.where(is_far, np.minimum(logits, PLAUSIBLE), logits))


def _during(case: Case, occasion: Occasion) -> Iterator[Part]:
    timeline = case.surroundings.timeline
    first, last = timeline.taken[occasion.examples[[0, -1]]]
    times = timeline.taken[occasion.photos]
    yield occasion.photos, np.where((first <= times) & (times <= last), CERTAIN, LIKELY)
    near = timeline.between(occasion.start - _WORTH_REVIEWING, occasion.end + _WORTH_REVIEWING)
    yield near, POSSIBLE - _seconds_off(timeline.taken[near], [occasion]) / DAY


def in_own_folders(case: Case, occasions: Sequence[Occasion]) -> Iterator[Part]:
    """Photos that the dates miss, in the folders that were made for the occasions."""
    surroundings = case.surroundings
    asked = case.examples[:: len(case.examples) // _EXAMPLES_ASKED_FOR_FOLDERS + 1]
    for folder, members in surroundings.folders_of(asked).items():
        off = _seconds_off(surroundings.timeline.taken[members], occasions)
        is_undated = np.isnan(surroundings.timeline.taken[members])
        dated = off[~is_undated]
        if _is_named_after(folder, case.name):
            yield members[is_undated | (off < _STRAGGLERS)], LIKELY
            yield members, POSSIBLE
        elif len(dated) >= _FEWEST_DATED and np.mean(dated == 0) >= _OWN_FOLDER:
            yield members[is_undated], LIKELY
        elif not occasions:
            holds_all = np.isin(case.examples, members).all() and len(case.examples) > 1
            is_small = len(members) <= _LARGEST_UNDATED_FOLDER * len(surroundings.photos)
            yield members[is_undated], LIKELY if holds_all and is_small else POSSIBLE


def _is_named_after(folder: Path, name: str) -> bool:
    """Whether the folder has the keyword's words, whatever dates either adds."""
    words = {word for word in tokens(name) if not word.isdigit()}
    return bool(words) and words <= set(tokens(folder.name))


def _seconds_off(times: Floats, occasions: Sequence[Occasion]) -> Floats:
    """From the nearest occasion: 0 during one, NaN for an undated photo."""
    off = np.full(len(times), np.inf)
    for occasion in occasions:
        off = np.minimum(off, np.maximum(occasion.start - times, times - occasion.end))
    return off.clip(min=0)
