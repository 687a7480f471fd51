"""The keywords table. A row is never deleted, only unlisted, so ids last and undo is simple."""

import json
from dataclasses import replace
from typing import Any

from engine.catalog.database import Database
from engine.catalog.schema.states import APPLIES, RESPELLED
from engine.records.edits import Edit
from engine.records.library import Keyword, Kind
from engine.text import keywords

_SELECT = "SELECT id, path, listed, category, synonyms, never_suggest, kind, concept FROM keywords"


class Keywords:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[Keyword]:
        return list(map(_keyword, self._db.rows(f"{_SELECT} ORDER BY key")))

    def unlisted_in_use(self) -> list[Keyword]:
        """Keywords that a photo has, or that have a listed child, yet are not in the tree."""
        sql = f"""{_SELECT} AS k WHERE NOT listed AND (
            EXISTS (SELECT 1 FROM tags WHERE keyword = k.id AND {APPLIES}) OR EXISTS (
                SELECT 1 FROM keywords
                WHERE listed AND key > k.key || '|' AND key < k.key || '}}'))"""
        return list(map(_keyword, self._db.rows(sql)))

    def find(self, path: str) -> Keyword | None:
        rows = self._db.rows(f"{_SELECT} WHERE key = ?", keywords.key(path))
        return _keyword(rows[0]) if rows else None

    def subtree(self, path: str) -> list[Keyword]:
        """The keyword and its descendants, parents first."""
        key = keywords.key(path)
        sql = f"{_SELECT} WHERE key = ? OR (key > ? AND key < ?) ORDER BY length(key)"
        return list(map(_keyword, self._db.rows(sql, key, key + "|", key + "}")))

    def row_for(self, path: str) -> Keyword:
        """The keyword's row, which is made unlisted if there is none."""
        if found := self.find(path):
            return found
        self._db.write("INSERT INTO keywords (key, path) VALUES (?, ?)", keywords.key(path), path)
        return self.row_for(path)

    def enlist(self, path: str, edit: Edit) -> Keyword:
        """Put a keyword and its parents in the tree. Those in use keep their spelling."""
        found = self.find(path)
        if found and found.listed and (found.path == path or self._in_use(found)):
            return found
        above = keywords.parent(path)
        spelled = keywords.join(above and self.enlist(above, edit).path, keywords.leaf(path))
        return self.change(self.row_for(path), edit, path=spelled, listed=True)

    def change(self, old: Keyword, edit: Edit, **changes: Any) -> Keyword:
        new = replace(old, **changes)
        if new != old:
            edit.keywords.append((old, new))
            self.store(old, new)
        return new

    def store(self, old: Keyword, new: Keyword) -> None:
        self._db.write(
            "UPDATE keywords SET path = ?, listed = ?, category = ?, synonyms = ?,"
            " never_suggest = ?, kind = ?, concept = ? WHERE id = ?",
            *(new.path, new.listed, new.category, json.dumps(new.synonyms)),
            *(new.never_suggest, new.kind and new.kind.value, new.concept, new.id),
        )
        if new.path != old.path:
            sql = "UPDATE tags SET saved = ? WHERE keyword = ? AND saved > 0"
            self._db.write(sql, RESPELLED, new.id)

    def _in_use(self, keyword: Keyword) -> bool:
        tagged = f"SELECT 1 FROM tags WHERE keyword = ? AND {APPLIES} LIMIT 1"
        has_children = any(other.listed for other in self.subtree(keyword.path)[1:])
        return has_children or bool(keyword.synonyms or self._db.value(tagged, keyword.id))


def _keyword(row: Any) -> Keyword:
    number, path, listed, category, synonyms, never, kind, concept = row
    names = tuple(json.loads(synonyms))
    return Keyword(
        number, path, bool(listed), bool(category), names, bool(never), kind and Kind(kind), concept
    )
