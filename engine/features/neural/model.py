"""The neural model in the user's cache folder: fetched and prepared once, loaded when needed."""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from filelock import FileLock, Timeout
from PIL import Image, ImageDraw

from engine.common.atomic import replacing
from engine.common.directories import cache_folder
from engine.common.errors import ModelUnavailableError, cause
from engine.common.parallel import usable_cores
from engine.common.progress import Progress, Stage, Task
from engine.features.neural import download
from engine.features.neural.runtime import (
    IMAGE_GRAPH_VERSION,
    TEXT_GRAPH_VERSION,
    ImageEncoder,
    TextEncoder,
)

T = TypeVar("T")

SPACE = "siglip2-base-patch16-224"
DIMENSIONS = 768
_VECTOR_VERSION = 1  # of the whole picture's vector, which adding regions left as it was
# Without VNNI, sums of 8-bit products can saturate. 7-bit weights cannot, and floats always work.
_WEIGHT_BITS = (8, 7)
_MIN_COSINE = 0.98


class NeuralModel:
    def __init__(self) -> None:
        self.folder = cache_folder() / "models" / f"{SPACE}-{download.MANIFEST['revision'][:8]}"
        self._weights = self.folder / "model.safetensors"
        self._text_graph = self.folder / f"text-v{TEXT_GRAPH_VERSION}.onnx"
        self._loading = threading.Lock()
        self._images: dict[bool, ImageEncoder] = {}
        self._text: TextEncoder | None = None

    @property
    def bytes_to_download(self) -> int:
        return sum(n for name, n in download.FILES.items() if not (self.folder / name).exists())

    @property
    def bits(self) -> int | None:
        """Of the image tower's weights, once this or an earlier release has prepared it."""
        return next(
            (b for b in (*_WEIGHT_BITS, 32) if any(self.folder.glob(f"image-v*-{b}bit.onnx"))), None
        )

    @property
    def ready(self) -> bool:
        """Whether the encoders load. A graph that is missing or outdated is built on the way."""
        return not self.bytes_to_download and self.bits is not None

    @property
    def text_ready(self) -> bool:
        return self.ready

    @property
    def text_bytes_to_download(self) -> int:
        return self.bytes_to_download

    def ensure_text(self, source: Path | None = None) -> Task[None]:
        return self.ensure(source)

    def made_by(self, merging: bool) -> str:
        return f"graph {_VECTOR_VERSION}, {self.bits}-bit weights{', merging' if merging else ''}"

    def ensure(self, source: Path | None = None) -> Task[None]:
        """Download and prepare whatever is missing. `source` stands in for the hub."""
        if self.ready:
            return
        lock = FileLock(self.folder / "lock", thread_local=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            while not lock.is_locked:
                try:
                    lock.acquire(timeout=0.2)
                except Timeout:  # another Tagloom is doing it
                    yield Progress(Stage.PREPARING)
            yield from download.fetch_missing(self.folder, source)
            yield from self._prepare()
        except OSError as error:
            raise ModelUnavailableError(
                f"The model cannot be stored in {self.folder}: {cause(error)}. It needs 2.2 GB; "
                "make room, or set TAGLOOM_CACHE to another folder."
            ) from error
        finally:
            lock.release()

    def image_encoder(self, merging: bool) -> ImageEncoder:
        """`merging` is quicker and a little less exact. The vectors are of one space."""
        with self._loading:
            if merging not in self._images:
                graph = self._image_graph(self.bits or 0, merging)
                self._images[merging] = self._load(graph, lambda: self._open_image_tower(merging))
            return self._images[merging]

    def text_encoder(self) -> TextEncoder:
        with self._loading:
            if self._text is None:
                self._text = self._load(self._text_graph, self._open_text_tower)
            return self._text

    def _open_image_tower(self, merging: bool) -> ImageEncoder:
        return ImageEncoder(self._built_image_graph(self.bits or 0, merging))

    def _open_text_tower(self) -> TextEncoder:
        tokenizer = self.folder / "tokenizer.json"
        return TextEncoder(self._built_text_graph(), self._weights, tokenizer, usable_cores())

    def _built_image_graph(self, bits: int, merging: bool) -> Path:
        path = self._image_graph(bits, merging)
        if not path.exists():
            from engine.features.neural import towers

            _store(path, towers.image_tower(self._weights, bits, merging=merging))
        return path

    def _built_text_graph(self) -> Path:
        if not self._text_graph.exists():
            from engine.features.neural import towers

            _store(self._text_graph, towers.text_tower(self._weights))
        return self._text_graph

    def _load(self, graph: Path, load: Callable[[], T]) -> T:
        if not self.ready:
            raise ModelUnavailableError(
                "This needs the neural model, which is not on this machine yet. "
                "Run `tagloom model` to download it."
            )
        try:
            return load()
        except Exception as error:  # ONNX Runtime's errors have no common base
            raise ModelUnavailableError(
                f"{graph} cannot be loaded: {cause(error)}. Delete it, and Tagloom makes it again."
            ) from error

    def _image_graph(self, bits: int, merging: bool = False) -> Path:
        variant = f"{bits}bit{'-merging' if merging else ''}"
        return self.folder / f"image-v{IMAGE_GRAPH_VERSION}-{variant}.onnx"

    def _prepare(self) -> Task[None]:
        yield Progress(Stage.PREPARING, 0, 4)
        self._built_text_graph()
        yield Progress(Stage.PREPARING, 1, 4)
        bits = self.bits or (yield from self._prepare_image_tower())
        yield Progress(Stage.PREPARING, 3, 4)
        self._built_image_graph(bits, merging=True)

    def _prepare_image_tower(self) -> Task[int]:
        """With the fewest bits that agree with floats on this machine, which are returned."""
        from engine.features.neural import towers

        pictures = [generated_picture(seed) for seed in range(4)]
        exact = list(map(ImageEncoder(towers.image_tower(self._weights, 32)), pictures))
        for bits in _WEIGHT_BITS:
            yield Progress(Stage.PREPARING, 2, 4)
            graph = towers.image_tower(self._weights, bits)
            rounded = list(map(ImageEncoder(graph), pictures))
            if np.mean(np.sum(np.multiply(exact, rounded), axis=1)) >= _MIN_COSINE:
                _store(self._image_graph(bits), graph)
                return bits
        _store(self._image_graph(32), towers.image_tower(self._weights, 32))
        return 32


def _store(path: Path, graph: bytes) -> None:
    with replacing(path) as file:
        file.write(graph)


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
