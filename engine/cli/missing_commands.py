"""missing and notices: photos that have lost their files, and what scans have set aside."""

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, warn, watch
from engine.common.errors import UsageError
from engine.library import Library


def register(commands: Commands) -> None:
    group = Commands(commands.add("missing", missing))
    parser = group.add("relocate", relocate)
    parser.add_argument("old", metavar="OLD", type=path, help="the path that the photo had")
    parser.add_argument("new", metavar="NEW", type=path, help="its file now")
    group.add("dismiss", dismiss, paths="+")
    text = "do not list them again"
    commands.add("notices", notices).add_argument("--seen", action="store_true", help=text)


def missing(library: Library, _: Arguments, output: Output) -> None:
    """List, relocate and dismiss the photos whose files are gone."""
    for photo in library.photos.get(library.files.missing_photos()):
        output.photo(photo)


def relocate(library: Library, arguments: Arguments, output: Output) -> None:
    """Give a missing photo's keywords to a file."""
    photos = library.files.lost_photos([arguments.old])
    if len({photo.path for photo in library.photos.get(photos)}) != 1:
        raise UsageError(
            f"{arguments.old} is not the path of one missing photo. `tagloom missing` lists them, "
            "and `tagloom folders relocate` moves a whole folder."
        )
    watch(library.files.relocate_photo(photos[0], arguments.new))
    output.photo(library.photos.get(photos[:1])[0])


def dismiss(library: Library, arguments: Arguments, _: Output) -> None:
    """Stop showing the missing and offline photos at or under these paths."""
    if not (photos := library.files.lost_photos(arguments.paths)):
        raise UsageError("No photo is missing there. `tagloom missing` lists those that are.")
    library.files.dismiss(photos)
    warn(f"Dismissed {plural(len(photos), 'photo')}. If a file returns, so do its keywords.")


def notices(library: Library, arguments: Arguments, output: Output) -> None:
    """List what scans have set aside on a guess, such as a sidecar of another picture."""
    found = library.files.notices()
    for notice in found:
        record = {"path": str(notice.path), "kind": notice.kind, "subject": notice.subject}
        output.record(record | {"message": notice.message}, f"{notice.path}\t{notice.message}")
    if arguments.seen:
        library.files.mark_seen(notice.id for notice in found)
