"""The installed `tagloom` command. It keeps `gui` and `engine` out of site-packages' top level."""

import sys
from pathlib import Path


def run() -> int:
    sys.path.insert(0, str(Path(__file__).parent))
    from main import main

    return main()
