"""Which concepts a library's keywords mean, by their names and then by their photos."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats
from engine.records.library import Keyword, Kind
from engine.text.keywords import leaf, levels, parent
from engine.text.languages import ENGLISH, LANGUAGES
from engine.workflows.words.cues import cues
from engine.workflows.words.thesaurus import Concept, Thesaurus

_PEOPLE, _ANIMALS = "People", "Animals"  # categories
_NAME_BEARERS = ("person", "dog", "cat", "horse", "rabbit", "bird")
_PET_PARENTS = frozenset(
    {"pet", "pets", "haustier", "haustiere", "animaux de compagnie", "mascota", "mascotas"}
    | {"animali domestici", "宠物"}
)
# Log-odds of the typical example; benchmarks/links.py counts the mistakes that they leave.
_ABSENT, _PLAUSIBLE, _SHOWN = -5.0, -3.0, -1.0
_PET = 1.0
_FEWEST_VOTES = 3  # keywords, for their language to count as the tree's

# For a keyword and some concepts: (examples, concepts) log-odds, with no rows if there are none.
Examine = Callable[[Keyword, Sequence[Concept]], Floats]


@dataclass(frozen=True)
class Meanings:
    """By keyword id. Of several concepts the first is the link, and synonyms name the others."""

    concepts: dict[int, tuple[Concept, ...]]
    namesakes: dict[int, Concept]  # for keywords that are spelled as a concept but do not mean it


@dataclass(frozen=True)
class _Claim:
    """What a keyword's words alone say."""

    keyword: Keyword
    senses: tuple[Concept, ...]  # of its name, the likeliest first
    others: tuple[Concept, ...] = ()  # of its synonyms
    needs_proof: bool = False  # it is linked only if its photos agree
    may_be_name: bool = False  # it is linked unless its photos disagree


class Linker:
    """For one state of the keyword tree."""

    def __init__(self, thesaurus: Thesaurus, keywords: Sequence[Keyword], language: str) -> None:
        self.thesaurus, self.keywords, self.language = thesaurus, keywords, language
        self.languages = self._languages_in_use()
        self._claims = [claim for claim in map(self._claim, keywords) if claim.senses]

    def by_name(self) -> Meanings:
        """For a trained model, whose words are the user's own, names included."""
        found: dict[int, tuple[Concept, ...]] = {
            claim.keyword.id: (self.thesaurus.at(claim.keyword.path) or claim.senses[0],)
            for claim in self._claims
        }
        return Meanings(found, {})

    def by_name_and_photos(self, examine: Examine) -> Meanings:
        meanings = Meanings({}, {})
        for claim in self._claims:
            if concept := self._judge(claim, examine):
                meanings.concepts[claim.keyword.id] = (concept, *claim.others)
            else:
                meanings.namesakes[claim.keyword.id] = claim.senses[0]
        return meanings

    def _languages_in_use(self) -> list[str]:
        """The chosen one, any that several keywords can only be in, and English."""
        votes = Counter[str]()
        for keyword in self.keywords:
            name = leaf(keyword.path)
            spoken = {one for one in LANGUAGES if self.thesaurus.named(name, one)}
            if keyword.listed and len(spoken) == 1 and not self.thesaurus.is_false_friend(name):
                votes.update(spoken)
        common = [language for language, count in votes.most_common() if count >= _FEWEST_VOTES]
        return list(dict.fromkeys([*common[:1], self.language, *common, ENGLISH]))

    def _claim(self, keyword: Keyword) -> _Claim:
        if chosen := self.thesaurus.with_id(keyword.concept or ""):
            return _Claim(keyword, (chosen,))
        named = [
            (name, meant)
            for name in (leaf(keyword.path), *keyword.synonyms)
            if (meant := self.thesaurus.senses(name, self.languages))
        ]
        if not named:
            return _Claim(keyword, ())
        (name, found), *others = named
        senses = tuple(dict.fromkeys(concept for concept, _ in found))
        is_foreign = found[0][1] not in self.languages
        hints = cues(keyword.path)
        is_inflected = not self.thesaurus.named(name, found[0][1])
        is_doubtful = is_foreign and (
            is_inflected or hints.is_given_name or self.thesaurus.is_false_friend(name)
        )
        return _Claim(
            keyword,
            senses,
            others=tuple(more[0][0] for _, more in others),
            needs_proof=(is_doubtful and keyword.listed) or self._is_filed_as_name(keyword, senses),
            may_be_name=hints.could_be_name and not self._is_filed_with_its_like(keyword, senses),
        )

    def _is_filed_as_name(self, keyword: Keyword, senses: Sequence[Concept]) -> bool:
        """As `People|Rose` and `Pets|Pizza` are, but not `People|Children` or `Pets|Cats`."""
        category = levels(senses[0].path)[0]
        if cues(keyword.path).inherited is Kind.PERSON:
            return category != _PEOPLE
        above = leaf(parent(keyword.path))
        bearers = (concept.id for concept, _ in self.thesaurus.senses(above, self.languages))
        is_pet = above.casefold() in _PET_PARENTS or next(bearers, None) in _NAME_BEARERS[1:]
        return is_pet and category != _ANIMALS

    def _is_filed_with_its_like(self, keyword: Keyword, senses: Sequence[Concept]) -> bool:
        """As `Food|Pizza` is. Among animals, `Tiger` may still be the cat."""
        category = levels(senses[0].path)[0]
        above = self.thesaurus.senses(leaf(parent(keyword.path)), self.languages)
        return category != _ANIMALS and any(levels(one.path)[0] == category for one, _ in above)

    def _judge(self, claim: _Claim, examine: Examine) -> Concept | None:
        keyword, first = claim.keyword, claim.senses[0]
        if keyword.concept is not None:
            return first if first.id == keyword.concept else None
        if claim.needs_proof and cues(keyword.path).inherited is Kind.PERSON:
            return None  # Rose stays a person, even if she holds one
        senses = [concept for concept in claim.senses if concept.row is not None]
        if first.row is None or not (claim.needs_proof or claim.may_be_name or len(senses) > 1):
            return None if claim.needs_proof else first
        bearers = list(filter(None, map(self.thesaurus.with_id, _NAME_BEARERS)))
        logits = examine(keyword, [*senses, *bearers])
        if not len(logits):
            return None if claim.needs_proof else first
        typical = np.median(logits[:, : len(senses)], axis=0)
        shows_a_pet = np.median(logits[:, len(senses) + 1 :].max(axis=1)) >= _PET
        least = _SHOWN if cues(keyword.path).is_given_name else _PLAUSIBLE
        if claim.may_be_name and shows_a_pet and typical.max() < least:
            return None  # Daisy is the dog, even on a lawn
        best = 0 if typical[0] >= _PLAUSIBLE else int(typical.argmax())
        if typical[best] >= (_SHOWN if claim.needs_proof else _PLAUSIBLE):
            return senses[best]
        shows_a_bearer = np.median(logits[:, len(senses) :].max(axis=1)) >= _SHOWN
        is_absent = typical[0] < _ABSENT or cues(keyword.path).is_given_name
        is_name = claim.may_be_name and is_absent and shows_a_bearer
        return None if claim.needs_proof or is_name else first
