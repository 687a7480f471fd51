"""The library's keywords, by what a user may call them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from engine.catalog.catalog import Catalog
from engine.common.derived import lazy
from engine.records.library import Keyword
from engine.text.keywords import clean, fold, key, leaf, levels, lineage
from engine.workflows.search.phrases import PhraseIndex


class KeywordNames:
    def __init__(self, keywords: Sequence[Keyword]) -> None:
        self._keywords = keywords
        self._named: dict[str, list[Keyword]] = defaultdict(list)
        self._under: dict[str, set[int]] = defaultdict(set)
        for keyword in keywords:
            parts = levels(_folded_path(keyword.path))
            tails = {"|".join(parts[start:]) for start in range(len(parts))}
            for name in tails | set(map(fold, keyword.synonyms)):
                self._named[name].append(keyword)
            for ancestor in lineage(key(keyword.path)):
                self._under[ancestor].add(keyword.id)

    def named(self, text: str) -> list[Keyword]:
        """By the whole of a name, a synonym, or the end of a path."""
        return self._named.get(_folded_path(text), [])

    def with_descendants(self, tops: Iterable[Keyword]) -> set[int]:
        return {keyword for top in tops for keyword in self._under.get(key(top.path), ())}

    @lazy
    def by_words(self) -> PhraseIndex[Keyword]:
        """Those in the tree."""
        listed = (keyword for keyword in self._keywords if keyword.listed)
        return PhraseIndex((name, k) for k in listed for name in (leaf(k.path), *k.synonyms))


def keyword_names(catalog: Catalog) -> KeywordNames:
    return catalog.remember(
        "keyword names", catalog.revisions().keywords, lambda: KeywordNames(catalog.all_keywords())
    )


def _folded_path(text: str) -> str:
    return "|".join(map(fold, levels(clean(text))))
