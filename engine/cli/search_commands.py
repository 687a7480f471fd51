"""search."""

from engine.cli.arguments import Arguments, Commands, positive
from engine.cli.output import Output, warn, watch
from engine.common.errors import QueryError, UsageError
from engine.common.results import Order
from engine.library import Library


def register(commands: Commands) -> None:
    parser = commands.add("search", search)
    parser.add_argument("query", metavar="QUERY", nargs="+", help="such as: dog -beach year:2024")
    parser.add_argument("--limit", metavar="N", type=positive, help="print at most N photos")
    parser.add_argument("--paths", action="store_true", help="print one path a line")
    parser.add_argument("--sort", choices=[order.value for order in Order], default="relevance")
    text = "turn the cut-off off, and rank every photo"
    parser.add_argument("--closest", action="store_true", help=text)


def search(library: Library, arguments: Arguments, output: Output) -> None:
    """Find photos by keyword, description, state or fact."""
    query = " ".join(word.strip() for word in arguments.query)
    try:
        watch(library.search.learn_for(query))
        results = library.search.find(query, Order(arguments.sort), closest=arguments.closest)
    except QueryError as error:
        place = f"{query[: error.position][-30:]}▶{query[error.position :][:30]}"
        raise UsageError(f"{error}, at character {error.position + 1}: {place}") from error
    output.failed = results.needs_model
    for note in results.notes:
        warn(note)
    if not results.photos:
        offer = " --closest shows the nearest." if results.ranked else ""
        warn(f"No matches for {results.understood or 'anything'}.{offer}")
    for photo in library.photos.get(results.photos[: arguments.limit]):
        likely = photo.id in results.suggested
        if arguments.paths and not output.as_json:
            print(photo.path)
        else:
            extra = {"match": "suggested" if likely else "confirmed"}
            output.photo(photo, extra, ["\t(a suggested match)"] if likely else [])
