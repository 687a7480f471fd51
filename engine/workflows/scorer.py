"""What suggesting and searching need from a model, be it the built-in learner or a trained one."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from threading import RLock

import numpy as np
from PIL import Image

from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.plain.arrays import Bools, Floats, Ints
from engine.plain.progress import Task
from engine.plain.records import Explanation, ListedKeyword, Tag
from engine.workflows.candidates import Candidate, Resolver
from engine.workflows.vector_table import Columns, VectorTable

NEVER = -1e4  # the log-odds of a keyword that cannot be scored


class TagIndex:
    """The tags of the photos that are shown, by keyword."""

    def __init__(self, catalog: Catalog) -> None:
        self.roster, self.table = catalog.roster(), catalog.tag_table()
        photos, keywords, states = self.table.T
        places = self.roster.places(photos)
        order = np.argsort(keywords, kind="stable")
        order = order[places[order] >= 0]
        self.places, self.keywords, self.states = places[order], keywords[order], states[order]

    def having(self, keywords: Iterable[int], *states: Tag) -> Ints:
        """Places in the roster, perhaps repeated."""
        ids = np.fromiter(keywords, np.int64)
        spans = zip(*np.searchsorted(self.keywords, [ids, ids + 1]).tolist(), strict=True)
        picked = np.concatenate([ids[:0], *(np.arange(start, end) for start, end in spans)])
        wanted = np.zeros(len(Tag), bool)
        wanted[list(states)] = True
        return np.asarray(self.places[picked[wanted[self.states[picked]]]])

    def mask(self, keywords: Iterable[int], *states: Tag) -> Bools:
        mask = np.zeros(len(self.roster), bool)
        mask[self.having(keywords, *states)] = True
        return mask

    def decided(self, candidate: Candidate) -> Ints:
        """The photos on which the user has settled this candidate, one way or the other."""
        return np.concatenate([
            self.having(candidate.ids, Tag.CONFIRMED, Tag.AUTOMATIC, Tag.REJECTED),
            self.having(candidate.below, Tag.CONFIRMED, Tag.AUTOMATIC),
        ])  # fmt: skip


class Scorer(ABC):
    """Hold `lock` from `refresh` until done with `tags`, `rows` and `logits`."""

    space: str  # under which its vectors are cached
    learns = False  # from the library's tags, as they change
    side: int  # the shorter side of the picture that it wants

    def __init__(self, catalog: Catalog, code_stamp: str, columns: Columns) -> None:
        self.catalog, self.code_stamp = catalog, code_stamp
        self.lock = RLock()
        self.table = VectorTable(catalog.cache, self.space, code_stamp, columns)
        self.tags = TagIndex(catalog)
        self.rows: Ints = self.table.rows(self.tags.roster)  # for each photo of the roster
        self._candidates: tuple[object, list[Candidate]] = (None, [])

    def refresh(self) -> None:
        """Catch up with the library."""
        catalog = self.catalog
        if self.tags.roster is not catalog.roster() or self.tags.table is not catalog.tag_table():
            self.tags = TagIndex(catalog)
        self.table.refresh()
        self.rows = self.table.rows(self.tags.roster)

    def candidates(self, vocabulary: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
        library, parents = self.catalog.all_keywords(), self.catalog.settings().automatic_parents
        if vocabulary is not None:
            return Resolver(library, parents).as_listed(vocabulary)
        used = set(np.unique(self.tags.keywords[self.tags.states == Tag.CONFIRMED]).tolist())
        if self._candidates[0] != (library, parents, used):
            found = Resolver(library, parents).with_offered(self.offered, used)
            self._candidates = ((library, parents, used), found)
        return self._candidates[1]

    @property
    @abstractmethod
    def offered(self) -> Sequence[ListedKeyword]:
        """The words that the model brings along."""

    @property
    @abstractmethod
    def ready(self) -> bool:
        """Whether it can analyse photos without a download."""

    @abstractmethod
    def get_ready(self) -> Task[None]: ...

    @abstractmethod
    def analyse(self, content: int, picture: Image.Image) -> tuple[str, StoredVector]:
        """What made the vector, and the vector. May be called from several threads."""

    @abstractmethod
    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        """Do, in short steps, the slow work that exact scores for these photos (or all) need."""

    @abstractmethod
    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        """(rows, candidates) log-odds."""

    def analysed(self) -> set[int]:
        """The contents that need no analysing."""
        return self.catalog.cache.analysed(self.space)

    def analyse_unseen(self, content: int) -> tuple[str, StoredVector] | None:
        """`analyse`, if the caches make that possible without decoding the photo."""
        return None

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return None

    def explain(self, row: int) -> Explanation:
        return Explanation([], [])
