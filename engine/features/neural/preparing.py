"""Turn the published weights into what the encoders run on."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw
from safetensors import safe_open

from engine.common.progress import Progress, Stage, Task
from engine.features.neural.checked_file import CheckedFile
from engine.features.neural.runtime import TOKEN_TYPE, ImageEncoder

# Without VNNI, sums of 8-bit products can saturate. 7-bit weights cannot, and floats always work.
WEIGHT_BITS = (8, 7, 32)
IMAGE_STEPS = 4  # floats, integers to compare with them, and the two graphs that are kept
_MIN_COSINE = 0.98
_TOKEN_TABLE = "text_model.embeddings.token_embedding.weight"
_ROWS_AT_ONCE = 16_000


def choose_bits(weights: Path) -> Task[int]:
    """The first of WEIGHT_BITS that agrees with floats on this machine."""
    from engine.features.neural import towers

    pictures = [generated_picture(seed) for seed in range(4)]
    *integers, floats = WEIGHT_BITS
    exact = list(map(ImageEncoder(towers.image_tower(weights, floats)), pictures))
    for bits in integers:
        yield Progress(Stage.PREPARING, 1, IMAGE_STEPS)
        rounded = list(map(ImageEncoder(towers.image_tower(weights, bits)), pictures))
        if np.mean(np.sum(np.multiply(exact, rounded), axis=1)) >= _MIN_COSINE:
            return bits
    return floats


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
