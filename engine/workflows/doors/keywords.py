"""`library.keywords`: the tree."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from engine.catalog.catalog import Catalog
from engine.media import lists
from engine.records.edits import Edit
from engine.records.library import Keyword, KeywordCount, Kind, ListedKeyword
from engine.workflows.browsing import overview
from engine.workflows.keywords import tagging, tree


class Keywords:
    """The keyword tree. A keyword is given by its path, or by a name that only it has."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog

    def all(self) -> list[Keyword]:
        """Also those that are not in the tree, such as a blocked built-in word."""
        return self._catalog.all_keywords()

    def counts(self) -> list[KeywordCount]:
        """The tree, parents first, with how many tiles have each keyword or a descendant."""
        return overview.keyword_counts(self._catalog)

    def find(self, keyword: str) -> Keyword:
        """Raises UsageError unless the text names one keyword of the tree."""
        return tree.existing(self._catalog, keyword)

    def resolve(self, typed: str) -> str:
        """The user's own keyword for a bare name or synonym, if just one has it; else as typed."""
        return tagging.resolve(self._catalog, typed)

    def photos_under(self, keyword: str) -> list[int]:
        """The photos that renaming, merging or deleting this keyword would touch."""
        return tree.photos_under(self._catalog, keyword)

    def create(self, entries: Iterable[ListedKeyword]) -> Edit:
        """Add keywords, and their parents, to the tree."""
        return tree.create(self._catalog, entries)

    def move(self, source: str, target: str) -> Edit:
        """Rename or nest a keyword with its descendants. Onto one that exists, this is a merge."""
        return tree.move(self._catalog, source, target)

    def delete(self, keyword: str) -> Edit:
        """Take a keyword and its descendants off every photo and out of the tree."""
        return tree.delete(self._catalog, keyword)

    def set_synonyms(self, keyword: str, synonyms: Sequence[str]) -> Edit:
        """Replace a keyword's synonyms."""
        return tree.set_synonyms(self._catalog, keyword, synonyms)

    def set_never_suggest(self, keyword: str, never: bool) -> Edit:
        """Block or unblock a keyword or a built-in word."""
        return tree.set_never_suggest(self._catalog, keyword, never)

    def set_kind(self, keyword: str, kind: Kind | None) -> Edit:
        """None leaves the kind to Tagloom."""
        return tree.set_kind(self._catalog, keyword, kind)

    def set_concept(self, keyword: str, concept: str | None) -> Edit:
        """Link a keyword to a built-in word's id. "" unlinks it, and None leaves it to Tagloom."""
        return tree.set_concept(self._catalog, keyword, concept)

    def read_list(self, file: Path) -> list[ListedKeyword]:
        """The entries of a keyword list. The library does not change."""
        return lists.read_keyword_list(file)

    def as_list(self) -> str:
        """The tree as a Lightroom keyword list."""
        listed = (one for one in self.all() if one.listed)
        return lists.format_keyword_list(
            ListedKeyword(one.path, one.synonyms, one.category) for one in listed
        )
