"""Counts and summaries for browsing. Each takes the photo index once, as a scan may replace it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.catalog.catalog import Catalog
from engine.catalog.filters import STATES, TAG_STATES
from engine.catalog.photo_index import PhotoIndex
from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Ints, distinct
from engine.records.culling import REJECTED
from engine.records.library import KeywordCount, Photo, Selection, Tag
from engine.records.results import Order, Results
from engine.text import keywords


def _tile_of(catalog: Catalog, photo_index: PhotoIndex) -> Ints:
    """For each photo of the photo index, a number that the files shown as one tile share."""
    return photo_index.shots if catalog.settings().pair_raw else photo_index.ids


def ordered(catalog: Catalog, photo_index: PhotoIndex, order: Order) -> Ints:
    """The photo_index's indices, by date if that is asked for, and otherwise by folder and name."""
    indices = photo_index.indices(catalog.ids_by_name())
    indices = indices[indices >= 0]
    if order in (Order.DATE, Order.OLDEST):
        times = photo_index.times[indices]
        return indices[np.argsort(times if order is Order.OLDEST else -times, kind="stable")]
    return indices


def everything(catalog: Catalog, order: Order) -> Results:
    """What an empty query finds, without waiting for the model to load."""
    photo_index = catalog.photo_index()
    return Results(photo_index.ids[ordered(catalog, photo_index, order)].tolist(), set())


def still_shown(catalog: Catalog, photos: Sequence[int]) -> list[int]:
    ids = np.array(photos, np.int64)
    return list(ids[catalog.photo_index().indices(ids) >= 0].tolist())


def as_tiles(catalog: Catalog, results: Results) -> Results:
    """One photo for each RAW and JPEG pair of which either was found."""
    photo_index = catalog.photo_index()
    if not (catalog.settings().pair_raw and photo_index.hidden_by_pairing.any()):
        return results
    jpegs = photo_index.shots != photo_index.ids
    face = dict(
        zip(photo_index.shots[jpegs].tolist(), photo_index.ids[jpegs].tolist(), strict=True)
    )
    indices = photo_index.indices(results.photos)
    tiles: dict[int, bool] = {}
    shots = np.where(
        indices >= 0, photo_index.shots[indices], results.photos
    )  # one may just have gone
    for photo, shot in zip(results.photos, shots.tolist(), strict=True):
        tiles.setdefault(face.get(shot, photo), photo in results.suggested)
    text = {face.get(photo, photo) for photo in results.text}
    return replace(results, photos=list(tiles), suggested={p for p in tiles if tiles[p]}, text=text)


def tiles(catalog: Catalog, photos: Sequence[int]) -> list[Photo]:
    """Each photo with the keywords and troubles of the other files of its tile."""
    merged = []
    for photo in catalog.photos.get(photos):
        for other in catalog.photos.get(catalog.files_of([photo.id])[1:]):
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


def selection(catalog: Catalog, tiles: Sequence[int]) -> Selection:
    tags = catalog.tag_index()
    tile_of = _tile_of(catalog, tags.photo_index)
    chosen = np.isin(tile_of, tile_of[tags.photo_index.mask(tiles)])[tags.indices]
    pairs, states = tags.keywords[chosen] << 32 | tile_of[tags.indices[chosen]], tags.states[chosen]
    path = {keyword.id: keyword.path for keyword in catalog.all_keywords()}

    def counted(*wanted: Tag) -> dict[str, int]:
        counts = Counter((distinct(pairs[np.isin(states, wanted)]) >> 32).tolist())
        return {path[keyword]: counts[keyword] for keyword in path if keyword in counts}

    applied, confirmed = counted(*APPLIED), counted(Tag.CONFIRMED)
    return Selection(len(tiles), applied, counted(Tag.REJECTED), set(applied) - set(confirmed))


def keyword_counts(catalog: Catalog) -> list[KeywordCount]:
    """The tree, parents first, with how many photos have each keyword or a descendant."""
    tags, listed = catalog.tag_index(), [one for one in catalog.all_keywords() if one.listed]
    tile_of, within = _tile_of(catalog, tags.photo_index), defaultdict(list)
    for keyword in listed:
        for step in keywords.lineage(keywords.key(keyword.path)):
            within[step].append(keyword.id)

    def count(path: str) -> int:
        return len(distinct(tile_of[tags.having(within[keywords.key(path)], *APPLIED)]))

    listed.sort(key=lambda one: keywords.levels(keywords.fold(one.path)))
    return [KeywordCount(keyword, count(keyword.path)) for keyword in listed]


def count_by_folder(catalog: Catalog) -> dict[str, int]:
    """Tiles, without those of subfolders."""
    paired = catalog.settings().pair_raw and bool(catalog.photo_index().hidden_by_pairing.any())
    return catalog.photos.count_by_folder(pairs_as_one=paired)


def state_counts(catalog: Catalog) -> dict[str, int]:
    """Tiles in the `is:` states that the window lists, and in `all`."""
    photo_index = catalog.photo_index()
    photos = {
        name: catalog.tags.photos_where(TAG_STATES[name])
        for name in ("tagged", "automatic", "changed")
    }
    photos |= catalog.troubled() | {"all": photo_index.ids}
    photos["unsaved"] = catalog.photos.matching(STATES["unsaved"])
    photos["video"] = catalog.remember(
        "videos", catalog.index_revision(), lambda: catalog.photos.matching(STATES["video"])
    )
    photos["rejected photo"] = rejected(catalog)
    photos["problem"] = np.concatenate([photos["problem"], photos["changed"]])
    tile_of = _tile_of(catalog, photo_index)
    counts = {name: len(distinct(tile_of[photo_index.mask(some)])) for name, some in photos.items()}
    return counts | {"untagged": counts["all"] - counts["tagged"]}


def rejected(catalog: Catalog) -> Ints:
    def load() -> Ints:
        return catalog.photos.matching("rating = ?", REJECTED)

    return catalog.remember("rejected photos", catalog.revisions().photos, load)


def without_rejected(catalog: Catalog, results: Results) -> Results:
    """Where all are rejected, they are what was asked for, and stay."""
    photos = np.array(results.photos, np.int64)
    kept = photos[~np.isin(photos, rejected(catalog))].tolist() or results.photos
    return replace(results, photos=kept, suggested=results.suggested.intersection(kept))


def in_state(catalog: Catalog, state: str) -> list[int]:
    return list(catalog.photos.matching(STATES[state]).tolist())
