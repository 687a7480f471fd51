"""Keyword lists in Lightroom's format, of which a plain list is the simplest case."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from engine.common import keywords
from engine.common.errors import UsageError, cause
from engine.common.records import ListedKeyword


def read_lines(path: Path) -> list[str]:
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UsageError(f"{path} cannot be read: {cause(error)}.") from error
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UsageError(f"{path} is not UTF-8 text. Save it again with the UTF-8 encoding.")
    return text.split("\n")


def read_keyword_list(path: Path) -> list[ListedKeyword]:
    """Parents come before their children. Tabs or spaces may do the indenting."""
    found: dict[str, ListedKeyword] = {}
    above: list[tuple[int, str]] = []  # the indent and path of each open level
    lines = read_lines(path)
    # In a file that nests by tabs, and in a plain list, one stray space is not a level.
    tabbed = any(line.startswith("\t") and line.strip() for line in lines)
    for number, line in enumerate(lines, 1):
        name = keywords.plain_text(line.replace("\xa0", " "))
        if not keywords.clean(name):
            continue
        margin = line[: len(line) - len(line.lstrip())]
        indent = margin.count("\t") if tabbed else len(margin) // 2
        while above and above[-1][0] >= indent:
            above.pop()
        parent = above[-1][1] if above else ""
        try:
            if name[0] + name[-1] == "{}":
                _add_synonym(found, parent, name[1:-1].strip())
                continue
            category = name[0] + name[-1] == "[]"
            keyword = keywords.checked(keywords.join(parent, name[1:-1] if category else name))
        except UsageError as error:
            raise UsageError(f"{path}, line {number}: {error}") from error
        found.setdefault(keywords.key(keyword), ListedKeyword(keyword, category=category))
        above.append((indent, keyword))
    if not found:
        raise UsageError(f"{path} holds no keyword. Write one keyword a line.")
    return list(found.values())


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
        lines.append(indent + (f"[{name}]" if entry.category else name))
        lines += [f"{indent}\t{{{synonym}}}" for synonym in entry.synonyms]
    return "".join(f"{line}\n" for line in lines)
