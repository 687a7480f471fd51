"""Make the reference vectors that the tests hold the ONNX graphs to.

Needs `torch` and `transformers`, which Tagloom itself does not.
"""

from pathlib import Path

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from engine.common.arrays import unit
from engine.features.neural.preparing import generated_picture
from engine.features.neural.published import MANIFEST

TEXTS = ["This is a photo of a dog.", "Größe 豆娘 🐕"]


def main() -> None:
    model = AutoModel.from_pretrained(MANIFEST["repository"], revision=MANIFEST["revision"])
    tokenizer = AutoTokenizer.from_pretrained(MANIFEST["repository"], revision=MANIFEST["revision"])
    pixels = np.array([generated_picture(seed) for seed in range(2)], np.float32) / 127.5 - 1
    tokens = tokenizer([text.lower() for text in TEXTS], padding="max_length", max_length=64)
    with torch.no_grad():
        pictures = model.vision_model(torch.tensor(pixels).permute(0, 3, 1, 2)).pooler_output
        texts = model.text_model(torch.tensor(tokens.input_ids)).pooler_output
    file = Path(__file__).parents[1] / "tests" / "engine" / "features" / "reference.npz"
    np.savez(file, pictures=unit(pictures.numpy()), texts=TEXTS, text_vectors=unit(texts.numpy()))


if __name__ == "__main__":
    main()
