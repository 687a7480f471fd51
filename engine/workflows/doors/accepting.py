"""Accepting a name for a photo names the face for which it was suggested."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from engine.catalog.catalog import Catalog
from engine.records.edits import Edit
from engine.records.library import Tag
from engine.workflows.doors.parts import Parts
from engine.workflows.people.state import PeopleState


@contextmanager
def editing(catalog: Catalog, parts: Parts) -> Iterator[Edit]:
    """In place of `catalog.editing`, for the edits in which the user adds keywords."""
    state = parts.recogniser.last_seen() if catalog.settings().faces else None
    with catalog.editing() as edit:
        yield edit
        if state:
            _name_suggested_faces(catalog, state, edit)


def _name_suggested_faces(catalog: Catalog, state: PeopleState, edit: Edit) -> None:
    table = state.table
    added = [(photo, keyword) for photo, keyword, _, new in edit.tags if new == Tag.CONFIRMED]
    for keyword in state.keywords.intersection(keyword for _, keyword in added):
        faces = state.confident.of(keyword).faces
        faces = faces[np.isin(table.photos[faces], [p for p, k in added if k == keyword])]
        places = zip(table.photos[faces].tolist(), table.spots[faces].tolist(), strict=True)
        for photo, spot in places:
            # The state may be older than the user's last word about the photo.
            is_decided = any(row.keyword == keyword for row in catalog.faces.names_on(photo))
            if not is_decided and spot not in dict(catalog.faces.counting_names(photo)):
                catalog.faces.set_name(edit, photo, spot, keyword, True)
