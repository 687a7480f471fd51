"""Whole `tagloom index` runs on full-size JPEGs, beside a baseline that works as rclip 4 does.

The baseline's network has random weights, which time the same as real ones.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

from benchmarks import DATA
from benchmarks.indexing_baseline import BATCH, GRAPH, PATCH, SIDE
from engine.common.parallel import usable_cores
from engine.features.network import Network
from engine.features.neural.encoder import ENCODER
from engine.features.neural.graph import HEADS, WIDTH, Graph

MAIN = Path(__file__).parents[1] / "main.py"
_TOKENS = (SIDE // PATCH) ** 2 + 1
_G_OPERATIONS = 27  # in the matrix products for one photo, with token merging


def make_photos(folder: Path, count: int, *, alike: bool = False) -> None:
    """The camera photos as baseline JPEGs, each rolled round its edges by another amount.

    Those that are `alike` are not rolled, so they are all compared as possible duplicates.
    """
    sources = sorted((DATA / "camera").glob("*.jpg"))
    for first, source in enumerate(sources):
        picture = Image.open(source).convert("RGB")
        for number in range(first, count, len(sources)):
            shift = 0 if alike else number / count
            offsets = (round(shift * side) for side in picture.size)
            save_copy(ImageChops.offset(picture, *offsets), folder, number)


def save_copy(picture: Image.Image, folder: Path, number: int) -> None:
    """A corner has a colour of its own, since identical pictures are analysed only once."""
    picture.paste(tuple(number // 16**digit % 16 * 16 for digit in range(3)), (0, 0, 16, 16))
    picture.save(folder / f"{number:04}.jpg", quality=92)


def baseline_graph() -> bytes:
    random, graph = np.random.default_rng(0), Graph(lambda _: np.ones(WIDTH, np.float32))

    def linear(tokens: str, inputs: int, outputs: int) -> str:
        weight = random.standard_normal((outputs, inputs), np.float32) / inputs
        return graph.exact(tokens, weight, np.zeros(outputs, np.float32))

    tokens = linear("input", 3 * PATCH**2, WIDTH)
    for _ in range(ENCODER.layers):
        fused = linear(graph.norm(tokens, ""), WIDTH, 3 * WIDTH)
        parts = graph.ops(3, "Split", fused, axis=-1, num_outputs=3)
        mixed = graph.op("MultiHeadAttention", *parts, num_heads=HEADS, domain="com.microsoft")
        tokens = graph.op("Add", tokens, linear(mixed, WIDTH, WIDTH))
        hidden = graph.gelu(linear(graph.norm(tokens, ""), WIDTH, 4 * WIDTH))
        tokens = graph.op("Add", tokens, linear(hidden, 4 * WIDTH, WIDTH))
    return graph.finish([BATCH, _TOKENS, 3 * PATCH**2], tokens)


def seconds(*words: object) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, *map(str, words)], check=True, capture_output=True)
    return time.perf_counter() - start


def peak(bits: int) -> float:
    """G operations a second in the encoder's largest matrix product alone, a stream per core."""
    graph, weight = Graph(lambda _: np.empty(0), bits), np.ones((4 * WIDTH, WIDTH), np.float32)
    tokens, repeats = np.ones((ENCODER.patches, WIDTH), np.float32), 100
    product = graph.linear("input", weight, weight[:, 0])
    run = Network(graph.finish(tokens.shape, product), threads=1)
    with ThreadPoolExecutor(usable_cores()) as pool:
        list(pool.map(run, [tokens] * repeats))  # the first round is far slower
        start = time.perf_counter()
        list(pool.map(run, [tokens] * repeats))
    return 2 * ENCODER.patches * weight.size * repeats / (time.perf_counter() - start) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--photos", type=int, default=200, help="a multiple of 8")
    parser.add_argument("--alike", action="store_true", help="make them near-duplicates")
    arguments = parser.parse_args()
    seconds(MAIN, "model")
    with tempfile.TemporaryDirectory() as name:
        folder, count = Path(name), arguments.photos
        make_photos(folder, count, alike=arguments.alike)
        (folder / GRAPH).write_bytes(baseline_graph())
        theirs = seconds("-m", "benchmarks.indexing_baseline", folder)
        ours = seconds(MAIN, "index", folder, "--library", folder / ".library")
    print(f"photos a second: baseline {count / theirs:.2f}, Tagloom {count / ours:.2f}")
    print(f"Tagloom is {theirs / ours:.2f} times as fast")
    print(f"G operations a second: {_G_OPERATIONS * count / ours:.0f} over the whole run")
    print(f"peak: {peak(8):.0f} in integers, {peak(32):.0f} in floats")


if __name__ == "__main__":
    main()
