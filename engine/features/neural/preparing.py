"""Turn the published weights into what the encoders run on."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from safetensors import safe_open

from engine.common.arrays import Floats
from engine.common.progress import Progress, Stage, Task
from engine.features.neural.checked_file import CheckedFile
from engine.features.neural.runtime import TOKEN_TYPE, ImageEncoder

# Without VNNI, sums of 8-bit products can saturate. 7-bit weights cannot, and floats always work.
WEIGHT_BITS = (8, 7, 32)
IMAGE_STEPS = len(WEIGHT_BITS) + 2  # the trials, and the two graphs that are kept
_MIN_COSINE = 0.98
_AS_QUICK = 1.25  # times the least time, which allows for a busy machine
_TOKEN_TABLE = "text_model.embeddings.token_embedding.weight"
_ROWS_AT_ONCE = 16_000


class Trial(NamedTuple):
    vectors: Floats  # (pictures, dimensions)
    seconds: float


def choose_bits(weights: Path) -> Task[int]:
    """Measure each of WEIGHT_BITS on this machine, against floats."""
    from engine.features.neural import towers

    pictures, trials = [generated_picture(seed) for seed in range(4)], dict[int, Trial]()
    for bits in WEIGHT_BITS:
        yield Progress(Stage.PREPARING, len(trials), IMAGE_STEPS)
        encoder, start = ImageEncoder(towers.image_tower(weights, bits)), time.thread_time()
        trials[bits] = Trial(np.array(list(map(encoder, pictures))), time.thread_time() - start)
    return best_bits(trials)


def best_bits(trials: Mapping[int, Trial]) -> int:
    """The most exact of the quickest that agree with floats."""
    exact = trials[max(trials)].vectors
    cosines = {bits: np.sum(one.vectors * exact, axis=1).mean() for bits, one in trials.items()}
    seconds = {bits: one.seconds for bits, one in trials.items() if cosines[bits] >= _MIN_COSINE}
    quick = [bits for bits in seconds if seconds[bits] <= _AS_QUICK * min(seconds.values())]
    return max(quick, key=lambda bits: float(cosines[bits]))


def write_image_graph(target: CheckedFile, weights: Path, bits: int, merging: bool) -> None:
    from engine.features.neural import towers

    with target.writing() as file:
        file.write(towers.image_tower(weights, bits, merging=merging))


def write_text_graph(target: CheckedFile, weights: Path, bits: int) -> None:
    from engine.features.neural import towers

    with target.writing() as file:
        file.write(towers.text_tower(weights, bits))


def write_token_table(target: CheckedFile, weights: Path) -> Task[None]:
    with safe_open(weights, "numpy") as tensors:
        rows = tensors.get_slice(_TOKEN_TABLE).get_shape()[0]
    with target.writing() as file:
        for done, start in enumerate(starts := range(0, rows, _ROWS_AT_ONCE)):
            yield Progress(Stage.PREPARING, done, len(starts))
            with safe_open(weights, "numpy") as tensors:  # reopened so that read pages are let go
                some = tensors.get_slice(_TOKEN_TABLE)[start : min(start + _ROWS_AT_ONCE, rows)]
            file.write(some.astype(TOKEN_TYPE).tobytes())


def generated_picture(seed: int) -> Image.Image:
    """Shapes on a soft, grainy ground: something to check the encoder on without a photo."""
    random = np.random.RandomState(seed)  # the generator whose stream never changes
    ground = Image.fromarray(random.randint(0, 256, (4, 4, 3), np.uint8))
    picture = ground.resize((224, 224), Image.Resampling.BILINEAR)
    draw = ImageDraw.Draw(picture)
    for shape in (draw.ellipse, draw.rectangle) * 4:
        corner, size = random.randint(0, 160, 2), random.randint(20, 90, 2)
        shape([*corner.tolist(), *(corner + size).tolist()], tuple(random.randint(0, 256, 3)))
    grain = random.randint(-12, 13, (224, 224, 3))
    return Image.fromarray(np.clip(np.asarray(picture) + grain, 0, 255).astype(np.uint8))
