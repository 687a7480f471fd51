"""Weigh a file's own dates against those of Takeout and of its name."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from engine.media.dates import DAY, MONTH, SECOND, YEAR, Date, implied_zone

_ZONES_APART = timedelta(hours=14)  # the most by which a local time differs from UTC
_SAME_OCCASION = timedelta(hours=1)  # for a paused clip, or a phone that is slow to save it
_SPANS = {YEAR: timedelta(days=366), MONTH: timedelta(days=31), DAY: timedelta(days=1)}


def in_order(
    own: Sequence[Date], takeout: Date | None, named: Date | None, duration: float
) -> list[Date]:
    """The most trustworthy first. `own` are in that order already."""
    order = [date for date in own if not date.is_to_come]
    if takeout:
        repeated = [date for date in order if _repeats(takeout, date, duration)]
        if repeated and all(date.may_be_a_copys for date in repeated):
            takeout = replace(takeout, may_be_a_copys=True)
        is_corrected = not (repeated or takeout.may_be_a_copys)
        order.insert(0 if is_corrected else len(order), takeout)
    if named:
        doubtful = [date for date in order if _gives_way(date, named, duration)]
        order = [*(date for date in order if date not in doubtful), named, *doubtful]
    return order


def _repeats(takeout: Date, own: Date, duration: float) -> bool:
    """Google guesses the zone of a local time, so any zone will do."""
    apart = abs(_clock(own) - _clock(takeout))
    if own.precision <= DAY:
        return apart <= _SPANS[own.precision] + _ZONES_APART
    if own.only_utc:  # and so may be a clock's time that a camera wrote as UTC
        own = replace(own, time=own.time.replace(tzinfo=None), only_utc=False)
    return bool(implied_zone(takeout, own, duration)) or apart <= timedelta(seconds=duration)


def _gives_way(date: Date, named: Date, duration: float) -> bool:
    """Whether the date is that of a later copy than the name's, or is a clock's that was reset."""
    if not date.may_be_a_copys:
        return False
    later = _clock(date) - _clock(named) - timedelta(seconds=duration)
    if later < -_ZONES_APART - timedelta(seconds=duration):
        return (date.time.month, date.time.day) == (1, 1)
    if date.only_utc == named.only_utc:
        return later > _SPANS.get(named.precision, _SAME_OCCASION)
    if named.precision == SECOND:
        return not implied_zone(date, named, duration)
    return later > _SPANS.get(named.precision, timedelta()) + _ZONES_APART


def _clock(date: Date) -> datetime:
    return date.time.replace(tzinfo=UTC)
