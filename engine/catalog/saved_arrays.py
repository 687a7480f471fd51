"""Keeps derived arrays on disk, with what they were made from. Losing a file costs only time."""

import io
import zipfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.common.atomic import replacing

Arrays: TypeAlias = dict[str, NDArray[Any]]

_WORTH_SAVING = 20_000  # numbers in the longest array; SQLite gives fewer in some milliseconds


class ArrayFile:
    """`made_from` is a plain value whose `repr` is the same in every run."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self, made_from: object) -> Arrays | None:
        """None if the file is missing or damaged, or was made from something else."""
        # Damage raises all sorts. A member is read whole, since only that checks its checksum.
        with suppress(Exception), zipfile.ZipFile(self._path) as archive:
            names = archive.namelist()
            if archive.comment == _label(made_from, names):
                return {name: np.load(io.BytesIO(archive.read(name))) for name in names}
        return None

    def write(self, made_from: object, arrays: Arrays) -> None:
        with suppress(OSError):  # as on a full disk
            self._path.parent.mkdir(0o700, exist_ok=True)
            with replacing(self._path) as file, zipfile.ZipFile(file, "w") as archive:
                archive.comment = _label(made_from, arrays)
                for name, array in arrays.items():
                    with archive.open(name, "w", force_zip64=True) as member:
                        np.save(member, array, allow_pickle=False)

    def delete(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def get(self, made_from: Callable[[], object], make: Callable[[], Arrays]) -> Arrays:
        """From the file, or else made and written, unless `made_from` has changed meanwhile."""
        before = made_from()
        if (arrays := self.read(before)) is None:
            arrays = make()
            is_large = max(array.size for array in arrays.values()) >= _WORTH_SAVING
            if is_large and made_from() == before:
                self.write(before, arrays)
        return arrays


def _label(made_from: object, names: Iterable[str]) -> bytes:
    return repr((made_from, sorted(names))).encode()


def stacked(records: Sequence[Arrays]) -> Arrays:
    """Records with the same fields, each of any length, as two arrays for each field."""
    arrays = {}
    for name in records[0] if records else ():
        arrays[name] = np.concatenate([record[name] for record in records])
        arrays[f"{name} ends"] = np.cumsum([len(record[name]) for record in records])
    return arrays


def unstacked(arrays: Arrays) -> list[Arrays]:
    names = [name for name in arrays if f"{name} ends" in arrays]
    fields = (np.split(arrays[name], arrays[f"{name} ends"][:-1]) for name in names)
    return [dict(zip(names, record, strict=True)) for record in zip(*fields, strict=True)]
