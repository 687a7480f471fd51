"""Decide a photo's facts from all that speaks of it: sidecars, itself, Takeout and its name."""

from collections.abc import Sequence
from dataclasses import replace

from engine.media.companions import Described
from engine.media.date_order import in_order
from engine.media.date_text import as_text
from engine.media.dates import Date, choose, corrections, known, parse_date
from engine.media.embedded import Embedded
from engine.media.formats import is_video
from engine.media.name_dates import date_in_name
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.media.xmp.facts import capture_dates, combine, first_text, read_facts
from engine.records.facts import DateSource, Facts, Media
from engine.records.orientation import reoriented_size
from engine.workflows.describing.derived import with_place, with_time
from engine.workflows.files.sidecar_facts import by_precedence, overruled


def gather(
    listing: Listing, name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar]
) -> tuple[Facts, tuple[int, int] | None]:
    """The facts, and the upright size. `embedded` is None if the file cannot be read."""
    described = listing.companions.read(name)
    takeout = described.takeout
    own = (
        embedded.facts if embedded else Facts(media=Media.VIDEO if is_video(name) else Media.PHOTO)
    )
    sidecars = by_precedence(listing, sidecars)
    facts = combine(
        *(read_facts(sidecar.own) for sidecar in sidecars),
        takeout.edits,
        replace(own, date=None, taken_from=None),
        takeout.facts,
    )
    if date := choose(_dates(name, embedded, sidecars, described), None, facts.duration or 0):
        facts = replace(facts, date=as_text(date), taken_from=date.source)
    facts = with_time(with_place(overruled(facts, embedded, sidecars)))
    size = reoriented_size(embedded.size, own.orientation, facts.orientation) if embedded else None
    return facts, size


def _dates(
    name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar], described: Described
) -> list[Date]:
    """The most trustworthy first."""
    own = embedded.dates if embedded else []
    captured = [date for date in own if date.source is not DateSource.EDITED]
    edited = [date for date in own if date.source is DateSource.EDITED]
    stated = [d for sidecar in sidecars for d in capture_dates(sidecar.own, DateSource.SIDECAR)]
    duration = (embedded and embedded.facts.duration) or 0
    ranked = in_order(
        described.dates + captured, described.takeout.date, date_in_name(name), duration
    )
    # Some programs mean by this the making of the file or of the sidecar.
    created = known(
        parse_date(first_text(sidecar.own, "xmp:CreateDate"), DateSource.SIDECAR)
        for sidecar in sidecars
    )
    # A sidecar's date that is no correction may still tell the time zone.
    return corrections(stated, captured) + ranked + created + edited + stated
