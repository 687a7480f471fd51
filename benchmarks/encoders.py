"""What integers and token merging cost in cold-start quality, on COCO's test photos."""

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks import data, measures
from engine.common.parallel import map_lazily, usable_cores
from engine.features.neural import towers
from engine.features.neural.model import NeuralModel
from engine.features.neural.runtime import ImageEncoder
from engine.media.decode import decode
from engine.workflows.browsing.pictures import DECODED_SIDE
from engine.workflows.suggesting.built_in import built_in


def main() -> None:
    test, model, scorer = data.load("coco/test"), NeuralModel(), built_in().scorer
    words = data.word_vectors(test.words)
    pictures = [decode(path, DECODED_SIDE) for path in test.paths]

    def encoded(encoder: ImageEncoder) -> np.ndarray:
        with threadpool_limits(1):
            return np.array(list(map_lazily(encoder, pictures, usable_cores())))

    exact = encoded(ImageEncoder(towers.image_tower(model.folder / "model.safetensors", 32)))
    for name, vectors in {
        "float32": exact,
        model.made_by(False): test.vectors,
        model.made_by(True): encoded(model.image_encoder(True)),
    }.items():
        logits = scorer.logits(scorer.coded(vectors), words)
        precision, recall = measures.precision_recall(logits >= 0, test.truth)
        print(
            f"{name}: cosine to float32 {np.mean(np.sum(vectors * exact, axis=1)):.3f},"
            f" mAP {measures.mean_ap(logits, test.truth):.3f},"
            f" precision {precision:.3f}, recall {recall:.3f}"
        )


if __name__ == "__main__":
    main()
