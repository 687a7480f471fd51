"""The analysers' results: a file for each column, and an index of them in the cache database.

Rows are written before the transaction that counts them ends, so a crash leaves none half there,
and that transaction keeps other processes from writing at the same time.
"""

import os
import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engine.catalog.database import Database
from engine.catalog.result_table import Column, ResultTable, Rows
from engine.catalog.saved_arrays import ArrayFile, Arrays
from engine.common.arrays import Ints
from engine.common.errors import TagloomError, cause

_MOST_UNUSED = 0.25  # of the rows, before the files are rewritten
_BYTES_A_WRITE = 2**20
_ROWS_A_COPY = 4096
UNKNOWN_ORIENTATION = 0


class Result(NamedTuple):
    identity: int
    version: str
    orientation: int
    rows: Rows


class _State(NamedTuple):
    generation: str
    removals: int
    rows: int
    newest: int  # the id of the last result of any analyser


class ResultStore:
    def __init__(
        self, database: Database, folder: Path, analyser: str, columns: Mapping[str, Column]
    ) -> None:
        self._db, self._folder, self._analyser, self._columns = database, folder, analyser, columns
        self._layout = repr(sorted((name, *column) for name, column in columns.items()))
        self._loaded: tuple[_State, ResultTable] | None = None

    def table(self) -> ResultTable:
        """The same object until the results change."""
        while True:
            state, loaded = self._state(), self._loaded
            if loaded and loaded[0] == state:
                return loaded[1]
            table = self._load(state, loaded)
            if self._state()[:2] == state[:2]:  # else another process rewrote them meanwhile
                if table is None:
                    self.forget()
                else:
                    self._loaded = (state, table)
                    return table

    def analysed(self, is_current: Callable[[str], bool]) -> tuple[Ints, Ints]:
        """The identities whose results are of a wanted version, and their orientations."""
        self.table()  # which notices lost files
        sql = "SELECT DISTINCT version FROM results WHERE analyser = ?"
        versions = filter(is_current, self._db.column(sql, self._analyser))
        source = "results WHERE analyser = ? AND version = ?"
        found = [
            self._numbers(["identity", "ifnull(orientation, 0)"], source, self._analyser, version)
            for version in versions
        ]
        identities, orientations = np.hstack([np.empty((2, 0), np.int64), *found])
        return identities, orientations

    def version_of(self, identity: int, orientation: int | None) -> str | None:
        """Of a picture's result, unless that was made another way up."""
        sql = """SELECT version FROM results
                 WHERE identity = ?1 AND analyser = ?2 AND ifnull(orientation, ?3) = ?3"""
        version: str | None = self._db.value(sql, identity, self._analyser, orientation or 1)
        return version

    def add(self, results: Sequence[Result]) -> None:
        """In place of any earlier results for these pictures."""
        if not results:
            return
        counts = [len(next(iter(result.rows.values()))) for result in results]
        with self._db.transaction():
            state = self._state()
            for name in self._columns:
                pieces = (result.rows[name] for result in results)
                self._write(state.generation, name, state.rows, pieces)
            starts = np.cumsum([state.rows, *counts]).tolist()
            self._db.write_many(
                "REPLACE INTO results VALUES (NULL, ?, ?, ?, nullif(?, 0), ?, ?)",
                (
                    (self._analyser, *result[:3], start, count)
                    for result, start, count in zip(results, starts, counts, strict=False)
                ),
            )
            sql = "UPDATE result_sets SET rows = ? WHERE analyser = ?"
            self._db.write(sql, starts[-1], self._analyser)

    def forget(self) -> None:
        """Delete every result."""
        with self._db.transaction():
            self._db.write("DELETE FROM results WHERE analyser = ?", self._analyser)
            self._start_generation(secrets.token_hex(6), 0)
        self._loaded = None
        self._delete_other_generations()
        for kept in self._other_generations():  # Windows deletes no file that a reader has mapped
            with self._explained(), kept.open("r+b") as file:
                for left in range(kept.stat().st_size, 0, -_BYTES_A_WRITE):
                    file.write(bytes(min(left, _BYTES_A_WRITE)))

    def compact(self) -> None:
        """Rewrite the files without their unused rows, if there are many."""
        table, state = self.table(), self._state()
        used = table.rows_in_use()
        if len(used) < (1 - _MOST_UNUSED) * len(table):
            generation = secrets.token_hex(6)
            blocks = np.split(used, range(_ROWS_A_COPY, len(used), _ROWS_A_COPY))
            for name, column in table.columns.items():
                self._write(generation, name, 0, (column[block] for block in blocks))
            starts = (np.cumsum(table.row_counts) - table.row_counts).tolist()
            with self._db.transaction():
                if self._state() == state and self.table() is table:  # else try another time
                    self._db.write_many(
                        "UPDATE results SET first_row = ?2 WHERE identity = ?1 AND analyser = ?3",
                        zip(
                            table.identities.tolist(),
                            starts,
                            [self._analyser] * len(starts),
                            strict=True,
                        ),
                    )
                    self._start_generation(generation, len(used))
        self._delete_other_generations()

    def _state(self) -> _State:
        sql = """SELECT generation, removals, rows, (SELECT ifnull(max(id), 0) FROM results)
                 FROM result_sets WHERE analyser = ? AND layout = ?"""
        if not (rows := self._db.rows(sql, self._analyser, self._layout)):
            with self._db.transaction():
                if not self._db.rows(sql, self._analyser, self._layout):
                    self.forget()
                rows = self._db.rows(sql, self._analyser, self._layout)
        return _State(*rows[0])

    def _start_generation(self, generation: str, rows: int) -> None:
        sql = "REPLACE INTO result_sets VALUES (?, ?, ?, ?, 0)"
        self._db.write(sql, self._analyser, self._layout, generation, rows)

    def _load(self, state: _State, before: tuple[_State, ResultTable] | None) -> ResultTable | None:
        """None if a file is lost or cut short."""
        old = before[1] if before and before[0][:2] == state[:2] else None
        if before and old is not None:
            added = self._index(before[0].newest, state.newest)
            if not added.size:
                return old
            index = _latest(np.hstack([[old.identities, old.first_rows, old.row_counts], added]))
        else:
            index = self._whole_index(state)
        try:
            columns = {name: self._map(state, name) for name in self._columns}
        except (FileNotFoundError, ValueError):
            return None
        return ResultTable(state.generation, columns, *index)

    def _whole_index(self, state: _State) -> Ints:
        def load() -> Arrays:
            return {"index": _latest(self._index(0, state.newest))}

        if self._db.in_transaction:  # it may yet be rolled back
            return load()["index"]
        file = self._file(state.generation, "index.npz")
        return ArrayFile(file).get(lambda: (state, self._state()), load)["index"]

    def _index(self, after: int, newest: int) -> Ints:
        source = "results WHERE id > ? AND id <= ? AND +analyser = ?"
        columns = ["identity", "first_row", "row_count"]
        return self._numbers(columns, source, after, newest, self._analyser)

    def _numbers(self, columns: Sequence[str], source: str, *values: object) -> Ints:
        """(columns, rows), joined in SQL since rows are slow to fetch."""
        select = ", ".join(f"group_concat({column})" for column in columns)
        (texts,) = self._db.rows(f"SELECT {select} FROM {source}", *values)
        return np.array([np.fromstring(text or "", np.int64, sep=",") for text in texts])

    def _map(self, state: _State, name: str) -> np.ndarray:
        dtype, shape = self._columns[name]
        if not state.rows:
            return np.empty((0, *shape), dtype)
        file = self._file(state.generation, name)
        return np.asarray(np.memmap(file, dtype, "r", shape=(state.rows, *shape)))

    def _write(
        self, generation: str, name: str, first_row: int, pieces: Iterable[np.ndarray]
    ) -> None:
        column, path = self._columns[name], self._file(generation, name)
        with self._explained():
            self._folder.mkdir(0o700, exist_ok=True)  # it holds crops of faces
            path.touch()
            with path.open("r+b") as file:
                file.seek(first_row * column.row_bytes)
                for piece in pieces:
                    file.write(
                        np.asarray(piece, column.dtype).reshape(len(piece), *column.shape).tobytes()
                    )
                file.flush()
                os.fsync(file.fileno())

    def _file(self, generation: str, column: str) -> Path:
        return self._folder / f"{self._analyser}.{generation}.{column}"

    def _delete_other_generations(self) -> None:
        for file in self._other_generations():
            with suppress(OSError):  # Windows keeps a file that is mapped, until next time
                file.unlink()

    def _other_generations(self) -> list[Path]:
        current, files = self._state().generation, self._folder.glob(f"{self._analyser}.*.*")
        return [file for file in files if current not in file.name]

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TagloomError(
                f"The analysis cannot be stored in {self._folder}: {cause(error)}. "
                "Check that its disk has space and that you may write to it."
            ) from error


def _latest(index: Ints) -> Ints:
    """Of (identity, first row, count) in the order of their making, each identity's last."""
    index = index[:, np.argsort(index[0], kind="stable")]
    return index[:, np.diff(index[0], append=index[0, -1:] + 1) != 0]
