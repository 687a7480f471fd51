"""The fields for what and whom a photo shows."""

import os
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Bools
from engine.common.errors import ModelUnavailableError, UnreadableError
from engine.records.searching import Note, Notice, Sense
from engine.text.keywords import fold
from engine.workflows.search.fields.field import BadValueError, Fact, Field
from engine.workflows.search.match import Match
from engine.workflows.search.scope import Scope


class TagField(Fact):
    """A keyword of your own tree or a descendant, only where it is confirmed."""

    name, sense, examples = "tag", Sense.TAG, ("dog", '"Smith, Jo"', "Pets|Rex")

    def photos(self, value: str, scope: Scope) -> Bools:
        names = scope.keywords
        return scope.tags.mask(names.with_descendants(names.named(value)), *APPLIED)

    def values(self, scope: Scope) -> Iterable[str]:
        return (keyword.path for keyword in scope.catalog.all_keywords() if keyword.listed)

    def shown(self, value: str, scope: Scope) -> str:
        named = scope.keywords.named(value)
        return named[0].path if len(named) == 1 else value


class SuggestedField(Field):
    """A keyword or a built-in word, only where it is suggested."""

    name, sense, examples, uses_model = "suggested", Sense.SUGGESTED, ("dog",), True

    def match(self, value: str, scope: Scope) -> Match:
        meaning = scope.judge.lexicon.meaning_of(value)
        return scope.judge.suggested(meaning).without(scope.tags.mask(meaning.in_tree, *APPLIED))

    def values(self, scope: Scope) -> Iterable[str]:
        return (one.keyword for one in scope.judge.snapshot.vocabulary.allowed())


class LikeField(Field):
    """Photos that look like this one, which need not be in the library."""

    name, sense, examples, uses_model = "like", Sense.LIKE, ("~/beach.jpg",), True

    def match(self, value: str, scope: Scope) -> Match:
        path = Path(os.path.abspath(os.path.expanduser(value)))
        try:
            return scope.judge.like(path)
        except UnreadableError as error:
            raise BadValueError(f"{path} is no photo to compare with: {error}") from error
        except ModelUnavailableError as error:
            scope.notes.append(Note(Notice.LIKE_NEEDS_MODEL, cause=str(error)))
            scope.lacks_model = True
            return Match.of(scope.nothing())

    def shown(self, value: str, scope: Scope) -> str:
        return os.path.basename(value)


class PersonField(Fact):
    """Any part of the name of a face, or of a person in the photo's metadata."""

    name, sense, examples = "person", Sense.PERSON, ("jo",)

    def photos(self, value: str, scope: Scope) -> Bools:
        found = (photos for name, photos in scope.people.items() if fold(value) in fold(name))
        return scope.photos.mask(np.concatenate([scope.photos.ids[:0], *found]))

    def values(self, scope: Scope) -> Iterable[str]:
        return scope.people
