"""A stored error stands only as long as the code that gave it."""

import sys
from contextlib import suppress
from functools import cache
from importlib import metadata

from engine import VERSION
from engine.catalog.catalog import Catalog

_DECODERS = ("av", "imagecodecs", "lxml", "pillow", "pillow-heif", "rawpy")


def retry_errors_of_others(catalog: Catalog) -> None:
    """Call before errors are stored and signed. The next scan reads those files again."""
    if _is_unsigned(catalog):
        with catalog.transaction():
            catalog.photos.retry_errors()
            sign_errors(catalog)


def sign_errors(catalog: Catalog) -> None:
    if _is_unsigned(catalog):
        catalog.database.write("UPDATE readers SET versions = ?", _versions())


def _is_unsigned(catalog: Catalog) -> bool:
    sql = "SELECT versions FROM readers"
    return catalog.photos.has_errors() and catalog.database.value(sql) != _versions()


@cache
def _versions() -> str:
    versions = [VERSION, sys.version]
    for name in _DECODERS:
        with suppress(metadata.PackageNotFoundError):  # a bundle's change only with Tagloom's own
            versions.append(metadata.version(name))
    return " ".join(versions)
