"""A library's folder: the user's work in one SQLite file, and caches in another."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from filelock import FileLock

from engine.catalog import backups, schema
from engine.catalog.cache import Cache
from engine.catalog.database import Database
from engine.catalog.editing import Edits
from engine.catalog.faces import Faces
from engine.catalog.filters import FILE_STATES
from engine.catalog.folders import Folders
from engine.catalog.keywords import Keywords
from engine.catalog.photo_index import PhotoIndex, ids_by_name
from engine.catalog.photos import Photos
from engine.catalog.place_index import PlaceIndex
from engine.catalog.result_table import Column
from engine.catalog.results import ResultStore
from engine.catalog.saved_arrays import ArrayFile, Arrays
from engine.catalog.tag_index import TagIndex
from engine.catalog.tags import Tags
from engine.catalog.text_index import TextIndex
from engine.common.arrays import Ints
from engine.common.derived import Memo
from engine.common.directories import LIBRARY_FILE
from engine.records.library import Keyword
from engine.records.settings import Settings
from engine.text.languages import chosen_language

T = TypeVar("T")


class Revisions(NamedTuple):
    """Each grows when its table changes, whichever process changed it."""

    photos: int
    keywords: int
    tags: int
    settings: int
    faces: int


class Catalog:
    def __init__(self, folder: Path, system_language: str = "en") -> None:
        self.folder, self._system_language = folder, system_language
        backups.check_not_lost(folder)
        self.database = Database(folder / LIBRARY_FILE, schema.LIBRARY, durable=True)
        self.cache_database = Database(folder / "cache.sqlite", schema.CACHE, durable=False)
        self.transaction = self.database.transaction
        self.photos = Photos(self.database)
        self.folders = Folders(self.database)
        self.keywords = Keywords(self.database)
        self.tags = Tags(self.database)
        self.edits = Edits(self.database, self.settings)
        self.editing = self.edits.editing
        self.faces = Faces(self.database, self.edits)
        self.text = TextIndex(self.database)
        self.cache = Cache(self.cache_database)
        # Held from reading a sidecar to recording what it holds, so that no stale reading wins.
        self.sidecar_lock = FileLock(folder / "sidecars.lock")
        self._results: dict[str, ResultStore] = {}
        self._remembered = Memo()

    def results(self, analyser: str, columns: Mapping[str, Column]) -> ResultStore:
        """The same store for each call with one name."""
        store = ResultStore(self.cache_database, self.folder / "results", analyser, columns)
        return self._results.setdefault(analyser, store)

    def results_revision(self) -> tuple[int, int]:
        """Changes when any analyser's results do."""
        sql = "SELECT (SELECT max(id) FROM results), (SELECT sum(removals) FROM result_sets)"
        newest, removals = self.cache_database.rows(sql)[0]
        return newest or 0, removals or 0

    def close(self) -> None:
        self.database.close()
        self.cache_database.close()

    def revisions(self) -> Revisions:
        sql = f"SELECT {', '.join(Revisions._fields)} FROM revisions"
        return Revisions(*self.database.rows(sql)[0])

    def settings(self) -> Settings:
        stored = dict(self.database.rows("SELECT name, value FROM settings"))
        names = (field.name for field in fields(Settings) if field.name in stored)
        return Settings(**{name: json.loads(stored[name]) for name in names})

    def has_setting(self, name: str) -> bool:
        """Whether the user has set it, even if to its default."""
        return bool(self.database.rows("SELECT 1 FROM settings WHERE name = ?", name))

    def language(self) -> str:
        return chosen_language(self.settings().language, self._system_language)

    def change_settings(self, **changes: Any) -> None:
        values = asdict(replace(Settings(), **changes))
        rows = ((name, json.dumps(values[name])) for name in changes)
        self.database.write_many("REPLACE INTO settings VALUES (?, ?)", rows)

    def files_of(self, tiles: Sequence[int]) -> list[int]:
        """These photos, and the other files that are shown as one tile with them."""
        return self.photos.with_partners(tiles) if self.settings().pair_raw else list(tiles)

    # These return the same object until their table changes. Do not modify it.

    def photo_index(self) -> PhotoIndex:
        def load() -> PhotoIndex:
            return PhotoIndex(**self.indexed_arrays("photos", PhotoIndex.read))

        return self.remember("photo index", self.index_revision(), load)

    def place_index(self) -> PlaceIndex:
        return self.places_of(self.photo_index())

    def places_of(self, photos: PhotoIndex) -> PlaceIndex:
        """In step with a photo index, which may be a moment old."""

        def load() -> PlaceIndex:
            return PlaceIndex.of(self.indexed_arrays("places", PlaceIndex.read), photos)

        return self.remember("places", photos, load)

    def ids_by_name(self) -> Ints:
        def load() -> Ints:
            return self.indexed_arrays("names", lambda db: {"ids": ids_by_name(db)})["ids"]

        return self.remember("names", self.index_revision(), load)

    def tag_index(self) -> TagIndex:
        tags, photos = self.revisions().tags, self.photo_index()

        def load() -> TagIndex:
            if last := self._remembered.kept().get("tags"):
                (since, of), index = cast(tuple[int, PhotoIndex], last.made_from), last.value
                if of is photos and (changed := self.tags.changed_photos(since, tags)):
                    return cast(TagIndex, index).updated(changed, self.tags.table(changed))
            return TagIndex.of(photos, self.tags.table())

        return self.remember("tags", (tags, photos), load)

    def all_keywords(self) -> list[Keyword]:
        return self.remember("keywords", self.revisions().keywords, self.keywords.all)

    def troubled(self) -> dict[str, Ints]:
        """The photos in each of the states that do not depend on tags."""

        def load() -> dict[str, Ints]:
            return {name: self.photos.matching(sql) for name, sql in FILE_STATES.items()}

        return self.remember("troubled", self.revisions().photos, load)

    def index_revision(self) -> tuple[int, int]:
        """Changes with the columns in `schema.format2_indexes`, and never comes back."""
        ((generation, count),) = self.database.rows(
            "SELECT generation, indexed FROM history, revisions"
        )
        return generation, count

    def indexed_arrays(self, name: str, read: Callable[[Database], Arrays]) -> Arrays:
        """What `read` makes of those columns alone, kept on disk until one of them changes."""
        if self.database.in_transaction:  # it may yet be rolled back
            return read(self.database)
        return self.array_file(name).get(self.index_revision, lambda: read(self.database))

    def array_file(self, name: str) -> ArrayFile:
        return ArrayFile(self.folder / "indexes" / f"{name}.npz")

    def remember(self, name: str, revision: object, load: Callable[[], T]) -> T:
        """What `load` gave for this revision. Read the revision before anything that it loads."""
        if self.database.in_transaction:  # after a rollback, its revisions are counted again
            kept = self._remembered.valid(name, revision)
            return kept.value if kept else load()
        return self._remembered.get(name, revision, load)
