"""A number for a picture, which follows it through moves and metadata edits and keys its caches."""

import hashlib
import os
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import BinaryIO

from engine.media.image_data import find_spans, jpeg
from engine.media.image_data.spans import Span, read_at

_SAMPLES, _SAMPLE_BYTES = 16, 1 << 15
_BLOCK = 1 << 20


def identify(file: BinaryIO) -> int:
    """A hash of the image data: of all if it is small, else of its length and some samples."""
    return _sampled_hash(file, find_spans(file))


def identify_by_bytes(file: BinaryIO) -> int:
    """The identity that library format 1 stored, which a metadata edit changes."""
    return _sampled_hash(file, [Span(0, file.seek(0, os.SEEK_END))])


def image_digest(file: BinaryIO) -> bytes:
    """A hash of every byte of the image data, and of the previews or video that trail a JPEG."""
    spans = find_spans(file)
    if read_at(file, 0, 3) == jpeg.SIGNATURE:
        spans.append(Span(spans[-1].end, file.seek(0, os.SEEK_END) - spans[-1].end))
    digest = hashlib.sha256()
    for span in spans:
        for start in range(span.start, span.end, _BLOCK):
            digest.update(read_at(file, start, min(_BLOCK, span.end - start)))
    return digest.digest()


def _sampled_hash(file: BinaryIO, spans: Sequence[Span]) -> int:
    ends = list(accumulate(span.length for span in spans))
    total = ends[-1]
    samples = [Span(0, total)]
    if total > _SAMPLES * _SAMPLE_BYTES:
        starts = ((total - _SAMPLE_BYTES) * n // (_SAMPLES - 1) for n in range(_SAMPLES))
        samples = [Span(start, _SAMPLE_BYTES) for start in starts]
    digest = hashlib.sha256(str(total).encode())
    for sample in samples:
        for part in _in_file(sample, spans, ends):
            digest.update(read_at(file, *part))
    return int.from_bytes(digest.digest()[:8]) >> 2 | 1  # fits SQLite and NumPy, and is never 0


def _in_file(sample: Span, spans: Sequence[Span], ends: Sequence[int]) -> Iterator[Span]:
    """Where a stretch of the spans, laid end to end, lies in the file."""
    position = sample.start
    while position < sample.end:
        number = bisect_right(ends, position)
        left = ends[number] - position
        yield Span(spans[number].end - left, min(left, sample.end - position))
        position += left
