"""The neural model in the user's cache folder: fetched and prepared once, loaded when needed."""

import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from engine.common.atomic import is_temporary
from engine.common.directories import cache_folder
from engine.common.errors import ModelUnavailableError, cause
from engine.common.parallel import usable_cores
from engine.common.progress import Progress, Stage, Task, finish
from engine.features.download import locked
from engine.features.network import RuntimeUnavailableError
from engine.features.neural import preparing, published
from engine.features.neural.checked_file import CheckedFile
from engine.features.neural.encoder import ENCODER
from engine.features.neural.published import FOR_PICTURES, FOR_TEXT
from engine.features.neural.runtime import (
    ImageEncoder,
    TextEncoder,
)
from engine.features.neural.tokenizer import Tokenizer

T = TypeVar("T")

_OF_THE_FIRST_RELEASE = ("model.safetensors*", "tokenizer.json*", "*-v1.onnx", "image-v1-*")

log = logging.getLogger(__name__)


class NeuralModel:
    """It has two halves. Pictures and the built-in words need only the first."""

    def __init__(self) -> None:
        self.folder = (
            cache_folder() / "models" / f"{ENCODER.space}-{published.MANIFEST['revision'][:8]}"
        )
        self._loading_images, self._loading_text = threading.Lock(), threading.Lock()
        self._files: dict[str, CheckedFile] = {}
        self._images: dict[bool, ImageEncoder] = {}
        self._text: TextEncoder | None = None

    @property
    def bits(self) -> int | None:
        """Of the weights, once this or an earlier release has prepared the image tower."""
        prepared = (b for b in preparing.WEIGHT_BITS if any(self.folder.glob(f"image-*-{b}bit*")))
        return next(prepared, None)

    @property
    def bytes_to_download(self) -> int:
        """Before pictures can be encoded."""
        return self._lacking(self._image_files(), FOR_PICTURES)

    @property
    def text_bytes_to_download(self) -> int:
        return self._lacking(self._text_files(), FOR_TEXT)

    @property
    def ready(self) -> bool:
        """Whether the image encoder loads. It may yet be built from the first release's files."""
        return self.bits is not None and not self.bytes_to_download

    @property
    def text_ready(self) -> bool:
        return self.ready and not self.text_bytes_to_download

    def made_by(self, merging: bool) -> str:
        return ENCODER.made_by(self.bits, merging)

    def damaged_files(self) -> list[Path]:
        """Reads every byte, so it sees more than loading does. `ensure` then mends what it saw."""
        files = self._image_files() + self._text_files()
        unprepared = [
            *(() if _are_sound(self._image_files()) else FOR_PICTURES),
            *(() if _are_sound(self._text_files()) else FOR_TEXT),
        ]
        damaged = [file.path for file in files if file.is_damaged(thorough=True)]
        return damaged + published.damaged_files(unprepared, self.folder)

    def ensure(self, source: Path | None = None) -> Task[None]:
        """Download and prepare what pictures need. `source` stands in for the hub."""
        if self._awaits_preparing(self._image_files()) or not self.ready:
            yield from self._prepare(self._image_files, FOR_PICTURES, self._for_pictures, source)
        self._remove_converted()

    def ensure_text(self, source: Path | None = None) -> Task[None]:
        """The same for descriptions and new words."""
        yield from self.ensure(source)
        if self._awaits_preparing(self._text_files()) or not self.text_ready:
            yield from self._prepare(self._text_files, FOR_TEXT, self._for_text, source)
        self._remove_converted()

    def published_weights(self, tower: str) -> Path:
        """A safetensors file with the `image` or `text` tower in floats, to measure against."""
        self.folder.mkdir(parents=True, exist_ok=True)
        return finish(published.obtain((tower,), self.folder))[0]

    def image_encoder(self, merging: bool) -> ImageEncoder:
        """`merging` is quicker and a little less exact. The vectors are of one space."""
        with self._loading_images:
            if merging not in self._images:
                self._require(self.ready, "the neural model", self._image_files())
                finish(self.ensure())
                graph = self._image_files()[merging].path
                self._images[merging] = _load(graph, lambda: ImageEncoder(graph))
            return self._images[merging]

    def text_encoder(self) -> TextEncoder:
        with self._loading_text:
            if self._text is None:
                self._require(self.ready, "the neural model", self._image_files())
                self._require(self.text_ready, "the neural model's text half", self._text_files())
                finish(self.ensure_text())
                graph, table, published_tokenizer = (file.path for file in self._text_files())
                tokenizer = Tokenizer.cached(published_tokenizer, self._file("text-merges.npz"))
                self._text = _load(
                    graph, lambda: TextEncoder(graph, table, tokenizer, usable_cores())
                )
            return self._text

    def _remove_converted(self) -> None:
        """Tagloom 0.1 left 2.2 GB here, which both halves are built from."""
        left = [file for name in _OF_THE_FIRST_RELEASE for file in self.folder.glob(name)]
        if left and _are_sound(self._image_files() + self._text_files()):
            for file in left:
                with suppress(OSError):  # as in a folder that many users share
                    file.unlink()

    def _image_files(self, bits: int | None = None) -> list[CheckedFile]:
        """Without merging, and with it."""
        stem = f"image-v{ENCODER.image_graph}-{bits or self.bits}bit"
        return [self._file(f"{stem}.onnx"), self._file(f"{stem}-merging.onnx")]

    def _text_files(self) -> list[CheckedFile]:
        graph = f"text-v{ENCODER.text_graph}-{self.bits}bit.onnx"
        return [self._file(name) for name in (graph, "text-tokens.bin", "text-tokenizer.json")]

    def _file(self, name: str) -> CheckedFile:
        return self._files.setdefault(name, CheckedFile(self.folder / name))

    def _lacking(self, files: list[CheckedFile], parts: tuple[str, ...]) -> int:
        return 0 if _are_sound(files) else published.bytes_to_download(parts, self.folder)

    def _awaits_preparing(self, files: list[CheckedFile]) -> bool:
        return self.bits is not None and not _are_sound(files)

    def _require(self, is_there: bool, what: str, files: list[CheckedFile]) -> None:
        if not is_there:
            damaged = next((file.path for file in files if file.is_damaged()), None)
            state = (
                f"of which {damaged} is damaged" if damaged else "which is not on this machine yet"
            )
            raise ModelUnavailableError(
                f"This needs {what}, {state}. Run `tagloom model` to download it."
            )

    def _prepare(
        self,
        files: Callable[[], list[CheckedFile]],
        parts: tuple[str, ...],
        write: Callable[..., Task[None]],
        source: Path | None,
    ) -> Task[None]:
        def prepare() -> Task[None]:
            if _are_sound(files()):  # another Tagloom has just done it
                return
            for file in filter(CheckedFile.is_damaged, files()):
                log.warning("%s is damaged, and is being made again.", file.path)
            for path in self.folder.iterdir():
                if is_temporary(path.name):  # of a run that was killed
                    path.unlink(missing_ok=True)
            yield from write(*(yield from published.obtain(parts, self.folder, source)))
            published.discard(parts, self.folder)

        try:
            yield from locked(self.folder, prepare())
        except OSError as error:
            raise ModelUnavailableError(
                f"The model cannot be stored in {self.folder}: {cause(error)}. Preparing it takes "
                "up to 2 GB; make room, or set TAGLOOM_CACHE to another folder."
            ) from error

    def _for_pictures(self, weights: Path) -> Task[None]:
        yield Progress(Stage.PREPARING, 0, preparing.IMAGE_STEPS)
        bits = self.bits or (yield from preparing.choose_bits(weights))
        for merging, graph in zip((False, True), self._image_files(bits), strict=True):
            yield Progress(
                Stage.PREPARING, len(preparing.WEIGHT_BITS) + merging, preparing.IMAGE_STEPS
            )
            preparing.write_image_graph(graph, weights, bits, merging)

    def _for_text(self, published_tokenizer: Path, weights: Path) -> Task[None]:
        graph, table, tokenizer = self._text_files()
        yield from preparing.write_token_table(table, weights)
        preparing.write_text_graph(graph, weights, self.bits or preparing.WEIGHT_BITS[-1])
        with tokenizer.writing() as file:
            file.write(published_tokenizer.read_bytes())


def _are_sound(files: list[CheckedFile]) -> bool:
    return all(file.is_sound() for file in files)


def _load(graph: Path, load: Callable[[], T]) -> T:
    try:
        return load()
    except RuntimeUnavailableError:
        raise
    except Exception as error:  # ONNX Runtime's errors have no common base
        raise ModelUnavailableError(
            f"{graph} cannot be loaded: {cause(error)}. Run `tagloom model` to check and mend it."
        ) from error
