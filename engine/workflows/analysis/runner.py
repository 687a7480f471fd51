"""Decode each photo once, for both its thumbnail and its vector, on every core."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from threadpoolctl import threadpool_limits

from engine.catalog.catalog import Catalog
from engine.catalog.schema.states import Presence
from engine.common.errors import InaccessibleError, UnreadableError
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Stage, Task
from engine.media.decode import decode
from engine.workflows.browsing import pictures
from engine.workflows.suggesting.scorer import Scorer


def waiting(scorer: Scorer, photos: Sequence[int] | None) -> dict[int, int]:
    """Those of these photos, or of all, that can be analysed and have not been, with identities."""
    catalog = scorer.catalog
    done = scorer.analysed()
    identities = catalog.photos.readable_identities()
    order = catalog.ids_by_name().tolist() if photos is None else photos
    return {p: identities[p] for p in order if p in identities and identities[p] not in done}


def analyse(
    scorer: Scorer, photos: Sequence[int] | None, urgent: Callable[[], Sequence[int]] = tuple
) -> Task[int]:
    """Returns how many photos were waiting. `urgent` is asked before each which should go first.

    Each result is stored as it comes, so a job that is stopped resumes where it was.
    """
    catalog, queue = scorer.catalog, waiting(scorer, photos)
    if not queue:
        return 0
    yield from scorer.get_ready()
    total, seen = len(queue), set[int]()

    def jobs() -> Iterator[tuple[int, int, bool]]:
        for regular in list(queue):
            while regular in queue:
                photo = next((photo for photo in urgent() if photo in queue), regular)
                identity = queue.pop(photo)
                yield photo, identity, identity in seen
                seen.add(identity)

    def work(job: tuple[int, int, bool]) -> None:
        photo, identity, is_copy = job
        if not is_copy:
            _analyse_one(scorer, photo, identity, catalog.photos.paths([photo])[photo])

    yield Progress(Stage.ANALYSING, 0, total)
    threads = catalog.settings().threads
    with threadpool_limits(1), closing(map_lazily(work, jobs(), threads)) as results:
        for done, _ in enumerate(results, 1):
            yield Progress(Stage.ANALYSING, done, total)
    return total


def _analyse_one(scorer: Scorer, photo: int, identity: int, path: Path) -> None:
    catalog = scorer.catalog
    if not (analysed := scorer.analyse_unseen(identity)):
        try:
            picture = decode(path, scorer.side)
        except UnreadableError as error:
            _record_failure(catalog, photo, identity, path, error)
            return
        if scorer.side >= pictures.DECODED_SIDE:
            pictures.keep_thumbnail(catalog, identity, picture)
        analysed = scorer.analyse(identity, picture)
    made_by, stored = analysed
    catalog.cache.store_vector(scorer.space, made_by, scorer.code_stamp, stored)


def _record_failure(
    catalog: Catalog, photo: int, identity: int, path: Path, error: UnreadableError
) -> None:
    with catalog.transaction():
        if not path.exists():
            catalog.photos.set_presence([photo], Presence.OFFLINE)
        elif isinstance(error, InaccessibleError):
            catalog.photos.record_error([photo], str(error))
            catalog.photos.set_stamp(photo, None)  # the next scan tries again
        else:
            copies = [copy for copy, _ in catalog.photos.with_identity(identity)]
            catalog.photos.record_error(copies, str(error))
