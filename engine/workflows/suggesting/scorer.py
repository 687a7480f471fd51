"""What suggesting and searching need from a model, be it the built-in learner or a trained one."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from threading import RLock

import numpy as np
from PIL import Image

from engine.catalog.cache import StoredVector
from engine.catalog.catalog import Catalog
from engine.catalog.tag_index import APPLIED
from engine.common.arrays import Floats, Ints, distinct
from engine.common.progress import Task
from engine.common.records import ListedKeyword, Tag
from engine.common.suggestions import Explanation
from engine.workflows.analysis.vector_table import Columns, VectorTable
from engine.workflows.suggesting.candidates import Candidate, Resolver

NEVER = -1e4  # the log-odds of a keyword that cannot be scored


class Scorer(ABC):
    """Hold `lock` from `refresh` until done with `tags`, `rows` and `logits`."""

    space: str  # under which its vectors are cached
    learns = False  # from the library's tags, as they change
    side: int  # the shorter side of the picture that it wants

    def __init__(self, catalog: Catalog, code_stamp: str, columns: Columns) -> None:
        self.catalog, self.code_stamp = catalog, code_stamp
        self.lock = RLock()
        self.table = VectorTable(catalog.cache, self.space, code_stamp, columns)
        self.tags = catalog.tag_index()
        self.rows: Ints = self.table.rows(self.tags.photo_index)
        self._candidates: tuple[object, list[Candidate]] = (None, [])

    def refresh(self) -> None:
        """Catch up with the library."""
        self.tags = self.catalog.tag_index()
        self.table.refresh()
        self.rows = self.table.rows(self.tags.photo_index)

    def candidates(self, vocabulary: Sequence[ListedKeyword] | None = None) -> list[Candidate]:
        library, parents = self.catalog.all_keywords(), self.catalog.settings().automatic_parents
        if vocabulary is not None:
            return Resolver(library, parents).as_listed(vocabulary)
        used = set(distinct(self.tags.keywords[self.tags.states == Tag.CONFIRMED]).tolist())
        if self._candidates[0] != (library, parents, used):
            found = Resolver(library, parents).with_offered(self.offered, used)
            self._candidates = ((library, parents, used), found)
        return self._candidates[1]

    def decided(self, candidate: Candidate) -> Ints:
        """The indices of the photos on which the user has settled this, one way or the other."""
        itself = self.tags.having(candidate.ids, *APPLIED, Tag.REJECTED)
        return np.concatenate([itself, self.tags.having(candidate.below, *APPLIED)])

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
    def analyse(self, identity: int, picture: Image.Image) -> tuple[str, StoredVector]:
        """What made the vector, and the vector. May be called from several threads."""

    @abstractmethod
    def catch_up(self, candidates: Sequence[Candidate], photos: Sequence[int] | None) -> Task[None]:
        """Do, in short steps, the slow work that exact scores for these photos (or all) need."""

    @abstractmethod
    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        """(rows, candidates) log-odds."""

    def analysed(self) -> set[int]:
        """The identities that need no analysing."""
        return self.catalog.cache.analysed(self.space)

    def analyse_unseen(self, identity: int) -> tuple[str, StoredVector] | None:
        """`analyse`, if the caches make that possible without decoding the photo."""
        return None

    def bases(self, candidates: Sequence[Candidate]) -> list[object]:
        """While a candidate's is the same object, only its logits of revised rows change."""
        return [None] * len(candidates)

    def is_taught(self, candidate: Candidate) -> bool:
        return False

    def revised_since(self, moment: int) -> tuple[int, Ints]:
        """The present moment, and the rows whose logits of taught candidates have changed."""
        return 0, self.rows[:0]

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return None

    def explain(self, row: int) -> Explanation:
        return Explanation([], [])
