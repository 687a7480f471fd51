"""The analyser that finds faces."""

from collections.abc import Sequence

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, Rows
from engine.common.progress import Stage, Task
from engine.features.faces.card import MOST_DIMENSIONS, Card
from engine.features.faces.finder import CROP_BYTES, SIDE, FoundFace
from engine.features.faces.model import FaceModel
from engine.records.orientation import reoriented_box
from engine.records.settings import Settings
from engine.workflows.analysis.analyser import Analyser, Decoded

_FINDER_VERSION = 1
_MODEL = np.dtype(
    [("fingerprint", "<u8"), ("dimensions", "<i8"), ("lookalike", "<f8"), ("deviation", "<f8")]
)
# Each row says which model made it, so that a library's faces serve on a machine without that one.
_COLUMNS = {
    "identities": Column("<i8"),
    "spots": Column("<i8"),
    "vectors": Column("<f2", (MOST_DIMENSIONS,)),  # this and the next end in zeros
    "crops": Column("u1", (CROP_BYTES,)),
    "models": Column("u1", (_MODEL.itemsize,)),
}


class FaceAnalyser(Analyser):
    """One row for each face."""

    stage = Stage.FACES
    side = SIDE

    def __init__(self, catalog: Catalog) -> None:
        super().__init__(catalog, "faces", _COLUMNS)
        self.model = FaceModel()

    @property
    def version(self) -> str:
        card = self.model.card
        return f"{_FINDER_VERSION} {card.fingerprint if card else ''}"

    def is_wanted(self, settings: Settings) -> bool:
        return settings.faces

    def is_current(self, version: str) -> bool:
        return version == self.version or not self.model.ready

    @property
    def needs_download(self) -> bool:
        return not self.model.ready

    def get_ready(self) -> Task[None]:
        yield from self.model.ensure()
        self.model.finder()

    def analyse(self, picture: Decoded) -> Rows:
        finder = self.model.finder()
        faces = finder(picture.frames[: spots.FRAMES], picture.decode)
        return face_rows(picture.identity, picture.orientation, faces, finder.card)


def face_rows(
    identity: int, orientation: int | None, faces: Sequence[FoundFace], card: Card
) -> Rows:
    rows = {name: np.zeros((len(faces), *shape), kind) for name, (kind, shape) in _COLUMNS.items()}
    model = (int(card.fingerprint, 16), card.dimensions)
    models_in(rows)[:] = (*model, card.lookalike_cosine, card.stranger_deviation)
    rows["identities"][:] = identity
    for row, face in enumerate(faces):
        rows["spots"][row] = spots.pack(reoriented_box(face.box, orientation, None), face.frame)
        rows["vectors"][row, : len(face.vector)] = face.vector
        rows["crops"][row, : len(face.crop)] = np.frombuffer(face.crop, np.uint8)
    return rows


def models_in(rows: Rows) -> np.ndarray:
    """A record for each row, with the model's fingerprint, dimensions, lookalike and deviation."""
    return rows["models"].view(_MODEL)[:, 0]
