"""What the sidebar lists."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from PySide6.QtCore import QObject

from engine.common import keywords
from engine.common.records import KeywordCount
from engine.library import Library
from gui.widgets.common import readable

_MOST_WITHIN = 12


class Kind(Enum):
    HEADING = auto()
    STATE = auto()
    SEARCH = auto()
    FOLDER = auto()
    KEYWORD = auto()
    WITHIN = auto()  # a keyword that occurs in the present result


@dataclass(frozen=True)
class Entry:
    kind: Kind
    value: str

    @property
    def query(self) -> str:
        if self.kind is Kind.STATE:
            return "" if self.value == "all" else f"is:{self.value}"
        return f"{'folder' if self.kind is Kind.FOLDER else 'tag'}:{keywords.quoted(self.value)}"


EVERYTHING = Entry(Kind.STATE, "all")
KEYWORDS = Entry(Kind.HEADING, "keywords")


@dataclass(frozen=True)
class TreeLine:
    entry: Entry
    parent: Entry | None
    text: str
    count: int | None = None
    tip: str = ""


class LineSource(QObject):
    def __init__(self, library: Library, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library

    def within(self, counts: dict[str, int]) -> list[TreeLine]:
        top = Entry(Kind.HEADING, "within")
        lines = [TreeLine(top, None, self.tr("IN THESE PHOTOS"))] if counts else []
        for word, count in Counter(counts).most_common(_MOST_WITHIN):
            lines.append(TreeLine(Entry(Kind.WITHIN, word), top, keywords.leaf(word), count))
        return lines

    def gather(self) -> tuple[dict[str, int], list[TreeLine]]:
        """Tiles by state, and the lines. For a worker."""
        library = self._library
        states, top = library.photos.state_counts(), Entry(Kind.HEADING, "library")
        names = {
            "all": self.tr("All"),
            "untagged": self.tr("Untagged"),
            "unsaved": self.tr("Unsaved"),
            "automatic": self.tr("Accepted in bulk"),
            "changed": self.tr("Changed elsewhere"),
            "offline": self.tr("Offline"),
            "unreadable": self.tr("Unreadable"),
        }
        lines = [TreeLine(top, None, self.tr("LIBRARY"))]
        for number, (state, name) in enumerate(names.items()):
            if number < 3 or states[state]:
                lines.append(TreeLine(Entry(Kind.STATE, state), top, name, states[state]))
        for name, query in library.settings().searches.items():
            lines.append(TreeLine(Entry(Kind.SEARCH, name), top, f"“{name}”", tip=query))
        lines += self._folder_lines(library.files.added_folders(), library.photos.count_by_folder())
        return states, lines + self._keyword_lines(library.keywords.counts())

    def _folder_lines(self, roots: list[str], counts: dict[str, int]) -> list[TreeLine]:
        totals = Counter(dict.fromkeys(map(Path, roots), 0))
        for name, count in counts.items():
            chain = [Path(name), *Path(name).parents]
            depth = max((n for n, folder in enumerate(chain) if str(folder) in roots), default=0)
            totals.update(dict.fromkeys(chain[: depth + 1], count))
        top = Entry(Kind.HEADING, "folders")
        lines = [TreeLine(top, None, self.tr("FOLDERS"))]
        for folder in sorted(totals, key=lambda path: [part.casefold() for part in path.parts]):
            nested = folder.parent in totals and folder.parent != folder
            parent = Entry(Kind.FOLDER, str(folder.parent)) if nested else top
            entry = Entry(Kind.FOLDER, str(folder))
            lines.append(
                TreeLine(entry, parent, folder.name or str(folder), totals[folder], str(folder))
            )
        return lines

    def _keyword_lines(self, counts: list[KeywordCount]) -> list[TreeLine]:
        lines = [TreeLine(KEYWORDS, None, self.tr("KEYWORDS"))]
        spelled = {keywords.key(one.keyword.path): one.keyword.path for one in counts}
        for one in counts:
            path = one.keyword.path
            above = spelled.get(keywords.key(keywords.parent(path)))
            parent = Entry(Kind.KEYWORD, above) if above else KEYWORDS
            tip = ", ".join([readable(path), *one.keyword.synonyms])
            lines.append(
                TreeLine(Entry(Kind.KEYWORD, path), parent, keywords.leaf(path), one.photos, tip)
            )
        return lines
