"""A library's folder: the user's work in one SQLite file, and caches in another."""

import json
from collections.abc import Callable
from dataclasses import asdict, fields, replace
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple, TypeVar

from filelock import FileLock

from engine.catalog import schema
from engine.catalog.cache import Cache
from engine.catalog.database import Database
from engine.catalog.filters import FILE_STATES
from engine.catalog.folders import Folders
from engine.catalog.keywords import Keywords
from engine.catalog.photos import Photos
from engine.catalog.roster import Roster, ids_by_name
from engine.catalog.tag_index import TagIndex
from engine.catalog.tags import Tags
from engine.plain.arrays import Ints
from engine.plain.errors import DamagedLibraryError
from engine.plain.places import LIBRARY_FILE, automatic_backups
from engine.plain.records import Keyword
from engine.plain.settings import Settings

T = TypeVar("T")


class Revisions(NamedTuple):
    """Each grows when its table changes, whichever process changed it."""

    photos: int
    keywords: int
    tags: int
    settings: int


class Catalog:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        file = folder / LIBRARY_FILE
        # SQLite would take an empty file for a new library.
        if automatic_backups(folder) and file.exists() and not file.stat().st_size:
            raise DamagedLibraryError(file, "it is empty", holds_work=True)
        self.database = Database(file, schema.LIBRARY, durable=True)
        self.cache_database = Database(folder / "cache.sqlite", schema.CACHE, durable=False)
        self.transaction = self.database.transaction
        self.photos = Photos(self.database)
        self.folders = Folders(self.database)
        self.keywords = Keywords(self.database)
        self.tags = Tags(self.database)
        self.cache = Cache(self.cache_database)
        # Held from reading a sidecar to recording what it holds, so that no stale reading wins.
        self.sidecar_lock = FileLock(folder / "sidecars.lock")
        self._remembered: dict[str, tuple[object, Any]] = {}
        self._loading: dict[str, Lock] = {}

    def close(self) -> None:
        self.database.close()
        self.cache_database.close()

    def revisions(self) -> Revisions:
        return Revisions(*self.database.rows("SELECT * FROM revisions")[0])

    def settings(self) -> Settings:
        stored = dict(self.database.rows("SELECT name, value FROM settings"))
        names = (field.name for field in fields(Settings) if field.name in stored)
        return Settings(**{name: json.loads(stored[name]) for name in names})

    def change_settings(self, **changes: Any) -> None:
        values = asdict(replace(Settings(), **changes))
        rows = ((name, json.dumps(values[name])) for name in changes)
        self.database.write_many("REPLACE INTO settings VALUES (?, ?)", rows)

    # These return the same object until their table changes. Do not modify it.

    def roster(self) -> Roster:
        return self._remember("roster", self.revisions().photos, lambda: Roster.load(self.database))

    def ids_by_name(self) -> Ints:
        return self._remember("names", self.revisions().photos, lambda: ids_by_name(self.database))

    def tag_index(self) -> TagIndex:
        now = self.revisions()
        table = self._remember("tags", now.tags, self.tags.table)
        return self._remember(
            "index", (now.photos, now.tags), lambda: TagIndex(self.roster(), table)
        )

    def all_keywords(self) -> list[Keyword]:
        return self._remember("keywords", self.revisions().keywords, self.keywords.all)

    def troubled(self) -> dict[str, Ints]:
        """The photos in each of the states that do not depend on tags."""

        def load() -> dict[str, Ints]:
            return {name: self.photos.matching(sql) for name, sql in FILE_STATES.items()}

        return self._remember("troubled", self.revisions().photos, load)

    def _remember(self, name: str, revision: object, load: Callable[[], T]) -> T:
        with self._loading.setdefault(name, Lock()):  # after an edit, several threads ask at once
            known = self._remembered.get(name)
            if known is None or known[0] != revision:
                known = self._remembered[name] = (revision, load())
        value: T = known[1]
        return value
