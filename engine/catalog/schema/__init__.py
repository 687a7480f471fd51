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
    format3_fields,
    format3_history,
    format3_keeping,
    format3_picture_text,
    format3_reading,
    format3_recent_tags,
    format3_search,
    format3_sharing,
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
_FORMAT3 = (
    format3_keeping,
    format3_fields,
    format3_history,
    format3_reading,
    format3_recent_tags,
    format3_search,
    format3_sharing,
)

LIBRARY = [
    format1.LIBRARY,
    *("".join(part.SCRIPT for part in parts) for parts in (_FORMAT2, _FORMAT3)),
]
CACHE = [format1.CACHE, format2_results.SCRIPT, format3_picture_text.SCRIPT]
FEATURES = [format1.CACHE]  # the training features that all libraries share
