"""Photos and their keywords as CSV, JSON or text. `label_files` reads all three back."""

import csv
import io
import json
import re
from collections.abc import Sequence

from engine.records.library import Photo
from engine.text import keywords

CSV_HEADER = ["path", "keyword"]
_GUARD = "'"  # before a cell, it keeps a spreadsheet from running the text as a formula
_NEEDS_GUARD = re.compile(f"{_GUARD}*[-=+@＝＋－＠\t\r]")
_JOINT = re.compile(r"(?<!\\);")
# No keyword can end in this, so it marks one as literal.
_LITERAL = keywords.SEPARATOR
_MISREADABLE = re.compile(r'\xa0|\\$|^".*[",;].*"$')


def format_table(photos: Sequence[Photo], kind: str) -> str:
    if kind == "json":
        records = [{"path": str(photo.path), "keywords": photo.keywords} for photo in photos]
        return json.dumps(records, indent=1, ensure_ascii=False) + "\n"
    if kind == "txt":
        return "".join(f"{photo.path}\t{joined(photo.keywords)}\n" for photo in photos)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(CSV_HEADER)
    # A row for each keyword, since a keyword may hold whatever would join them.
    for photo in photos:
        writer.writerows([_guarded(str(photo.path)), _guarded(k)] for k in photo.keywords or [""])
    return text.getvalue()


def _guarded(cell: str) -> str:
    return _GUARD + cell if _NEEDS_GUARD.match(cell) else cell


def unguarded(cell: str) -> str:
    return cell.removeprefix(_GUARD) if _NEEDS_GUARD.match(cell) else cell


def joined(words: Sequence[str]) -> str:
    """The keywords as a label file's cell."""
    spelled = [
        word.replace(";", r"\;") + _LITERAL * bool(_MISREADABLE.search(word)) for word in words
    ]
    cell = ";".join(spelled)
    return cell + _LITERAL if len(words) > 1 and cell[0] == cell[-1] == '"' else cell


def split(cell: str) -> list[str]:
    """The reverse of `joined`. A no-break space is a spreadsheet's doing, unless it is marked."""
    words = (word.replace(r"\;", ";") for word in _JOINT.split(cell))
    return [word if word.endswith(_LITERAL) else word.replace("\xa0", " ") for word in words]
