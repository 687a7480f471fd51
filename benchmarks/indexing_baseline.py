"""Index a folder as rclip 4 does, with none of Tagloom's code. indexing.py times it.

JPEGs are decoded at reduced size in a thread pool, and their middle squares go through a float32
ViT-B/32 at 256 pixels in batches of 8, on ONNX Runtime with a thread for each core.
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

SIDE, PATCH, BATCH = 256, 32, 8
GRAPH = "baseline.onnx"  # in the folder


def patches(path: Path) -> np.ndarray:
    picture, across = Image.open(path), SIDE // PATCH
    picture.draft("RGB", (SIDE, SIDE))
    square = np.asarray(ImageOps.fit(picture.convert("RGB"), (SIDE, SIDE)), np.float32) / 255
    cut = square.reshape(across, PATCH, across, PATCH, 3).swapaxes(1, 2)
    return np.pad(cut.reshape(across**2, -1), ((1, 0), (0, 0)))  # and the class token


def index(folder: Path) -> None:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = os.cpu_count()
    session = onnxruntime.InferenceSession(folder / GRAPH, options)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        decoded = pool.map(patches, sorted(folder.glob("*.jpg")))
        while batch := list(islice(decoded, BATCH)):
            session.run(None, {"input": np.array(batch)})


if __name__ == "__main__":
    index(Path(sys.argv[1]))
