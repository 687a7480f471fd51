"""A file with its checksum beside it, since damaged weights may load and give nonsense."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.common.atomic import replacing

_BLOCK = 1 << 20


class CheckedFile:
    def __init__(self, path: Path) -> None:
        self.path, self._record = path, path.with_name(f"{path.name}.crc")
        self._verdicts: dict[str, bool] = {}  # by stamp

    @contextmanager
    def writing(self) -> Iterator[BinaryIO]:
        with replacing(self.path) as file:
            yield file
        self._note(self._checksum())
        self._verdicts.clear()

    def is_sound(self, *, thorough: bool = False) -> bool:
        """Unless `thorough`, the file is read only if its size or time has changed."""
        try:
            checksum, _, noted_stamp = self._record.read_text("latin-1").partition(" ")
            stamp = self._stamp()
            if thorough or (stamp != noted_stamp and stamp not in self._verdicts):
                self._verdicts[stamp] = self._checksum() == checksum
        except OSError:
            return False
        is_sound = self._verdicts.get(stamp, True)
        if is_sound != (stamp == noted_stamp):  # so that the next quick look agrees
            with suppress(OSError):
                self._note(checksum, is_sound)
        return is_sound

    def is_damaged(self, *, thorough: bool = False) -> bool:
        return self._record.exists() and self.path.exists() and not self.is_sound(thorough=thorough)

    def _note(self, checksum: str, is_sound: bool = True) -> None:
        with replacing(self._record) as file:
            file.write(f"{checksum} {self._stamp() if is_sound else 'damaged'}".encode("latin-1"))

    def _stamp(self) -> str:
        status = self.path.stat()
        return f"{status.st_size}:{status.st_mtime_ns}"

    def _checksum(self) -> str:
        checksum = 0
        with self.path.open("rb") as file:
            while block := file.read(_BLOCK):
                checksum = zlib.crc32(block, checksum)
        return f"{checksum:08x}"
