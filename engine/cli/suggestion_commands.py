"""index, suggest, accept and same."""

from typing import Any

from engine.cli.arguments import Arguments, Commands, chance, path, positive
from engine.cli.output import Output, plural, warn, watch
from engine.cli.photo_commands import add_paths, export_queued
from engine.common.errors import ModelUnavailableError, UsageError
from engine.library import Library
from engine.records.suggestions import Explanation, Suggestion


def register(commands: Commands) -> None:
    commands.add("index", index, paths="+")

    parser = commands.add("suggest", suggest, paths="+")
    text = "the N best, whatever their confidence"
    parser.add_argument("--top", metavar="N", type=positive, help=text)
    text = "choose from this keyword list"
    parser.add_argument("--vocabulary", metavar="FILE", type=path, help=text)
    text = "a trained model file, in place of the library's model"
    parser.add_argument("--model", metavar="FILE", type=path, help=text)
    text = "also print the words and tagged photos that reconstruct each photo"
    parser.add_argument("--explain", action="store_true", help=text)

    parser = commands.add("accept", accept, paths="+")
    text = "the confidence needed (default 0.9)"
    parser.add_argument("--confidence", metavar="C", type=chance, default=0.9, help=text)
    parser.add_argument("--under", metavar="K", default="", help="a parent keyword, such as Auto")
    parser.add_argument("--dry-run", action="store_true", help="only print the counts")
    text = "take the machine's keywords off again"
    parser.add_argument("--undo", action="store_true", help=text)

    parser = commands.add("same", same)
    parser.add_argument("photo", metavar="PHOTO", type=path)
    text = "leave these photos out"
    parser.add_argument(
        "--except", dest="left_out", metavar="PATH", nargs="+", type=path, default=[], help=text
    )
    parser.add_argument("--dry-run", action="store_true", help="only print the run")


def index(library: Library, arguments: Arguments, output: Output) -> None:
    """Add photos to the library, read their keywords, and analyse the new ones."""
    photos = add_paths(library, arguments.paths, output)
    try:
        analysed = watch(library.analysis.run(photos))
        library.analysis.prune()
        warn(f"{plural(len(photos), 'photo')}, {analysed:,} new to the model.")
    except ModelUnavailableError as error:
        output.fail(f"{error} Browsing, tagging, keyword search and export work without it.")
    for photo in library.photos.get(photos):
        output.check(photo)
        if output.as_json:
            output.photo(photo)


def suggest(library: Library, arguments: Arguments, output: Output) -> None:
    """Print suggested keywords: your own first, and then new words."""
    model = library.suggestions
    if arguments.model:
        model = model.with_model(arguments.model)
    words = arguments.vocabulary and library.keywords.read_list(arguments.vocabulary)
    photos = add_paths(library, arguments.paths, output)
    found = watch(model.for_photos(photos, words, arguments.top))
    for photo in library.photos.get(photos):
        output.check(photo)
        suggestions = found.get(photo.id, [])
        extra: dict[str, Any] = {"suggestions": list(map(_suggestion_record, suggestions))}
        lines = [f"\t{one.confidence:4.0%}  {one.keyword}" for one in suggestions]
        if arguments.explain:
            explanation = model.explain(photo.id)
            heats = {one.keyword: model.where(photo.id, one.keyword) for one in suggestions}
            boxes = {keyword: heat.box for keyword, heat in heats.items() if heat}
            extra["explanation"] = _explanation_record(explanation) | {"where": boxes}
            lines += [f"\t{keyword} is at {_box_text(box)}" for keyword, box in boxes.items()]
            lines += [f"\t{weight:.2f} × the word {word}" for word, weight in explanation.words]
            lines += [
                f"\t{weight:.2f} × {other.path} ({'; '.join(other.keywords)})"
                for other, weight in explanation.photos
            ]
        output.photo(photo, extra, lines)


def _box_text(box: tuple[float, float, float, float]) -> str:
    left, top, width, height = box
    return f"{left:.0%} to {left + width:.0%} across, {top:.0%} to {top + height:.0%} down"


def _suggestion_record(one: Suggestion) -> dict[str, Any]:
    because = [reason.value for reason in one.because]
    return {
        "keyword": one.keyword,
        "confidence": one.confidence,
        "seen": one.seen,
        "because": because,
    }


def _explanation_record(explanation: Explanation) -> dict[str, Any]:
    return {
        "words": [{"word": word, "weight": weight} for word, weight in explanation.words],
        "photos": [
            {"path": str(p.path), "weight": weight, "keywords": p.keywords, "rejected": p.rejected}
            for p, weight in explanation.photos
        ],
    }


def accept(library: Library, arguments: Arguments, output: Output) -> None:
    """Accept confident suggestions in bulk, marked as the machine's."""
    if arguments.undo and (arguments.dry_run or arguments.under):
        raise UsageError("--undo takes neither --dry-run nor --under.")
    photos = add_paths(library, arguments.paths, output)
    if arguments.undo:
        edit = library.tags.remove_automatic(photos)
        warn(f"Took {plural(len(edit.tags), 'keyword')} off {plural(len(edit.photos), 'photo')}.")
    else:
        watch(library.suggestions.analyse_for(photos))
        found = watch(library.suggestions.confident(photos, arguments.confidence))
        photos_of = {keyword: one.photos for keyword, one in found.items()}
        if not arguments.dry_run:
            library.tags.accept_in_bulk(photos_of, arguments.under)
        for keyword, some in photos_of.items():
            output.record({"keyword": keyword, "photos": len(some)}, f"{len(some)}\t{keyword}")
        total = plural(sum(map(len, photos_of.values())), "suggestion")
        warn(f"{'Would accept' if arguments.dry_run else 'Accepted'} {total}.")
    for photo in library.photos.get(photos):
        output.check(photo)
    if not arguments.dry_run:
        export_queued(library, output)


def same(library: Library, arguments: Arguments, output: Output) -> None:
    """Give a photo's keywords to the untagged photos around it that would get the same."""
    if arguments.photo.is_dir():
        raise UsageError(f"{arguments.photo} is a folder. Name one photo.")
    left_out = add_paths(library, arguments.left_out, output) if arguments.left_out else []
    for photo in add_paths(library, [arguments.photo], output):
        run, unwanted = watch(library.suggestions.run(photo)), library.photos.files_of(left_out)
        photos = [one for one in run.photos if one not in unwanted]
        if not arguments.dry_run:
            library.tile_tags.edit(photos, add=run.keywords)
        for one in library.photos.get(photos):
            output.photo(one, {"added": list(run.keywords)})
        verb, keywords = "Would give" if arguments.dry_run else "Gave", "; ".join(run.keywords)
        told = f"{verb} {plural(len(photos), 'photo')} these keywords: {keywords}."
        warn(
            told if photos else "No indexed, untagged photo around it would get the same keywords."
        )
    if not arguments.dry_run:
        export_queued(library, output)
