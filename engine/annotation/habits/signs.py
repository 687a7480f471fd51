"""What speaks for each keyword on one photo. Their weighted sum is the log-odds of its choice."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.annotation.habits.coding import Codes
from engine.annotation.habits.memory import Recall
from engine.common.arrays import Bools, Floats
from engine.numerics.logistic import log_expit, logit

_RECENT = 15  # tagged photos, over which a photo's say fades to a third
_RIVALS = 16  # the most alike photos, among which the first without a keyword is looked for


@dataclass(frozen=True, eq=False)
class Names:
    """What each keyword's name says of the photo, and how far that has held so far."""

    logits: Floats  # that the photo shows it
    on_examples: Floats  # their mean on its examples
    on_library: Floats  # and on any photo
    fits: Floats  # the mean chance that its examples show it
    is_spelled: Bools  # by the photo's camera, lens, year, place or folder


class Signs(NamedTuple):
    """Each has a value for each keyword, scaled to vary by about 1, so that one prior suits all."""

    constant: Floats
    # The paper's equation (16): the keywords themselves, propagated through the code.
    vote: Floats
    share: Floats  # the vote, of all that the code has to give
    root_share: Floats
    signed_vote: Floats
    # The keyword's use.
    rate: Floats
    is_new: Floats  # it has one example
    recent_rate: Floats
    previous: Floats  # the nearest photo in time has it
    camera_rate: Floats  # beyond its rate everywhere
    folder_rate: Floats
    # The nearest photos.
    nearest_looks: Floats  # of its examples
    nearest_time: Floats
    nearest_without: Floats  # of the others
    familiarity: Floats  # the nearest looks of all
    # Its name.
    name: Floats
    name_lead: Floats  # over an ordinary photo
    name_shortfall: Floats  # below its examples
    name_absent: Floats  # where it is known to mean what it says
    spelled: Floats


def signs_of(recall: Recall, codes: Codes, names: Names) -> Floats:
    """(keywords, signs)."""
    alike, ones = recall.likeness, np.ones(len(recall.counts))
    rate = (recall.counts + 0.5) / (recall.total + 2)
    vote = recall.sums(codes.sparse)
    share = vote / (codes.sparse.sum() + 0.05)
    recency = np.argsort(np.argsort(recall.seconds, kind="stable"))

    def rate_among(weights: Floats, doubt: float) -> Floats:
        return _odds((recall.sums(weights) + doubt * rate) / (weights.sum() + doubt))

    signs = Signs(
        constant=ones,
        vote=vote,
        share=share,
        root_share=np.sqrt(share),
        signed_vote=2 * (recall.sums(codes.signed) - rate * codes.signed.sum()),
        rate=logit(rate) / 2,
        is_new=ones * (recall.counts == 1),
        recent_rate=rate_among(np.exp(-recency / _RECENT), 0.3),
        previous=recall.sums(1.0 * (recency == 0)),
        camera_rate=rate_among(1.0 * recall.has_same_camera, 2) - _odds(rate),
        folder_rate=rate_among(alike.folder, 2) - _odds(rate),
        nearest_looks=2 * recall.most(alike.looks),
        nearest_time=recall.most(alike.time),
        nearest_without=2 * _nearest_without(recall),
        familiarity=ones * alike.looks.max(),
        name=names.logits / 4,
        name_lead=(names.logits - names.on_library) / 3,
        name_shortfall=np.minimum(names.logits - names.on_examples, 0) / 3,
        name_absent=names.fits * log_expit(names.logits) / 3,
        spelled=ones * names.is_spelled,
    )
    return np.stack(signs, axis=1, dtype=np.float32)


def _odds(shares: Floats) -> Floats:
    return logit(0.02 + 0.96 * shares) / 2


def _nearest_without(recall: Recall) -> Floats:
    has = np.zeros((_RIVALS + 1, len(recall.counts)), bool)
    is_near = recall.holders < _RIVALS
    has[recall.holders[is_near], recall.keywords[is_near]] = True
    likeness = np.append(recall.likeness.joint.clip(min=0), np.float32(0))
    return np.asarray(likeness[has.argmin(axis=0)])
