"""Write a file under a name that the user chose, without costing them one of another kind."""

import re
from enum import Enum
from pathlib import Path

from engine.common.atomic import replacing
from engine.common.errors import TagloomError, UsageError, cause
from engine.media.formats import MEDIA_SUFFIXES, suffix

_ENOUGH = 8192  # bytes, to tell a file's kind
_TABLE_SUFFIXES = (".csv", ".tsv")
_OWN_TABLE = re.compile(
    rb"""(\xef\xbb\xbf)? ( path[,;\t]keyword\s | \[ \s* (\]\s*$ | \{\s*"path":)
    | [^\t\n]+\.\w{2,4}\t )""",
    re.VERBOSE,
)


class Content(Enum):
    """What a file is to hold. It replaces only one that holds the same."""

    TABLE = "a table"
    TEXT = "a text file"
    MODEL = "a Tagloom model"
    BACKUP = "a backup"

    def is_in(self, path: Path) -> bool:
        with path.open("rb") as file:
            start = file.read(_ENOUGH)
        is_text = b"\0" not in start and not start.startswith(b"%PDF")
        found = {
            Content.TABLE: is_text
            and (suffix(path.name) in _TABLE_SUFFIXES or _OWN_TABLE.match(start)),
            Content.TEXT: is_text,
            Content.MODEL: start.startswith(b"PK") and b"facts.npy" in start,
            Content.BACKUP: start.startswith(b"SQLite format 3\0"),
        }
        return not start or bool(found[self])


def check_output(path: Path, content: Content) -> None:
    """Fail before any long work."""
    if {suffix(path.name), suffix(path.resolve().name)} & {*MEDIA_SUFFIXES, ".xmp"}:
        raise UsageError(f"{path} is named like a photo or a sidecar. Choose another name.")
    if path.name in ("library.sqlite", "cache.sqlite"):
        raise UsageError(f"{path} is named like a library's own file. Choose another name.")
    if path.is_dir() or not path.absolute().parent.is_dir():
        raise UsageError(f"{path} cannot be written: give a file's name in a folder that exists.")
    try:
        if path.is_file() and not content.is_in(path):
            raise UsageError(f"{path} exists and is not {content.value}. Choose another name.")
    except OSError as error:
        raise TagloomError(f"{path} cannot be replaced: {cause(error)}.") from error


def write_output(path: Path, text: str, content: Content = Content.TEXT) -> None:
    check_output(path, content)
    # Excel reads CSV as UTF-8 only behind a byte-order mark.
    data = text.encode("utf-8-sig" if suffix(path.name) == ".csv" else "utf-8", "backslashreplace")
    try:
        if path.exists() and not path.is_file():  # a pipe or a device is not to be replaced
            path.write_bytes(data)
            return
        with replacing(path) as file:
            file.write(data)
    except OSError as error:
        raise TagloomError(f"{path} cannot be written: {cause(error)}.") from error
