"""show, tag and export."""

from pathlib import Path

from engine.cli import search_commands
from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, warn, watch
from engine.common.errors import TagloomError, UsageError
from engine.library import Content, Library, check_output, format_table, write_output
from engine.records.exports import EMBED_EXPLANATION, SidecarChange
from engine.records.library import Photo, Problem
from engine.text import keywords


def register(commands: Commands) -> None:
    commands.add("show", show, paths="+")

    parser = commands.add("tag", tag, paths="*")
    for option, text in {
        "--add": "confirm a keyword; A|B is B under A",
        "--remove": "take a keyword off, or take a rejection back",
        "--reject": "say that a keyword is wrong, which the model learns from",
    }.items():
        parser.add_argument(option, metavar="K", action="append", default=[], help=text)
    text = "add the keywords of a label file"
    parser.add_argument("--from", dest="labels", metavar="LABELS.tsv", type=path, help=text)
    text = "put back the keywords that another program removed"
    parser.add_argument("--restore", action="store_true", help=text)

    search_commands.register(commands)

    parser = commands.add("export", export, paths="+")
    parser.add_argument("--format", choices=["xmp", "csv", "json", "txt"], default="xmp")
    text = "of new sidecars: photo.jpg.xmp (full) or photo.xmp; the default is the setting"
    parser.add_argument("--naming", choices=["full", "short"], help=text)
    parser.add_argument("--output", metavar="FILE", type=path, help="for csv, json and txt")
    parser.add_argument("--dry-run", action="store_true", help="say what would be written")
    text = "also write into JPEG, HEIC, TIFF, PNG and DNG files themselves; needs ExifTool"
    parser.add_argument("--embed", action="store_true", help=text)


def add_paths(library: Library, paths: list[Path], output: Output) -> list[int]:
    """The photos under the paths. It is a wrong call if none of them is or was there."""
    scan = watch(library.files.add(paths))
    if not any(map(Path.exists, paths)) and all(problem.unknown for problem in scan.problems):
        raise UsageError(str(scan.problems[0]) if scan.problems else f"{paths[0]} does not exist.")
    return output.scanned(scan)


def show(library: Library, arguments: Arguments, output: Output) -> None:
    """Print photos' keywords and facts."""
    for photo in library.photos.get(add_paths(library, arguments.paths, output)):
        output.check(photo)
        output.photo(photo)


def tag(library: Library, arguments: Arguments, output: Output) -> None:
    """Add, remove and reject keywords."""
    changes = [arguments.add, arguments.remove, arguments.reject]
    edits_paths = any(changes) or arguments.restore
    if bool(arguments.paths) != bool(edits_paths) or bool(arguments.labels) == bool(edits_paths):
        raise UsageError("Give PATH with --add, --remove or --reject, or give --from alone.")
    add, remove, reject = ([keywords.checked(k) for k in given] for given in changes)
    if clash := set(map(keywords.key, add)) & set(map(keywords.key, reject)):
        raise UsageError(f"{clash.pop()!r} cannot be both added and rejected.")
    if arguments.labels:
        photos = output.scanned(watch(library.tags.import_labels(arguments.labels)))
    else:
        photos = add_paths(library, arguments.paths, output)
        library.tags.edit(photos, add, remove, reject, restore=arguments.restore)
    finish_edit(library, photos, output)


def finish_edit(library: Library, photos: list[int], output: Output) -> None:
    library.files.remember_looks(photos)
    export_queued(library, output)
    for photo in library.photos.get(photos):
        for message in filter(None, (photo.error, photo.sidecar_error)):
            warn(Problem(photo.path, message))
        output.photo(photo)


def export_queued(library: Library, output: Output) -> None:
    for change in watch(library.exports.write_queued()):
        if change.error:
            output.fail(Problem(change.photo, change.error))


def export(library: Library, arguments: Arguments, output: Output) -> None:
    """Write confirmed keywords to XMP sidecars, or to one CSV, JSON or text file."""
    if arguments.format == "xmp":
        if arguments.output:
            raise UsageError("Sidecars go beside their photos. For one file, choose a --format.")
        _export_sidecars(library, arguments, output)
        return
    if arguments.embed:
        raise UsageError("--embed goes with sidecars. Leave out --format.")
    if arguments.output:
        check_output(arguments.output, Content.TABLE)
    photos = library.photos.get(add_paths(library, arguments.paths, output))
    for photo in photos:
        output.check(photo)
    table = format_table(photos, arguments.format)
    if arguments.output:
        if not arguments.dry_run:
            write_output(arguments.output, table, Content.TABLE)
        verb = "Would write" if arguments.dry_run else "Wrote"
        warn(f"{verb} {plural(len(photos), 'photo')} to {arguments.output}.")
    if output.as_json:
        for photo in photos:
            output.photo(photo)
    elif not arguments.output:
        output.text(table)


def _export_sidecars(library: Library, arguments: Arguments, output: Output) -> None:
    embed, dry_run = arguments.embed, arguments.dry_run
    if embed and (problem := library.exports.embed_problem()):
        raise TagloomError(problem)
    photos = add_paths(library, arguments.paths, output)
    if embed and not library.settings().embed_explained:
        warn(EMBED_EXPLANATION)
        library.change_settings(embed_explained=not dry_run)
    naming = arguments.naming or library.settings().naming
    changes = watch(library.exports.write(photos, naming, dry_run=dry_run, embed=embed))
    library.files.remember_looks(photos if changes and not dry_run else [])
    by_photo: dict[Path, list[SidecarChange]] = {}
    for change in changes:
        by_photo.setdefault(change.photo, []).append(change)
    for photo in library.photos.get(photos):
        _print_export(photo, by_photo.get(photo.path, []), output)
    in_photos = [change.embedded for change in changes if not change.error]
    total = plural(in_photos.count(False), "sidecar")
    total += f", and into {plural(in_photos.count(True), 'photo')}" if embed else ""
    warn(f"{'Would write' if dry_run else 'Wrote'} {total}.")


def _print_export(photo: Photo, changes: list[SidecarChange], output: Output) -> None:
    done = [change for change in changes if not change.error]
    errors = [change.error for change in changes if change.error]
    for error in errors:
        output.fail(Problem(photo.path, error))
    if photo.error and not errors:
        warn(Problem(photo.path, photo.error))
    if output.as_json:
        extra = {
            "sidecars": [_change_record(change) for change in done if not change.embedded],
            "embedded": next((_change_record(change) for change in done if change.embedded), None),
            "error": next(iter(errors), photo.error),
        }
        output.photo(photo, extra)
    else:
        output.record({}, *(f"{change.sidecar}\t{change.summary}" for change in done))


def _change_record(change: SidecarChange) -> dict[str, object]:
    return {
        "path": str(change.sidecar),
        "created": change.created,
        "added": change.added,
        "removed": change.removed,
        "others": change.others,
    }
