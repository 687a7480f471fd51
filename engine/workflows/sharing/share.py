"""Make the copies, several at a time, and hand each to the destination."""

from collections.abc import Sequence
from contextlib import closing, nullcontext
from io import BytesIO

from engine.catalog.catalog import Catalog
from engine.catalog.shared_copies import SharedCopies
from engine.common.errors import UnreadableError
from engine.common.parallel import map_lazily
from engine.common.progress import Progress, Stage, Task
from engine.media.clean_copies.jpeg import write_jpeg
from engine.records.facts import Media
from engine.records.library import Photo
from engine.records.sharing import Disclosure, Shared, ShareOptions
from engine.workflows.sharing.destinations import Destination, Folder, new_file, new_zip
from engine.workflows.sharing.disclosure import Discloser

_MOST_THREADS = 4  # each holds a whole decoded photo
_FEWEST_DIGITS = 3


def share(
    catalog: Catalog, photos: Sequence[Photo], options: ShareOptions, discloser: Discloser
) -> Task[list[Shared]]:
    """If it is stopped, a folder keeps the copies made so far, and a zip is not made."""
    total, shared = len(photos), list[Shared]()
    digits = max(_FEWEST_DIGITS, len(str(total)))

    def prepare(photo: Photo) -> tuple[Photo, Disclosure, bytes | UnreadableError | None]:
        disclosure = discloser.disclose(photo, options.keep)
        return photo, disclosure, _encoded(photo, options.size, disclosure)

    prepared = map_lazily(prepare, photos, min(catalog.settings().threads, _MOST_THREADS))
    opened = (
        new_zip(options.to, photos)
        if options.is_zip
        else nullcontext(Folder(options.to, SharedCopies(catalog.database)))
    )
    with opened as destination, closing(prepared):
        yield Progress(Stage.SHARING, 0, total)
        arrived = 0
        for photo, disclosure, jpeg in prepared:
            stem = f"{arrived + 1:0{digits}}" if options.numbered else photo.path.stem
            step = Progress(Stage.SHARING, len(shared), total)
            try:
                if isinstance(jpeg, UnreadableError):
                    raise jpeg
                name = yield from _deliver(photo, disclosure, jpeg, destination, stem, step)
                shared.append(Shared(photo.path, name))
                arrived += 1
            except UnreadableError as error:
                shared.append(Shared(photo.path, error=str(error)))
            yield Progress(Stage.SHARING, len(shared), total)
    return shared


def _encoded(
    photo: Photo, size: int | None, disclosure: Disclosure
) -> bytes | UnreadableError | None:
    """None for a video, which may not fit in memory."""
    if photo.offline:
        return UnreadableError("the file is missing" if photo.missing else "the file is offline")
    if photo.error:
        return UnreadableError(photo.error)
    if photo.facts.media is Media.VIDEO:
        return None
    try:
        write_jpeg(photo, size, disclosure, jpeg := BytesIO())
    except UnreadableError as error:
        return error
    return jpeg.getvalue()


def _deliver(
    photo: Photo,
    disclosure: Disclosure,
    jpeg: bytes | None,
    destination: Destination,
    stem: str,
    step: Progress,
) -> Task[str]:
    staged, file = new_file(destination.folder, [photo])
    try:
        with file:
            if jpeg is None:
                from engine.media.clean_copies import video  # FFmpeg takes a while to load

                suffix = yield from video.write_video(photo, disclosure, file, step)
            else:
                suffix = ".jpg"
                file.write(jpeg)
        return destination.take(staged, photo, stem, suffix)
    finally:
        staged.unlink(missing_ok=True)
