"""Takes over the vectors that a library of format 1 kept, so that it is searchable at once."""

from collections.abc import Callable

from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Rows
from engine.catalog.results import UNKNOWN_ORIENTATION, Result, ResultStore
from engine.common.arrays import Floats

VERSION = "format 1"
_PAGE = 2000


def adopt(
    catalog: Catalog, store: ResultStore, space: str, to_rows: Callable[[Floats], Rows]
) -> None:
    """`to_rows` turns (pictures, dimensions) into one row for each picture."""
    while len(catalog.cache.format1_vectors(space, 1)[0]):
        with catalog.cache_database.transaction():
            identities, vectors = catalog.cache.format1_vectors(space, _PAGE)
            rows = to_rows(vectors) if identities else {}
            store.add(
                [
                    Result(identity, VERSION, UNKNOWN_ORIENTATION, _row(rows, number))
                    for number, identity in enumerate(identities)
                ]
            )
            catalog.cache.drop_format1_vectors(space, identities)


def _row(rows: Rows, number: int) -> Rows:
    return {name: column[number : number + 1] for name, column in rows.items()}
