"""A family's archive, made up from the shared photos: `python -m benchmarks.archive FOLDER`.

`describe` gives the archive with its truth and touches no photo; `write` makes its files.
"""

from benchmarks.archive.story import Archive, Options, Shot, describe
from benchmarks.archive.writing import write

__all__ = ["Archive", "Options", "Shot", "describe", "write"]
