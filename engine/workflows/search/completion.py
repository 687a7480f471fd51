"""Ways to finish the word that is being typed, each with its number of photos."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from engine.records.searching import Completion, Reading, Sense
from engine.text.keywords import fold, leaf
from engine.text.tokens import Tokens, is_unspaced, stems
from engine.workflows.search.fields import FIELDS
from engine.workflows.search.fields.field import Field
from engine.workflows.search.periods import ANY_YEAR, Period
from engine.workflows.search.query import token_pattern
from engine.workflows.search.scope import Scope
from engine.workflows.search.typed_dates import MONTHS
from engine.workflows.search.word_lists import in_english

_LONGEST_START = 3  # words, of a name such as `Trip to Rome`
_TRIED = 2  # times the limit, from each source, since some have no photos
_SHORTEST_MONTH = 3  # letters


def completions(text: str, cursor: int, limit: int, scope: Scope) -> list[Completion]:
    typed = [one for one in token_pattern(FIELDS).finditer(text) if one[0] and one.start() < cursor]
    if not typed or typed[-1].end() < cursor or typed[-1]["mark"]:
        return []
    last = typed[-1]
    is_open_quote = last["quoted"] is not None and not last["closed"]
    end = cursor if is_open_quote else last.end()
    begun = text[last.start("bare" if last["quoted"] is None else "quoted") : cursor]
    if last["field"]:
        readings = _values(FIELDS[last["field"].lower()], begun, scope, limit)
        return [Completion(last.start(), end, reading) for reading in readings][:limit]
    starts = [(last.start(), begun)]
    for before in reversed(typed[-_LONGEST_START:-1] if last["bare"] else []):
        if not before["bare"] or before["field"]:
            break
        starts.insert(0, (before.start(), text[before.start() : cursor]))
    found: dict[str, Completion] = {}
    for start, words in starts:
        for reading in _names(words, scope, limit):
            found.setdefault(reading.query, Completion(start, end, reading))
    fields = [
        Completion(last.start(), end, field.prefix(), unfinished=True)
        for name, field in FIELDS.items()
        if len(begun) > 1 and name.startswith(begun.lower())
    ]
    return [*list(found.values())[: max(0, limit - len(fields))], *fields][:limit]


def _names(begun: str, scope: Scope, limit: int) -> list[Reading]:
    """The user's own before built-in words, then by how well they fit, then the fullest."""
    if not (words := stems(begun)):
        return []
    judge, lexicon = scope.judge, scope.judge.lexicon
    keywords = list(dict.fromkeys(lexicon.names.by_words.starting(words)))
    keywords.sort(key=lambda keyword: _fit(keyword.path, words))
    concepts = list(dict.fromkeys(lexicon.concepts_by_words.starting(words)))
    concepts.sort(key=lambda concept: _fit(concept.label(scope.language), words))
    meanings = [lexicon.meaning([keyword]) for keyword in keywords[: _TRIED * limit]]
    taken = {keyword for meaning in meanings for keyword in meaning.exact}
    meanings += [lexicon.meaning([], concept) for concept in concepts[: _TRIED * limit]]
    own, built_in = list[Reading](), list[Reading]()
    for meaning in meanings:
        if meaning.keywords or taken.isdisjoint(meaning.exact):
            photos = scope.count(judge.keyword(meaning).found)
            reading = replace(judge.reading(meaning), photos=photos)
            (own if meaning.keywords else built_in).append(reading)
    named = {fold(leaf(reading.value)) for reading in own}
    people = _values(FIELDS["person"], begun, scope, limit)
    own += [reading for reading in people if fold(reading.value) not in named]
    own += [*_values(FIELDS["place"], begun, scope, limit), *_dates(begun, words, scope, limit)]
    return [
        reading
        for some in (own, built_in)
        for reading in sorted(some, key=lambda r: (_fit(r.value, words)[0], -(r.photos or 0)))
        if reading.photos
    ]


def _fit(name: str, words: Tokens) -> tuple[int, int]:
    """0 for just that name, 1 for one that starts so, else 2. Then the shorter the better."""
    whole, begun = " ".join(stems(leaf(name))), " ".join(words)
    return (whole != begun) + (not whole.startswith(begun)), len(whole)


def _values(field: Field, begun: str, scope: Scope, limit: int) -> list[Reading]:
    words = stems(begun)
    wanted = f" {' '.join(words)}"
    fitting = [value for value in field.values(scope) if wanted in f" {' '.join(stems(value))}"]
    if words:
        fitting.sort(key=lambda value: _fit(value, words)[0])
    counted = (_counted(field, value, scope) for value in fitting[: _TRIED * limit])
    return [reading for reading in counted if reading.photos or field.sense is Sense.STATE]


def _dates(begun: str, words: Tokens, scope: Scope, limit: int) -> Iterator[Reading]:
    """Years, and for the start of a month's name that month in any year and in each."""
    field = FIELDS["date"]
    if begun.isdecimal():
        yield from _values(field, begun, scope, limit)
        return
    year = words[-1] if len(words) > 1 and words[-1].isdecimal() else ""
    name = "".join(words[:-1] if year else words)
    if len(name) < _SHORTEST_MONTH and not is_unspaced(name[1:]):
        return
    names = in_english("dates").items()
    months = {one for term, one in names if one in MONTHS and "".join(term).startswith(name)}
    years = [int(one) for one in field.values(scope) if one.startswith(year)]
    for month in sorted(map(MONTHS.index, months)):
        periods = (Period.of(one, month + 1) for one in ([] if year else [ANY_YEAR]) + years)
        counted = (_counted(field, str(period), scope) for period in periods)
        yield from islice((reading for reading in counted if reading.photos), limit // 3 + 1)


def _counted(field: Field, value: str, scope: Scope) -> Reading:
    return field.reading(value, scope, scope.count(field.match(value, scope).found))
