"""A family is a picture and all its copies."""

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.result_table import ResultTable
from engine.common.arrays import Floats, Ints, locate
from engine.workflows.duplicates.analysers import comparisons


def families(catalog: Catalog, index: PhotoIndex) -> Ints:
    """For each photo, the identity that stands for its family, or 0 until it has been read."""
    table = comparisons(catalog)
    copies, originals = catalog.remember(
        "families", (id(table), table, id(index), index), lambda: _originals(catalog, table)
    )
    at = locate(copies, index.identities)
    return np.where(at >= 0, np.append(originals, 0)[at], index.identities)


def pairs_in(table: ResultTable) -> tuple[Ints, Floats]:
    """(pairs, 2) identities, and their differences."""
    rows = table.rows_in_use()
    owners = np.repeat(table.identities, table.row_counts)
    return np.stack([owners, table.columns["others"][rows]], 1), table.columns["differences"][rows]


def _originals(catalog: Catalog, table: ResultTable) -> tuple[Ints, Ints]:
    """The copies' identities, ascending, and that of the largest picture in each one's family.

    A small copy may pass for two frames of a burst. It joins the one that it is most like, and does
    not unite them: families stay apart if their largest pictures were found to differ.
    """
    pairs, differences = pairs_in(table)
    alike = np.flatnonzero(differences <= 1)
    joined = pairs[alike[np.argsort(differences[alike], kind="stable")]]
    unlike = pairs[(differences > 1) & np.isin(pairs, joined).all(axis=1)]
    differing = set(map(frozenset, unlike.tolist()))
    sql = "SELECT identity, width * height FROM photos WHERE width AND identity NOT NULL"
    pixels: dict[int, int] = dict(catalog.database.rows(sql)) if len(joined) else {}
    original: dict[int, int] = {}

    def top(picture: int) -> int:
        while picture in original:
            picture = original[picture]
        return picture

    for one, other in joined.tolist():
        tops = frozenset((top(one), top(other)))
        if len(tops) > 1 and tops not in differing:
            smaller, larger = sorted(tops, key=lambda picture: (pixels.get(picture, 0), picture))
            original[smaller] = larger
    copies = sorted(original)
    return np.array(copies, np.int64), np.array(list(map(top, copies)), np.int64)
