"""Where Tagloom keeps its own files."""

import os
from pathlib import Path

import platformdirs

LIBRARY_FILE = "library.sqlite"
BACKUPS_FOLDER = "backups"


def default_library() -> Path:
    chosen = os.environ.get("TAGLOOM_LIBRARY")
    return Path(chosen) if chosen else platformdirs.user_data_path("tagloom", False) / "library"


def cache_folder() -> Path:
    """Downloads and other things that can be made again, shared by all libraries."""
    chosen = os.environ.get("TAGLOOM_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path("tagloom", False)


def automatic_backups(library: Path) -> list[Path]:
    """Oldest first."""
    return sorted((library / BACKUPS_FOLDER).glob("library-*.sqlite"))
