"""Fetch a model's files from the Hugging Face hub: the only requests that Tagloom makes."""

import hashlib
import logging
import os
import re
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from filelock import FileLock, Timeout

from engine.common.errors import ModelUnavailableError, cause
from engine.common.progress import Progress, Stage, Task

if TYPE_CHECKING:
    from httpx2 import Client, Response

_BLOCK = 1 << 20
_STALL_SECONDS = 20.0
_PAUSES = (1.0, 2.0, 4.0, 8.0, 16.0)  # seconds, after attempts in a row that brought nothing
_PAUSES_WHEN_UNREACHED = 1  # somebody who is offline should hear so soon
_LONGEST_WAIT_SECONDS = 900
_TICK_SECONDS = 0.2  # a wait can be stopped this often
_PASSING_STATUSES = {408, 425, 429, 500, 502, 503, 504}

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Published:
    """A file on the hub, or the `size` bytes from `start` on of one that has `file_size`."""

    repository: str
    revision: str
    name: str
    size: int
    sha256: str
    start: int = 0
    file_size: int | None = None

    def is_in(self, file: Path, offset: int | None = None) -> bool:
        """Whether a file has these bytes at `offset`, which by default is where the hub's has."""
        digest = hashlib.sha256()
        with file.open("rb") as reading:
            reading.seek(self.start if offset is None else offset)
            for done in range(0, self.size, _BLOCK):
                digest.update(reading.read(min(_BLOCK, self.size - done)))
        return digest.hexdigest() == self.sha256


class DownloadError(ModelUnavailableError):
    """Its message is the cause alone, to which the caller adds the remedy."""


class _PassingError(DownloadError):
    def __init__(self, reason: str, *, reached: bool = True, wait: float = 0) -> None:
        super().__init__(reason)
        self.reached, self.wait = reached, wait


def fetch(wanted: Published, target: Path, preamble: bytes = b"") -> Task[None]:
    """Make `target` hold `preamble` and then the checked bytes, going on from an earlier try.

    Raises DownloadError, or OSError if the file cannot be written.
    """
    partial = target.with_name(f"{target.name}.part")
    with suppress(FileNotFoundError):
        target.replace(partial)  # to be checked again
    for is_last_try in (False, True):
        partial.touch()
        with partial.open("r+b") as file:
            file.write(preamble)
            file.truncate(min(file.seek(0, os.SEEK_END), len(preamble) + wanted.size))
            file.seek(0, os.SEEK_END)
            yield from _complete(wanted, file, len(preamble))
        if wanted.is_in(partial, len(preamble)):
            partial.replace(target)
            return
        partial.unlink()
        if not is_last_try:
            log.warning("%s is damaged, and is being fetched again.", target)
    raise DownloadError(f"the checksum of {wanted.name} is wrong")


def locked(folder: Path, task: Task[None]) -> Task[None]:
    """Run a task that fills a model's folder, once no other Tagloom is doing so."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / "lock", thread_local=False)
    try:
        while not lock.is_locked:
            try:
                lock.acquire(timeout=_TICK_SECONDS)
            except Timeout:
                yield Progress(Stage.PREPARING)
        yield from task
    finally:
        lock.release()


@contextmanager
def getting(model: str, folder: Path, by_hand: str) -> Iterator[None]:
    """Says which model could not be fetched or stored, and what else the user can do."""
    try:
        yield
    except DownloadError as error:
        raise ModelUnavailableError(
            f"{model} could not be downloaded: {error}. "
            f"Check the connection and try again, or {by_hand}."
        ) from error
    except OSError as error:
        message = f"{model} cannot be stored in {folder}: {cause(error)}."
        raise ModelUnavailableError(message) from error


def as_part_of(total: int, before: int, download: Task[None]) -> Task[None]:
    """Report several downloads as one."""
    try:
        for step in download:
            yield Progress(step.stage, before + step.done, total)
    finally:
        download.close()


def _complete(wanted: Published, file: BinaryIO, offset: int) -> Task[None]:
    def progress() -> Progress:
        return Progress(Stage.DOWNLOADING, file.tell() - offset, wanted.size)

    failures = 0
    while (have := file.tell() - offset) < wanted.size:
        yield progress()
        try:
            for _ in _request(wanted, have, file):
                yield progress()
        except _PassingError as error:
            failures = failures if file.tell() - offset == have else 0
            if failures >= (len(_PAUSES) if error.reached else _PAUSES_WHEN_UNREACHED):
                raise
            pause = max(_PAUSES[failures], error.wait)
            failures += 1
            log.warning("The download stopped: %s. Trying again in %.0f s.", error, pause)
            end = time.monotonic() + pause
            while (left := end - time.monotonic()) > 0:
                time.sleep(min(left, _TICK_SECONDS))
                yield progress()


def _request(wanted: Published, have: int, file: BinaryIO) -> Task[None]:
    """`hf_hub_download` can neither fetch part of a file nor be stopped."""
    import httpx2

    position, end = wanted.start + have, wanted.start + wanted.size
    headers = {"Range": f"bytes={position}-{end - 1}", "Accept-Encoding": "identity"}
    client, url = _client_and_url(wanted)
    try:
        with client.stream("GET", url, headers=headers, timeout=_STALL_SECONDS) as response:
            at = _first_byte(response, wanted, position)
            for chunk in response.iter_bytes():
                file.write(chunk[max(position - at, 0) : end - at])
                at += len(chunk)
                yield Progress(Stage.DOWNLOADING)
                if at >= end:
                    return
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError) as error:
        raise _PassingError(cause(error).rstrip("."), reached=False) from error
    except httpx2.TransportError as error:
        raise _PassingError(cause(error).rstrip(".")) from error
    except (httpx2.HTTPError, ConnectionError) as error:  # the latter for HF_HUB_OFFLINE
        raise DownloadError(cause(error).rstrip(".")) from error
    raise _PassingError("the answer ended early")


def _client_and_url(wanted: Published) -> tuple["Client", str]:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    for name, value in os.environ.items():
        if name.lower().endswith("_proxy") and value.startswith("socks://"):  # as GNOME sets it
            os.environ[name] = value.replace("socks", "socks5", 1)
    from httpx2 import InvalidURL
    from huggingface_hub import get_session, hf_hub_url

    try:
        return get_session(), hf_hub_url(wanted.repository, wanted.name, revision=wanted.revision)
    except (ValueError, InvalidURL) as error:
        raise DownloadError(f"the proxy cannot be used: {cause(error)}") from error


def _first_byte(response: "Response", wanted: Published, asked: int) -> int:
    """Where in the file the answer starts. Nothing is kept of one that is not the file."""
    status = f"{response.url.host} answered {response.status_code} {response.reason_phrase}".strip()
    if response.status_code in _PASSING_STATUSES:
        wait = _seconds_to_wait(response.headers)
        if wait > _LONGEST_WAIT_SECONDS:
            raise DownloadError(f"{status}, and asks to wait for {wait / 60:.0f} minutes")
        raise _PassingError(status, wait=wait)
    if not response.is_success:
        raise DownloadError(status)
    size = str(wanted.file_size or wanted.size)
    part = re.fullmatch(r"bytes (\d+)-\d+/(\d+|\*)", response.headers.get("Content-Range", ""))
    if response.status_code == 206 and part and int(part[1]) <= asked and part[2] in (size, "*"):
        return int(part[1])
    is_page = "html" in response.headers.get("Content-Type", "")
    is_whole = response.headers.get("Content-Length", size) == size
    if response.status_code == 200 and is_whole and not is_page:  # it ignores Range
        return 0
    raise DownloadError(
        f"{response.url.host} sent something other than {wanted.name}, perhaps a login page"
    )


def _seconds_to_wait(headers: Mapping[str, str]) -> float:
    """The hub gives `RateLimit: "resolvers";r=0;t=6`: no requests remain for 6 seconds."""
    if spent := re.search(r"\br=0\s*;\s*t=(\d+)", headers.get("RateLimit", "")):
        return int(spent[1])
    retry_after = headers.get("Retry-After", "")
    if retry_after.isdecimal():
        return int(retry_after)
    try:
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    except ValueError:
        return 0
