"""import: take the work in a Lightroom or digiKam catalogue."""

import argparse
from pathlib import Path
from typing import Any

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, watch
from engine.cli.photo_commands import export_queued
from engine.library import Library
from engine.records.details import in_words
from engine.records.importing import Clash, Conflict, FolderMatch, ImportReport

_CLASHES = {
    Clash.KEYWORD: "{theirs} stays off, since it was taken off here",
    Clash.FACE: "the face of {theirs} stays as it was named here",
    Clash.DETAIL: "the {detail} stays {ours!r}, as edited here; the catalogue has {theirs!r}",
    Clash.SIDECAR: "the catalogue's {detail} {theirs!r} replaces the sidecar's {ours!r}",
    Clash.INVALID: "the catalogue's {detail} was left out. {ours}",
}


def register(commands: Commands) -> None:
    parser = commands.add("import", import_catalogue)
    parser.add_argument("catalogue", metavar="CATALOGUE", type=path, help="a .lrcat or digikam4.db")
    text = "the catalogue's folder OLD is now NEW"
    parser.add_argument(
        "--root", metavar="OLD=NEW", type=_root, action="append", default=[], help=text
    )
    parser.add_argument("--dry-run", action="store_true", help="only say what would be done")


def _root(text: str) -> tuple[str, Path]:
    """Either path may have an `=` of its own."""
    splits = [(text[:at], text[at + 1 :]) for at, sign in enumerate(text) if sign == "="]
    pairs = [(old, path(new).expanduser()) for old, new in splits if old and new]
    if not pairs:
        raise argparse.ArgumentTypeError(f"{text!r} is not two folders with = between them")
    return next((pair for pair in pairs if pair[1].is_dir()), pairs[0])


def import_catalogue(library: Library, arguments: Arguments, output: Output) -> None:
    """Take the keywords, faces, ratings and fields of a Lightroom or digiKam catalogue."""
    work = library.importing.preview if arguments.dry_run else library.importing.run
    report = watch(work(arguments.catalogue, dict(arguments.root)))
    lines = [
        f"{f.old}\t{f.new or 'not found'}\t{f.found:,} of {f.photos:,}" for f in report.folders
    ]
    lines += [f"{missing}\tnot found" for missing in report.missing]
    lines += [f"{one.path}\t{_sentence(one)}" for one in report.conflicts]
    output.record(_record(report), *lines, _summary(report, arguments.dry_run))
    for folder in filter(lambda one: one.choices, report.folders):
        choices = " or ".join(map(str, folder.choices))
        output.fail(f"{folder.old} could be {choices}. Say which with --root OLD=NEW.")
    if report.missing:
        output.fail(
            f"{plural(len(report.missing), 'photo')} of the catalogue could not be found. Plug in "
            "their drive, or give --root OLD=NEW, and import it again."
        )
    if not arguments.dry_run:
        export_queued(library, output)


def _summary(report: ImportReport, dry_run: bool) -> str:
    counts = {"keyword": report.tags, "face": report.faces, "value": report.details}
    keywords, faces, values = (plural(count, noun) for noun, count in counts.items())
    return (
        f"{'Would give' if dry_run else 'Gave'} {plural(report.changed_photos, 'photo')} "
        f"{keywords}, {faces} and {values} from {report.program}. New to the library: "
        f"{plural(report.new_photos, 'photo')} and {plural(report.new_keywords, 'keyword')}."
    )


def _sentence(one: Conflict) -> str:
    return _CLASHES[one.clash].format(theirs=one.theirs, ours=one.ours, detail=in_words(one.detail))


def _record(report: ImportReport) -> dict[str, Any]:
    counts = ("photos", "found", "new_photos", "changed_photos", "new_keywords", "tags", "faces")
    return {
        "program": report.program,
        **{name: getattr(report, name) for name in (*counts, "details", "missing")},
        "folders": list(map(_folder_record, report.folders)),
        "conflicts": [vars(one) | {"path": str(one.path)} for one in report.conflicts],
        "edit": report.edit.id,
    }


def _folder_record(folder: FolderMatch) -> dict[str, Any]:
    paths = {"new": folder.new and str(folder.new), "choices": list(map(str, folder.choices))}
    return vars(folder) | paths
