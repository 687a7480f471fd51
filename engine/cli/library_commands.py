"""folders, settings, backup and restore."""

import argparse
import json
import os
from collections.abc import Callable
from pathlib import Path

from engine.cli.arguments import Arguments, Commands, chance, path
from engine.cli.output import Output, plural, warn, watch
from engine.common.directories import automatic_backups
from engine.common.errors import UsageError
from engine.library import Library, restore_backup, start_afresh


def register(commands: Commands) -> None:
    group = Commands(commands.add("folders", folders))
    group.add("rescan", rescan)
    group.add("remove", remove).add_argument("folder", metavar="FOLDER", type=path)
    group.add("fetch", fetch, paths="+")
    parser = group.add("relocate", relocate)
    parser.add_argument("folder", metavar="OLD", type=path)
    parser.add_argument("target", metavar="NEW", type=path)

    parser = commands.add("settings", settings)
    parser.add_argument("name", metavar="NAME", nargs="?", choices=list(_SETTINGS))
    parser.add_argument("value", metavar="VALUE", nargs="?")

    commands.add("backup", backup).add_argument("file", metavar="FILE", type=path)
    text = "by default, the newest daily backup"
    parser = commands.add_standalone("restore", restore)
    parser.add_argument("file", metavar="FILE", type=path, nargs="?", help=text)
    text = "start an empty library, and keep the old one and its backups beside it"
    parser.add_argument("--afresh", action="store_true", help=text)


def folders(library: Library, _: Arguments, output: Output) -> None:
    """List, rescan, remove, relocate and fetch the library's folders."""
    for folder in library.files.added_folders():
        output.record({"path": folder, "excluded": False}, folder)
    for folder in library.files.excluded_folders():
        output.record({"path": folder, "excluded": True}, f"{folder}\texcluded")


def rescan(library: Library, _: Arguments, output: Output) -> None:
    """Look for new, changed and moved photos in every folder."""
    warn(f"{plural(len(output.scanned(watch(library.files.rescan()))), 'photo')}.")


def fetch(library: Library, arguments: Arguments, output: Output) -> None:
    """Download the photos and sidecars that are only in the cloud, and scan them."""
    warn(f"{plural(len(output.scanned(watch(library.files.fetch(arguments.paths)))), 'photo')}.")


def remove(library: Library, arguments: Arguments, _: Output) -> None:
    """Take a folder out of the library, or exclude a subfolder. Its keywords are remembered."""
    folder = os.path.abspath(arguments.folder)
    if not library.files.remove_folder(folder):
        raise UsageError(f"{folder} is not in the library. `tagloom folders` lists what is.")


def relocate(library: Library, arguments: Arguments, _: Output) -> None:
    """Say that a folder is now somewhere else."""
    old, new = os.path.abspath(arguments.folder), os.path.abspath(arguments.target)
    warn(f"Relocated {plural(library.files.relocate_folder(old, new), 'photo')}.")
    watch(library.files.rescan_folders([Path(new)]))


def _one_of(meanings: dict[str, object]) -> Callable[[str], object]:
    def parse(text: str) -> object:
        if text.lower() not in meanings:
            raise argparse.ArgumentTypeError(f"{text!r} is not one of {', '.join(meanings)}")
        return meanings[text.lower()]

    return parse


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) > 1024:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of cores, or 0 for all")
    return int(text)


_SWITCH = _one_of({"true": True, "false": False, "on": True, "off": False})
_SETTINGS: dict[str, Callable[[str], object]] = {
    "confidence": chance,
    "only_my_keywords": _SWITCH,
    "pair_raw": _SWITCH,
    "naming": _one_of({"full": "full", "short": "short"}),
    "export_after_edit": _SWITCH,
    "fast_analysis": _SWITCH,
    "cores": _count,
    "faces": _SWITCH,
    "ocr": _SWITCH,
    "language": _one_of({code: code for code in ("system", "en", "de", "fr", "es", "it", "zh")}),
    "accept_under_category": _SWITCH,
    "template_creator": str,
    "template_copyright": str,
}


def settings(library: Library, arguments: Arguments, output: Output) -> None:
    """Print the library's settings, or change one."""
    if arguments.value is not None:
        try:
            library.change_settings(**{arguments.name: _SETTINGS[arguments.name](arguments.value)})
        except argparse.ArgumentTypeError as error:
            raise UsageError(f"{arguments.name}: {error}.") from error
    names = [arguments.name] if arguments.name else _SETTINGS
    values = {name: getattr(library.settings(), name) for name in names}
    output.record(values, *(f"{name}\t{json.dumps(value)}" for name, value in values.items()))


def backup(library: Library, arguments: Arguments, _: Output) -> None:
    """Copy the library's keywords and settings to a file."""
    library.files.back_up(arguments.file)


def restore(arguments: Arguments, _: Output) -> None:
    """Replace the library with a backup. What it held is kept beside it."""
    if arguments.afresh:
        if arguments.file:
            raise UsageError("Give a backup or --afresh, and not both.")
        warn(f"The library is empty. What it held is in {start_afresh(arguments.library)}.")
        return
    files = [arguments.file] if arguments.file else automatic_backups(arguments.library)
    if not files:
        raise UsageError(f"{arguments.library} has no daily backup. Name a backup file.")
    kept = restore_backup(arguments.library, files[-1])
    warn(f"Restored {files[-1]}." + (f" The old library is now {kept}." if kept else ""))
