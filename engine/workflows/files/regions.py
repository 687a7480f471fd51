"""Keep the names of faces in step with the regions in a photo's files."""

from collections.abc import Callable, Sequence

import numpy as np

from engine.catalog import spots
from engine.catalog.catalog import Catalog
from engine.catalog.faces import RegionRow
from engine.numerics.boxes import agreement, intersection_over_union
from engine.records.edits import Edit
from engine.records.facts import Media
from engine.records.library import Kind, Tag
from engine.records.orientation import reoriented_size
from engine.records.people import Area, NamedRegion, RegionChanges
from engine.text import keywords
from engine.workflows.keywords.tagging import resolve

_UNMOVED = 0.9  # the overlap of a box with itself after a change that moved nothing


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
        names = catalog.faces.counting_names(photo)
        linked = [row for row in before if row.face is not None]
        # These wait for an export. They must not pass for the box that was moved a little way off.
        outdated = {row[1:3]: row for row in linked if row.face not in dict(names)}
        linked += [
            RegionRow(photo, spot, keywords.leaf(paths[keyword]), spot, keyword)
            for spot, keyword in names
        ]
        rows = [
            outdated.get((spots.pack(region.box), region.name)) or _row(photo, region, linked)
            for region in regions or ()
        ]
        rows = [row if row.face is not None else _tied_if_refused(catalog, row) for row in rows]
        if sorted(rows, key=lambda row: row[:3]) != before:
            catalog.faces.replace_regions(photo, rows)
        kept = {(row.face, row.keyword) for row in rows}
        for row in before if regions is not None else ():
            if row.face is not None and row.keyword and (row.face, row.keyword) not in kept:
                _take_back(catalog, photo, row.face, row.keyword)


def names_decided_on(catalog: Catalog, photo: int) -> dict[str, int]:
    """The keywords that it has or has lost, by name, less those whose regions wait for a face."""
    paths = {row.keyword: row.path for row in catalog.tags.of_photo(photo)}
    paths |= catalog.tags.removals(photo)
    names = {keywords.key(keywords.leaf(path)): keyword for keyword, path in paths.items()}
    for row in catalog.faces.regions_on(photo):
        if row.face is None:
            names.pop(keywords.key(row.name), None)
    return names


def overrule_uncovered(catalog: Catalog, photo: int, decided: dict[str, int]) -> None:
    """A lost sidecar had hidden the photo's own older regions, such as those from before a crop."""
    before = catalog.faces.regions_on(photo) if decided else []
    rows = [
        row._replace(face=row.spot, keyword=keyword)
        if row.face is None and (keyword := decided.get(keywords.key(row.name)))
        else row
        for row in before
    ]
    if rows != before:
        catalog.faces.replace_regions(photo, rows)


def changes(catalog: Catalog, photo: int) -> RegionChanges:
    """What an export should write."""
    names, rows = catalog.faces.counting_names(photo), catalog.faces.regions_on(photo)
    corrections = tuple(catalog.faces.stated.corrections([photo]).get(photo, ()))
    is_pending = any(one.is_pending for one in corrections)
    if not (names or rows or corrections):
        return RegionChanges()
    (record,) = catalog.photos.get([photo])
    if record.facts.media is Media.VIDEO:
        return RegionChanges(corrections=corrections, pending=is_pending)
    paths = {row.keyword: row.path for row in catalog.tags.of_photo(photo)}
    written = {(row.face, row.keyword) for row in rows if row.face is not None}
    outdated = [r for r in rows if r.face is not None and (r.face, r.keyword) not in names]
    size = (record.width or 0, record.height or 0)
    return RegionChanges(
        named=tuple(NamedRegion(keywords.leaf(paths[k]), spots.unpack(s)[0]) for s, k in names),
        stale=tuple(row.region for row in outdated if row.face in dict(names)),
        misplaced=tuple(row.region for row in outdated if row.face not in dict(names)),
        known=tuple(row.region for row in rows),
        corrections=corrections,
        size=reoriented_size(size, record.facts.orientation, None),
        pending=is_pending or written != set(names),
    )


def follow_pixels(catalog: Catalog, photo: int, moved: Callable[[Area], Area | None]) -> list[str]:
    """Move the boxes with a crop or a turn. Returns the names that keep only their keyword.

    Call it before the changed file is read. The next export replaces the files' old boxes.
    """

    def new_spot(spot: int) -> int | None:
        old, frame = spots.unpack(spot)
        if (new := moved(old)) is None:
            return None
        is_unmoved = intersection_over_union(np.array(old), np.array(new)) > _UNMOVED
        return spot if is_unmoved else spots.pack(new, frame)

    with catalog.transaction():
        for row in catalog.faces.regions_on(photo):
            if row.face is None and new_spot(row.spot) != row.spot:
                adopt(catalog, row, resolve(catalog, row.name))
        paths = {row.keyword: row.path for row in catalog.tags.of_photo(photo)}
        lost = [paths[k] for spot, k in catalog.faces.counting_names(photo) if not new_spot(spot)]
        catalog.faces.move_spots(photo, new_spot)
        catalog.edits.history.note_moved_pixels(photo)
    return lost


def adopt(catalog: Catalog, region: RegionRow, path: str) -> None:
    """Make a region a named face without looking for one there. Like reading, this is no edit."""
    catalog.faces.tie_region(region, keyword_for(catalog, region.photo, region.name, path))


def keyword_for(catalog: Catalog, photo: int, name: str, path: str) -> int:
    """The photo's keyword of that name. Else it gets the person `path`, unless that was refused."""
    for number, leaf in catalog.faces.stated.names_of_keywords(photo).items():
        if leaf == keywords.key(name):
            return number
    keyword = catalog.keywords.enlist(path, Edit())
    catalog.keywords.change(keyword, Edit(), kind=keyword.kind or Kind.PERSON)
    if not is_refused(catalog, photo, keyword.id, name):
        catalog.tags.change(keyword.id, {photo: Tag.CONFIRMED}, Edit())
    return keyword.id


def is_refused(catalog: Catalog, photo: int, keyword: int, name: str) -> bool:
    """Whether the user has taken this name or its keyword off the photo."""
    corrections = catalog.faces.stated.corrections([photo]).get(photo, ())
    return any(
        not one.wanted and keywords.key(name) in one.spellings for one in corrections
    ) or any(
        row.keyword == keyword and not row.state.applies and (row.state or row.saved)
        for row in catalog.tags.of_photo(photo)
    )


def _row(photo: int, region: NamedRegion, linked: list[RegionRow]) -> RegionRow:
    """A region stands for the face at its place that has its name."""
    name = keywords.key(region.name)
    namesakes = [row for row in linked if keywords.key(row.name) == name]
    here = [row for row in namesakes if _agree(row.region.box, region.box)]
    row = RegionRow(photo, spots.pack(region.box), region.name, None, None)
    # The last is the user's latest word, where a keyword has been renamed or merged.
    return row._replace(face=here[-1].face, keyword=here[-1].keyword) if here else row


def _tied_if_refused(catalog: Catalog, region: RegionRow) -> RegionRow:
    """A name that waits to be taken out of the files names no face, and its region goes too."""
    name = keywords.key(region.name)
    for tag in catalog.tags.of_photo(region.photo):
        if tag.saved and not tag.state.applies and keywords.key(keywords.leaf(tag.path)) == name:
            return region._replace(face=region.spot, keyword=tag.keyword)
    return region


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
