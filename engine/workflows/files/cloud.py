"""Download, because the user asks for it, the files that are only in the cloud."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.errors import InaccessibleError
from engine.common.progress import Progress, Stage, Task
from engine.media import placeholders
from engine.media.scan import Listing, walk
from engine.records.library import Problem, Scan
from engine.workflows.files import scan
from engine.workflows.files.exclusions import Exclusions


def fetch(catalog: Catalog, paths: Sequence[Path]) -> Task[Scan]:
    """These photos and folders with their sidecars, which are scanned then."""
    wanted = list(dict.fromkeys(file for path in paths for file in _placeholders(catalog, path)))
    problems = []
    for done, file in enumerate(wanted):
        yield Progress(Stage.FETCHING, done, len(wanted))
        try:
            placeholders.fetch(file)
        except InaccessibleError as error:
            problems.append(Problem(file, str(error)))
    found = yield from scan.add(catalog, paths)
    return replace(found, problems=problems + found.problems)


def _placeholders(catalog: Catalog, path: Path) -> Iterator[Path]:
    root = os.path.abspath(path)
    if os.path.isdir(root):
        for listing in walk(root, Exclusions(catalog, root)):
            yield from (Path(listing.folder, name) for name in sorted(listing.in_cloud))
    else:
        listing, start = Listing.of(os.path.dirname(root)), f"{Path(root).stem}."
        yield from (Path(listing.folder, n) for n in listing.in_cloud if n.startswith(start))
