"""The analyser that sees what is in a picture, with the neural encoder."""

import numpy as np

from engine.annotation.byte_vectors import ByteVectors
from engine.annotation.scenes import Scenes
from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, ResultTable, Rows
from engine.common.arrays import Floats
from engine.common.progress import Task
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.media.formats import is_video
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.pictures.pictures import DECODED_SIDE
from engine.workflows.scenes import format1
from engine.workflows.words.built_in import built_in


class SceneAnalyser(Analyser):
    """One row for each picture or video: its vector, its regions and the built-in words' scores."""

    side = DECODED_SIDE

    def __init__(self, catalog: Catalog, neural: NeuralModel) -> None:
        example = built_in().model.blank_columns(ENCODER.regions)
        columns = {name: Column(rows.dtype.str, rows.shape[1:]) for name, rows in example.items()}
        super().__init__(catalog, "scene", columns)
        self._settings, self.neural = catalog.settings, neural
        format1.adopt(catalog, self.store, ENCODER.space, _without_regions)

    @property
    def version(self) -> str:
        return f"{self.neural.made_by(self._settings().fast_analysis)}, {_fit()}"

    def is_current(self, version: str) -> bool:
        return self._has_current_vectors(version) and version.endswith(_fit())

    def _has_current_vectors(self, version: str) -> bool:
        """Format 1 had no regions. Turning fast analysis off has its photos analysed again."""
        return ENCODER.could_have_made(version, self._settings().fast_analysis)

    @property
    def needs_download(self) -> bool:
        return not self.neural.ready and self.neural.bytes_to_download > 0

    def get_ready(self) -> Task[None]:
        yield from self.neural.ensure()

    def analyse(self, picture: Decoded) -> Rows:
        model = built_in().model
        if rows := self._with_other_scores(picture):
            return model.rescored(rows)
        encoder = self.neural.image_encoder(self._settings().fast_analysis)
        whole, regions = map(np.array, zip(*map(encoder.with_regions, picture.frames), strict=True))
        return (model.columns if len(whole) == 1 else model.video_columns)(whole, regions)

    def _with_other_scores(self, picture: Decoded) -> Rows | None:
        """Stored rows that lack only the present fit. A video's scores are of frames, not kept."""
        version = self.store.version_of(picture.identity, picture.orientation)
        if version and self._has_current_vectors(version) and not is_video(picture.path.name):
            return self.store.table().rows_of(picture.identity)
        return None


def _fit() -> str:
    return f"fit {built_in().model.fit}"


def _without_regions(vectors: Floats) -> Rows:
    return built_in().model.guessed_columns(vectors.astype(np.float32), ENCODER.regions)


def scenes_in(table: ResultTable) -> Scenes:
    return Scenes(built_in().model, table.columns)


def whole_vector(rows: Rows) -> Floats:
    """The unit vector of a picture, from its results."""
    return ByteVectors(rows["vectors"], rows["scales"])[:1].ravel()
