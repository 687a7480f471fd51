"""How often two strangers' portraits would stack if they were taken within seconds."""

import tempfile
from pathlib import Path

import numpy as np

from benchmarks import DATA
from engine.catalog.catalog import Catalog
from engine.common.progress import finish
from engine.features.neural.model import NeuralModel
from engine.library import Library
from engine.workflows.doors.parts import Parts
from engine.workflows.stacks.bursts import ALIKE, are_alike
from engine.workflows.words.built_in import built_in

_PEOPLE = slice(160, 320)  # the threshold was chosen on those before


def main() -> None:
    people = [list(one.iterdir()) for one in sorted((DATA / "faces" / "lfw").glob("*/"))]
    portraits = [photos[0] for photos in people if len(photos) == 1][_PEOPLE]
    with tempfile.TemporaryDirectory() as home, Library(Path(home)) as library:
        finish(library.files.add(portraits))
        finish(library.analysis.run())
        scenes = Parts(catalog := Catalog(Path(home)), NeuralModel()).learner.snapshot().scenes
        pairs = scenes.rows[np.stack(np.triu_indices(len(portraits), 1))]
        first, second = (built_in().centred_photos(scenes.vectors[rows]) for rows in pairs)
        as_things = np.sum(np.sum(first * second, axis=1) >= ALIKE)
        print(f"{np.sum(are_alike(scenes, pairs))} of {pairs.shape[1]} pairs stack, without faces")
        print(f"{as_things} would by the threshold for other photos")
        catalog.close()


if __name__ == "__main__":
    main()
