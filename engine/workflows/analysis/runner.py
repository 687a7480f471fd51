"""Decode each waiting photo once, for its thumbnail and every analyser, on every core."""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from engine.catalog.catalog import Catalog
from engine.catalog.database import Database
from engine.catalog.results import UNKNOWN_ORIENTATION, Result
from engine.catalog.saved_arrays import Arrays
from engine.catalog.schema.states import Presence
from engine.common.arrays import Ints
from engine.common.errors import InaccessibleError, UnreadableError
from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Task
from engine.media.identity import holds
from engine.media.opening import reading
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.pictures import pictures, readers

_STORE_AFTER_SECONDS = 0.5  # each store waits for the disk

Waiting = dict[int, list[Analyser]]  # photo to the analysers that have yet to see it


def passes(analysers: Sequence[Analyser]) -> list[list[Analyser]]:
    """Those that share one decoding of each picture, and then each that runs last by itself."""
    together = [one for one in analysers if not one.runs_last]
    return [together, *([one] for one in analysers if one.runs_last)]


def waiting(
    catalog: Catalog,
    analysers: Sequence[Analyser],
    photos: Sequence[int] | None,
    *,
    outdated: bool = True,
) -> Waiting:
    """Of these photos or all, those with no result first, and then those with an `outdated` one."""
    if not analysers:
        return {}
    index = catalog.photo_index()
    indices = index.indices(catalog.ids_by_name() if photos is None else photos)
    indices = indices[indices >= 0]
    readable = index.mask(
        catalog.photos.matching(f"presence = {Presence.HERE:d} AND error IS NULL")
    )
    indices = indices[readable[indices] & (index.identities[indices] != 0)]
    identities = index.identities[indices]
    unseen = np.array([one.store.table().first_row_of(identities) < 0 for one in analysers])
    needed = unseen.copy()
    for number, analyser in enumerate(analysers if outdated else ()):
        needed[number] |= ~np.isin(identities, _up_to_date(catalog, analyser))
    order = np.flatnonzero(needed.any(axis=0))
    if analysers[0].runs_last and len(order):
        order = order[np.argsort(-analysers[0].priorities(identities[order]), kind="stable")]
    order = order[np.argsort(~unseen[:, order].any(axis=0), kind="stable")]
    return {
        photo: [analyser for analyser, wanted in zip(analysers, wants, strict=True) if wanted]
        for photo, wants in zip(
            index.ids[indices[order]].tolist(), needed.T[order].tolist(), strict=True
        )
    }


def _up_to_date(catalog: Catalog, analyser: Analyser) -> Ints:
    """The identities whose results are current, and were made the way up that a photo has."""
    identities, orientations = analyser.store.analysed(analyser.is_current)
    shown = catalog.remember(
        "ways up", catalog.index_revision(), lambda: catalog.indexed_arrays("ways up", _ways_up)
    )
    is_upright = np.isin(identities + orientations, shown["sums"])
    return identities.compress(is_upright | (orientations == UNKNOWN_ORIENTATION))


def _ways_up(database: Database) -> Arrays:
    """Identities are hashes, so the sum of one and an orientation stands for the two."""
    return {"sums": database.numbers("identity + ifnull(orientation, 1)", "photos")}


def analyse(catalog: Catalog, queue: Waiting, screen: OnScreen = NO_SCREEN) -> Task[int]:
    """Returns how many photos were waiting.

    Results are stored as they come, so a job that is stopped resumes where it was.
    """
    analysers = list(dict.fromkeys(one for some in queue.values() for one in some))
    if not analysers:
        return 0
    for analyser in analysers:
        yield from analyser.get_ready()
    total, stage, seen = len(queue), analysers[0].stage, set[int]()

    def work(job: tuple[int, list[Analyser]]) -> tuple[bool, dict[Analyser, Result]]:
        return job[0] in screen.photos(), _analyse_one(catalog, *job, seen)

    yield Progress(stage, 0, total)
    unstored, stored_at = defaultdict[Analyser, list[Result]](list), time.monotonic()
    outcomes = map_lazily(work, screen.first(queue), catalog.settings().threads)
    are_awaited = False
    try:
        with threadpool_limits(1), closing(outcomes):
            for done, (is_shown, results) in enumerate(outcomes, 1):
                for analyser, result in results.items():
                    unstored[analyser].append(result)
                are_awaited |= is_shown
                if time.monotonic() - stored_at > _STORE_AFTER_SECONDS:
                    _store(unstored)
                    if are_awaited:
                        screen.served()
                    stored_at, are_awaited = time.monotonic(), False
                yield Progress(stage, done, total)
    finally:
        _store(unstored)
    return total


def _store(unstored: dict[Analyser, list[Result]]) -> None:
    while unstored:
        analyser, results = unstored.popitem()
        analyser.keep(results)


def _analyse_one(
    catalog: Catalog, photo_id: int, analysers: list[Analyser], seen: set[int]
) -> dict[Analyser, Result]:
    (photo,) = catalog.photos.get([photo_id])
    if photo.identity is None or photo.identity in seen:  # a copy of it has been analysed
        return {}
    seen.add(photo.identity)
    side = max(analyser.side for analyser in analysers)
    picture = Decoded(photo.identity, photo.path, side, photo.facts.orientation)
    try:
        for analyser in analysers:
            picture.results[analyser.name] = analyser.analyse(picture)
        if picture.was_decoded and not _holds_picture(photo.path, photo.identity):
            seen.discard(photo.identity)  # it was replaced, which the next scan will notice
            return {}
    except UnreadableError as error:
        seen.discard(photo.identity)
        _record_failure(catalog, photo.id, photo.identity, photo.path, error)
        return {}
    if picture.was_decoded and side >= pictures.DECODED_SIDE:
        pictures.keep_thumbnail(catalog, photo.identity, picture.frames[0], picture.orientation)
    orientation = picture.orientation or UNKNOWN_ORIENTATION
    return {
        one: Result(photo.identity, one.version, orientation, picture.results[one.name])
        for one in analysers
    }


def _holds_picture(path: Path, identity: int) -> bool:
    with reading(path) as file:
        return holds(file, identity)


def prune(catalog: Catalog, analysers: Sequence[Analyser]) -> None:
    """Drop what is stored of pictures that no photo has any more."""
    with catalog.transaction():  # or a scan might be giving a picture its identity just now
        catalog.cache.keep_only(catalog.photo_index().identities)
    for analyser in analysers:
        analyser.store.compact()


def _record_failure(
    catalog: Catalog, photo: int, identity: int, path: Path, error: UnreadableError
) -> None:
    readers.retry_errors_of_others(catalog)
    with catalog.transaction():
        if not path.exists():
            catalog.photos.set_presence([photo], Presence.OFFLINE)
        elif isinstance(error, InaccessibleError):
            catalog.photos.record_error([photo], str(error))
            catalog.photos.set_stamp(photo, None)  # the next scan tries again
        else:
            copies = [copy for copy, _ in catalog.photos.with_identity(identity)]
            catalog.photos.record_error(copies, str(error))
        readers.sign_errors(catalog)
