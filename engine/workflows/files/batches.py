"""Read many files, and hand them over in batches that are each worth a transaction."""

import time
from collections.abc import Generator, Sequence
from contextlib import closing, suppress
from itertools import chain, islice
from pathlib import Path

from engine.common.on_screen import OnScreen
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
        self, files: Sequence[Listed], screen: OnScreen
    ) -> Generator[list[tuple[Listed, Reading]], None, None]:
        """A file is known by its own name if it can be, so links come last."""
        links = [one for one in files if one.name in one.listing.links]
        queue = {one.photo: one for one in files if one.name not in one.listing.links}
        in_order, left = chain((one for _, one in screen.first(queue)), links), len(files)
        size, batch, began = _FIRST_BATCH, list[tuple[Listed, Reading]](), time.monotonic()
        handfuls = iter(lambda: list(islice(in_order, _HANDFUL)), [])
        with closing(map_lazily(self._read_all, handfuls, _READERS)) as readings:
            for some in readings:
                batch += some
                if len(batch) >= min(size, left) or time.monotonic() - began > _LONGEST_SECONDS:
                    yield batch
                    left, size = left - len(batch), min(2 * size, _LARGEST_BATCH)
                    batch, began = [], time.monotonic()

    def _read_all(self, files: Sequence[Listed]) -> list[tuple[Listed, Reading]]:
        return [(one, self._read(one)) for one in files]

    def _read(self, listed: Listed) -> Reading:
        if self._kept and (kept := self._kept.pop(Path(listed.path), None)):
            with suppress(OSError):
                if stamp_of(kept.path) == kept.file.own.file_stamp:
                    return kept
        return read(listed.listing, listed.name)
