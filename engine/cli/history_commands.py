"""history and undo."""

from engine.cli.arguments import Arguments, Commands, positive
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import export_queued
from engine.library import Library
from engine.records.details import in_words
from engine.records.history import ON_FIELDS, Action, Deed, HistoryEntry

_WORDING = {
    Action.ADD: "Added {0}",
    Action.ACCEPT_IN_BULK: "Accepted {0} in bulk",
    Action.REMOVE: "Removed {0}",
    Action.REJECT: "Rejected {0}",
    Action.UNREJECT: "Took back the rejection of {0}",
    Action.CREATE_KEYWORD: "Created the keyword {0}",
    Action.CHANGE_KEYWORD: "Changed the keyword {0}",
    Action.RENAME_KEYWORD: "Renamed {0} to {1}",
    Action.MERGE_KEYWORD: "Merged {0} into {1}",
    Action.DELETE_KEYWORD: "Deleted the keyword {0}",
    Action.SET_FIELD: "Set the {0} to {1}",
    Action.CHANGE_FIELD: "Changed the {0}",
    Action.CLEAR_FIELD: "Cleared the {0}",
    Action.TURN: "Turned the picture",
    Action.NAME_FACES: "Named the face of {0}",
    Action.DENY_FACES: "Said that a face is not {0}",
    Action.SPLIT_FACES: "Split faces off their group",
    Action.MOVE_FACE: "Moved the box of a face",
    Action.REMOVE_FACE: "Deleted the box of a face",
    Action.GROUP_FACES: "Merged groups of faces",
    Action.HIDE_FACES: "Hid a group of faces",
    Action.SHOW_FACES: "Showed a group of faces again",
    Action.DISMISS: "Dismissed missing photos",
    Action.RESOLVE_DUPLICATES: "Resolved duplicates",
    Action.IMPORT: "Imported {0}",
    Action.OTHER: "Edited the library",
}


def register(commands: Commands) -> None:
    parser = commands.add("history", history)
    parser.add_argument("--limit", metavar="N", type=positive, help="only the newest N")
    text = "as `tagloom history` shows it; by default, the newest edit that still stands"
    parser = commands.add("undo", undo)
    parser.add_argument("id", metavar="ID", type=positive, nargs="?", help=text)


def history(library: Library, arguments: Arguments, output: Output) -> None:
    """List the edits, the newest first."""
    for entry in library.history.entries(arguments.limit):
        _print(entry, output)


def undo(library: Library, arguments: Arguments, output: Output) -> None:
    """Take an edit back, but for what has been changed again since."""
    edit = watch(library.history.undo(arguments.id))
    _print(next(entry for entry in library.history.entries() if entry.id == edit.id), output)
    if edit.left_alone:
        warn(f"Left {plural(edit.left_alone, 'value')} alone that someone has changed since.")
    export_queued(library, output)


def _print(entry: HistoryEntry, output: Output) -> None:
    summary = "; ".join(map(_sentence, entry.deeds))
    if entry.undoes:
        summary = f"{'Redo' if entry.is_redo else 'Undo'}: {summary}"
    record = {
        "id": entry.id,
        "when": entry.when.isoformat(),
        "summary": summary,
        "photos": entry.photos,
        "undone": entry.undone,
        "undoes": entry.undoes,
    }
    parts = [str(entry.id), f"{entry.when:%Y-%m-%d %H:%M}", plural(entry.photos, "photo"), summary]
    output.record(record, "\t".join(parts + ["undone"] * entry.undone))


def _sentence(deed: Deed) -> str:
    is_field = deed.action in ON_FIELDS
    subject = in_words(deed.subject) if is_field else deed.subject
    return _WORDING[deed.action].format(subject, deed.target)
