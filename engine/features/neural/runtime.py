"""Run the prepared graphs. Both encoders may be called from several threads at once."""

import os
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, unit

# Part of a prepared graph's file name. Raise one when towers.py changes that graph.
IMAGE_GRAPH_VERSION, TEXT_GRAPH_VERSION = 2, 2
SIDE, PATCH, PATCHES = 224, 16, 196
GRID = 7  # regions across and down, each of 2 x 2 patches
REGIONS = GRID * GRID
TEXT_LENGTH = 64
_END_TOKEN = 1
TOKEN_TYPE = np.dtype("<f2")  # of the table of tokens, which it halves
_TOKEN_WIDTH = 768


class Session:
    def __init__(self, graph: Path | bytes, threads: int) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read once, at import
        import onnxruntime

        onnxruntime.disable_telemetry_events()  # Windows ignores the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 4  # failures come as exceptions
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def __call__(self, tokens: Floats) -> list[Floats]:
        """The graph's outputs, each with rows of unit length."""
        return [unit(output) for output in self._session.run(None, {"input": tokens})]


class PictureVectors(NamedTuple):
    whole: Floats  # (dimensions,)
    regions: Floats  # (REGIONS, dimensions), row by row from the top left


class ImageEncoder:
    """A picture to a unit vector, on the calling thread alone: a stream per core is fastest."""

    def __init__(self, graph: Path | bytes) -> None:
        self._run = Session(graph, threads=1)

    def __call__(self, picture: Image.Image) -> Floats:
        return self.with_regions(picture).whole

    def with_regions(self, picture: Image.Image) -> PictureVectors:
        squashed = picture.resize((SIDE, SIDE), Image.Resampling.BILINEAR)
        pixels = np.asarray(squashed, np.float32) / np.float32(127.5) - np.float32(1)
        across = SIDE // PATCH
        patches = pixels.reshape(across, PATCH, across, PATCH, 3).transpose(0, 2, 4, 1, 3)
        whole, regions = self._run(patches.reshape(PATCHES, -1))
        return PictureVectors(whole[0], regions)


class TextEncoder:
    """A text to a unit vector in the same space as the pictures."""

    def __init__(self, graph: Path, table: Path, tokenizer: Path, threads: int) -> None:
        from tokenizers import Tokenizer

        self._run = Session(graph, threads)
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._table = np.memmap(table, TOKEN_TYPE, "r").reshape(-1, _TOKEN_WIDTH)

    def __call__(self, text: str) -> Floats:
        encoded = self._tokenizer.encode(text.lower(), add_special_tokens=False)
        words = [token for token in encoded.ids if token][: TEXT_LENGTH - 1]
        tokens = np.zeros(TEXT_LENGTH, np.int64)
        tokens[: len(words) + 1] = [*words, _END_TOKEN]
        return np.asarray(self._run(np.asarray(self._table[tokens], np.float32))[0][0])
