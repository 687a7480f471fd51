"""Decode each photo once, for both its thumbnail and its vector, on every core."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from pathlib import Path

from threadpoolctl import threadpool_limits

from engine.catalog.catalog import Catalog
from engine.catalog.schema import Presence
from engine.media.decode import decode
from engine.plain.errors import InaccessibleError, UnreadableError
from engine.plain.parallel import map_lazily
from engine.plain.progress import Progress, Stage, Task
from engine.workflows import pictures
from engine.workflows.scorer import Scorer


def waiting(scorer: Scorer, photos: Sequence[int] | None) -> dict[int, int]:
    """Those of these photos, or of all, that can be analysed and have not been, with contents."""
    catalog = scorer.catalog
    done = scorer.analysed()
    contents = catalog.photos.readable_contents()
    order = catalog.ids_by_name().tolist() if photos is None else photos
    return {p: contents[p] for p in order if p in contents and contents[p] not in done}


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
                content = queue.pop(photo)
                yield photo, content, content in seen
                seen.add(content)

    def work(job: tuple[int, int, bool]) -> None:
        photo, content, is_copy = job
        if not is_copy:
            _analyse_one(scorer, photo, content, catalog.photos.paths([photo])[photo])

    yield Progress(Stage.ANALYSING, 0, total)
    threads = catalog.settings().threads
    with threadpool_limits(1), closing(map_lazily(work, jobs(), threads)) as results:
        for done, _ in enumerate(results, 1):
            yield Progress(Stage.ANALYSING, done, total)
    return total


def _analyse_one(scorer: Scorer, photo: int, content: int, path: Path) -> None:
    catalog = scorer.catalog
    if not (analysed := scorer.analyse_unseen(content)):
        try:
            picture = decode(path, scorer.side)
        except UnreadableError as error:
            _record_failure(catalog, photo, content, path, error)
            return
        if scorer.side >= pictures.DECODED_SIDE:
            pictures.keep_thumbnail(catalog, content, picture)
        analysed = scorer.analyse(content, picture)
    made_by, stored = analysed
    catalog.cache.store_vector(scorer.space, made_by, scorer.code_stamp, stored)


def _record_failure(
    catalog: Catalog, photo: int, content: int, path: Path, error: UnreadableError
) -> None:
    with catalog.transaction():
        if not path.exists():
            catalog.photos.set_presence([photo], Presence.OFFLINE)
        elif isinstance(error, InaccessibleError):
            catalog.photos.record_error([photo], str(error))
            catalog.photos.set_stamp(photo, None)  # the next scan tries again
        else:
            copies = [copy for copy, _ in catalog.photos.with_content(content)]
            catalog.photos.record_error(copies, str(error))
