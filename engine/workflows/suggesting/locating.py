"""Where in a picture a keyword is, for the kinds that are somewhere."""

import numpy as np

from engine.annotation import heat
from engine.catalog.catalog import Catalog
from engine.records.library import Kind, ListedKeyword
from engine.records.orientation import reoriented_box
from engine.records.suggestions import Heat
from engine.workflows.learning.snapshot import Snapshot
from engine.workflows.suggesting.explaining import scene_row
from engine.workflows.words.candidates import Candidate

_SIDE = 48  # cells, so that a small face still lights one
_HEAD = 0.8  # of the face's box, from its centre to where the light is half
_FADE = 0.4  # of the face's box, from full light to none


def where(catalog: Catalog, snapshot: Snapshot, photo: int, keyword: str) -> Heat | None:
    """The keyword may be any word whose vector is known, such as one from a keyword list."""
    candidate = snapshot.candidate(keyword)
    if candidate is None:
        candidate = next(iter(snapshot.vocabulary.allowed([ListedKeyword(keyword)])), None)
    if candidate is None:
        return None
    kind, own = snapshot.verdict(candidate).kind, snapshot.keyword_of(candidate)
    if own and kind is Kind.PERSON:
        return _on_face(catalog, snapshot, photo, own)
    return _on_regions(snapshot, photo, candidate) if kind is Kind.THING else None


def _on_regions(snapshot: Snapshot, photo: int, candidate: Candidate) -> Heat | None:
    """Format 1 kept no regions. A video's come from all its frames."""
    scenes, row = snapshot.scenes.scenes, scene_row(snapshot, photo)
    if row is None or not scenes.columns["has_regions"][row]:
        return None
    if (detector := snapshot.scenes.detector(candidate)) is None:
        return None
    values, box = heat.heat_map(scenes.by_region(row, detector)[0])
    return Heat(heat.SIDE, np.rint(255 * values).astype(np.uint8).tobytes(), box)


def _on_face(catalog: Catalog, snapshot: Snapshot, photo: int, person: int) -> Heat | None:
    if (stored := snapshot.people.box(photo, person)) is None:
        return None
    (record,) = catalog.photos.get([photo])
    left, top, width, height = box = reoriented_box(stored, None, record.facts.orientation)
    centres = (np.arange(_SIDE) + 0.5) / _SIDE
    across, down = (centres - left) / width - 0.5, (centres - top) / height - 0.5
    light = np.clip(0.5 + (_HEAD - np.hypot(across, down[:, None])) / _FADE, 0, 1)
    return Heat(_SIDE, (255 * light).astype(np.uint8).tobytes(), box)
