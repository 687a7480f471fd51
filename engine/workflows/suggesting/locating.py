"""Where in a picture a keyword is, for the kinds that are somewhere."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.common.orientation import reoriented_box
from engine.common.records import Kind
from engine.common.suggestions import Heat
from engine.workflows.suggesting.snapshot import Snapshot

_SIDE = 48  # cells, so that a small face still lights one
_HEAD = 0.8  # of the face's box, from its centre to where the light fades


def where(catalog: Catalog, snapshot: Snapshot, photo: int, keyword: str) -> Heat | None:
    candidate = snapshot.candidate(keyword)
    person = candidate and snapshot.keyword_of(candidate)
    if person and snapshot.kinds[person].kind is Kind.PERSON:
        return _on_face(catalog, snapshot, photo, person)
    return None


def _on_face(catalog: Catalog, snapshot: Snapshot, photo: int, person: int) -> Heat | None:
    if (stored := snapshot.people.box(photo, person)) is None:
        return None
    (record,) = catalog.photos.get([photo])
    left, top, width, height = box = reoriented_box(stored, None, record.facts.orientation)
    centres = (np.arange(_SIDE) + 0.5) / _SIDE
    across, down = (centres - left) / width - 0.5, (centres - top) / height - 0.5
    is_lit = np.hypot(across, down[:, None]) <= _HEAD
    return Heat(_SIDE, (255 * is_lit).astype(np.uint8).tobytes(), box)
