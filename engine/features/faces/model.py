"""The face model in the user's cache folder: YuNet and SFace, or one that the user brought."""

import hashlib
import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from PIL import Image

import resources
from engine.common.atomic import replacing
from engine.common.directories import cache_folder
from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Progress, Stage, Task
from engine.features.download import Published, as_part_of, fetch, getting, locked
from engine.features.faces.card import CARD_FILE, MOST_DIMENSIONS, Card
from engine.features.faces.detector import for_any_size
from engine.features.faces.finder import Finder
from engine.features.network import RuntimeUnavailableError

_PUBLISHED = json.loads((resources.FOLDER / "face_model.json").read_bytes())
PUBLISHED_CARD = Card(**_PUBLISHED["card"])
PUBLISHED_FILES = [Published(**file) for file in _PUBLISHED["files"]]
_NAME_DIGITS = 16  # of a network's checksum
_BY_HAND = (
    f"put {' and '.join(f'{f.name} from huggingface.co/{f.repository}' for f in PUBLISHED_FILES)} "
    "in a folder and run `tagloom model --faces --from FOLDER`"
)
_REMEDY = "Run `tagloom model --faces` to get it."


class FaceModel:
    """The card is written last and names its files by their contents, so a switch is atomic."""

    def __init__(self) -> None:
        self.folder = cache_folder() / "models" / "faces"
        self._loading = threading.Lock()
        self._finder: Finder | None = None

    @property
    def card(self) -> Card | None:
        """Of the installed model. One that has lost a file counts as not installed."""
        try:
            card = Card.read(self.folder / CARD_FILE)
        except ModelUnavailableError:
            return None
        files = (self.folder / card.detector, self.folder / card.embedder)
        return card if all(map(Path.exists, files)) else None

    @property
    def ready(self) -> bool:
        return self.card is not None

    @property
    def name(self) -> str:
        return (self.card or PUBLISHED_CARD).name

    @property
    def bytes_to_download(self) -> int:
        return 0 if self.ready else sum(file.size for file in PUBLISHED_FILES)

    def ensure(self, source: Path | None = None) -> Task[None]:
        """Download the model unless one is installed. One in a `source` folder replaces that."""
        yield Progress(Stage.PREPARING)
        with getting("The face model", self.folder, _BY_HAND):
            if source:
                self._install(source, _card_in(source))
            elif not self.ready:
                yield from locked(self.folder, self._download())

    def finder(self) -> Finder:
        with self._loading:
            if (card := self.card) is None:
                raise ModelUnavailableError(f"The face model is missing. {_REMEDY}")
            if self._finder is None or self._finder.card != card:
                try:
                    with _explained(self.folder, card):
                        networks = (self.folder / card.detector, self.folder / card.embedder)
                        self._finder = Finder(*networks, card)
                except RuntimeUnavailableError:
                    raise
                except ModelUnavailableError as error:
                    (self.folder / CARD_FILE).unlink(missing_ok=True)
                    raise ModelUnavailableError(f"{error} {_REMEDY}") from error
            return self._finder

    def _download(self) -> Task[None]:
        arrivals = self.folder / "download"
        if not self.ready:  # unless another Tagloom has just fetched it
            arrivals.mkdir(exist_ok=True)
            total, done = self.bytes_to_download, 0
            for file in PUBLISHED_FILES:
                yield from as_part_of(total, done, fetch(file, arrivals / file.name))
                done += file.size
            self._install(arrivals, PUBLISHED_CARD)
            shutil.rmtree(arrivals)

    def _install(self, source: Path, card: Card) -> None:
        blank = Image.new("RGB", (card.size, card.size))
        with _explained(source, card):
            graphs = (for_any_size(source / card.detector), (source / card.embedder).read_bytes())
            finder = Finder(graphs[0], source / card.embedder, card)
            finder([blank], lambda _: [blank])
            dimensions = finder.embed.run(blank).size
        if dimensions > MOST_DIMENSIONS:
            limit = f"{dimensions} numbers, and Tagloom takes {MOST_DIMENSIONS} at most"
            raise ModelUnavailableError(f"{source / card.embedder} gives {limit}.")
        self.folder.mkdir(parents=True, exist_ok=True)
        detector, embedder = map(self._keep, graphs)
        makes_vectors = (embedder, card.template, card.channels, card.offset, card.scale)
        card = replace(
            card,
            detector=detector,
            embedder=embedder,
            dimensions=dimensions,
            fingerprint=hashlib.sha256(json.dumps(makes_vectors).encode()).hexdigest()[:16],
        )
        with replacing(self.folder / CARD_FILE) as file:
            file.write(card.to_bytes())
        for network in self.folder.glob(f"{'[0-9a-f]' * _NAME_DIGITS}.onnx"):
            if network.name not in (detector, embedder):
                network.unlink()

    def _keep(self, graph: bytes) -> str:
        name = f"{hashlib.sha256(graph).hexdigest()[:_NAME_DIGITS]}.onnx"
        with replacing(self.folder / name) as file:
            file.write(graph)
        return name


def _card_in(folder: Path) -> Card:
    """A folder without a card may hold the published networks."""
    if not folder.is_dir():
        raise ModelUnavailableError(f"{folder} is not a folder.")
    if (folder / CARD_FILE).exists():
        return Card.read(folder / CARD_FILE)
    for file in PUBLISHED_FILES:
        if not (folder / file.name).is_file():
            raise ModelUnavailableError(f"{folder} has neither {CARD_FILE} nor {file.name}.")
        if not file.is_in(folder / file.name):
            raise ModelUnavailableError(f"{folder / file.name} has the wrong checksum.")
    return PUBLISHED_CARD


@contextmanager
def _explained(folder: Path, card: Card) -> Iterator[None]:
    try:
        yield
    except RuntimeUnavailableError:
        raise
    except Exception as error:  # ONNX Runtime's and protobuf's have no common base
        files = f"{card.detector} and {card.embedder}"
        reason = cause(error).rstrip(".")
        raise ModelUnavailableError(f"{files} in {folder} do not run: {reason}.") from error
