"""SigLIP 2 as Google published it: one file of weights, of which each tower is a range."""

import json
import logging
from pathlib import Path

import resources
from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Task
from engine.features.download import DownloadError, Published, as_part_of, fetch

MANIFEST = json.loads((resources.FOLDER / "model.json").read_bytes())
PARTS = {
    name: Published(MANIFEST["repository"], MANIFEST["revision"], **facts)
    for name, facts in MANIFEST["parts"].items()
}
FOR_PICTURES, FOR_TEXT = ("image",), ("tokenizer", "text")
_LENGTH_BYTES = 8  # a safetensors file starts with the length of its header
_BY_HAND = (
    "put model.safetensors and tokenizer.json from "
    f"huggingface.co/{MANIFEST['repository']} in a folder and run `tagloom model --from FOLDER`"
)

log = logging.getLogger(__name__)


def bytes_to_download(parts: tuple[str, ...], folder: Path) -> int:
    """The first release left the whole files in the folder."""
    return sum(PARTS[part].size for part in parts if not (folder / PARTS[part].name).exists())


def obtain(parts: tuple[str, ...], folder: Path, source: Path | None = None) -> Task[list[Path]]:
    """A checked file for each part: from `source`, else from `folder`, else from the hub."""
    found = {part: _in_source(part, source) if source else _kept(part, folder) for part in parts}
    total, done = sum(PARTS[part].size for part in parts if not found[part]), 0
    for part in parts:
        if not found[part]:
            try:
                yield from as_part_of(total, done, _download(part, folder))
            except DownloadError as error:
                raise ModelUnavailableError(
                    f"The model could not be downloaded: {error}. "
                    f"Check the connection and try again, or {_BY_HAND}."
                ) from error
            done += PARTS[part].size
    return [found[part] or _downloaded(part, folder) for part in parts]


def damaged_files(parts: list[str], folder: Path) -> list[Path]:
    """Among the whole files in the folder."""
    files = {part: folder / PARTS[part].name for part in parts}
    return sorted({f for part, f in files.items() if f.exists() and not _holds(f, part)})


def discard(parts: tuple[str, ...], folder: Path) -> None:
    for part in ("header", *parts):
        _downloaded(part, folder).unlink(missing_ok=True)
        Path(f"{_downloaded(part, folder)}.part").unlink(missing_ok=True)


def _downloaded(part: str, folder: Path) -> Path:
    return folder / f"published-{part}"


def _is_tower(part: str) -> bool:
    return PARTS[part].start > 0


def _holds(file: Path, part: str) -> bool:
    if file.stat().st_size != (PARTS[part].file_size or PARTS[part].size):
        return False
    return PARTS[part].is_in(file) and (not _is_tower(part) or PARTS["header"].is_in(file))


def _in_source(part: str, source: Path) -> Path:
    file = source / PARTS[part].name
    try:
        if _holds(file, part):
            return file
        reason = "its checksum is wrong"
    except OSError as error:
        reason = cause(error)
    raise ModelUnavailableError(f"{file} cannot be used: {reason}. To get the model, {_BY_HAND}.")


def _kept(part: str, folder: Path) -> Path | None:
    file = folder / PARTS[part].name
    if not file.exists():
        return None
    if _holds(file, part):
        return file
    log.warning("%s is damaged. What is needed of it is being fetched again.", file)
    return None


def _download(part: str, folder: Path) -> Task[None]:
    preamble = b""
    if _is_tower(part):
        header = _downloaded("header", folder)
        yield from fetch(PARTS["header"], header)
        preamble = _header_of(PARTS[part], header.read_bytes())
    yield from fetch(PARTS[part], _downloaded(part, folder), preamble)


def _header_of(tower: Published, whole_header: bytes) -> bytes:
    """What makes a range into a safetensors file of its own."""
    first, tensors = tower.start - len(whole_header), {}
    for name, tensor in json.loads(whole_header[_LENGTH_BYTES:]).items():
        offsets = [offset - first for offset in tensor.get("data_offsets", ())]
        if offsets and offsets[0] >= 0 and offsets[1] <= tower.size:
            tensors[name] = tensor | {"data_offsets": offsets}
    text = json.dumps(tensors).encode()
    text += b" " * (-len(text) % _LENGTH_BYTES)  # the numbers must be aligned
    return len(text).to_bytes(_LENGTH_BYTES, "little") + text
