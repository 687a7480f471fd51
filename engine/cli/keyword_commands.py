"""keywords: list and edit the keyword tree."""

from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural
from engine.cli.photo_commands import export_queued
from engine.common.errors import UsageError
from engine.library import Library, write_output
from engine.records.edits import Edit
from engine.records.library import Kind, ListedKeyword
from engine.text import keywords

_AUTOMATIC, _NO_CONCEPT = "auto", "none"


def register(commands: Commands) -> None:
    group = Commands(commands.add("keywords", list_or_edit))
    group.add("list", list_keywords)
    group.add("create", create).add_argument("keywords", metavar="K", nargs="+")
    for name, run, target in (
        ("rename", rename, "NEW"),
        ("move", move, "PARENT"),
        ("merge", merge, "INTO"),
    ):
        parser = group.add(name, run)
        parser.add_argument("keyword", metavar="K")
        parser.add_argument("target", metavar=target)
    group.add("delete", delete).add_argument("keyword", metavar="K")

    parser = group.add("synonyms", synonyms)
    parser.add_argument("keyword", metavar="K")
    parser.add_argument("synonyms", metavar="SYNONYM", nargs="*")
    parser = group.add("kind", kind)
    parser.add_argument("keyword", metavar="K")
    kinds = [*(one.value for one in Kind), _AUTOMATIC]
    parser.add_argument("kind", choices=kinds, type=str.lower, nargs="?")
    parser = group.add("concept", concept)
    parser.add_argument("keyword", metavar="K")
    parser.add_argument("concept", metavar=f"WORD|{_NO_CONCEPT}|{_AUTOMATIC}", nargs="?")
    for name, never in (("block", True), ("unblock", False)):
        parser = group.add(name, block if never else unblock)
        parser.add_argument("keyword", metavar="K")
    group.add("import", import_list).add_argument("file", metavar="FILE", type=path)
    group.add("export", export_list).add_argument("file", metavar="FILE", type=path, nargs="?")


def list_or_edit(library: Library, arguments: Arguments, output: Output) -> None:
    """List or edit the keyword tree."""
    list_keywords(library, arguments, output)


def list_keywords(library: Library, _: Arguments, output: Output) -> None:
    """Print each keyword, and how many photos have it or a descendant."""
    # Kinds and links take the model's maths, which the plain lines can do without.
    kinds = library.suggestions.kinds() if output.as_json else {}
    links = library.concepts.links() if output.as_json else {}
    for entry in library.keywords.counts():
        keyword = entry.keyword
        record = {
            "keyword": keyword.path,
            "photos": entry.photos,
            "synonyms": keyword.synonyms,
            "category": keyword.category,
            "never_suggest": keyword.never_suggest,
            "kind": kinds.get(keyword.path, Kind.THING).value,
            "concept": links[keyword.id].id if keyword.id in links else None,
        }
        others = "".join(f" {{{synonym}}}" for synonym in keyword.synonyms)
        output.record(record, f"{entry.photos}\t{keyword.path}{others}")


def create(library: Library, arguments: Arguments, output: Output) -> None:
    """Add keywords to the tree; A|B is B under A."""
    _report(library, library.keywords.create(map(ListedKeyword, arguments.keywords)), output)


def rename(library: Library, arguments: Arguments, output: Output) -> None:
    """Give a keyword a new name, or with a | a whole new path."""
    old, new = library.keywords.find(arguments.keyword).path, keywords.checked(arguments.target)
    path = new if keywords.SEPARATOR in new else keywords.join(keywords.parent(old), new)
    _report(library, library.keywords.move(old, path), output)


def move(library: Library, arguments: Arguments, output: Output) -> None:
    """Put a keyword under another, or with an empty PARENT at the top."""
    old = library.keywords.find(arguments.keyword).path
    parent = library.keywords.resolve(keywords.clean(arguments.target))
    _report(library, library.keywords.move(old, keywords.join(parent, keywords.leaf(old))), output)


def merge(library: Library, arguments: Arguments, output: Output) -> None:
    """Replace a keyword with another on every photo."""
    source, target = (library.keywords.find(k).path for k in (arguments.keyword, arguments.target))
    if source == target:
        raise UsageError("A keyword cannot be merged into itself.")
    _report(library, library.keywords.move(source, target), output)


def delete(library: Library, arguments: Arguments, output: Output) -> None:
    """Take a keyword and its descendants off every photo and out of the tree."""
    _report(library, library.keywords.delete(arguments.keyword), output)


def synonyms(library: Library, arguments: Arguments, output: Output) -> None:
    """Replace a keyword's synonyms."""
    _report(library, library.keywords.set_synonyms(arguments.keyword, arguments.synonyms), output)


def kind(library: Library, arguments: Arguments, output: Output) -> None:
    """Print or set what a keyword is about. `auto` leaves that to Tagloom."""
    keyword = library.keywords.find(arguments.keyword)
    if arguments.kind:
        chosen = None if arguments.kind == _AUTOMATIC else Kind(arguments.kind)
        library.keywords.set_kind(keyword.path, chosen)
        keyword = library.keywords.find(keyword.path)
    found = library.suggestions.kinds()[keyword.path].value
    output.record({"keyword": keyword.path, "kind": found, "inferred": not keyword.kind}, found)


def concept(library: Library, arguments: Arguments, output: Output) -> None:
    """Print or set the built-in word that a keyword means. `auto` leaves that to Tagloom."""
    keyword = library.keywords.find(arguments.keyword)
    if typed := arguments.concept:
        special = {_AUTOMATIC: None, _NO_CONCEPT: ""}
        chosen = special[typed] if typed in special else library.concepts.named(typed).id
        library.keywords.set_concept(keyword.path, chosen)
        keyword = library.keywords.find(keyword.path)
    link = library.concepts.links().get(keyword.id)
    record = {"keyword": keyword.path, "concept": link and link.id}
    output.record(
        record | {"inferred": keyword.concept is None}, link.label if link else _NO_CONCEPT
    )


def block(library: Library, arguments: Arguments, output: Output) -> None:
    """Never suggest this keyword or built-in word."""
    _report(library, library.keywords.set_never_suggest(arguments.keyword, True), output)


def unblock(library: Library, arguments: Arguments, output: Output) -> None:
    """Suggest a blocked keyword again."""
    _report(library, library.keywords.set_never_suggest(arguments.keyword, False), output)


def import_list(library: Library, arguments: Arguments, output: Output) -> None:
    """Add the keywords of a Lightroom keyword list."""
    _report(library, library.keywords.create(library.keywords.read_list(arguments.file)), output)


def export_list(library: Library, arguments: Arguments, output: Output) -> None:
    """Write the tree as a Lightroom keyword list."""
    if arguments.file:
        write_output(arguments.file, library.keywords.as_list())
    elif output.as_json:
        list_keywords(library, arguments, output)
    else:
        output.text(library.keywords.as_list())


def _report(library: Library, edit: Edit, output: Output) -> None:
    changed, photos = len({new.id for _, new in edit.keywords}), len(edit.photos)
    line = f"Changed {plural(changed, 'keyword')} and {plural(photos, 'photo')}."
    output.record({"keywords": changed, "photos": photos}, line)
    export_queued(library, output)
