"""Counts and summaries for browsing. Each takes the roster once, since a scan may replace it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.filters import STATES
from engine.catalog.roster import Roster
from engine.plain import keywords
from engine.plain.arrays import Bools, Ints
from engine.plain.records import KeywordCount, Order, Photo, Results, Selection, Tag


def _tile_of(catalog: Catalog, roster: Roster) -> Ints:
    """For each photo of the roster, a number that the files shown as one tile share."""
    return roster.shots if catalog.settings().pair_raw else roster.ids


def ordered(catalog: Catalog, roster: Roster, order: Order) -> Ints:
    """The roster's places, by date if that is asked for, and otherwise by folder and name."""
    places = roster.places(catalog.ids_by_name())
    places = places[places >= 0]
    if order is Order.DATE:
        return places[np.argsort(-roster.times[places], kind="stable")]
    return places


def everything(catalog: Catalog, order: Order) -> Results:
    """What an empty query finds, without waiting for the model to load."""
    roster = catalog.roster()
    return Results(roster.ids[ordered(catalog, roster, order)].tolist(), set(), "")


def still_shown(catalog: Catalog, photos: Sequence[int]) -> list[int]:
    ids = np.array(photos, np.int64)
    return list(ids[catalog.roster().places(ids) >= 0].tolist())


def as_tiles(catalog: Catalog, results: Results) -> Results:
    """One photo for each RAW and JPEG pair of which either was found."""
    roster = catalog.roster()
    if not (catalog.settings().pair_raw and roster.hidden_by_pairing.any()):
        return results
    jpegs = roster.shots != roster.ids
    face = dict(zip(roster.shots[jpegs].tolist(), roster.ids[jpegs].tolist(), strict=True))
    places = roster.places(results.photos)
    tiles: dict[int, bool] = {}
    shots = np.where(places >= 0, roster.shots[places], results.photos)  # one may just have gone
    for photo, shot in zip(results.photos, shots.tolist(), strict=True):
        tiles.setdefault(face.get(shot, photo), photo in results.suggested)
    return replace(results, photos=list(tiles), suggested={p for p in tiles if tiles[p]})


def files_of(catalog: Catalog, tiles: Sequence[int]) -> list[int]:
    return catalog.photos.with_partners(tiles) if catalog.settings().pair_raw else list(tiles)


def tiles(catalog: Catalog, photos: Sequence[int]) -> list[Photo]:
    """Each photo with the keywords and troubles of the other files of its tile."""
    merged = []
    for photo in catalog.photos.get(photos):
        for other in catalog.photos.get(files_of(catalog, [photo.id])[1:]):
            photo = replace(
                photo,
                tags=other.tags | photo.tags | {k: t for k, t in other.tags.items() if t.applies},
                unsaved=photo.unsaved or other.unsaved,
                sidecar_error=photo.sidecar_error or other.sidecar_error,
                export_error=photo.export_error or other.export_error,
                removed_elsewhere=keywords.distinct(
                    photo.removed_elsewhere + other.removed_elsewhere
                ),
                partners=(*photo.partners, other.path),
            )
        merged.append(photo)
    return merged


def _tags_on(catalog: Catalog, roster: Roster, chosen: Bools | None = None) -> Ints:
    """(tags, 3): tile, keyword and state, each once."""
    photos, ids, states = catalog.tag_table().T
    places = roster.places(photos)
    keep = places >= 0 if chosen is None else np.append(chosen, False)[places]
    packed = np.unique(
        _tile_of(catalog, roster)[places[keep]] << 30 | ids[keep] << 2 | states[keep]
    )
    return np.stack([packed >> 30, packed >> 2 & (1 << 28) - 1, packed & 3], axis=1)


def selection(catalog: Catalog, tiles: Sequence[int]) -> Selection:
    roster = catalog.roster()
    tile_of = _tile_of(catalog, roster)
    _, ids, states = _tags_on(catalog, roster, np.isin(tile_of, tile_of[roster.mask(tiles)])).T
    path = {keyword.id: keyword.path for keyword in catalog.all_keywords()}

    def counted(*wanted: Tag) -> dict[str, int]:
        counts = Counter(ids[np.isin(states, wanted)].tolist())
        return {path[keyword]: counts[keyword] for keyword in path if keyword in counts}

    applied, confirmed = counted(Tag.CONFIRMED, Tag.AUTOMATIC), counted(Tag.CONFIRMED)
    return Selection(len(tiles), applied, counted(Tag.REJECTED), set(applied) - set(confirmed))


def keyword_counts(catalog: Catalog) -> list[KeywordCount]:
    """The tree, parents first, with how many photos have each keyword or a descendant."""
    tile, ids, states = _tags_on(catalog, catalog.roster()).T
    applied = np.flatnonzero(states != Tag.REJECTED)
    applied = applied[np.argsort(ids[applied], kind="stable")]
    tile, ids = tile[applied], ids[applied]
    listed = [keyword for keyword in catalog.all_keywords() if keyword.listed]
    parts: dict[str, list[Ints]] = {}
    for keyword in listed:
        start, end = np.searchsorted(ids, [keyword.id, keyword.id + 1])
        for step in keywords.lineage(keywords.key(keyword.path)):
            parts.setdefault(step, []).append(tile[start:end])
    return [
        KeywordCount(keyword, len(np.unique(np.concatenate(parts[keywords.key(keyword.path)]))))
        for keyword in sorted(listed, key=lambda one: keywords.levels(keywords.fold(one.path)))
    ]


def state_counts(catalog: Catalog) -> dict[str, int]:
    """Tiles in each `is:` state, and in `all`."""
    roster = catalog.roster()
    tile_of = _tile_of(catalog, roster)

    def count(state: str) -> int:
        return len(np.unique(tile_of[roster.mask(catalog.photos.matching(STATES[state]))]))

    counts = {state: count(state) for state in STATES if state != "untagged"}
    total = len(np.unique(tile_of))
    return counts | {"all": total, "untagged": total - counts["tagged"]}


def in_state(catalog: Catalog, state: str) -> list[int]:
    return catalog.photos.matching(STATES[state])
