"""What the window remembers in window.ini."""

from pathlib import Path

from PySide6.QtCore import QSettings

from gui.base.entries import Entry
from gui.look.theme import Theme


class State(QSettings):
    """A value that is missing or makes no sense gives the default."""

    def __init__(self, library_folder: Path) -> None:
        super().__init__(str(library_folder / "window.ini"), QSettings.Format.IniFormat)

    @property
    def theme(self) -> Theme:
        return next((one for one in Theme if one.value == self.value("theme")), Theme.DARK)

    def flag(self, name: str, default: bool = False) -> bool:
        return bool(self.value(name, default, bool))

    def lines(self, name: str) -> list[str]:
        return str(self.value(name, "")).splitlines()

    def numbers(self, name: str) -> list[int]:
        return [int(word) for word in str(self.value(name, "")).split() if word.isdecimal()]

    def entries(self, name: str) -> list[Entry]:
        return list(filter(None, map(Entry.from_text, self.lines(name))))
