"""The formats of a library's two files. A released script never changes: add one after it."""

from engine.catalog.schema import format1, format2_editing, format2_identity

LIBRARY = [
    format1.LIBRARY,
    format2_identity.SCRIPT + format2_editing.SCRIPT,
]
CACHE = [format1.CACHE]
