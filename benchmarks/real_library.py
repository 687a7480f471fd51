"""A library of real photos whose analysis is kept from run to run."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from benchmarks import ocr_model
from engine.cli.output import watch
from engine.common.directories import cache_folder
from engine.library import Library
from engine.records.library import Photo


@contextmanager
def analysed(name: str, paths: Sequence[Path]) -> Iterator[tuple[Library, list[Photo]]]:
    """With the text in the pictures read, and no edits. Nothing is written beside the photos."""
    store = cache_folder() / name
    shutil.rmtree(store / "backups", ignore_errors=True)
    for old in store.glob("library.sqlite*"):
        old.unlink()
    with Library(store) as library:
        if library.picture_text.bytes_to_download:
            with tempfile.TemporaryDirectory() as folder:
                ocr_model.make(Path(folder))
                watch(library.picture_text.get_model(Path(folder)))
        library.change_settings(ocr=True)
        photos = watch(library.files.add(paths)).photos
        watch(library.analysis.run(photos))
        yield library, library.photos.get(photos)
