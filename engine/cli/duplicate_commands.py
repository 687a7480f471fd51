"""duplicates."""

import os
from collections import defaultdict
from pathlib import Path

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths, export_queued
from engine.common.errors import UsageError
from engine.library import Library
from engine.records.culling import Conflict, DuplicateSet
from engine.records.details import in_words


def register(commands: Commands) -> None:
    parser = commands.add("duplicates", duplicates, paths="*")
    text = "give each keeper the others' work, and mark them as rejected; no file is deleted"
    parser.add_argument("--resolve", action="store_true", help=text)
    text = "keep this file in place of the best one of its set; may be repeated"
    parser.add_argument("--keep", metavar="FILE", type=path, action="append", default=[], help=text)


def duplicates(library: Library, arguments: Arguments, output: Output) -> None:
    """List the files that hold the same photo, among these paths or in the whole library."""
    photos = add_paths(library, arguments.paths, output) if arguments.paths else None
    if photos is None:
        output.scanned(watch(library.files.rescan()))
    watch(library.duplicates.look(photos))
    sets = library.duplicates.sets(photos)
    paths = library.photos.paths([photo for one in sets for photo in one.photos])
    sets = _keeping(sets, paths, arguments.keep)
    conflicts: dict[int, list[Conflict]] = defaultdict(list)
    if arguments.resolve:
        for conflict in library.duplicates.resolve(sets).conflicts:
            conflicts[conflict.keeper].append(conflict)
        export_queued(library, output)
    for one in sets:
        _print(one, conflicts[one.keep], paths, output)
    others = plural(sum(len(one.others) for one in sets), "file")
    done = f"Rejected {others}" if arguments.resolve else f"Found {others} too many"
    warn(f"{done}, in {plural(len(sets), 'set')}." if sets else "Found no duplicates.")


def _keeping(
    sets: list[DuplicateSet], paths: dict[int, Path], files: list[Path]
) -> list[DuplicateSet]:
    photo_at = {path: photo for photo, path in paths.items()}
    wanted = [Path(os.path.abspath(file)) for file in files]
    if unknown := [file for file in wanted if file not in photo_at]:
        raise UsageError(f"{unknown[0]} is in no set of duplicates.")
    chosen = {photo_at[file] for file in wanted}
    if twice := [one for one in sets if len(chosen.intersection(one.photos)) > 1]:
        raise UsageError(f"Choose only one file to keep of those like {paths[twice[0].keep]}.")
    return [one.keeping(min(chosen.intersection(one.photos), default=one.keep)) for one in sets]


def _print(
    one: DuplicateSet, conflicts: list[Conflict], paths: dict[int, Path], output: Output
) -> None:
    record = {
        "kind": one.kind,
        "keep": str(paths[one.keep]),
        "others": [str(paths[other]) for other in one.others],
        "why": one.why,
        "conflicts": [
            {"path": str(paths[c.other]), "field": c.field, "kept": c.kept, "left": c.left}
            for c in conflicts
        ],
    }
    output.record(
        record,
        f"keep\t{paths[one.keep]}\t{one.why}",
        *(f"{one.kind}\t{paths[other]}" for other in one.others),
        *(f"conflict\t{paths[c.other]}\t{_in_words(c)}" for c in conflicts),
    )


def _in_words(conflict: Conflict) -> str:
    kept = "it was taken off" if conflict.kept is None else f"it has {conflict.kept}"
    return f"the keeper did not get the {in_words(conflict.field)} {conflict.left}: {kept}"
