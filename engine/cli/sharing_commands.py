"""share."""

import os
from pathlib import Path

from engine.cli.arguments import Arguments, Commands, path, positive
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths
from engine.library import Library
from engine.records.library import Problem
from engine.records.sharing import Keep, ShareOptions


def register(commands: Commands) -> None:
    parser = commands.add("share", share, paths="+")
    text = "where the copies go; no file is ever replaced"
    parser.add_argument("--to", metavar="FOLDER|FILE.zip", type=path, required=True, help=text)
    text = "the most that a photo's longer side may have"
    parser.add_argument("--size", metavar="PIXELS", type=positive, help=text)
    text = "what the copies say besides the date, creator and copyright; may be repeated"
    choices = [keep.value for keep in Keep]
    parser.add_argument("--keep", choices=choices, action="append", default=[], help=text)
    text = "name the copies 001.jpg, 002.jpg and so on"
    parser.add_argument("--number", action="store_true", help=text)


def share(library: Library, arguments: Arguments, output: Output) -> None:
    """Make copies to send to someone, without the position or people's names."""
    to, keep = Path(os.path.abspath(arguments.to)), frozenset(map(Keep, arguments.keep))
    options = ShareOptions(to, arguments.size, keep, arguments.number)
    photos = add_paths(library, arguments.paths, output)
    outcomes = watch(library.sharing.share(photos, options))
    for one in outcomes:
        copy = one.name and (one.name if options.is_zip else str(to / one.name))
        record = {"path": str(one.photo), "copy": copy, "error": one.error}
        output.record(record, *([f"{one.photo}\t{copy}"] if copy else []))
        if one.error:
            output.fail(Problem(one.photo, f"left out: {one.error}"))
        elif one.stood_for_by:
            warn(Problem(one.photo, f"left out: it is one photo with {one.stood_for_by.name}"))
    warn(f"Shared {plural(sum(bool(one.name) for one in outcomes), 'file')} to {to}.")
