"""Photos and their keywords as CSV, JSON or text."""

import csv
import io
import json
from collections.abc import Sequence
from pathlib import Path

from engine.common.atomic import replacing
from engine.common.errors import TagloomError, UsageError, cause
from engine.media.formats import MEDIA_SUFFIXES, suffix
from engine.records.library import Photo

_FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠", "\t", "\r")


def format_table(photos: Sequence[Photo], kind: str) -> str:
    if kind == "json":
        records = [{"path": str(photo.path), "keywords": photo.keywords} for photo in photos]
        return json.dumps(records, indent=1, ensure_ascii=False) + "\n"
    if kind == "txt":
        return "".join(f"{photo.path}\t{';'.join(photo.keywords)}\n" for photo in photos)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["path", "keyword"])
    # A row for each keyword, since a keyword may hold whatever would join them.
    for photo in photos:
        writer.writerows([_as_text(str(photo.path)), _as_text(k)] for k in photo.keywords or [""])
    return text.getvalue()


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def check_output(path: Path) -> None:
    """Fail before any long work, and never replace a photo, a sidecar or a library."""
    if {suffix(path.name), suffix(path.resolve().name)} & {*MEDIA_SUFFIXES, ".xmp"}:
        raise UsageError(f"{path} is named like a photo or a sidecar. Choose another name.")
    if path.name in ("library.sqlite", "cache.sqlite"):
        raise UsageError(f"{path} is named like a library's own file. Choose another name.")
    if path.is_dir() or not path.absolute().parent.is_dir():
        raise UsageError(f"{path} cannot be written: give a file's name in a folder that exists.")


def write_output(path: Path, content: str | bytes) -> None:
    check_output(path)
    # Excel reads CSV as UTF-8 only behind a byte-order mark.
    encoding = "utf-8-sig" if suffix(path.name) == ".csv" else "utf-8"
    data = content.encode(encoding, "backslashreplace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is not to be replaced
            path.write_bytes(data)
            return
        with replacing(path) as file:
            file.write(data)
    except OSError as error:
        raise TagloomError(f"{path} cannot be written: {cause(error)}.") from error
