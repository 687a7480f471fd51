"""Read a photo and its sidecars."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from engine.catalog.photos import FileFacts
from engine.common.atomic import finish_interrupted
from engine.common.errors import InaccessibleError, UnreadableError
from engine.media import opening
from engine.media.embedded import Embedded, read_embedded
from engine.media.identity import identify
from engine.media.scan import Listing
from engine.media.sidecars import Sidecar, read_sidecars
from engine.workflows.files.facts import gather


@dataclass(frozen=True)
class Reading:
    path: Path
    file: FileFacts
    embedded: Embedded | None  # None if the photo is unreadable
    sidecars: list[Sidecar] | None  # None if one of them is


def read(listing: Listing, name: str) -> Reading:
    path = Path(listing.folder, name)
    identity = modified = embedded = sidecars = error = sidecar_error = None
    try_again = False
    if listing.leftovers:
        finish_interrupted(path)
    try:
        with opening.reading(path) as file:
            identity = identify(file)
            modified = datetime.fromtimestamp(path.stat().st_mtime).isoformat(timespec="seconds")
        embedded = read_embedded(path)
    except UnreadableError as failure:
        error, try_again = str(failure), isinstance(failure, InaccessibleError)
    try:
        sidecars = read_sidecars(listing, name)
    except UnreadableError as failure:
        sidecar_error, try_again = str(failure), True
    facts, size = gather(listing, name, embedded, sidecars or ())
    file_facts = FileFacts(
        stamp=None if try_again else listing.stamp(name),
        identity=identity,
        modified=modified,
        size=size,
        error=error,
        sidecar_error=sidecar_error,
        facts=facts,
        raw_partner=listing.raw_partner(name),
    )
    return Reading(path, file_facts, embedded, sidecars)
