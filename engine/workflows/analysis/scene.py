"""The analyser that sees what is in a picture, with the neural encoder."""

import numpy as np

from engine.annotation.words import Coded
from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Column, ResultTable, Rows
from engine.common.arrays import Floats, unit
from engine.common.progress import Task
from engine.features.neural.model import DIMENSIONS, SPACE, NeuralModel
from engine.workflows.analysis import format1
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.browsing.pictures import DECODED_SIDE
from engine.workflows.suggesting.built_in import built_in


class SceneAnalyser(Analyser):
    """One row for each picture."""

    side = DECODED_SIDE

    def __init__(self, catalog: Catalog, neural: NeuralModel) -> None:
        columns = {
            "vectors": Column("<f4", (DIMENSIONS,)),
            "codes": Column("<f4", (len(built_in().atoms),)),
            "levels": Column("<f4"),
        }
        super().__init__(catalog, "scene", columns)
        self._settings, self.neural = catalog.settings, neural
        format1.adopt(catalog, self.store, SPACE, _rows_from_vectors)

    @property
    def version(self) -> str:
        return self.neural.made_by(self._settings().fast_analysis)

    def is_current(self, version: str) -> bool:
        """Turning fast analysis off has its photos analysed again."""
        return self._settings().fast_analysis or version == self.version

    @property
    def needs_download(self) -> bool:
        return not self.neural.ready and self.neural.bytes_to_download > 0

    def get_ready(self) -> Task[None]:
        yield from self.neural.ensure()

    def analyse(self, picture: Decoded) -> Rows:
        encode = self.neural.image_encoder(self._settings().fast_analysis)
        vector = unit(np.mean([encode(frame) for frame in picture.frames], axis=0))
        return _rows_from_vectors(vector[None])


def _rows_from_vectors(vectors: Floats) -> Rows:
    return vars(built_in().scorer.coded(vectors))


def scenes_in(table: ResultTable) -> Coded:
    return Coded(**table.columns)


def whole_vector(rows: Rows) -> Floats:
    """The unit vector of a picture, from its results."""
    return unit(rows["vectors"][0].astype(np.float32))
