"""Which keyword a person's name is, or becomes."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from engine.catalog.catalog import Catalog
from engine.geography.names import places_named
from engine.records.library import Keyword, Kind
from engine.text import keywords
from engine.workflows.people.state import PeopleState
from engine.workflows.words.built_in import built_in
from engine.workflows.words.candidates import names_of
from engine.workflows.words.cues import cues, kind_of_children

_PARENT_OF_A_NAMESAKE = "People"  # for Rose, in a flat tree whose `rose` is a flower


class PersonKeywords:
    def __init__(self, catalog: Catalog, state: PeopleState) -> None:
        self._catalog, self._state = catalog, state
        self._listed = [keyword for keyword in catalog.all_keywords() if keyword.listed]

    def known(self) -> list[Keyword]:
        """Those that have faces, or that the tree shows to be people."""
        parents = {keywords.parent(keyword.path) for keyword in self._listed}
        return [
            keyword
            for keyword in self._listed
            if keyword.id in self._state.keywords
            or (_stated_kind(keyword) is Kind.PERSON and keyword.path not in parents)
        ]

    def path_for(self, name: str, on_photo: Sequence[str] = ()) -> str:
        """A path stands as typed. Of several people with one name, the one `on_photo` is meant."""
        name = keywords.checked(name)
        if keywords.parent(name):
            return name
        wanted = keywords.key(name)
        namesakes = [one for one in self._listed if wanted in map(keywords.key, names_of(one))]

        def rank(one: Keyword) -> tuple[bool, ...]:
            is_person = _stated_kind(one) is Kind.PERSON
            return one.path in on_photo, one.id in self._state.keywords, is_person

        if people := [one for one in namesakes if self._may_be_person(one, one.path in on_photo)]:
            return max(people, key=rank).path
        is_taken = any(keywords.key(one.path) == wanted for one in namesakes)
        return keywords.join(self._parent() or (_PARENT_OF_A_NAMESAKE if is_taken else ""), name)

    def _may_be_person(self, keyword: Keyword, is_on_photo: bool) -> bool:
        """A word such as `rose`, or a keyword such as `Boats|Anna`, has to show faces."""
        if kind := _stated_kind(keyword):
            return kind is Kind.PERSON
        name = keywords.leaf(keyword.path)
        is_word = keywords.fold(name) in built_in().by_name
        is_word |= bool(places_named(name)) and not cues(name).is_given_name
        if is_on_photo or (name == keyword.path and not is_word):
            return True
        table = self._state.table
        indices = table.photo_index.indices(self._catalog.tags.photos_with([keyword.id]))
        indices = indices[indices >= 0]
        counts = table.counts[indices[table.is_analysed[indices]]]
        return bool(2 * np.count_nonzero(counts) >= len(counts))

    def _parent(self) -> str:
        """The highest level such as `People` that has children, else where most people are."""
        votes = Counter[str]()
        for keyword in self._listed:
            line = keywords.lineage(keyword.path)
            is_meant_as_parent = keyword.category or not self._is_used_alone(keyword)
            levels = (
                step for step in line[: None if is_meant_as_parent else -1] if _is_for_people(step)
            )
            votes.update(list(levels)[:1])
        parents = votes or Counter(keywords.parent(one.path) for one in self.known())
        return parents.most_common(1)[0][0] if parents else ""

    def _is_used_alone(self, keyword: Keyword) -> bool:
        """As `family` is, on photos of one."""
        return _is_for_people(keyword.path) and bool(self._catalog.tags.photos_with([keyword.id]))


def _is_for_people(path: str) -> bool:
    return kind_of_children(keywords.leaf(path)) is Kind.PERSON


def _stated_kind(keyword: Keyword) -> Kind | None:
    return keyword.kind or cues(keyword.path).inherited
