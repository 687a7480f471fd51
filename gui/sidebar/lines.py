"""What the sidebar lists."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject

from engine.library import Library
from engine.records.library import KeywordCount
from engine.text import keywords
from engine.text.albums import is_album
from gui.base import entries
from gui.base.entries import ALBUMS, KEYWORDS, REJECTED_PHOTOS, Entry, Role, TreeLine
from gui.look.icons import OF_KIND
from gui.look.text import readable
from gui.sidebar.albums import album_name
from gui.sidebar.meanings import Meanings

_MOST_WITHIN = 12
_ALWAYS_LISTED = ("untagged", "unsaved")


@dataclass(frozen=True)
class Gathered:
    states: dict[str, int]  # tiles in each
    lines: list[TreeLine]


class Lines(QObject):
    def __init__(self, library: Library, meanings: Meanings) -> None:
        super().__init__(meanings)
        self._library, self._meanings = library, meanings
        self.current_album = ""
        self._states = {
            "untagged": (self.tr("Untagged"), "circle-dashed"),
            "unsaved": (self.tr("Not exported"), "upload"),
            "video": (self.tr("Videos"), "video"),
            REJECTED_PHOTOS.value: (self.tr("Rejected"), "ban"),
            "automatic": (self.tr("Accepted in bulk"), "sparkles"),
            "changed": (self.tr("Changed elsewhere"), "pencil"),
            "missing": (self.tr("Missing"), "circle-help"),
            "offline": (self.tr("Offline"), "unplug"),
            "unreadable": (self.tr("Unreadable"), "image-off"),
        }

    def name_of(self, entry: Entry) -> str:
        if entry.role is Role.STATE:
            return self._states.get(entry.value, (entry.value,))[0]
        if entry.role is Role.FOLDER:
            return Path(entry.value).name or entry.value
        return (is_album(entry.value) and album_name(entry.value)) or readable(entry.value)

    def pages(self, photos: int) -> list[TreeLine]:
        return [
            TreeLine(entries.PHOTOS, None, self.tr("Photos"), "images", photos or None),
            TreeLine(entries.EXPLORE, None, self.tr("Explore"), "compass"),
            TreeLine(entries.PEOPLE, None, self.tr("People"), "users"),
            TreeLine(entries.MAP, None, self.tr("Map"), "map"),
            TreeLine(entries.TO_REVIEW, None, self.tr("To review"), "list-checks"),
            TreeLine(entries.DUPLICATES, None, self.tr("Duplicates"), "copy"),
        ]

    def within(self, counts: dict[str, int]) -> list[TreeLine]:
        top = Entry(Role.HEADING, "within")
        lines = [TreeLine(top, None, self.tr("In these photos"))] if counts else []
        for path, count in Counter(counts).most_common(_MOST_WITHIN):
            entry = Entry(Role.WITHIN, path)
            lines.append(TreeLine(entry, top, keywords.leaf(path), "plus", count, readable(path)))
        return lines

    def gather(self) -> Gathered:
        """For a worker."""
        library = self._library
        states, counts = library.photos.state_counts(), library.keywords.counts()
        albums = [one for one in counts if is_album(one.keyword.path)]
        albums = albums if len(albums) > 1 else []  # `Albums` alone is a keyword like any other
        others = [one for one in counts if not (albums and is_album(one.keyword.path))]
        lines = [
            *self._library_lines(states, library.settings().searches),
            *self._album_lines(albums[1:]),
            *self._folder_lines(library.files.added_folders(), library.photos.count_by_folder()),
            *self._keyword_lines(others),
        ]
        parents = {line.parent for line in lines}
        return Gathered(states, [line for line in lines if line.parent or line.entry in parents])

    def _library_lines(self, states: dict[str, int], searches: dict[str, str]) -> list[TreeLine]:
        top = Entry(Role.HEADING, "library")
        lines = [TreeLine(top, None, self.tr("Library"))]
        for state, (name, icon) in self._states.items():
            if states.get(state) or (state in _ALWAYS_LISTED and states["all"]):
                lines.append(TreeLine(Entry(Role.STATE, state), top, name, icon, states[state]))
        for name, query in searches.items():
            lines.append(TreeLine(Entry(Role.SEARCH, name), top, name, "bookmark", tip=query))
        return lines

    def _folder_lines(self, roots: list[str], counts: dict[str, int]) -> list[TreeLine]:
        totals = Counter(dict.fromkeys(map(Path, roots), 0))
        for name, count in counts.items():
            chain = [Path(name), *Path(name).parents]
            depth = max((n for n, folder in enumerate(chain) if str(folder) in roots), default=0)
            totals.update(dict.fromkeys(chain[: depth + 1], count))
        top = Entry(Role.HEADING, "folders")
        lines = [TreeLine(top, None, self.tr("Folders"))]
        for folder in sorted(totals, key=lambda path: [part.casefold() for part in path.parts]):
            nested = folder.parent in totals and folder.parent != folder
            parent = Entry(Role.FOLDER, str(folder.parent)) if nested else top
            entry = Entry(Role.FOLDER, str(folder))
            name = self.name_of(entry)
            lines.append(TreeLine(entry, parent, name, "folder", totals[folder], entry.value))
        return lines

    def _album_lines(self, counts: list[KeywordCount]) -> list[TreeLine]:
        lines = [TreeLine(ALBUMS, None, self.tr("Albums"))]
        spelled = {keywords.key(one.keyword.path): one.keyword.path for one in counts}
        for one in counts:
            path = one.keyword.path
            name, tip = keywords.leaf(path), album_name(path)
            above = spelled.get(keywords.key(keywords.parent(path)))
            if path == self.current_album:
                name, tip = f"{name} +", self.tr("The key B adds photos to {}.").format(tip)
            parent, entry = (
                Entry(Role.KEYWORD, above) if above else ALBUMS,
                Entry(Role.KEYWORD, path),
            )
            lines.append(TreeLine(entry, parent, name, "book-image", one.photos, tip))
        return lines

    def _keyword_lines(self, counts: list[KeywordCount]) -> list[TreeLine]:
        lines = [TreeLine(KEYWORDS, None, self.tr("Keywords"))]
        spelled = {keywords.key(one.keyword.path): one.keyword.path for one in counts}
        for one in counts:
            path = one.keyword.path
            above = spelled.get(keywords.key(keywords.parent(path)))
            parent = Entry(Role.KEYWORD, above) if above else KEYWORDS
            meaning, names = self._meanings.of(one.keyword), [readable(path), *one.keyword.synonyms]
            icon = OF_KIND[meaning.kind]
            tip = "\n".join([", ".join(names), *self._meanings.explain(meaning)])
            entry = Entry(Role.KEYWORD, path)
            lines.append(TreeLine(entry, parent, keywords.leaf(path), icon, one.photos, tip))
        return lines
