"""Make resources/vocabulary.npz from resources/vocabulary.txt. Only new words are encoded."""

import numpy as np

from engine.common.progress import finish
from engine.features.neural.model import NeuralModel
from engine.features.neural.prompts import word_vector
from engine.workflows.suggesting.built_in import VECTORS_FILE, built_in


def main() -> None:
    model, known = NeuralModel(), {}
    finish(model.ensure())
    if VECTORS_FILE.exists():
        with np.load(VECTORS_FILE) as old:
            known = dict(zip(old["words"].tolist(), old["vectors"], strict=True))
    words = built_in().names
    vectors = [known[w] if w in known else word_vector(model.text_encoder(), w) for w in words]
    np.savez(VECTORS_FILE, words=words, vectors=np.array(vectors, np.float16))
    print(f"{len(words)} words, {len(set(words) - set(known))} of them new")


if __name__ == "__main__":
    main()
