"""Start Tagloom: the window, or a command."""

import sys

from engine.cli.commands import run
from engine.common.system import platform_in_use, require_libraries


def open_window(library: str | None, folder: str | None) -> int:
    require_libraries(platform_in_use())
    from gui.app import run_window  # only the window needs Qt

    return run_window(library, folder)


def main() -> int:
    return run(sys.argv[1:], open_window)


if __name__ == "__main__":
    sys.exit(main())
