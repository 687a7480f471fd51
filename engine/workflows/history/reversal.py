"""What an undo may still take back, once all that people did afterwards is left alone."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from engine.catalog.history import PIXELS
from engine.records.edits import Edit, RowChange
from engine.records.library import Keyword, Tag


class Reversal:
    """Starts as an edit's inverse. Show it the later edits that stand, the oldest first."""

    def __init__(self, inverse: Edit) -> None:
        self.tags = net_tags(inverse)
        self.properties = _net_properties(inverse)
        self.rows, self.respelled, self.moved = inverse.rows, inverse.respelled, inverse.moved
        self.changed_tags = self.tags.keys()  # all that the edit changed, whatever is spared
        self.size = sum(old != new for old, new in self.tags.values()) + len(self.rows)

    def spare(self, later: Edit) -> None:
        """A rename or a merge changes no photo's meaning, so the reversal follows it."""
        tags, properties = net_tags(later), _net_properties(later)
        gone = {one for (one, name), (_, new) in properties.items() if name == "listed" and not new}
        # A reversal that is a move itself would take the later name back too.
        moves = {} if self.moved else {old: new for old, new in later.moved if old in gone}

        def successor(photo: int, keyword: int) -> int | None:
            """None if the later edit decided something about this keyword on this photo."""
            if keyword not in moves:
                return None if (photo, keyword) in tags else keyword
            had_it, got = (photo, keyword) in tags, tags.get((photo, moves[keyword]))
            is_carried = got[0] == Tag.NONE if got else not had_it
            return moves[keyword] if is_carried else None

        vouched = {_subject(row) for row in later.rows if row.after and not moves}
        self.tags = {
            (photo, now): change
            for (photo, keyword), change in self.tags.items()
            if (now := successor(photo, keyword)) and (photo, now) not in vouched
        }
        cells = {cell for row in later.rows for cell in _cells(row)} if self.rows else set()
        self.rows = [
            replace(row, key={**row.key, "keyword": moves[keyword]}) if keyword in moves else row
            for row in self.rows
            if (keyword := _subject(row)[1]) in moves or cells.isdisjoint(_cells(row))
        ]
        cared_for = {(keyword, "listed") for keyword, _ in properties}
        for cell in cared_for.union(properties):
            self.properties.pop(cell, None)

    def spare_changes_elsewhere(self, changes: Mapping[tuple[int, Any], object]) -> None:
        """A detail goes to the value that another program gave it, which ours was hiding."""
        self.tags = {cell: change for cell, change in self.tags.items() if cell not in changes}
        self.rows = [
            replace(row, after={**row.after, "value": changes[cell]})
            if row.table == "details" and row.after and (cell := _detail(row)) in changes
            else row
            for row in self.rows
            if not ("spot" in row.key and (row.key["photo"], PIXELS) in changes)
        ]


def net_tags(edit: Edit) -> dict[tuple[int, int], tuple[int, int]]:
    """Photo and keyword to the first state and the last."""
    net: dict[tuple[int, int], tuple[int, int]] = {}
    for photo, keyword, old, new in edit.tags:
        net[photo, keyword] = (net.get((photo, keyword), (old,))[0], new)
    return net


def _net_properties(edit: Edit) -> dict[tuple[int, str], tuple[Any, Any]]:
    """Keyword and property to the first value and the last, where they differ."""
    first: dict[int, Keyword] = {old.id: old for old, _ in reversed(edit.keywords)}
    last = {new.id: new for _, new in edit.keywords}
    return {
        (keyword, name): (value, getattr(last[keyword], name))
        for keyword, old in first.items()
        for name, value in vars(old).items()
        if value != getattr(last[keyword], name)
    }


def _cells(row: RowChange) -> Iterator[tuple[object, ...]]:
    key = frozenset(row.key.items())
    return ((row.table, key, column) for column in {*(row.before or ()), *(row.after or ())})


def _subject(row: RowChange) -> tuple[Any, Any]:
    """The photo and the keyword of a row that is about both, as a face's name is."""
    return row.key.get("photo"), row.key.get("keyword")


def _detail(row: RowChange) -> tuple[Any, Any]:
    return row.key["photo"], row.key["name"]
