"""Edits: each is one transaction, is kept in the history, and is queued for export."""

import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from engine.catalog.database import Database
from engine.catalog.history import HistoryTable
from engine.records.edits import Edit, RowChange
from engine.records.settings import Settings


class Edits:
    def __init__(self, database: Database, settings: Callable[[], Settings]) -> None:
        self._db, self._settings = database, settings
        self._thread = threading.local()
        self._at_the_end: list[Callable[[Edit], None]] = []
        self.history = HistoryTable(database)

    def on_ending(self, follow_up: Callable[[Edit], None]) -> None:
        """For what must follow from some changes, whichever edit made them. It may add to them."""
        self._at_the_end.append(follow_up)

    @contextmanager
    def editing(self) -> Iterator[Edit]:
        """The edit to record changes in. Inside another edit it is that one."""
        if (outer := getattr(self._thread, "edit", None)) is not None:
            yield outer
            return
        with self._db.transaction():
            edit = self._thread.edit = Edit(generation=self.generation())
            try:
                yield edit
                for follow_up in self._at_the_end:
                    follow_up(edit)
            finally:
                self._thread.edit = None
            self.queue_for_export(edit.photos)
            if edit or edit.undoes:
                self.history.record(edit)

    def generation(self) -> int:
        return int(self._db.value("SELECT generation FROM history"))

    def change_row(
        self,
        edit: Edit,
        table: str,
        key: Mapping[str, object],
        values: Mapping[str, object] | None,
        photos: Iterable[int] = (),
    ) -> None:
        """Set some columns of a row, making it if need be. Without `values`, delete it."""
        before = self._row(table, key, values)
        if before != values:
            edit.rows.append(RowChange(table, key, before, values, tuple(photos)))
            self._store(edit.rows[-1])

    def replay_row(self, edit: Edit, change: RowChange) -> None:
        """A row that is not as the change expects is left alone."""
        now = self._row(change.table, change.key, change.before)
        if _decided(now) == _decided(change.before) != _decided(change.after):
            edit.rows.append(replace(change, before=now))
            self._store(edit.rows[-1])

    def queue_for_export(self, photos: Iterable[int]) -> None:
        if self._settings().export_after_edit:
            rows = ([photo] for photo in sorted(photos))
            self._db.write_many("REPLACE INTO export_queue (photo) VALUES (?)", rows)

    def export_queue(self) -> dict[int, int]:
        """Ticket to photo. A photo that is edited again gets a new ticket."""
        return dict(self._db.rows("SELECT ticket, photo FROM export_queue"))

    def leave_export_queue(self, tickets: Iterable[int]) -> None:
        self._db.write_many("DELETE FROM export_queue WHERE ticket = ?", ([t] for t in tickets))

    def _row(
        self, table: str, key: Mapping[str, object], columns: Iterable[str] | None
    ) -> dict[str, object] | None:
        if columns is None:
            names = self._db.column("SELECT name FROM pragma_table_info(?)", table)
            columns = [name for name in names if name not in key]
        sql = f"SELECT {', '.join(['1', *columns])} FROM {table} WHERE {_equal(key, ' AND ')}"
        rows = self._db.rows(sql, *key.values())
        return dict(zip(columns, rows[0][1:], strict=True)) if rows else None

    def _store(self, change: RowChange) -> None:
        table, key, where = change.table, change.key, _equal(change.key, " AND ")
        if change.after is None:
            self._db.write(f"DELETE FROM {table} WHERE {where}", *key.values())
        elif change.before is None:
            row = {**key, **change.after}
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            self._db.write(sql, *row.values())
        else:
            sql = f"UPDATE {table} SET {_equal(change.after, ', ')} WHERE {where}"
            self._db.write(sql, *change.after.values(), *key.values())


def _decided(row: Mapping[str, object] | None) -> Mapping[str, object] | None:
    """Without the source of a value, which an export changes."""
    return row and {column: value for column, value in row.items() if column != "origin"}


def _equal(columns: Iterable[str], joint: str) -> str:
    return joint.join(f"{column} = ?" for column in columns)
