"""The formats of a library's two files. A released script never changes: add one after it."""

from engine.catalog.schema import (
    format1,
    format2_editing,
    format2_identity,
    format2_indexes,
    format2_people,
    format2_reading,
    format2_results,
    format2_search,
    format2_sidecars,
)

# In this order, since a script may use the columns of those before it.
_FORMAT2 = (
    format2_identity,
    format2_editing,
    format2_reading,
    format2_sidecars,
    format2_people,
    format2_search,
    format2_indexes,
)

LIBRARY = [format1.LIBRARY, "".join(part.SCRIPT for part in _FORMAT2)]
CACHE = [format1.CACHE, format2_results.SCRIPT]
FEATURES = [format1.CACHE]  # the training features that all libraries share
