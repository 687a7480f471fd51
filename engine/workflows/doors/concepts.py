"""`library.concepts`: the built-in words, and which of them the user's keywords mean."""

from engine.catalog.catalog import Catalog
from engine.common.errors import UsageError
from engine.records.searching import BuiltInWord
from engine.workflows.learning.learner import Learner
from engine.workflows.words.thesaurus import Concept, built_in_thesaurus


class Concepts:
    """Labels are in the library's language. `library.keywords.set_concept` changes a link."""

    def __init__(self, catalog: Catalog, learner: Learner) -> None:
        self._catalog, self._learner = catalog, learner

    def all(self) -> list[BuiltInWord]:
        """Category by category, each word before the narrower ones."""
        return self._described(built_in_thesaurus().words)

    def named(self, text: str) -> BuiltInWord:
        """By its id, or a label or synonym in any language. Raises UsageError if there is none."""
        thesaurus = built_in_thesaurus()
        senses = [one for one, _ in thesaurus.senses(text, [self._catalog.language()])]
        for concept in [thesaurus.with_id(text), *senses]:
            if concept and concept.row is not None:
                return self._described([concept])[0]
        raise UsageError(f"{text!r} is not a built-in word.")

    def links(self) -> dict[int, BuiltInWord]:
        """By keyword id, for the keywords that have one, whether the user or Tagloom set it."""
        vocabulary, thesaurus = self._learner.refresh().vocabulary, built_in_thesaurus()
        found = {
            keyword: concept
            for keyword, link in vocabulary.links.items()
            if (concept := thesaurus.with_id(link.id))  # a trained model has words of its own
        }
        return dict(zip(found, self._described(list(found.values())), strict=True))

    def _described(self, concepts: list[Concept]) -> list[BuiltInWord]:
        language, category_of = self._catalog.language(), built_in_thesaurus().category_of
        return [
            BuiltInWord(one.id, one.label(language), category_of(one).label(language))
            for one in concepts
        ]
