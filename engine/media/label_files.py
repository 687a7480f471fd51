"""Label files: a photo's path relative to the file, a tab, and keywords joined by `;`.

Tagloom's own CSV and JSON tables are read as label files too.
"""

import csv
import json
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from engine.common.errors import UsageError
from engine.media import tables
from engine.media.formats import MEDIA_SUFFIXES, suffix
from engine.media.lists import read_lines
from engine.text import keywords

# Where a spreadsheet must quote a cell. Other quotes in a row with tabs are a keyword's own.
_QUOTED = re.compile(r'^\s*"|\t *".*[",;].*"\s*$')


@dataclass
class Labelled:
    path: Path
    keywords: list[str]
    line: int


def read_label_file(path: Path) -> list[Labelled]:
    """One entry a photo, in the file's order. Whether the photos exist is not checked."""
    found: dict[Path, Labelled] = {}
    lines = read_lines(path)
    is_json = re.match(r"\s*\[\s*\{", "".join(lines[:3]))
    for number, name, typed in (_json_rows if is_json else _rows)(path, lines):
        try:
            words = [keywords.checked(word) for word in typed if keywords.clean(word)]
        except UsageError as error:
            raise UsageError(f"{path}, line {number}: {error}") from error
        photo = path.parent / name
        photo = photo if os.path.exists(photo) else path.parent / name.replace("\\", "/")
        photo = Path(os.path.abspath(photo))
        entry = found.setdefault(photo, Labelled(photo, [], number))
        entry.keywords = keywords.distinct(entry.keywords + words)
    if not found:
        raise UsageError(f"{path} lists no photo. A line is a path, a tab, and keywords.")
    return list(found.values())


def _rows(path: Path, lines: list[str]) -> Iterator[tuple[int, str, list[str]]]:
    """Each with its line's number, its photo and its keywords."""
    separator, has_begun, is_own_csv = _separator(lines), False, False
    for number, line in enumerate(lines, 1):
        name, *cells = _cells(line, separator) or [""]
        filled, where = list(filter(None, cells)), f"{path}, line {number}"
        if not (name or filled) or (name.startswith("#") and not _is_photo(name)):
            continue
        if not _is_photo(name):
            if any(_is_photo(part) for part in line.replace(",", ";").replace(" ", ";").split(";")):
                raise UsageError(f"{where}: put the photo's path first, then a tab, then keywords.")
            if has_begun:
                raise UsageError(f"{where}: {name!r} is not the path of a photo.")
            is_own_csv |= [cell.lower() for cell in (name, *filled)] == tables.CSV_HEADER
            continue  # a title or a header
        if len(filled) > 1 and separator != ";":
            raise UsageError(f"{where} has a third column. Join keywords with ; and drop the rest.")
        has_begun = True
        if is_own_csv:
            yield number, name, list(map(tables.unguarded, filled))
        else:
            yield number, name, tables.split(";".join(filled))


def _json_rows(path: Path, lines: list[str]) -> list[tuple[int, str, list[str]]]:
    numbers = (number for number, line in enumerate(lines, 1) if '"path":' in line)
    try:
        return [
            (next(numbers, 1), os.fspath(one["path"]), list(map(str.strip, one["keywords"] + [])))
            for one in json.loads("\n".join(lines))
        ]
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise UsageError(f"{path} is not a JSON array of paths with their keywords.") from error


def _separator(lines: list[str]) -> str:
    """The one that follows a photo's path: spreadsheets save commas or semicolons for tabs."""
    for separator in "\t,;":
        rows = (_cells(line, separator) for line in lines)
        if any(len(cells) > 1 and _is_photo(cells[0]) for cells in rows):
            return separator
    # With the path in a later column, a whole row would pass for a path.
    header = next((line for line in lines if line.strip() and not line.startswith("#")), "")
    return "\t" if _is_photo(header) else next((one for one in "\t,;" if one in header), "\t")


def _cells(line: str, separator: str) -> list[str]:
    """Spreadsheets put quotes around some cells; a quote in the middle of one is text."""
    cells = line.split(separator)
    if separator != "\t" or _QUOTED.search(line):
        with suppress(csv.Error):
            rows = csv.reader([line], delimiter=separator, strict=True, skipinitialspace=True)
            cells = next(rows, [])
    return [cell.strip() for cell in cells]


def _is_photo(name: str) -> bool:
    return suffix(name.strip().strip('"')) in MEDIA_SUFFIXES
