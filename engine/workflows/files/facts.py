"""Decide a photo's facts from all that speaks of it: sidecars, itself, Takeout and its name."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.media.date_text import as_text
from engine.media.dates import Date, choose, corrections, known, parse_date
from engine.media.embedded import Embedded
from engine.media.embedded_facts import embedded_dates
from engine.media.formats import is_video
from engine.media.name_dates import date_in_name
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar
from engine.media.takeout import Takeout, read_takeout
from engine.media.xmp.facts import capture_dates, combine, first_text, read_facts
from engine.records.facts import DateSource, Facts, Media
from engine.records.orientation import reoriented_size
from engine.workflows.describing.derived import with_place, with_time
from engine.workflows.files.sidecar_facts import by_precedence, overruled


def gather(
    listing: Listing, name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar]
) -> tuple[Facts, tuple[int, int] | None]:
    """The facts, and the upright size. `embedded` is None if the file cannot be read."""
    json_name = listing.takeout(name)
    takeout = read_takeout(Path(listing.folder, json_name)) if json_name else Takeout()
    own = (
        embedded.facts if embedded else Facts(media=Media.VIDEO if is_video(name) else Media.PHOTO)
    )
    sidecars = by_precedence(listing, sidecars)
    facts = combine(
        *(read_facts(sidecar.own) for sidecar in sidecars),
        Facts(caption=takeout.facts.caption),
        replace(own, date=None, taken_from=None),
        takeout.facts,
    )
    if date := choose(_dates(name, embedded, sidecars, takeout), None, facts.duration or 0):
        facts = replace(facts, date=as_text(date), taken_from=date.source)
    facts = with_time(with_place(overruled(facts, embedded, sidecars)))
    size = reoriented_size(embedded.size, own.orientation, facts.orientation) if embedded else None
    return facts, size


def _dates(
    name: str, embedded: Embedded | None, sidecars: Sequence[Sidecar], takeout: Takeout
) -> list[Date]:
    """The most trustworthy first."""
    own = embedded_dates(embedded.blocks, embedded.packet) if embedded else []
    captured = [date for date in own if date.source is not DateSource.EDITED]
    edited = [date for date in own if date.source is DateSource.EDITED]
    stated = [d for sidecar in sidecars for d in capture_dates(sidecar.own, DateSource.SIDECAR)]
    outside = known([takeout.date, date_in_name(name)])
    # Some programs mean by this the making of the file or of the sidecar.
    created = known(
        parse_date(first_text(sidecar.own, "xmp:CreateDate"), DateSource.SIDECAR)
        for sidecar in sidecars
    )
    # A sidecar's date that is no correction may still tell the time zone.
    return corrections(stated, captured) + captured + outside + created + edited + stated
