"""edit."""

from collections.abc import Callable
from functools import partial

from engine.cli import placing
from engine.cli.arguments import Arguments, Commands, path
from engine.cli.output import Output, plural, warn
from engine.cli.photo_commands import add_paths, finish_edit
from engine.common.errors import UsageError
from engine.library import Library
from engine.records.dates import Shift, typed_date
from engine.records.details import COLOURS, LABELS, RATINGS, TEXT_FIELDS, in_words

_QUARTER_TURNS = {"left": -1, "right": 1, "90": 1, "180": 2, "270": 3, "-90": -1}
_VALUES = (*TEXT_FIELDS, "rating", "label")
_OTHERS = ("rotate", "template", "date", "shift", "same_moment", *placing.FLAGS)

_Step = Callable[[], object]


def register(commands: Commands) -> None:
    parser = commands.add("edit", edit, paths="+")
    text = "1 to 5 stars, 0 for none, or -1 for rejected"
    parser.add_argument("--rating", metavar="N", type=int, choices=RATINGS, help=text)
    parser.add_argument("--rotate", choices=_QUARTER_TURNS, help="degrees are clockwise")
    for name in TEXT_FIELDS:
        text = f"an empty text takes the {in_words(name)} off"
        parser.add_argument(f"--{name.replace('_', '-')}", metavar="TEXT", help=text)
    text = f"{', '.join(LABELS).lower()}, or an empty text for none"
    parser.add_argument("--label", metavar="COLOUR", type=_colour, help=text)
    text = "set the creator and copyright of the settings template_creator and template_copyright"
    parser.add_argument("--template", action="store_true", default=None, help=text)

    when = parser.add_mutually_exclusive_group()
    text = "the local time, as 2019-07-14T10:30:00, or a day, a month or a year alone"
    when.add_argument("--date", metavar="WHEN", type=_unless_empty(typed_date), help=text)
    text = "move the date, as in --shift=+1h30m, --shift=-2d or --shift=+1y"
    when.add_argument("--shift", metavar="DURATION", type=Shift.typed, help=text)
    text = "shift as far as takes the photo WRONG to the time of the photo RIGHT"
    when.add_argument("--same-moment", metavar=("WRONG", "RIGHT"), nargs=2, type=path, help=text)

    placing.add_flags(parser)


def edit(library: Library, arguments: Arguments, output: Output) -> None:
    """Set photos' texts, rating, label, date or position, or turn them."""
    if all(getattr(arguments, name) is None for name in (*_VALUES, *_OTHERS)):
        raise UsageError("Say what to change, such as --rating 4. See `tagloom edit --help`.")
    place = placing.prepared(library, arguments, output)
    photos = add_paths(library, arguments.paths, output)
    door, steps = library.details, list[_Step]()
    steps += _dating(library, photos, arguments, output)
    if place:  # a position tells the date's time zone, and a track needs the right date
        steps.insert(len(steps) if arguments.track else 0, partial(place, photos))
    if arguments.template:
        steps.append(partial(door.apply_template, photos))
    values = {name: value for name in _VALUES if (value := getattr(arguments, name)) is not None}
    steps.append(partial(door.set, photos, values))
    if arguments.rotate:
        steps.append(partial(door.rotate, photos, _QUARTER_TURNS[arguments.rotate]))
    library.as_one_edit(steps)
    finish_edit(library, photos, output)


def _dating(
    library: Library, photos: list[int], arguments: Arguments, output: Output
) -> list[_Step]:
    door = library.details
    if arguments.date is not None:
        return [partial(door.set_date, photos, arguments.date)]
    if not (arguments.shift or arguments.same_moment):
        return []
    if undated := sum(not photo.facts.date for photo in library.photos.get(photos)):
        warn(f"{plural(undated, 'photo')} without a date cannot be shifted. Use --date.")
    if arguments.shift:
        return [partial(door.shift, photos, arguments.shift)]
    pair = [add_paths(library, [one], output) for one in arguments.same_moment]
    if any(len(found) != 1 for found in pair):
        raise UsageError(
            "--same-moment takes two photos: one with a wrong time, one with the right."
        )
    (wrong,), (right,) = pair
    warn(f"Shifting by {door.shift_between(wrong, right)}.")
    return [partial(door.shift_to_match, photos, wrong, right)]


def _colour(text: str) -> str:
    name = text.strip().lower()
    if name not in (*COLOURS, "none", ""):
        raise UsageError(
            f"{text!r} is no colour label. Choose {', '.join(LABELS).lower()} or none."
        )
    return COLOURS.get(name, "")


def _unless_empty(parse: Callable[[str], object]) -> Callable[[str], object]:
    return lambda text: text.strip() and parse(text)
