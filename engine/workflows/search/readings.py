"""The ways to take some words, as a chip offers them."""

from collections.abc import Iterable
from dataclasses import replace

from engine.records.searching import Reading, Sense
from engine.text.keywords import quoted
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.lexicon import Meaning
from engine.workflows.search.scope import Scope
from engine.workflows.search.sources.source import Find

_MOST = 10  # that a menu gets from one source


def as_description(text: str) -> Reading:
    return Reading(Sense.DESCRIPTION, text, quoted(text))


def with_photos(finds: Iterable[Find], scope: Scope) -> tuple[Reading, ...]:
    """The readings that find something, with their counts."""
    counted = (replace(one.reading, photos=scope.count(one.match.found)) for one in finds)
    return tuple(reading for reading in counted if reading.photos)[:_MOST]


def narrower(meaning: Meaning, scope: Scope) -> tuple[Reading, ...]:
    """Ways to ask for one keyword of several, for no guesses, or for a name's built-in word."""
    judge, tag = scope.judge, FIELDS["tag"]
    listed = [keyword for keyword in meaning.keywords if keyword.listed][:_MOST]
    if len(listed) == 1:
        confirmed = scope.count(tag.match(listed[0].path, scope).found)
        readings = [tag.reading(listed[0].path, scope, confirmed)]
    else:
        readings = [judge.reading(judge.lexicon.meaning([keyword])) for keyword in listed]
    if meaning.namesakes:
        readings.append(judge.reading(judge.lexicon.meaning([], meaning.concept)))
    return tuple(readings)
