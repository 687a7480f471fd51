"""What a word stands for among the library's keywords and the model's words."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from engine.common.derived import lazy
from engine.geography.names import entries_named
from engine.records.library import Keyword, Kind
from engine.text.keywords import SEPARATOR, fold, key, leaf
from engine.text.languages import ENGLISH
from engine.text.tokens import stems
from engine.workflows.learning.vocabulary import Vocabulary
from engine.workflows.search.keyword_names import KeywordNames
from engine.workflows.search.phrases import PhraseIndex
from engine.workflows.words.candidates import Candidate
from engine.workflows.words.cues import cues
from engine.workflows.words.thesaurus import Concept


@dataclass(frozen=True)
class Meaning:
    keywords: Sequence[Keyword]  # that were named
    concept: Concept | None  # likewise
    in_tree: set[int]  # those keywords and their descendants
    exact: set[int]  # those keywords, and the others that mean the same
    related: set[int]  # all of these, and what the built-in hierarchy puts under them
    candidates: Sequence[Candidate]  # whose suggestions count
    namesakes: Sequence[Candidate]  # likewise, but the user has the word for something else

    def __bool__(self) -> bool:
        return bool(self.keywords or self.concept)

    @property
    def is_own(self) -> bool:
        """Whether a keyword in the user's tree was named."""
        return any(keyword.listed for keyword in self.keywords)


class Lexicon:
    """For one vocabulary."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary, self._thesaurus = vocabulary, vocabulary.thesaurus
        self.names = KeywordNames(vocabulary.keywords)
        self.languages = list(
            dict.fromkeys([vocabulary.language, ENGLISH, *vocabulary.linker.languages])
        )
        linked = vocabulary.meanings.concepts
        self._meant = {
            one.id: linked[one.id]
            for one in vocabulary.keywords
            if one.id in linked and (vocabulary.is_trained or not self._is_a_name(one))
        }
        self._keywords_meaning: dict[Concept, list[Keyword]] = defaultdict(list)
        for keyword in vocabulary.keywords:
            for concept in self._meant.get(keyword.id, ()):
                self._keywords_meaning[concept].append(keyword)
        self._of_keyword: dict[int, list[Candidate]] = defaultdict(list)
        self._of_word: dict[int | None, list[Candidate]] = defaultdict(list)
        for candidate in vocabulary.allowed():
            self._of_word[candidate.offered].append(candidate)
            for keyword_id in candidate.ids:
                self._of_keyword[keyword_id].append(candidate)

    def concept_named(self, text: str) -> Concept | None:
        """By its path, or exactly as the chosen language or English has it."""
        named = (self._thesaurus.named(text, one) for one in (self._vocabulary.language, ENGLISH))
        if SEPARATOR in text:
            return self._thesaurus.at(text)
        return next((one for one in named if one and not self._is_somebody(text, one)), None)

    def concept_like(self, text: str, expected: Sequence[str]) -> Concept | None:
        """Also by a plural or a singular, and in the other languages, the `expected` ones first."""
        if concept := self.concept_named(text):
            return concept
        for concept, language in self._thesaurus.senses(text, [*expected, *self.languages]):
            is_name = text[0].isupper() and cues(text).is_given_name
            is_english = language not in expected and self._thesaurus.is_false_friend(text)
            is_doubtful = is_name or is_english
            if (language in self.languages or not is_doubtful) and not self._is_somebody(
                text, concept
            ):
                return concept
        return None

    def is_foreign(self, text: str) -> bool:
        """Whether it is a built-in word only in languages that are not in use."""
        languages = {language for _, language in self._thesaurus.senses(text, self.languages)}
        return bool(languages) and languages.isdisjoint(self.languages)

    @lazy
    def concepts_by_words(self) -> PhraseIndex[Concept]:
        """In the chosen language."""
        thesaurus, language = self._thesaurus, self._vocabulary.language
        concepts = dict.fromkeys([*thesaurus.words, *map(thesaurus.category_of, thesaurus.words)])
        named = ((name, one) for one in concepts for name in one.names.get(language, ()))
        return PhraseIndex(
            (name, one) for name, one in named if thesaurus.named(name, language) is one
        )

    def is_namesake(self, keyword: Keyword) -> bool:
        """Whether it is spelled as a built-in word and means something else, as `People|Rose`."""
        meanings = self._vocabulary.meanings
        is_spelled_so = keyword.id in meanings.namesakes or keyword.id in meanings.concepts
        return is_spelled_so and keyword.id not in self._meant

    def meaning_of(self, text: str) -> Meaning:
        return self.meaning(self.names.named(text), self.concept_named(text))

    def meaning(self, keywords: Sequence[Keyword], concept: Concept | None = None) -> Meaning:
        linked = [self._meant[one.id][0] for one in keywords if one.id in self._meant]
        tops = list(dict.fromkeys([*linked, *filter(None, [concept])]))
        below = dict.fromkeys(word for top in tops for word in self._thesaurus.words_under(top))
        in_tree, same = self.names.with_descendants(keywords), self._keywords_for(tops)
        related = in_tree | self.names.with_descendants([*same, *self._keywords_for(list(below))])
        candidates = dict.fromkeys(
            [
                *(one for keyword in related for one in self._of_keyword.get(keyword, ())),
                *(one for word in below for one in self._of_word.get(word.row, ())),
            ]
        )
        is_name = not linked and any(keyword.listed for keyword in keywords)
        apart = {one: None for one in candidates if is_name and one.ids.isdisjoint(in_tree)}
        return Meaning(
            keywords,
            concept,
            in_tree,
            exact={keyword.id for keyword in (*keywords, *same)},
            related=related,
            candidates=[one for one in candidates if one not in apart],
            namesakes=list(apart),
        )

    def _is_a_name(self, keyword: Keyword) -> bool:
        """`People|Rose` is no flower and `Places|Bergen` no mountain, but `Places|Beach` counts."""
        kind = self._vocabulary.kinds.get(keyword.id)
        if kind is Kind.PLACE and not keyword.concept:
            name = leaf(keyword.path)
            return not self._thesaurus.named(name, ENGLISH) and bool(entries_named(name))
        return kind is Kind.PERSON

    def _is_somebody(self, text: str, concept: Concept) -> bool:
        """The user's Marie is no `marié`, though accents do not count."""
        if not (self.names.by_words.containing(stems(text)) and cues(text).is_given_name):
            return False
        spellings = {key(name) for names in concept.names.values() for name in names}
        return key(text) not in spellings and fold(text) in map(fold, spellings)

    def _keywords_for(self, concepts: Sequence[Concept]) -> list[Keyword]:
        return [keyword for one in concepts for keyword in self._keywords_meaning.get(one, ())]
