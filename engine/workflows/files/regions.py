"""Keep the names of faces in step with the regions in a photo's files."""

from collections.abc import Sequence

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.faces import RegionRow
from engine.numerics.boxes import agreement
from engine.records.edits import Edit
from engine.records.facts import Media
from engine.records.library import Tag
from engine.records.orientation import reoriented_size
from engine.records.people import Area, NamedRegion, RegionChanges
from engine.text import keywords


def absorb(catalog: Catalog, photo: int, regions: Sequence[NamedRegion] | None) -> None:
    """Note what the files say now, which is None if they have no list of regions.

    A name that another program took out of the list is taken off the face. New regions wait
    until the photo's faces have been found: see `region_import`.
    """
    before = catalog.faces.regions_on(photo)
    if not (before or regions):
        return
    with catalog.transaction():
        paths = {row.keyword: row.path for row in catalog.tags.of_photo(photo)}
        linked = [row for row in before if row.face is not None]
        linked += [
            RegionRow(photo, spot, keywords.leaf(paths[keyword]), spot, keyword)
            for spot, keyword in catalog.faces.counting_names(photo)
        ]
        rows = [_row(photo, region, linked) for region in regions or ()]
        if sorted(rows, key=lambda row: row[:3]) != before:
            catalog.faces.replace_regions(photo, rows)
        kept = {(row.face, row.keyword) for row in rows}
        for row in before if regions is not None else ():
            if row.face is not None and row.keyword and (row.face, row.keyword) not in kept:
                _take_back(catalog, photo, row.face, row.keyword)


def changes(catalog: Catalog, photo: int) -> RegionChanges:
    """What an export should write."""
    names, rows = catalog.faces.counting_names(photo), catalog.faces.regions_on(photo)
    if not (names or rows):
        return RegionChanges()
    (record,) = catalog.photos.get([photo])
    if record.facts.media is Media.VIDEO:
        return RegionChanges()
    paths = {row.keyword: row.path for row in catalog.tags.of_photo(photo)}
    written = {(row.face, row.keyword) for row in rows if row.face is not None}
    size = (record.width or 0, record.height or 0)
    return RegionChanges(
        named=tuple(NamedRegion(keywords.leaf(paths[k]), spots.unpack(s)[0]) for s, k in names),
        stale=tuple(
            r.region for r in rows if r.face is not None and (r.face, r.keyword) not in names
        ),
        size=reoriented_size(size, record.facts.orientation, None),
        pending=written != set(names),
    )


def _row(photo: int, region: NamedRegion, linked: list[RegionRow]) -> RegionRow:
    """A region stands for the face at its place that has its name."""
    name = keywords.key(region.name)
    namesakes = [row for row in linked if keywords.key(row.name) == name]
    here = [row for row in namesakes if _agree(row.region.box, region.box)]
    row = RegionRow(photo, spots.pack(region.box), region.name, None, None)
    # The last is the user's latest word, where a keyword has been renamed or merged.
    return row._replace(face=here[-1].face, keyword=here[-1].keyword) if here else row


def _agree(first: Area, second: Area) -> bool:
    return bool(agreement(np.array(first), np.array(second)))


def _take_back(catalog: Catalog, photo: int, spot: int, keyword: int) -> None:
    """A keyword that is in no file came from the region, and goes with it."""
    if (spot, keyword) in catalog.faces.counting_names(photo):
        catalog.faces.set_name(Edit(), photo, spot, keyword, None)
        is_elsewhere = any(k == keyword for _, k in catalog.faces.counting_names(photo))
        is_saved = any(row.keyword == keyword and row.saved for row in catalog.tags.of_photo(photo))
        if not (is_elsewhere or is_saved):
            catalog.tags.change(keyword, {photo: Tag.NONE}, Edit())
