"""What integers and token merging cost in cold-start quality, on COCO's test photos."""

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks import data, measures
from engine.common.arrays import Floats
from engine.common.parallel import map_lazily, usable_cores
from engine.features.neural import towers
from engine.features.neural.runtime import ImageEncoder
from engine.media.decode import decode
from engine.workflows.pictures.pictures import DECODED_SIDE
from engine.workflows.words.built_in import built_in


def main() -> None:
    test, model = data.load("coco/test"), data.neural()
    detectors = built_in().model.words.detectors(data.word_vectors(test.words))
    pictures = [decode(path, DECODED_SIDE) for path in test.paths]

    def encoded(encoder: ImageEncoder) -> tuple[Floats, Floats]:
        with threadpool_limits(1):
            found = list(map_lazily(encoder.with_regions, pictures, usable_cores()))
        return np.array([one.whole for one in found]), np.array([one.regions for one in found])

    exact = encoded(ImageEncoder(towers.image_tower(model.published_weights("image"), 32)))
    for name, (whole, regions) in {
        "float32": exact,
        model.made_by(False): encoded(model.image_encoder(False)),
        model.made_by(True): (test.vectors, test.regions),
    }.items():
        print(
            f"{name}: cosine to float32 {np.mean(np.sum(whole * exact[0], axis=1)):.3f},"
            f" mAP {measures.mean_ap(detectors.logits(whole, regions), test.truth):.3f}"
        )


if __name__ == "__main__":
    main()
