"""Where a photo's sidecars overrule all else that speaks of it."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.media.details.in_sidecars import taken_off
from engine.media.embedded import Embedded
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.media.xmp.copies import has_copy
from engine.media.xmp.facts import PERSONS, chosen_date
from engine.records.facts import DateSource, Facts
from engine.text.keywords import clean


def by_precedence(listing: Listing, sidecars: Sequence[Sidecar]) -> Sequence[Sidecar]:
    """If Tagloom made one of several, they agreed once, and the newest has the latest word."""
    if len(sidecars) < 2 or not any(has_copy(one.packet) for one in sidecars):
        return sidecars
    return sorted(sidecars, key=lambda one: -listing.sidecar_stamp(one.path.name).modified)


def overruled(facts: Facts, embedded: Embedded | None, sidecars: Sequence[Sidecar]) -> Facts:
    """With the date that was set in Tagloom, and without what was taken off."""
    if not sidecars:
        return facts
    first = sidecars[0]
    if date := chosen_date(first.own):
        facts = replace(facts, date=date, taken_from=DateSource.SIDECAR)
    changes: dict[str, Any] = {
        detail: None for sidecar in sidecars for detail in taken_off(sidecar.packet, facts)
    }
    if embedded and first.own.has(PERSONS):
        gone = set(map(clean, embedded.packet.values(PERSONS))) - set(first.own.values(PERSONS))
        changes["people"] = tuple(name for name in facts.people if name not in gone)
    return replace(facts, **changes)
