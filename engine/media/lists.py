"""Keyword lists in Lightroom's format, of which a plain list is the simplest case."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine.common.errors import UsageError, cause
from engine.records.library import ListedKeyword
from engine.text import keywords

MAX_CHARACTERS = 100_000_000  # twice the table of 100,000 photos with five keywords each
# Lightroom's CSV has four columns of Y or N before the name, which are empty beside a synonym.
# A spreadsheet may save them with another separator.
_FLAGS = re.compile(r'"?[YN]"? *([,;\t])(?: *"?[YN]"? *\1){3}', re.IGNORECASE)
_FLAG_COLUMNS = 4
_HEADER = re.compile(r'"?Include On Export"?([,;\t])', re.IGNORECASE)
_QUOTED_CELL = re.compile(r'"((?=.*[,;"].*"$)(?:[^"]|"")*)"')  # quoted as a spreadsheet must
# Lightroom's format has no escapes. No name can end in this, so it marks one as literal.
_LITERAL = keywords.SEPARATOR


class _Row(NamedTuple):
    number: int
    text: str  # with its indent
    is_exported: bool = True
    is_person: bool = False


def read_lines(path: Path) -> list[str]:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_CHARACTERS + 1)
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {cause(error)}.") from error
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UsageError(f"{path} is not UTF-8 text. Save it again with the UTF-8 encoding.")
    if len(text) > MAX_CHARACTERS:
        raise UsageError(f"{path} is over the limit of {MAX_CHARACTERS:,} characters. Split it.")
    return text.split("\n")


def read_keyword_list(path: Path) -> list[ListedKeyword]:
    """Parents come before their children. Tabs or spaces may do the indenting."""
    found: dict[str, ListedKeyword] = {}
    above: list[tuple[int, str]] = []  # the indent and path of each open level
    rows = [row for row in _rows(path) if keywords.clean(row.text)]
    # In a file that nests by tabs, and in a plain list, one stray space is not a level.
    tabbed = any(row.text.startswith("\t") for row in rows)
    for row in rows:
        margin = row.text[: len(row.text) - len(row.text.lstrip())]
        indent = margin.count("\t") if tabbed else len(margin) // 2
        while above and above[-1][0] >= indent:
            above.pop()
        parent = above[-1][1] if above else ""
        brackets, name = _parsed(keywords.plain_text(row.text))
        try:
            if brackets == "{}":
                _add_synonym(found, parent, name)
                continue
            keyword = keywords.checked(keywords.join(parent, name))
        except UsageError as error:
            raise UsageError(f"{path}, line {row.number}: {error}") from error
        category = brackets == "[]" or not row.is_exported
        entry = ListedKeyword(keyword, category=category, person=row.is_person)
        found.setdefault(keywords.key(keyword), entry)
        above.append((indent, keyword))
    if not found:
        raise UsageError(f"{path} holds no keyword. Write one keyword a line.")
    return list(found.values())


def _rows(path: Path) -> Iterator[_Row]:
    lines = read_lines(path)
    separator = next(filter(None, map(_csv_separator, lines)), None)
    has_begun = False
    for number, line in enumerate(lines, 1):
        if separator is None:
            yield _Row(number, line)
            continue
        try:
            cells = next(csv.reader([line], delimiter=separator), [])
        except csv.Error as error:
            raise UsageError(f"{path}, line {number}: {error}.") from error
        flags = [cell.strip().upper() for cell in cells[:_FLAG_COLUMNS]]
        if {*flags} <= {"Y", "N", ""}:
            has_begun = has_begun or any(flags)
            while cells and not cells[-1]:
                cells.pop()
            if text := separator.join(cells[_FLAG_COLUMNS:]):
                yield _Row(number, text, is_exported=flags[0] != "N", is_person=flags[-1] == "Y")
        elif has_begun:  # else it is a title or the header
            raise UsageError(f"{path}, line {number} does not start with four columns of Y or N.")


def _csv_separator(line: str) -> str | None:
    match = _FLAGS.match(line) or _HEADER.match(line)
    return match[1] if match and not line.rstrip().endswith(_LITERAL) else None


def _parsed(text: str) -> tuple[str, str]:
    """The brackets around a name, if it has any, and the name."""
    if cell := _QUOTED_CELL.fullmatch(text):
        text = cell[1].replace('""', '"')
    brackets = text[0] + text[-1] if text[0] + text[-1] in ("{}", "[]") else ""
    name = text[1:-1] if brackets else text
    return brackets, keywords.clean(name if name.endswith(_LITERAL) else name.replace("\xa0", " "))


def _spelled(name: str, brackets: str = "") -> str:
    text = brackets[:1] + name + brackets[1:]
    reads_back = _parsed(text) == (brackets, name) and not _csv_separator(text)
    return text if reads_back else brackets[:1] + name + _LITERAL + brackets[1:]


def _add_synonym(found: dict[str, ListedKeyword], keyword: str, synonym: str) -> None:
    if not keyword:
        raise UsageError(f"{{{synonym}}} is a synonym of nothing. Indent it under its keyword.")
    entry = found[keywords.key(keyword)]
    synonyms = tuple(keywords.distinct([*entry.synonyms, synonym]))
    found[keywords.key(keyword)] = replace(entry, synonyms=synonyms)


def format_keyword_list(entries: Iterable[ListedKeyword]) -> str:
    """`entries` must hold every parent."""
    lines = []
    for entry in sorted(entries, key=lambda entry: keywords.levels(keywords.key(entry.path))):
        indent, name = "\t" * (len(keywords.levels(entry.path)) - 1), keywords.leaf(entry.path)
        lines.append(indent + _spelled(name, "[]" if entry.category else ""))
        lines += [indent + "\t" + _spelled(synonym, "{}") for synonym in entry.synonyms]
    return "".join(f"{line}\n" for line in lines)
