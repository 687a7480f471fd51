"""Fetch the model's files from the Hugging Face hub: the only request that Tagloom makes."""

import hashlib
import json
import os
from pathlib import Path

import resources
from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Progress, Stage, Task

MANIFEST = json.loads((resources.FOLDER / "model.json").read_bytes())
FILES: dict[str, int] = {name: facts["bytes"] for name, facts in MANIFEST["files"].items()}
TOTAL_BYTES = sum(FILES.values())
_CHUNK = 1 << 20
_TIMEOUT_SECONDS = 20


def fetch_missing(folder: Path, source: Path | None = None) -> Task[None]:
    """Complete `folder` from the hub, or from a `source` folder that holds the same files."""
    done = 0
    for name, size in FILES.items():
        if not (folder / name).exists():
            partial = folder / f"{name}.part"
            try:
                steps = _copy(source / name, partial) if source else _download(name, partial)
                for step in steps:
                    yield Progress(Stage.DOWNLOADING, done + step.done, TOTAL_BYTES)
                _verify(name, partial)
            except Exception as error:  # the HTTP stack has many unrelated exception types
                raise ModelUnavailableError(_failure(name, source, error)) from error
            partial.replace(folder / name)
        done += size


def _download(name: str, partial: Path) -> Task[None]:
    """`hf_hub_download` starts again after a failure; this goes on from the bytes it has."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import get_session, hf_hub_url

    have = partial.stat().st_size if partial.exists() else 0
    yield Progress(Stage.DOWNLOADING, have)
    if have >= FILES[name]:
        return
    url = hf_hub_url(MANIFEST["repository"], name, revision=MANIFEST["revision"])
    headers = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
    with get_session().stream("GET", url, headers=headers, timeout=_TIMEOUT_SECONDS) as response:
        response.raise_for_status()
        with partial.open("ab" if response.status_code == 206 else "wb") as file:
            for chunk in response.iter_bytes(_CHUNK):
                file.write(chunk)
                yield Progress(Stage.DOWNLOADING, file.tell())


def _copy(original: Path, partial: Path) -> Task[None]:
    with original.open("rb") as reading, partial.open("wb") as writing:
        while chunk := reading.read(16 * _CHUNK):
            writing.write(chunk)
            yield Progress(Stage.DOWNLOADING, writing.tell())


def _verify(name: str, partial: Path) -> None:
    with partial.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    if digest != MANIFEST["files"][name]["sha256"]:
        partial.unlink()
        raise ValueError("its checksum is wrong")


def _failure(name: str, source: Path | None, error: Exception) -> str:
    by_hand = (
        f"put {' and '.join(FILES)} from huggingface.co/{MANIFEST['repository']} in a folder "
        "and run `tagloom model --from FOLDER`"
    )
    if source:
        return f"{source / name} cannot be used: {cause(error)}. To get the model, {by_hand}."
    return (
        f"The model could not be downloaded: {cause(error).rstrip('.')}. "
        f"Check the connection and try again, or {by_hand}."
    )
