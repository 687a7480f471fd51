"""Label files: a photo's path relative to the file, a tab, and keywords joined by `;`."""

import csv
import os
from dataclasses import dataclass
from pathlib import Path

from engine.common.errors import UsageError
from engine.media.formats import MEDIA_SUFFIXES, suffix
from engine.media.lists import read_lines
from engine.text import keywords


@dataclass
class Labelled:
    path: Path
    keywords: list[str]
    line: int


def read_label_file(path: Path) -> list[Labelled]:
    """One entry a photo, in the file's order. Whether the photos exist is not checked."""
    found: dict[Path, Labelled] = {}
    lines = read_lines(path)
    separator = _separator(lines)
    for number, line in enumerate(lines, 1):
        name, *cells = _cells(line, separator) or [""]
        if not (name or any(cells)) or (name.startswith("#") and not _is_photo(name)):
            continue
        where = f"{path}, line {number}"
        if not _is_photo(name):
            if any(_is_photo(part) for part in line.replace(",", ";").replace(" ", ";").split(";")):
                raise UsageError(f"{where}: put the photo's path first, then a tab, then keywords.")
            if found:
                raise UsageError(f"{where}: {name!r} is not the path of a photo.")
            continue  # a title or a header
        if len(filled := list(filter(None, cells))) > 1 and separator != ";":
            raise UsageError(f"{where} has a third column. Join keywords with ; and drop the rest.")
        try:
            typed = ";".join(filled).replace("\xa0", " ").split(";")
            words = [keywords.checked(word) for word in typed if keywords.clean(word)]
        except UsageError as error:
            raise UsageError(f"{where}: {error}") from error
        photo = path.parent / name
        photo = photo if photo.exists() else path.parent / name.replace("\\", "/")
        photo = Path(os.path.abspath(photo))
        entry = found.setdefault(photo, Labelled(photo, [], number))
        entry.keywords = keywords.distinct(entry.keywords + words)
    if not found:
        raise UsageError(f"{path} lists no photo. A line is a path, a tab, and keywords.")
    return list(found.values())


def _separator(lines: list[str]) -> str:
    """The one that follows a photo's path: spreadsheets save commas or semicolons for tabs."""
    for separator in "\t,;":
        rows = (_cells(line, separator) for line in lines)
        if any(len(cells) > 1 and _is_photo(cells[0]) for cells in rows):
            return separator
    return "\t"


def _cells(line: str, separator: str) -> list[str]:
    """Spreadsheets put quotes around some cells; a quote in the middle of one is text."""
    try:
        rows = csv.reader([line], delimiter=separator, strict=True, skipinitialspace=True)
        cells = next(rows, [])
    except csv.Error:
        cells = line.split(separator)
    return [cell.strip() for cell in cells]


def _is_photo(name: str) -> bool:
    return suffix(name.strip().strip('"')) in MEDIA_SUFFIXES
