"""Run the prepared graphs. Both encoders may be called from several threads at once."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, unit
from engine.features.network import Network
from engine.features.neural.encoder import ENCODER
from engine.features.neural.tokenizer import Tokenizer

_END_TOKEN = 1
_MOST_CHARACTERS = 1000  # more than the tokens that are read can hold
TOKEN_TYPE = np.dtype("<f2")  # of the table of tokens, which it halves


class PictureVectors(NamedTuple):
    whole: Floats  # (dimensions,)
    regions: Floats  # (regions, dimensions), row by row from the top left


class ImageEncoder:
    """A picture to a unit vector, on the calling thread alone: a stream per core is fastest."""

    def __init__(self, graph: Path | bytes) -> None:
        self._run = Network(graph)

    def __call__(self, picture: Image.Image) -> Floats:
        return self.with_regions(picture).whole

    def with_regions(self, picture: Image.Image) -> PictureVectors:
        squashed = picture.resize((ENCODER.side, ENCODER.side), Image.Resampling.BILINEAR)
        pixels = np.asarray(squashed, np.float32) / np.float32(127.5) - np.float32(1)
        across, patch = ENCODER.patches_across, ENCODER.patch
        patches = pixels.reshape(across, patch, across, patch, 3).transpose(0, 2, 4, 1, 3)
        whole, regions = map(unit, self._run(patches.reshape(ENCODER.patches, -1)).values())
        return PictureVectors(whole[0], regions)


class TextEncoder:
    """A text to a unit vector in the same space as the pictures."""

    def __init__(self, graph: Path, table: Path, tokenizer: Tokenizer, threads: int) -> None:
        self._run = Network(graph, threads)
        self._tokenizer = tokenizer
        self._table = np.memmap(table, TOKEN_TYPE, "r").reshape(-1, ENCODER.dimensions)

    def __call__(self, text: str) -> Floats:
        words = self._tokenizer(text[:_MOST_CHARACTERS].lower())[: ENCODER.text_length - 1]
        tokens = np.zeros(ENCODER.text_length, np.int64)
        tokens[: len(words) + 1] = [*words, _END_TOKEN]
        (vectors,) = self._run(np.asarray(self._table[tokens], np.float32)).values()
        return unit(vectors[0])
