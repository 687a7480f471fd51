"""What exports have changed in the photos' files, so that a restore can overrule just that."""

from collections.abc import Iterable

from engine.catalog import facts
from engine.catalog.database import Database
from engine.catalog.details import DetailRow, DetailTable, from_column, to_column
from engine.catalog.faces import RegionRow
from engine.catalog.keywords import Keywords
from engine.catalog.schema.states import UNSURE
from engine.catalog.tags import TagRow, Tags
from engine.records.details import Origin
from engine.records.library import Tag

_KEYWORD, _DETAIL, _REGION = "keyword", "detail", "region"


def note(
    database: Database,
    photo: int,
    tags: Iterable[TagRow],
    details: Iterable[DetailRow],
    regions: tuple[list[RegionRow], list[RegionRow]],
) -> None:
    """`tags` and `details` were written. `regions` are those before and after the export."""
    before, after = ({f"{row.spot} {row.name}" for row in rows} for rows in regions)
    changes = [
        *((_KEYWORD, row.path, int(row.saved)) for row in tags),
        *((_DETAIL, row.name, to_column(row.saved)) for row in details),
        *((_REGION, region, region in after) for region in before ^ after),
    ]
    sql = "REPLACE INTO exported VALUES (?, ?, ?, ?, random())"
    database.write_many(sql, ((photo, *change) for change in changes))


def names(database: Database, photo: int) -> list[str]:
    """The keywords, and the names of regions, that exports have written or taken out."""
    rows = database.rows("SELECT kind, name FROM exported WHERE photo = ?", photo)
    keywords = [name for kind, name in rows if kind == _KEYWORD]
    return keywords + [name.partition(" ")[2] for kind, name in rows if kind == _REGION]


def overrule(restored: Database, replaced: Database) -> None:
    """Make the restored values pending where the replaced library has exported others since.

    What other programs changed in that time is left for the next scan to take in.
    """
    known = set(restored.rows("SELECT * FROM exported"))
    with restored.transaction():
        for row in replaced.rows("SELECT * FROM exported"):
            photo, kind, name, value, _ = row
            if row in known or not _is_same_photo(restored, replaced, photo):
                continue
            restored.write("REPLACE INTO exported VALUES (?, ?, ?, ?, ?)", *row)
            if kind == _KEYWORD:
                _overrule_keyword(restored, photo, name)
            elif kind == _DETAIL:
                _overrule_detail(restored, photo, name, value)
            else:
                _overrule_region(restored, replaced, photo, name, is_there=value)


def _is_same_photo(restored: Database, replaced: Database, photo: int) -> bool:
    """The backup may be another library's, and an id is never given twice within one."""
    identity = restored.value("SELECT identity FROM photos WHERE id = ?", photo)
    sql = """SELECT identity FROM photos WHERE id = ?1
             UNION SELECT identity FROM earlier_pictures WHERE photo = ?1"""
    return identity is not None and identity in replaced.column(sql, photo)


def _overrule_keyword(restored: Database, photo: int, path: str) -> None:
    tags, keyword = Tags(restored), Keywords(restored).row_for(path).id
    tags.store_saved(photo, [TagRow(keyword, path, saved=UNSURE)])
    if not Tag(tags.states(keyword, [photo]).get(photo, Tag.NONE)).applies:
        tags.set_removals(photo, tags.removals(photo).keys() | {keyword})


def _overrule_detail(restored: Database, photo: int, name: str, exported: object) -> None:
    """As a sidecar's value, it still gives way to a change that another program has made."""
    value = getattr(facts.facts_of(restored, [photo])[photo], name)
    row = DetailRow(name, value, from_column(name, exported), Origin.SIDECAR)
    if row.value != row.saved:
        DetailTable(restored).store({photo: [row]})
    else:
        DetailTable(restored).store_saved(photo, [row])


def _overrule_region(
    restored: Database, replaced: Database, photo: int, region: str, *, is_there: bool
) -> None:
    spot, _, name = region.partition(" ")
    key, this_one = (photo, int(spot), name), "photo = ? AND spot = ? AND name = ?"
    restored.write(f"DELETE FROM face_regions WHERE {this_one}", *key)
    sql = f"SELECT face, path FROM face_regions JOIN keywords ON id = keyword WHERE {this_one}"
    for face, path in replaced.rows(sql, *key) if is_there else ():
        keyword = Keywords(restored).row_for(path).id
        restored.write("INSERT INTO face_regions VALUES (?, ?, ?, ?, ?)", *key, face, keyword)
