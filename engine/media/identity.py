"""A number for a picture, which follows it through moves and metadata edits and keys its caches."""

import hashlib
import io
import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import BinaryIO, NamedTuple, cast

from engine.media.image_data import boxes, find_spans, jpeg
from engine.media.image_data.spans import Span, read_at

_SAMPLES, _SAMPLE_BYTES = 16, 1 << 15
SAMPLED_BYTES = _SAMPLES * _SAMPLE_BYTES  # of image data; the identity covers all of up to this
_BLOCK = 1 << 20


class Samples(NamedTuple):
    identity: int
    are_all: bool  # else another picture may differ only between them
    in_format2: int | None  # the identity that format 2 stored, if it took more for image data


def sample(file: BinaryIO) -> Samples:
    """A hash of the image data: of all if it is small, else of its length and some samples."""
    size = file.seek(0, os.SEEK_END)
    if size <= SAMPLED_BYTES:  # one read costs less than many
        file = io.BytesIO(read_at(file, 0, size))
    spans, in_format2 = find_spans(file), None
    if spans[-1].end < size and read_at(file, 0, 3) == jpeg.SIGNATURE:
        before = jpeg.format2_spans(file, size)
        in_format2 = _sampled_hash(file, before) if before != spans else None
    elif spans[0].start and read_at(file, 4, 4) == b"ftyp":
        in_format2 = identify_by_bytes(file) if boxes.has_deleted_metadata(file, size) else None
    are_all = sum(span.length for span in spans) <= SAMPLED_BYTES
    return Samples(_sampled_hash(file, spans), are_all, in_format2)


def identify(file: BinaryIO) -> int:
    return sample(file).identity


def identify_start(file: BinaryIO, length: int) -> int:
    """The identity that the file had when only so much of it was written."""
    return identify(cast(BinaryIO, _Start(file, length)))


class _Start:
    def __init__(self, file: BinaryIO, length: int) -> None:
        self._file, self._length = file, length

    def seek(self, offset: int, whence: int = os.SEEK_SET) -> int:
        return self._file.seek(offset + self._length * (whence == os.SEEK_END))

    def read(self, size: int) -> bytes:
        return self._file.read(max(0, min(size, self._length - self._file.tell())))


def full_hash(file: BinaryIO) -> int:
    """Of all the image data. It is the identity of a picture that has another's samples."""
    return _as_number(_digest(file, find_spans(file)))


def holds(file: BinaryIO, identity: int) -> bool:
    """Whether the file has the picture that a library knows by this number."""
    samples = sample(file)
    if identity in (samples.identity, samples.in_format2) or identity == identify_by_bytes(file):
        return True
    return not samples.are_all and identity == full_hash(file)


def identify_by_bytes(file: BinaryIO) -> int:
    """The identity that library format 1 stored, which a metadata edit changes."""
    return _sampled_hash(file, [Span(0, file.seek(0, os.SEEK_END))])


def image_digest(file: BinaryIO) -> bytes:
    """A hash of every byte of the image data, and of the previews or video that trail a JPEG."""
    spans = find_spans(file)
    if read_at(file, 0, 3) == jpeg.SIGNATURE:
        spans.append(Span(spans[-1].end, file.seek(0, os.SEEK_END) - spans[-1].end))
    return _digest(file, spans)


def _digest(file: BinaryIO, spans: Sequence[Span]) -> bytes:
    digest = hashlib.sha256()
    for span in spans:
        for start in range(span.start, span.end, _BLOCK):
            digest.update(read_at(file, start, min(_BLOCK, span.end - start)))
    return digest.digest()


def _sampled_hash(file: BinaryIO, spans: Sequence[Span]) -> int:
    ends = list(accumulate(span.length for span in spans))
    total = ends[-1]
    samples = [Span(0, total)]
    if total > SAMPLED_BYTES:
        starts = ((total - _SAMPLE_BYTES) * n // (_SAMPLES - 1) for n in range(_SAMPLES))
        samples = [Span(start, _SAMPLE_BYTES) for start in starts]
    digest = hashlib.sha256(str(total).encode())
    for sample in samples:
        for part in _in_file(sample, spans, ends):
            digest.update(read_at(file, *part))
    return _as_number(digest.digest())


def _as_number(digest: bytes) -> int:
    return int.from_bytes(digest[:8]) >> 2 | 1  # fits SQLite and NumPy, and is never 0


def _in_file(sample: Span, spans: Sequence[Span], ends: Sequence[int]) -> Iterator[Span]:
    """Where a stretch of the spans, laid end to end, lies in the file."""
    position = sample.start
    while position < sample.end:
        number = bisect_right(ends, position)
        left = ends[number] - position
        yield Span(spans[number].end - left, min(left, sample.end - position))
        position += left
