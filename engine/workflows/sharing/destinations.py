"""Where copies go: a folder or a zip. Neither ever replaces a file."""

import os
import re
import secrets
import shutil
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import BinaryIO, Protocol

from engine.catalog.shared_copies import SharedCopies
from engine.common.errors import UsageError
from engine.records.library import Photo
from engine.text.keywords import key, plain_text

_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*]')  # where the copies may well end up
_LONGEST_STEM = 200  # bytes, of the 255 that file systems allow a name
_OWNER, _READ_WRITE = 0o600, 0o666
_ZIP_YEARS = range(1980, 2108)


class Destination(Protocol):
    folder: Path  # in which copies are staged

    def take(self, staged: Path, photo: Photo, stem: str, suffix: str) -> str:
        """Returns the name that the copy got."""


def new_file(folder: Path, photos: Iterable[Photo]) -> tuple[Path, BinaryIO]:
    """Hidden, named as a scan knows leftovers, and readable by none who cannot read the photos."""
    mode = _READ_WRITE
    for photo in photos:
        mode &= photo.path.stat().st_mode if photo.path.exists() else mode
    path = folder / f".tagloom-{secrets.token_hex(6)}.tmp"
    return path, open(path, "xb", opener=lambda name, flags: os.open(name, flags, mode | _OWNER))


def _names(stem: str, suffix: str) -> Iterator[tuple[str, str]]:
    """Stems and names to try, in turn."""
    stem = _NOT_ON_WINDOWS.sub("_", plain_text(stem)).lstrip(".")
    stem = stem.encode()[:_LONGEST_STEM].decode(errors="ignore") or "photo"
    for number in count(1):
        numbered = stem if number == 1 else f"{stem} ({number})"
        yield numbered, numbered + suffix


def _move_without_replacing(staged: Path, path: Path) -> None:
    """Raises FileExistsError. A hard link would do it in one step, but memory cards have none."""
    path.touch(exist_ok=False)
    staged.replace(path)


class Folder:
    def __init__(self, folder: Path, copies: SharedCopies) -> None:
        if folder.exists() and not folder.is_dir():
            raise UsageError(f"{folder} is a file. Share to a folder, or to a new .zip file.")
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self._copies = folder, copies
        # Beside `a.xmp`, `a.jpg.xmp` or `a.dng`, a new `a.jpg` would be taken for their photo.
        names = [key(name) for name in os.listdir(folder)]
        self._taken = {*names, *(os.path.splitext(name)[0] for name in names)}

    def take(self, staged: Path, photo: Photo, stem: str, suffix: str) -> str:
        self._copies.record(staged.stat())  # first, as a scan may be running
        for new_stem, name in _names(stem, suffix):
            if self._taken.isdisjoint((key(new_stem), key(name))):
                self._taken.add(key(name))
                try:
                    _move_without_replacing(staged, self.folder / name)
                    break
                except FileExistsError:
                    continue
        return name


class Zip:
    def __init__(self, folder: Path, archive: zipfile.ZipFile) -> None:
        self.folder, self._archive = folder, archive
        self.taken: set[str] = set()

    def take(self, staged: Path, photo: Photo, stem: str, suffix: str) -> str:
        """An entry has the photo's date, and nothing of the file's own times or owner."""
        name = next(name for _, name in _names(stem, suffix) if key(name) not in self.taken)
        self.taken.add(key(name))
        entry = zipfile.ZipInfo(name)
        if (
            photo.facts.taken
            and (when := datetime.fromisoformat(photo.facts.taken)).year in _ZIP_YEARS
        ):
            entry.date_time = when.timetuple()[:6]
        entry.file_size = staged.stat().st_size
        with staged.open("rb") as source, self._archive.open(entry, "w") as target:
            shutil.copyfileobj(source, target)
        staged.unlink()
        return name


@contextmanager
def new_zip(path: Path, photos: Iterable[Photo]) -> Iterator[Zip]:
    """It appears when it is whole, and not at all if it would be empty."""
    exists = UsageError(f"{path} is there already, and is never replaced. Choose another name.")
    if os.path.lexists(path):
        raise exists
    path.parent.mkdir(parents=True, exist_ok=True)
    staged, file = new_file(path.parent, photos)
    try:
        with file, zipfile.ZipFile(file, "w") as archive:
            yield (destination := Zip(path.parent, archive))
        if destination.taken:
            _move_without_replacing(staged, path)
    except FileExistsError:
        raise exists from None
    finally:
        staged.unlink(missing_ok=True)
