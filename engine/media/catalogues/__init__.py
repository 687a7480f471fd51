"""Read the work in Lightroom's and digiKam's catalogues, without ever opening them for writing."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from engine.common.errors import UsageError, cause
from engine.common.progress import Task
from engine.media.catalogues import digikam, lightroom
from engine.media.catalogues.contents import Catalogue
from engine.media.catalogues.copying import copy_database

_READERS = {"Adobe_variablesTable": lightroom.read, "AlbumRoots": digikam.read}  # by a table


def read_catalogue(file: Path) -> Task[Catalogue]:
    """Raises UsageError with the cause if it is damaged, or of no program or version known."""
    with TemporaryDirectory(prefix="tagloom-catalogue-") as folder:
        try:
            with closing(sqlite3.connect(copy_database(file, Path(folder)))) as database:
                database.text_factory = lambda text: text.decode(errors="replace")
                (verdict,) = database.execute("PRAGMA quick_check(1)").fetchone()
                if verdict != "ok":
                    raise sqlite3.DatabaseError(verdict.splitlines()[-1])
                sql = "SELECT name FROM sqlite_master WHERE type = 'table'"
                for (table,) in database.execute(sql).fetchall():
                    if table in _READERS:
                        return (yield from _READERS[table](database))
                raise UsageError("it is neither a Lightroom catalogue nor digiKam's digikam4.db")
        except UsageError as error:
            raise UsageError(f"{file} cannot be imported: {error}.") from error
        except sqlite3.Error as error:
            message = f"{file} cannot be imported: it is damaged ({cause(error)})."
            raise UsageError(message) from error
