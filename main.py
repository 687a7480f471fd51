"""Start Tagloom: the window, or a command."""

import sys

from engine.common.system import (
    importing,
    keep_blas_to_one_thread,
    platform_in_use,
    require_libraries,
)


def open_window(library: str | None, folder: str | None) -> int:
    require_libraries(platform_in_use())
    with importing():
        from gui.app import run_window  # only the window needs Qt

    return run_window(library, folder)


def main() -> int:
    keep_blas_to_one_thread()
    with importing():
        from engine.cli.commands import run  # it loads NumPy, which reads that setting

    return run(sys.argv[1:], open_window)


if __name__ == "__main__":
    sys.exit(main())
