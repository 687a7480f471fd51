"""Check a value that a user or a catalogue gives a detail."""

import math
from typing import Any

from engine.common.errors import UsageError
from engine.media.xmp.facts import tidy_text
from engine.records.dates import typed_date
from engine.records.details import (
    COLOURS,
    MAX_TEXT_LENGTH,
    RATINGS,
    TEXT_FIELDS,
    DetailValue,
    Location,
    in_words,
)
from engine.records.places import valid_position
from engine.text.keywords import check_unicode, plain_text


def checked(name: str, value: Any) -> DetailValue:
    """The value as the library keeps it, which is None for empty text. Raises UsageError."""
    if isinstance(value, str):
        return _checked_text(name, value) or None
    if name == "rating" and value is not None and value not in RATINGS:
        raise UsageError("A rating is 1 to 5 stars, 0 for none, or -1 for rejected.")
    if name == "gps" and value:
        if not (all(map(math.isfinite, value)) and (position := valid_position(*value))):
            raise UsageError(
                "A latitude lies between -90 and 90, and a longitude between -180 and 180. "
                "0, 0 is what devices write when they have no position."
            )
        return position
    if name == "location" and value:
        location = Location(*map(plain_text, value))
        return location if any(location) else None
    unchanged: DetailValue = value
    return unchanged


def _checked_text(name: str, text: str) -> str:
    check_unicode(text, in_words(name))
    if len(text) > MAX_TEXT_LENGTH:
        raise UsageError(f"The {in_words(name)} can have {MAX_TEXT_LENGTH:,} characters at most.")
    if name in TEXT_FIELDS:
        return tidy_text(text, TEXT_FIELDS[name])
    text = plain_text(text)
    return text and (typed_date(text) if name == "date" else COLOURS.get(text.lower(), text))
