"""Give a date that is known only in UTC the time zone of the photos taken around then."""

from engine.catalog import facts
from engine.catalog.catalog import Catalog
from engine.media.dates import local_time

_AROUND_THEN = 2 * 24 * 3600  # seconds; a longer gap may well hold a journey


def settle(catalog: Catalog) -> None:
    """Call after a scan has read files. With no such photo, the zone is the system's."""
    with catalog.transaction():
        changed = {
            photo: local
            for photo, taken, instant, offset in facts.in_assumed_zones(
                catalog.database, _AROUND_THEN
            )
            if (local := local_time(instant, offset)) != taken
        }
        facts.set_taken(catalog.database, changed)
