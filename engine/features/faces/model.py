"""The face model in the user's cache folder: YuNet and SFace, or one that the user brought."""

import hashlib
import json
import shutil
import threading
from dataclasses import replace
from pathlib import Path

from PIL import Image

import resources
from engine.common.atomic import replacing
from engine.common.directories import cache_folder
from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Progress, Stage, Task
from engine.features.faces.card import CARD_FILE, MOST_DIMENSIONS, Card
from engine.features.faces.finder import Finder

_PUBLISHED = json.loads((resources.FOLDER / "face_model.json").read_bytes())
PUBLISHED_CARD = Card(**_PUBLISHED["card"])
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
        return 0 if self.ready else sum(file["size"] for file in _PUBLISHED["files"])

    def ensure(self, source: Path | None = None) -> Task[None]:
        """Download the model unless one is installed. One in a `source` folder replaces that."""
        yield Progress(Stage.PREPARING)
        if source and (source / CARD_FILE).exists():
            self._install(source, Card.read(source / CARD_FILE))
        elif source or not self.ready:
            raise ModelUnavailableError("The face model is missing.")

    def finder(self) -> Finder:
        with self._loading:
            if (card := self.card) is None:
                raise ModelUnavailableError(f"The face model is missing. {_REMEDY}")
            if self._finder is None or self._finder.card != card:
                try:
                    self._finder = _tried(self.folder, card)
                except ModelUnavailableError as error:
                    (self.folder / CARD_FILE).unlink(missing_ok=True)
                    raise ModelUnavailableError(f"{error} {_REMEDY}") from error
            return self._finder

    def _install(self, source: Path, card: Card) -> None:
        dimensions = _tried(source, card).embed.run(Image.new("RGB", (card.size, card.size))).size
        if dimensions > MOST_DIMENSIONS:
            limit = f"{dimensions} numbers, and Tagloom takes {MOST_DIMENSIONS} at most"
            raise ModelUnavailableError(f"{source / card.embedder} gives {limit}.")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            detector, embedder = (
                self._keep(source / card.detector),
                self._keep(source / card.embedder),
            )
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
            for other in set(self.folder.glob("*.onnx")) - {
                self.folder / detector,
                self.folder / embedder,
            }:
                other.unlink()
        except OSError as error:
            message = f"The face model cannot be stored in {self.folder}: {cause(error)}."
            raise ModelUnavailableError(message) from error

    def _keep(self, network: Path) -> str:
        with network.open("rb") as original:
            name = f"{hashlib.file_digest(original, 'sha256').hexdigest()[:16]}.onnx"
            original.seek(0)
            with replacing(self.folder / name) as copy:
                shutil.copyfileobj(original, copy)
        return name


def _tried(folder: Path, card: Card) -> Finder:
    """Both networks have run once."""
    blank = Image.new("RGB", (card.size, card.size))
    try:
        finder = Finder(folder, card)
        finder([blank], lambda _: [blank])
        finder.embed.run(blank)
    except Exception as error:  # ONNX Runtime's and protobuf's have no common base
        files = f"{card.detector} and {card.embedder}"
        reason = cause(error).rstrip(".")
        raise ModelUnavailableError(f"{files} in {folder} do not run: {reason}.") from error
    return finder
