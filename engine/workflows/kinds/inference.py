"""Infer a keyword's kind. docs/kinds.md gives these rules in the order in which they are tried."""

from dataclasses import dataclass

import numpy as np

from engine.annotation.when_and_where.spots import Spot
from engine.annotation.when_and_where.timeline import DAY
from engine.geography.names import entries_named
from engine.records.library import Kind
from engine.text.keywords import levels
from engine.text.tokens import tokens
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.looks import Looks
from engine.workflows.kinds.places import named_places
from engine.workflows.words.built_in import built_in
from engine.workflows.words.cues import kind_of_children

_OF_PEOPLE = "People"  # the built-in words' category
_MOSTLY = 0.6  # of the examples
_BY_CHANCE = 0.1  # that as many photos picked at random share one occasion or one spot
_WELL_KNOWN = 300_000  # people in a place
_HOME = 0.4  # a spot with this share of the days is where everything happens, and no keyword's


@dataclass(frozen=True)
class Verdict:
    kind: Kind
    is_stated: bool = False  # by the user, its name or its relatives, and not by its photos alone

    @property
    def is_patternless(self) -> bool:
        """A note for want of a better kind: its photos share no looks, spot or occasion."""
        return self.kind is Kind.NOTE and not self.is_stated

    @property
    def may_follow_habit(self) -> bool:
        """A person's name comes only from a face, and a stated note from nothing."""
        return self.kind not in (Kind.PERSON, Kind.NOTE) or self.is_patternless


def by_name(case: Case, looks: Looks) -> Kind | None:
    """The kind that the keyword's words tell, if its examples do not contradict them."""
    cues, is_word = case.cues, case.concept is not None
    if cues.inherited in (Kind.NOTE, Kind.THING):
        return cues.inherited
    if cues.inherited is Kind.PERSON:
        is_general = case.concept and levels(case.concept)[0] == _OF_PEOPLE  # `People|Children`
        return Kind.THING if is_general and not cues.is_given_name else Kind.PERSON
    if case.has_children and (kind := kind_of_children(case.name)):
        return kind
    if _is_in_gazetteer(case):
        return Kind.PLACE
    if cues.inherited is Kind.PLACE or (case.lies_under_a_place and not cues.is_event):
        is_scenery = is_word and not (len(case.located) and _spot_of(case).is_small)
        return Kind.EVENT if cues.years else Kind.THING if is_scenery else Kind.PLACE
    if cues.inherited is Kind.EVENT:
        return Kind.EVENT
    if cues.is_note:
        return Kind.NOTE
    if cues.is_given_name and _is_someone(case, looks):
        return Kind.PERSON
    if cues.years or (cues.is_event and (not is_word or len(case.runs) == 1)):
        return Kind.EVENT
    if cues.is_spot and _is_one_spot(case, may_be_home=not is_word):
        return Kind.PLACE
    return Kind.THING if is_word else None


def by_examples(case: Case, looks: Looks) -> Verdict:
    """For a keyword whose name tells nothing."""
    analysed = looks.analysed(case.examples)
    if len(case.examples) < 2 or (len(analysed) and looks.show_a_pet(analysed)):
        return Verdict(Kind.THING)
    if case.cues.could_be_name and len(analysed) and _are_portraits(case, looks):
        return Verdict(Kind.PERSON)
    if not case.cues.is_given_name:
        if len(case.runs) > 1 and _is_one_spot(case, may_be_home=False):
            return Verdict(Kind.PLACE)
        if _is_one_occasion(case):
            is_subject = looks.stand_out(analysed, case.occasions[0].photos)
            return Verdict(Kind.THING if is_subject else Kind.EVENT)
    if len(analysed) < 2:
        return Verdict(Kind.THING)
    apart = looks.apart(case)
    judged = apart if len(apart) > 1 else analysed
    if looks.are_alike(judged) or looks.fit_their_name(case, judged) or looks.share_a_word(judged):
        return Verdict(Kind.THING)
    return Verdict(Kind.NOTE)


def _is_in_gazetteer(case: Case) -> bool:
    """Where no example tells, a word or a given name is more likely than a town."""
    if case.cues.years:
        return False
    if case.concept and not case.named and not case.is_country:
        return False
    if len(case.placed):
        return bool(named_places(case))
    is_ambiguous = case.concept or (case.cues.is_given_name and not case.is_country)
    if case.cues.inherited is Kind.PLACE or not is_ambiguous:
        return case.is_country or bool(case.named)
    return False


def _is_someone(case: Case, looks: Looks) -> bool:
    """And no pet, flower or photographer."""
    if not len(looks.analysed(case.examples)):
        return case.concept is None
    if looks.show_a_pet(case.examples):
        return False
    if case.name.islower() and _has_another_meaning(case):
        return _are_portraits(case, looks)
    return looks.share_showing("person", case.examples) >= _MOSTLY and (
        case.concept is None or levels(case.concept)[0] != _OF_PEOPLE or case.cues.could_be_name
    )


def _has_another_meaning(case: Case) -> bool:
    """As `summer`, `paris` and `hudson river` have, which only a capital would make names."""
    is_well_known = any(one.population >= _WELL_KNOWN for one in entries_named(case.name))
    ends_in_a_word = tokens(case.name)[-1] in built_in().by_name
    return bool(case.concept) or case.cues.is_ordinary_word or is_well_known or ends_in_a_word


def _are_portraits(case: Case, looks: Looks) -> bool:
    return looks.share_showing("portrait", case.examples) >= _MOSTLY


def _is_one_spot(case: Case, *, may_be_home: bool) -> bool:
    if len(case.located) < 2:
        return may_be_home and len(case.runs) > 0
    spot, timeline = _spot_of(case), case.surroundings.timeline
    if not spot.is_one_address:
        return False
    near, _ = spot.around(timeline.positions, 1)
    share = len(np.unique(timeline.taken[near] // DAY)) / max(timeline.days_with_gps, 1)
    return may_be_home or (share < _HOME and share ** len(case.runs) < _BY_CHANCE)


def _is_one_occasion(case: Case) -> bool:
    if len(case.runs) != 1 or len(case.runs[0]) < _MOSTLY * len(case.examples):
        return False
    photos = case.occasions[0].photos
    lacking = np.setdiff1d(photos[case.described[photos]], case.examples)
    if len(case.examples) < _MOSTLY * (len(case.examples) + len(lacking)):
        return False  # `cloudy`, on some photos of one trip
    share = len(photos) / len(case.surroundings.photos)
    return share ** (len(case.runs[0]) - 1) < _BY_CHANCE


def _spot_of(case: Case) -> Spot:
    positions = case.surroundings.places.positions
    return Spot.of(positions[case.located], positions[case.rejected])
