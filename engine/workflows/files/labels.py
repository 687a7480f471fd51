"""Add the keywords of a label file to the library."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.media.label_files import read_label_file
from engine.records.library import Scan
from engine.workflows.files import scan
from engine.workflows.keywords import tagging


def import_labels(catalog: Catalog, file: Path) -> Task[Scan]:
    entries = {entry.path: entry for entry in read_label_file(file)}
    found = yield from scan.add(catalog, entries)
    photo_at = {path: photo for photo, path in catalog.photos.paths(found.photos).items()}
    labels = defaultdict[int, list[str]](list)
    for path, photo in (photo_at | found.aliases).items():
        labels[photo] += entries[path].keywords if path in entries else []
    tagging.add_each(catalog, labels)
    problems = [
        replace(problem, message=f"{problem.message} ({file}, line {entries[problem.path].line})")
        if problem.path in entries
        else problem
        for problem in found.problems
    ]
    return replace(found, problems=problems)
