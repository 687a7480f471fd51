"""The folders that the user added to the library, or excluded from it."""

import os

from engine.catalog.database import Database
from engine.catalog.photos import WITHIN, fold_folder, within
from engine.catalog.schema.states import SHOWN, Presence

_NOT_LEFT = f"presence <= {Presence.GONE:d}"


def is_inside(path: str, folder: str) -> bool:
    return os.path.join(path, "").startswith(os.path.join(folder, ""))


class Folders:
    def __init__(self, database: Database) -> None:
        self._db = database

    def added(self) -> list[str]:
        return self._listed(excluded=False)

    def excluded(self) -> list[str]:
        return self._listed(excluded=True)

    def add(self, folder: str) -> None:
        """Also takes back an exclusion of this very folder."""
        with self._db.transaction():
            self._forget([path for path in self.excluded() if path == folder])
            covered = any(is_inside(folder, root) for root in self.added())
            if not covered or any(is_inside(folder, path) for path in self.excluded()):
                self._db.write("REPLACE INTO folders VALUES (?, 0)", os.fsencode(folder))

    def exclude(self, folder: str) -> None:
        self._db.write("REPLACE INTO folders VALUES (?, 1)", os.fsencode(folder))

    def remove(self, folder: str) -> bool:
        """Hide a folder's photos, and exclude it if it lies in a folder that stays.

        Returns whether the library had anything to do with it.
        """
        with self._db.transaction():
            related = any(is_inside(folder, p) or is_inside(p, folder) for p in self.added())
            shown = f"SELECT 1 FROM photos WHERE {WITHIN} AND {SHOWN} LIMIT 1"
            related |= bool(self._db.value(shown, *within(folder)))
            self._forget([p for p in self.added() + self.excluded() if is_inside(p, folder)])
            if any(is_inside(folder, root) for root in self.added()):
                self.exclude(folder)
            sql = f"UPDATE photos SET presence = ? WHERE {WITHIN} AND {SHOWN}"
            self._db.write(sql, Presence.GONE, *within(folder))
        return related

    def relocate(self, old: str, new: str) -> int:
        """Returns how many photos moved. One that the new place already has stays behind."""
        with self._db.transaction():
            count = f"SELECT count(*) FROM photos WHERE {WITHIN} AND {_NOT_LEFT}"
            before = self._db.value(count, *within(old))
            sql = f"SELECT DISTINCT folder FROM photos WHERE {WITHIN}"
            for folder in map(os.fsdecode, self._db.column(sql, *within(old))):
                target = new + folder[len(old) :]
                self._db.write(
                    "UPDATE OR IGNORE photos SET folder = ?, folded_folder = ?"
                    f" WHERE folder = ? AND {_NOT_LEFT}",
                    *(os.fsencode(target), fold_folder(target), os.fsencode(folder)),
                )
            for path in self.added() + self.excluded():
                if is_inside(path, old):
                    renamed = (os.fsencode(new + path[len(old) :]), os.fsencode(path))
                    self._db.write(
                        "UPDATE OR REPLACE folders SET path = ? WHERE path = ?", *renamed
                    )
            after = self._db.value(count, *within(old))
        return int(before - after)

    def _listed(self, *, excluded: bool) -> list[str]:
        sql = "SELECT path FROM folders WHERE excluded = ? ORDER BY path"
        return list(map(os.fsdecode, self._db.column(sql, excluded)))

    def _forget(self, paths: list[str]) -> None:
        rows = ([os.fsencode(path)] for path in paths)
        self._db.write_many("DELETE FROM folders WHERE path = ?", rows)
