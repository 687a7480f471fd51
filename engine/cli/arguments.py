"""Argument parsing that the commands share."""

import argparse
import glob
import os
import sys
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from typing import Any, NoReturn, TypeAlias

from engine.cli.output import Output
from engine.common.errors import UsageError
from engine.library import Library

Arguments: TypeAlias = argparse.Namespace
Command: TypeAlias = Callable[[Library, Arguments, Output], None]

_SHELL_EXPANDS_NOTHING = sys.platform == "win32"


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}. See `{self.prog} --help`.")


class _Paths(argparse.Action):
    def __call__(self, _: object, found: Arguments, values: Any, option: object = None) -> None:
        expanded = (expand_wildcards(one) if _SHELL_EXPANDS_NOTHING else [one] for one in values)
        setattr(found, self.dest, list(chain.from_iterable(expanded)))


class Commands:
    """A group of commands, each of which takes --json and --library."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._group = parser.add_subparsers(
            title="commands", metavar="COMMAND", parser_class=Parser
        )

    @property
    def names(self) -> list[str]:
        return list(self._group.choices)

    def add(self, name: str, run: Command, *, paths: str | None = None) -> Parser:
        """The help is the function's docstring."""
        parser = self._add(name, run.__doc__)
        parser.set_defaults(run=run, opens_library=True)
        if paths:
            text = "a photo, or a folder with all below it"
            parser.add_argument(
                "paths", metavar="PATH", nargs=paths, type=path, action=_Paths, help=text
            )
        return parser

    def add_standalone(self, name: str, run: Callable[[Arguments, Output], None]) -> Parser:
        """A command that opens no library."""
        parser = self._add(name, run.__doc__)
        parser.set_defaults(run=run, opens_library=False)
        return parser

    def _add(self, name: str, summary: str | None) -> Parser:
        parser = self._group.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        add_common(parser)
        return parser


def add_common(parser: argparse.ArgumentParser) -> None:
    unset = argparse.SUPPRESS  # so that a value given before the command's name stands
    parser.add_argument("--json", action="store_true", default=unset, help="print JSON Lines")
    parser.add_argument("--library", metavar="DIR", default=unset, help="the library to use")


def path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("a path cannot be empty")
    if _SHELL_EXPANDS_NOTHING:
        # In `"C:\My Photos\"`, as completion writes it, the backslash escapes the quote.
        return Path(os.path.expanduser(text.removesuffix('"')))
    return Path(text)


def expand_wildcards(pattern: Path) -> list[Path]:
    """Only `*` and `?`, which no name on Windows has. A pattern that matches nothing stays."""
    if not {"*", "?"} & set(str(pattern)):
        return [pattern]
    return sorted(map(Path, glob.glob(str(pattern).replace("[", "[[]")))) or [pattern]


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def chance(text: str) -> float:
    try:
        if 0 < float(text) < 1:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number between 0 and 1, such as 0.8")
