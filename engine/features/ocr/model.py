"""The model that reads text in pictures, in the user's cache folder."""

import json
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import resources
from engine.common.atomic import replacing
from engine.common.directories import cache_folder
from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Progress, Stage, Task
from engine.features.download import Published, as_part_of, fetch, getting, locked
from engine.features.network import RuntimeUnavailableError
from engine.features.ocr.reader import Reader

_PINS = json.loads((resources.FOLDER / "ocr_model.json").read_bytes())
PUBLISHED = {part: Published(**file) for part, file in _PINS.items()}
_NETWORKS = ("detector", "recogniser")
_REPOSITORIES = " and ".join(f"huggingface.co/{PUBLISHED[part].repository}" for part in _NETWORKS)
_BY_HAND = f"copy {_REPOSITORIES} into a folder and run `tagloom model --ocr --from FOLDER`"
_REMEDY = "Run `tagloom model --ocr` to get it."


def place_in(folder: Path, part: str) -> Path:
    """A folder that stands in for the hub has a folder for each repository."""
    return folder / PUBLISHED[part].repository.partition("/")[2] / PUBLISHED[part].name


class OcrModel:
    name = "PP-OCRv6 small"

    def __init__(self) -> None:
        self.folder = cache_folder() / "models" / "ocr"
        self._networks = [self.folder / f"{part}.onnx" for part in _NETWORKS]
        self._characters = self.folder / "characters.json"  # written last
        self._loading = threading.Lock()
        self._reader: Reader | None = None

    @property
    def ready(self) -> bool:
        return all(file.exists() for file in (*self._networks, self._characters))

    @property
    def bytes_to_download(self) -> int:
        return 0 if self.ready else sum(file.size for file in PUBLISHED.values())

    def ensure(self, source: Path | None = None) -> Task[None]:
        """Download the model unless one is installed. One in a `source` folder replaces that."""
        yield Progress(Stage.PREPARING)
        with getting("The model for text in pictures", self.folder, _BY_HAND):
            if source:
                self._install(source)
            elif not self.ready:
                yield from locked(self.folder, self._download())

    def reader(self) -> Reader:
        """A model that does not run counts as missing from then on."""
        with self._loading:
            if not self.ready:
                raise ModelUnavailableError(f"The model for text in pictures is missing. {_REMEDY}")
            if self._reader is None:
                try:
                    with _explained(self.folder):
                        characters = json.loads(self._characters.read_bytes())
                        self._reader = Reader(self._networks[0], self._networks[1], characters)
                except RuntimeUnavailableError:
                    raise
                except ModelUnavailableError as error:
                    self._characters.unlink(missing_ok=True)
                    raise ModelUnavailableError(f"{error} {_REMEDY}") from error
            return self._reader

    def _download(self) -> Task[None]:
        if self.ready:  # another Tagloom has just fetched it
            return
        arrivals, total, done = self.folder / "download", self.bytes_to_download, 0
        for part, file in PUBLISHED.items():
            place_in(arrivals, part).parent.mkdir(parents=True, exist_ok=True)
            yield from as_part_of(total, done, fetch(file, place_in(arrivals, part)))
            done += file.size
        self._install(arrivals)
        shutil.rmtree(arrivals)

    def _install(self, source: Path) -> None:
        import yaml  # only this needs it

        files = [place_in(source, part) for part in (*_NETWORKS, "alphabet")]
        if lacking := [file for file in files if not file.is_file()]:
            raise ModelUnavailableError(f"{source} has no {lacking[0].relative_to(source)}.")
        detector, recogniser, alphabet = files
        with _explained(source):
            # This loader takes every value as text, `1` and `~` too.
            settings = yaml.load(alphabet.read_bytes(), yaml.BaseLoader)
            characters = settings["PostProcess"]["character_dict"]
            Reader(detector, recogniser, characters).check()
        self.folder.mkdir(parents=True, exist_ok=True)
        self._characters.unlink(missing_ok=True)
        contents = (detector.read_bytes(), recogniser.read_bytes(), json.dumps(characters).encode())
        for target, content in zip((*self._networks, self._characters), contents, strict=True):
            with replacing(target) as file:
                file.write(content)
        self._reader = None


@contextmanager
def _explained(folder: Path) -> Iterator[None]:
    try:
        yield
    except RuntimeUnavailableError:
        raise
    except Exception as error:  # ONNX Runtime's and PyYAML's have no common base
        reason = cause(error).rstrip(".")
        raise ModelUnavailableError(f"The model in {folder} does not run: {reason}.") from error
