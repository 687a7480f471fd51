"""The kinds of a library's keywords, and the evidence for those that are not things."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Bools, distinct
from engine.common.derived import lazy
from engine.records.library import Keyword, Kind, Tag
from engine.text.keywords import key, parent
from engine.workflows.kinds import inference
from engine.workflows.kinds.case import Case
from engine.workflows.kinds.events import event_evidence
from engine.workflows.kinds.evidence import NO_EVIDENCE, Evidence
from engine.workflows.kinds.inference import Verdict
from engine.workflows.kinds.looks import Looks
from engine.workflows.kinds.places import place_evidence
from engine.workflows.kinds.surroundings import Surroundings
from engine.workflows.scenes.built_in_model import BuiltInModel
from engine.workflows.words.cues import cues

_FEWEST_SIBLINGS, _MOST_SIBLINGS = 2, 2 / 3  # whose kind an unclear keyword takes
_SEVERAL = 4  # keywords on a photo


class Tree:
    """Who is whose parent among the keywords in the user's tree."""

    def __init__(self, keywords: Sequence[Keyword]) -> None:
        self.keywords = keywords
        self.by_id = {keyword.id: keyword for keyword in keywords}
        self.listed = {key(keyword.path): keyword.id for keyword in keywords if keyword.listed}
        self.parents: dict[int, int] = {}
        self.children: dict[int, list[int]] = defaultdict(list)
        for path, child in self.listed.items():
            if above := self.listed.get(parent(path)):
                self.parents[child] = above
                self.children[above].append(child)

    def with_descendants(self, keyword: int) -> list[int]:
        below = self.children.get(keyword, ())
        return [keyword, *(one for child in below for one in self.with_descendants(child))]

    def with_ancestors(self, keyword: int) -> list[int]:
        above = self.parents.get(keyword)
        return [keyword, *(self.with_ancestors(above) if above else ())]


@dataclass(frozen=True, eq=False)
class _Inquiry:
    """What has been worked out about one keyword. It holds while the keyword's tags do."""

    case: Case
    looks: Looks

    @lazy
    def by_name(self) -> Kind | None:
        return inference.by_name(self.case, self.looks)

    @lazy
    def by_examples(self) -> Verdict:
        return inference.by_examples(self.case, self.looks)


class Kinds(Mapping[int, Verdict]):
    """By keyword id. Each is inferred when first asked for, and a click keeps all the others."""

    def __init__(
        self,
        keywords: Sequence[Keyword],
        concepts: Mapping[int, str],
        given: Mapping[int, Kind],
        scenes: BuiltInModel,
        surroundings: Surroundings,
        before: "Kinds | None",
    ) -> None:
        """`concepts` has the built-in words that keywords may mean. A kind that is `given` yields
        only to the user's choice.
        """
        is_same_tree = before and before.tree.keywords is keywords
        self.tree: Tree = before.tree if before and is_same_tree else Tree(keywords)
        self.surroundings, self._concepts, self._given = surroundings, concepts, given
        self._scenes, self._verdicts = scenes, dict[int, Verdict]()
        self._sibling_kinds: dict[int, Kind | None] = {}
        self._cases: dict[int, Case] = {}
        self._inquiries: dict[int, _Inquiry] = {}
        self._looks = Looks(scenes)
        if before and before.surroundings is surroundings:
            self._inherit(before)

    def __iter__(self) -> Iterator[int]:
        return iter(self.tree.by_id)

    def __len__(self) -> int:
        return len(self.tree.by_id)

    def __getitem__(self, keyword: int) -> Verdict:
        if keyword not in self._verdicts:
            self._verdicts[keyword] = self._infer(keyword)
        return self._verdicts[keyword]

    def may_be_habit(self, keyword: int) -> bool:
        """False for what is plainly a person or a note. It is quick, and looks at no photo."""
        known = self.tree.by_id[keyword]
        if stated := known.kind or self._given.get(keyword):
            return stated not in (Kind.PERSON, Kind.NOTE)
        hints = cues(known.path)
        if hints.inherited:
            return hints.inherited is not Kind.NOTE and (
                hints.inherited is not Kind.PERSON or keyword in self._concepts
            )
        return not hints.is_note

    def case(self, keyword: int) -> Case:
        if keyword not in self._cases:
            tags, family = self._scenes.tags, self.tree.with_descendants(keyword)
            self._cases[keyword] = Case(
                self.tree.by_id[keyword],
                self._concepts.get(keyword),
                has_children=len(family) > 1,
                examples=distinct(tags.having(family, Tag.CONFIRMED)),
                rejected=tags.having([keyword], Tag.REJECTED),
                described=self._described,
                surroundings=self.surroundings,
            )
        return self._cases[keyword]

    def evidence(self, keyword: int) -> Evidence:
        """For a place or an event. Other kinds have none of this sort."""
        find = {Kind.PLACE: place_evidence, Kind.EVENT: event_evidence}.get(self[keyword].kind)
        return self.case(keyword).derived(find) if find else NO_EVIDENCE

    @lazy
    def _described(self) -> Bools:
        tags = self._scenes.tags
        confirmed = tags.indices[tags.states == Tag.CONFIRMED]
        return np.bincount(confirmed, minlength=len(tags.photo_index)) >= _SEVERAL

    def _infer(self, keyword: int) -> Verdict:
        kind = self._known(keyword) or self._of_siblings(keyword)
        if kind is None and keyword in self.tree.children:
            kind = self._of_children(keyword)
        return Verdict(kind, is_stated=True) if kind else self._inquiry(keyword).by_examples

    def _known(self, keyword: int) -> Kind | None:
        """Without a look at its relatives."""
        stated = self.tree.by_id[keyword].kind or self._given.get(keyword)
        return stated or self._inquiry(keyword).by_name

    def _of_siblings(self, keyword: int) -> Kind | None:
        above = self.tree.parents.get(keyword)
        if above is None:
            return None
        stated = (self.tree.by_id[one].kind for one in self.tree.with_ancestors(above))
        return next(filter(None, stated), None) or self._of_children(above)

    def _of_children(self, keyword: int) -> Kind | None:
        if keyword not in self._sibling_kinds:
            votes = Counter(filter(None, map(self._known, self.tree.children[keyword])))
            needed = max(_FEWEST_SIBLINGS, _MOST_SIBLINGS * votes.total())
            winners = (kind for kind, count in votes.items() if count >= needed)
            self._sibling_kinds[keyword] = next(winners, None)
        return self._sibling_kinds[keyword]

    def _inquiry(self, keyword: int) -> _Inquiry:
        if keyword not in self._inquiries:
            self._inquiries[keyword] = _Inquiry(self.case(keyword), self._looks)
        return self._inquiries[keyword]

    def _inherit(self, before: "Kinds") -> None:
        old, new = before._scenes, self._scenes
        retagged = set() if new.tags is old.tags else new.tags.differing(old.tags)
        if before.tree is not self.tree:
            retagged |= {k.id for k in set(self.tree.keywords) ^ set(before.tree.keywords)}
        changed = {
            above
            for tree in (self.tree, before.tree)
            for one in retagged
            for above in tree.with_ancestors(one)
        }
        self._cases = {
            one: case
            for one, case in before._cases.copy().items()
            if one not in changed and case.concept == self._concepts.get(one)
        }
        if new.words is old.words and np.array_equal(new.rows, old.rows):
            inquiries = before._inquiries.copy().items()
            self._inquiries = {one: known for one, known in inquiries if one in self._cases}
            self._looks = before._looks
