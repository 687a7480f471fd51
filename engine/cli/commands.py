"""Read the command line, run the command, and give the exit status."""

import io
import logging
import os
import sys
from collections.abc import Callable
from pathlib import Path

from engine import VERSION
from engine.cli import (
    doctor,
    duplicate_commands,
    edit_command,
    history_commands,
    import_command,
    keyword_commands,
    library_commands,
    missing_commands,
    model_command,
    people_commands,
    photo_commands,
    sharing_commands,
    suggestion_commands,
    training_commands,
)
from engine.cli.arguments import Arguments, Commands, Parser, add_common
from engine.cli.output import Output, warn
from engine.common.directories import default_library
from engine.common.errors import TagloomError, UsageError, cause
from engine.library import Library

DONE, PARTLY_FAILED, WRONG_CALL, INTERRUPTED = 0, 1, 2, 130
_TAKE_A_MINUS = (
    "--add",
    "--remove",
    "--reject",
    "--zone",
    "--shift",
    "--gps",
    "--title",
    "--caption",
)


def run(words: list[str], open_window: Callable[[str | None, str | None], int]) -> int:
    for stream, errors in ((sys.stdout, "surrogateescape"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        parser, names = _parser()
        command = _first_positional(words)
        if command in names or {"-h", "--help", "--version"} & set(words):
            return _run_command(parser.parse_args(_protect_values(words, command)))
        return open_window(*_window_arguments(words, names))
    except TagloomError as error:
        warn(error)
        return WRONG_CALL if isinstance(error, UsageError) else PARTLY_FAILED
    except KeyboardInterrupt:
        warn("Stopped. What was done so far is kept.")
        return INTERRUPTED
    except BrokenPipeError:  # as after `| head`
        _drop_unwritten_output()
        return DONE
    except OSError as error:
        _drop_unwritten_output()
        warn(f"{error.filename or 'Reading or writing failed'}: {cause(error)}.")
        return PARTLY_FAILED


def _drop_unwritten_output() -> None:
    """Or Python would complain again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


class _Warnings(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())


def _run_command(arguments: Arguments) -> int:
    logging.getLogger("engine").handlers = [_Warnings(logging.WARNING)]
    output = Output(getattr(arguments, "json", False))
    arguments.library = Path(getattr(arguments, "library", None) or default_library())
    if arguments.opens_library:
        with Library(arguments.library) as library:
            arguments.run(library, arguments, output)
            library.files.back_up_daily()
    else:
        arguments.run(arguments, output)
    sys.stdout.flush()
    return PARTLY_FAILED if output.failed else DONE


def _parser() -> tuple[Parser, list[str]]:
    parser = Parser(
        "tagloom",
        description="Suggests keywords for your photos. `tagloom [FOLDER]` opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tagloom {VERSION}")
    add_common(parser)
    commands = Commands(parser)
    for module in (
        photo_commands,
        edit_command,
        suggestion_commands,
        keyword_commands,
        people_commands,
        history_commands,
        duplicate_commands,
        import_command,
        sharing_commands,
        training_commands,
        library_commands,
        missing_commands,
        model_command,
        doctor,
    ):
        module.register(commands)
    return parser, commands.names


def _first_positional(words: list[str]) -> str | None:
    pairs = zip(["", *words], words, strict=False)
    return next((w for before, w in pairs if w[:1] != "-" and before != "--library"), None)


def _protect_values(words: list[str], command: str | None) -> list[str]:
    """argparse would take the query `-beach`, or the keyword `-5 °C`, for an option."""

    def is_value(before: str, word: str) -> bool:
        follows_option = before in _TAKE_A_MINUS
        return word[:1] == "-" and word[:2] != "--" and (follows_option or command == "search")

    pairs = zip(["", *words], words, strict=False)
    return [
        f" {word}" if word != "-h" and is_value(before, word) else word for before, word in pairs
    ]


def _window_arguments(words: list[str], names: list[str]) -> tuple[str | None, str | None]:
    parser = Parser("tagloom", allow_abbrev=False)
    parser.add_argument("--library")
    parser.add_argument("folder", nargs="?")
    arguments, rest = parser.parse_known_args(words)
    if arguments.folder and not os.path.exists(arguments.folder):
        raise UsageError(
            f"{arguments.folder!r} is neither a folder nor a command ({', '.join(names)})."
        )
    if rest:
        parser.error(f"the window takes one folder, and not {' '.join(rest)}")
    return arguments.library, arguments.folder
