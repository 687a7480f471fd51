"""search, searches and explore."""

import argparse

from engine.cli.arguments import Arguments, Commands, positive
from engine.cli.output import Output, plural, warn, watch
from engine.common.errors import QueryError, UsageError
from engine.library import Library, search_fields
from engine.records.details import in_words
from engine.records.results import Order, Results
from engine.records.searching import Note, Notice, Part, Sense

_NOTES = {
    Notice.BAD_VALUE: "The value after {subject}: was left out.",
    Notice.DESCRIPTION_NEEDS_MODEL: "“{subject}” is no keyword, so it is a description. {cause}",
    Notice.LIKE_NEEDS_MODEL: "like: compares pictures. {cause}",
    Notice.NOT_ANALYSED: "Not analysed yet, so found by their own data alone: {count:,}.",
    Notice.TEXT_NOT_READ: "No text has been read: run `tagloom settings ocr on`, then `index`.",
    Notice.LOOKALIKES: "Found only because they resemble “{subject}” as a whole: {count:,}.",
}
_SENSES = {Sense.TAG: "tagged", Sense.DESCRIPTION: "pictures of", Sense.NAME: "file name"}


def register(commands: Commands) -> None:
    parser = commands.add("search", search)
    parser.add_argument("query", metavar="QUERY", nargs="+", help="such as: Jo beach Norway 2023")
    parser.add_argument("--limit", metavar="N", type=positive, help="print at most N photos")
    parser.add_argument("--paths", action="store_true", help="print one path a line")
    parser.add_argument("--sort", choices=[order.value for order in Order], default="relevance")
    text = "turn the cut-off off, and rank every photo"
    parser.add_argument("--closest", action="store_true", help=text)
    fields = (f"  {' '.join(one.examples[:3])}\n      {one.summary}" for one in search_fields())
    parser.epilog = "\n".join(["fields:", *fields])
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser = commands.add("searches", searches)
    parser.add_argument("name", metavar="NAME", nargs="?")
    parser.add_argument("query", metavar="QUERY", nargs="?", help="an empty text removes it")
    commands.add("explore", explore)


def search(library: Library, arguments: Arguments, output: Output) -> None:
    """Find photos by what, who, where and when, or by a description."""
    query = " ".join(word.strip() for word in arguments.query)
    try:
        watch(library.search.learn_for(query))
        results = library.search.find(query, Order(arguments.sort), closest=arguments.closest)
    except QueryError as error:
        place = f"{query[: error.position][-30:]}▶{query[error.position :][:30]}"
        raise UsageError(f"{error}, at character {error.position + 1}: {place}") from error
    output.failed = results.needs_model
    for note in results.remarks:
        warn(_sentence(note))
    if results.dead_end or not results.photos:
        warn(_no_matches(results))
    for photo in library.photos.get(results.photos[: arguments.limit]):
        likely = photo.id in results.suggested
        if arguments.paths and not output.as_json:
            output.text(f"{photo.path}\n")
        else:
            match = "suggested" if likely else "text" if photo.id in results.text else "confirmed"
            output.photo(photo, {"match": match}, ["\t(a suggested match)"] if likely else [])


def searches(library: Library, arguments: Arguments, output: Output) -> None:
    """List the sidebar's saved searches, or print, save or remove one."""
    saved, name = library.settings().searches, arguments.name and arguments.name.strip()
    query = arguments.query and arguments.query.strip()
    if name == "":
        raise UsageError("A saved search needs a name.")
    if name and not query and name not in saved:
        raise UsageError(f"There is no saved search named “{name}”.")
    if query is not None:
        saved = {one: text for one, text in (saved | {name: query}).items() if text}
        library.change_settings(searches=saved)
    for one, text in saved.items():
        if name in (None, one):
            output.record({"name": one, "query": text}, f"{one}\t{text}")


def explore(library: Library, _: Arguments, output: Output) -> None:
    """List the things, people, places, events and years that the library has photos of."""
    watch(library.suggestions.learn())
    cards = watch(library.search.explore())
    if not cards:
        warn("Nothing has been recognised yet. `tagloom index FOLDER` adds and analyses photos.")
    for card in cards:
        record = {
            "section": card.section.value,
            "name": card.name,
            "category": card.category or None,
            "confirmed": card.confirmed,
            "suggested": card.suggested,
            "query": card.query,
        }
        line = f"{card.section.value}\t{card.confirmed}\t+{card.suggested}\t{card.name}"
        output.record(record, line)


def _sentence(note: Note) -> str:
    return _NOTES[note.notice].format(**vars(note))


def _no_matches(results: Results) -> str:
    understood = "".join(
        f"{'' if number == 0 else ' or ' if part.either else ' and '}{_said(part)}"
        for number, part in enumerate(results.parts)
    )
    sentences, dead_end = [f"No matches for {understood or 'anything'}."], results.dead_end
    if dead_end and len(results.parts) > 1 and dead_end.others_find > 0:
        rest = plural(dead_end.others_find, "photo")
        sentences.append(f"Without {_said(dead_end.part)}, it finds {rest}.")
    if dead_end and dead_end.respelled:
        sentences.append(f"Did you mean “{dead_end.respelled}”?")
    if results.ranked and not results.photos:
        sentences.append("--closest shows the nearest.")
    return " ".join(sentences)


def _said(part: Part) -> str:
    sense = in_words(part.reading.detail) or _SENSES.get(
        part.reading.sense, part.reading.sense.value
    )
    return f"{'not ' if part.negated else ''}{sense} “{part.reading.value}”"
