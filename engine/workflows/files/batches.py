"""Read many files, and hand them over in batches that are each worth a transaction."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from pathlib import Path

from engine.common.parallel import map_lazily
from engine.media.stamps import stamp_of
from engine.workflows.files.reading import Reading, read
from engine.workflows.files.survey import Listed

_READERS = 2
_HANDFUL = 8  # files for each errand of a reader, which costs as much as a tenth of a file
_FIRST_BATCH, _LARGEST_BATCH = 32, 256  # the first is about a screenful
_LONGEST_SECONDS = 0.5  # that a batch waits for a slow disk
_MOST_KEPT = 5000  # readings, of a few kilobytes each


class BatchReader:
    def __init__(self) -> None:
        self._kept: dict[Path, Reading] = {}

    def keep(self, reading: Reading) -> None:
        """For a file that will be asked for again. An export may change a sidecar meanwhile."""
        if reading.sidecars == [] and not reading.file.error and len(self._kept) < _MOST_KEPT:
            self._kept[reading.path] = reading

    def batches(
        self, files: Sequence[Listed]
    ) -> Generator[tuple[Sequence[Listed], list[Reading]], None, None]:
        done, size, batch, began = 0, _FIRST_BATCH, list[Reading](), time.monotonic()
        handfuls = (files[start : start + _HANDFUL] for start in range(0, len(files), _HANDFUL))
        with closing(map_lazily(self._read_all, handfuls, _READERS)) as readings:
            for some in readings:
                batch += some
                is_full = len(batch) >= min(size, len(files) - done)
                if is_full or time.monotonic() - began > _LONGEST_SECONDS:
                    yield files[done : done + len(batch)], batch
                    done, size = done + len(batch), min(2 * size, _LARGEST_BATCH)
                    batch, began = [], time.monotonic()

    def _read_all(self, files: Sequence[Listed]) -> list[Reading]:
        return list(map(self._read, files))

    def _read(self, listed: Listed) -> Reading:
        if self._kept and (kept := self._kept.pop(Path(listed.path), None)):
            with suppress(OSError):
                if stamp_of(kept.path) == kept.file.own.file_stamp:
                    return kept
        return read(listed.listing, listed.name)
