"""The dates that photos get when the user sets or shifts them."""

from datetime import datetime, timedelta, timezone, tzinfo

from engine.media.details.dates import fullest_date
from engine.records.dates import Shift, clock_of, has_time, time_of
from engine.records.facts import Facts
from engine.workflows.describing.derived import zone_at

_AHEAD_OF_US = timedelta(hours=26)  # the most by which two time zones differ


def is_to_come(date: str) -> bool:
    return bool(date) and time_of(clock_of(date)) > datetime.now() + _AHEAD_OF_US


def with_year(template: str, facts: Facts) -> str:
    """`{year}` is that of the photo, or for an undated one the present."""
    return template.replace("{year}", (facts.taken or datetime.now().isoformat())[:4])


def set_to(facts: Facts, date: str) -> str:
    """A local time stays in the photo's time zone."""
    if not has_time(date) or time_of(date).tzinfo:
        return date
    return date if facts.zone_assumed else _in_zone(date, facts)


def shifted(facts: Facts, shift: Shift, zone_of: Facts | None = None) -> str | None:
    """None for a photo without a date. `zone_of` is a photo whose clock was right."""
    if not (facts.date and facts.taken):
        return None
    if not has_time(facts.date) or (facts.zone_assumed and not zone_of):
        return shift.applied(facts.date)
    return _in_zone(shift.applied(facts.taken), facts, zone_of)


def between(wrong: Facts, right: Facts) -> Shift | None:
    """What makes one photo's time that of another. None unless both have a time of day."""
    if not (wrong.taken and right.taken and all(has_time(f.date or "") for f in (wrong, right))):
        return None
    return Shift(seconds=(time_of(right.taken) - time_of(wrong.taken)) // timedelta(seconds=1))


def _in_zone(clock: str, facts: Facts, other: Facts | None = None) -> str:
    """A camera that showed the wrong time often states the wrong zone too, so that comes last."""
    time = time_of(clock_of(clock))
    zones: list[tzinfo | None] = [zone_at(facts.gps)]
    for one in filter(None, (other, facts)):
        date = None if one.zone_assumed else fullest_date(one)
        zones.append(time_of(date).tzinfo if date else None)
    offset = time.replace(tzinfo=next(filter(None, zones), None)).utcoffset()
    if offset is None or offset.seconds % 60:
        return clock
    return time.replace(tzinfo=timezone(offset)).isoformat()
