"""An album of Google Photos becomes a keyword under `Albums`."""

from engine.catalog.catalog import Catalog
from engine.catalog.tags import TagRow
from engine.media.fields import Fields
from engine.records.edits import Edit
from engine.records.library import Tag
from engine.text import keywords
from engine.text.albums import ALBUMS

_ROLE, _TITLES = "takeout", "albums"  # among a photo's sources


def absorb_album(
    catalog: Catalog, photo: int, title: str | None, before: dict[str, Fields]
) -> dict[str, Fields]:
    """Returns the source that records it, so that a photo which is taken out of it stays out."""
    known = before.get(_ROLE, {}).get(_TITLES, [])
    keyword = keywords.join(ALBUMS, (title or "").replace(keywords.SEPARATOR, "/"))
    if title and title not in known and keywords.within_limits(keyword):
        known, listed = [*known, title], catalog.keywords.enlist(keyword, Edit())
        rows = {row.keyword: row for row in catalog.tags.of_photo(photo)}
        rows.setdefault(listed.id, TagRow(listed.id, listed.path, Tag.CONFIRMED))
        catalog.tags.store(photo, rows.values())
    return {_ROLE: {_TITLES: known}} if known else {}
