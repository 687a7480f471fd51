"""A photo's sources of keywords taken together, and how other programs have changed them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from engine.media.fields import (
    IPTC,
    REMOVED,
    STYLES,
    SUBJECT,
    WINDOWS,
    Fields,
    Style,
    Wanted,
    holders,
    keywords_in,
    staying,
)
from engine.text.keywords import distinct, key, levels

Sources: TypeAlias = Mapping[str, Fields]  # by role

PHOTO = "photo"  # the role of the photo itself. Any other is a sidecar's.


def sidecars_among(sources: Sources) -> list[Fields]:
    return [fields for role, fields in sources.items() if role != PHOTO]


def removals_to_record(photo: Fields, sidecar: Fields, wanted: Collection[str]) -> list[str]:
    """The keywords that a reader would take from the photo itself, though they were taken off."""
    known = set(map(key, [*wanted, *keywords_in([sidecar])]))
    return [k for k in keywords_in([photo, sidecar]) if key(k) not in known]


@dataclass(frozen=True)
class OutsideEdits:
    added: list[str]
    removed: list[str]
    nested: list[str]  # flat keywords that are now only a level of an added path
    present: list[str]  # all that the files have now


def outside_edits(before: Sources, now: Sources, left_out: Collection[str] = ()) -> OutsideEdits:
    """Compare a photo's sources, field by field, with what was last read or written.

    A keyword that is gone from one field was removed. A source that is gone removed nothing.
    `left_out` are keywords of the photo itself that a new sidecar removes by not having them.
    """
    old_removals, new_removals = _recorded_removals(before), _recorded_removals(now)
    # A lost record brings nothing back, and an old one does not hold against a new addition.
    outdated = old_removals and old_removals - _keys([before.get(PHOTO, {})])
    removals = ((old_removals | new_removals) - outdated) | set(map(key, left_out))
    before, now = _without(before, old_removals), _without(now, removals)

    old_keywords, new_keywords = keywords_in(before.values()), keywords_in(now.values())
    # A sidecar's flat keyword can be hidden by a path that only the photo itself still has.
    old_keywords += [k for fields in before.values() for k in keywords_in([fields])]
    added, removed, known = [], [], set(old_keywords)
    for source, fields in now.items():
        both = old_keywords + new_keywords
        was, has = (
            holders(_still_written(before.get(source, {}), fields), both),
            holders(fields, both),
        )
        gained = {k: has[k] - was[k] for k in new_keywords}
        alone = set(keywords_in([fields]))
        added += [k for k in new_keywords if _names_it(k, gained[k], alone, known)]
        removed += [k for k in old_keywords if was[k] - has[k]]
    came = set(map(key, added))
    new_levels = {key(level) for path in added for level in levels(path)}
    nested = new_levels & set(map(key, old_keywords)) - set(map(key, new_keywords))
    stayed = came | nested
    return OutsideEdits(
        added=distinct(added),
        removed=distinct(k for k in removed if key(k) not in stayed),
        nested=distinct(k for k in old_keywords if key(k) in nested),
        present=new_keywords,
    )


def _still_written(old: Fields, new: Fields) -> Fields:
    """Without the fields that a tool which knows only dc:subject has dropped as a whole.

    Removing a field's one entry drops it too, but leaves dc:subject as it was.
    """
    if not new.get(SUBJECT):
        return old
    is_same = new[SUBJECT] == old.get(SUBJECT)
    kept = {*new, IPTC, WINDOWS, *(name for name in old if is_same and len(old[name]) == 1)}
    return {name: entries for name, entries in old.items() if name in kept}


def _keys(sources: Collection[Fields]) -> set[str]:
    return set(map(key, keywords_in(sources)))


def _recorded_removals(sources: Sources) -> set[str]:
    return {key(k) for fields in sidecars_among(sources) for k in fields.get(REMOVED, ())}


def _without(sources: Sources, removals: set[str]) -> Sources:
    """As if the photo itself did not have these keywords, unless a sidecar has them again."""
    if not (removals := removals and removals - _keys(sidecars_among(sources))):
        return sources
    found = keywords_in(sources.values())
    rest = Wanted([k for k in found if key(k) not in removals], removed=list(removals))
    photo = {
        name: staying(entries, STYLES[name], rest) if name in STYLES else entries
        for name, entries in sources.get(PHOTO, {}).items()
    }
    return {**sources, PHOTO: photo}


def _names_it(keyword: str, gained: set[str], alone: set[str], known: set[str]) -> bool:
    """A new flat `Oslo` is no news of an old `Places|Oslo` if it came with `Ships|Oslo`."""
    if keyword not in known or any(STYLES[name] is not Style.FLAT for name in gained):
        return bool(gained)
    return bool(gained) and keyword in alone
