"""All that may be suggested in a library, given its keywords and its model's words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.catalog.tag_index import TagIndex
from engine.common.arrays import distinct
from engine.common.derived import Derived
from engine.common.records import Keyword, ListedKeyword, Tag
from engine.common.settings import Settings
from engine.workflows.suggesting.candidates import Candidate, Resolver


@dataclass(frozen=True)
class Vocabulary(Derived):
    """Most clicks leave it equal, and then the next snapshot has the same object."""

    keywords: Sequence[Keyword]
    used: frozenset[int]  # the keywords that some photo has
    offered: Sequence[ListedKeyword]
    offers_paths: bool  # a trained model's words are suggested with their parents
    settings: Settings

    @classmethod
    def of(
        cls,
        keywords: Sequence[Keyword],
        tags: TagIndex,
        offered: Sequence[ListedKeyword],
        offers_paths: bool,
        settings: Settings,
    ) -> "Vocabulary":
        used = frozenset(distinct(tags.keywords[tags.states == Tag.CONFIRMED]).tolist())
        return cls(keywords, used, offered, offers_paths, settings)

    @property
    def candidates(self) -> list[Candidate]:
        """Blocked ones too."""
        return self.derived(_candidates)

    def allowed(self, listed: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
        """Those that may be suggested. A keyword list replaces the library's candidates."""
        only_own = self.settings.only_my_keywords
        candidates = self.candidates if listed is None else _resolver(self).as_listed(listed)
        return [one for one in candidates if not one.blocked and (one.own or not only_own)]


def _resolver(vocabulary: Vocabulary) -> Resolver:
    return Resolver(vocabulary.keywords, vocabulary.settings.automatic_parents)


def _candidates(vocabulary: Vocabulary) -> list[Candidate]:
    offered = vocabulary.offered
    found = _resolver(vocabulary).with_offered(offered, set(vocabulary.used))
    if vocabulary.offers_paths:
        return [c if c.own else replace(c, keyword=offered[c.offered or 0].path) for c in found]
    return found
