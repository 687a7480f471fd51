"""Add the keywords of a label file to the library."""

from dataclasses import replace
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.common.progress import Task
from engine.common.records import Scan
from engine.media.label_files import read_label_file
from engine.workflows.files import scan
from engine.workflows.keywords import tagging


def import_labels(catalog: Catalog, file: Path) -> Task[Scan]:
    entries = {entry.path: entry for entry in read_label_file(file)}
    found = yield from scan.add(catalog, entries)
    paths = catalog.photos.paths(found.photos)
    tagging.add_each(catalog, {p: entries[paths[p]].keywords for p in paths if paths[p] in entries})
    problems = [
        replace(problem, message=f"{problem.message} ({file}, line {entries[problem.path].line})")
        if problem.path in entries
        else problem
        for problem in found.problems
    ]
    return replace(found, problems=problems)
