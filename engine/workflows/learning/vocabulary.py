"""All that may be suggested in a library, given its keywords and its model's words."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from engine.common.arrays import distinct
from engine.common.derived import Derived
from engine.records.library import Keyword, Kind, ListedKeyword, Tag
from engine.records.settings import Settings
from engine.text.keywords import join
from engine.workflows.learning.examples import Examples
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.candidates import Candidate, Resolver
from engine.workflows.words.keyword_model import KeywordModel
from engine.workflows.words.linking import Linker, Meanings
from engine.workflows.words.thesaurus import Concept, Thesaurus, built_in_thesaurus


@dataclass(frozen=True)
class Vocabulary(Derived):
    """Most clicks leave it equal, and then the next snapshot has the same object."""

    linker: Linker  # the same object while the keywords, the model's words and the language are
    used: frozenset[int]  # the keywords that some photo has
    offered: Sequence[ListedKeyword]
    is_trained: bool  # a trained model's words are suggested with their parents
    settings: Settings
    meanings: Meanings  # whatever the keywords' kinds
    kinds: Mapping[int, Kind] = field(default_factory=dict)  # of the keywords that are not things
    _examples: Examples | None = field(default=None, compare=False)

    @classmethod
    def following(
        cls,
        keywords: Sequence[Keyword],
        scenes: BuiltInModel,
        model: KeywordModel,
        settings: Settings,
        language: str,
        before: "Vocabulary | None",
    ) -> "Vocabulary":
        """As if every keyword were a thing, until `with_kinds`."""
        tags, offered, is_trained = scenes.tags, model.offered, model is not scenes
        used = frozenset(distinct(tags.keywords[tags.states == Tag.CONFIRMED]).tolist())
        state = (keywords, offered, language)
        if before and (before.keywords, before.offered, before.language) == state:
            linker = before.linker
        else:
            thesaurus = Thesaurus(offered, {}) if is_trained else built_in_thesaurus()
            linker = Linker(thesaurus, keywords, language)
        examples = Examples(scenes, before._examples if before else None)
        meanings = linker.by_name() if is_trained else linker.by_name_and_photos(examples.logits)
        return cls(linker, used, offered, is_trained, settings, meanings, _examples=examples)

    def possible_words(self) -> dict[int, str]:
        """By keyword id, the path of the built-in word that it means if it is a thing."""
        meant = {} if self.is_trained else self.meanings.concepts
        return {keyword: one[0].path for keyword, one in meant.items() if one[0].row is not None}

    def with_kinds(self, kinds: Mapping[int, Kind]) -> "Vocabulary":
        """Only a thing keeps its link."""
        return replace(self, kinds={k: kind for k, kind in kinds.items() if kind is not Kind.THING})

    @property
    def keywords(self) -> Sequence[Keyword]:
        return self.linker.keywords

    @property
    def thesaurus(self) -> Thesaurus:
        return self.linker.thesaurus

    @property
    def language(self) -> str:
        return self.linker.language

    @property
    def links(self) -> dict[int, Concept]:
        """By keyword id, the offered word that a keyword means and replaces."""
        return self.derived(_links)

    @property
    def candidates(self) -> list[Candidate]:
        """Blocked ones too."""
        return self.derived(_candidates)

    def allowed(self, listed: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
        """Those that may be suggested. A keyword list replaces the library's candidates."""
        only_own = self.settings.only_my_keywords
        candidates = self.candidates if listed is None else _resolver(self).as_listed(listed)
        return [one for one in candidates if not one.blocked and (one.own or not only_own)]


def _meanings_of_things(vocabulary: Vocabulary) -> Meanings:
    concepts, others = vocabulary.meanings.concepts, vocabulary.kinds
    if vocabulary.is_trained:
        return vocabulary.meanings
    unlinked = {keyword: concepts[keyword][0] for keyword in others if keyword in concepts}
    kept = {keyword: meant for keyword, meant in concepts.items() if keyword not in others}
    return Meanings(kept, vocabulary.meanings.namesakes | unlinked)


def _links(vocabulary: Vocabulary) -> dict[int, Concept]:
    concepts = vocabulary.derived(_meanings_of_things).concepts
    return {keyword: meant[0] for keyword, meant in concepts.items() if meant[0].row is not None}


def _resolver(vocabulary: Vocabulary) -> Resolver:
    meanings, parents = (
        vocabulary.derived(_meanings_of_things),
        vocabulary.settings.automatic_parents,
    )
    return Resolver(vocabulary.keywords, meanings, parents)


def _candidates(vocabulary: Vocabulary) -> list[Candidate]:
    thesaurus, language = vocabulary.thesaurus, vocabulary.language
    # Who calls an event or a note `wedding` wants no second one. A person's name is a coincidence.
    claimed = {
        vocabulary.meanings.concepts[keyword][0]
        for keyword, kind in vocabulary.kinds.items()
        if kind is not Kind.PERSON and keyword in vocabulary.meanings.concepts
    }

    def spellings(concept: Concept) -> Iterator[str]:
        label, is_filed = concept.label(language), vocabulary.settings.accept_under_category
        if vocabulary.is_trained:
            yield concept.path
            return
        if not is_filed:
            yield label
        if is_filed or concept not in claimed:
            yield join(thesaurus.category_of(concept).label(language), label)

    return _resolver(vocabulary).with_offered(thesaurus.words, vocabulary.used, spellings)
