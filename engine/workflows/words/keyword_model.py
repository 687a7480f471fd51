"""What a snapshot needs from the model that judges pictures, built-in or trained."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from engine.catalog.result_table import ResultTable
from engine.common.arrays import Floats, Ints
from engine.common.derived import fingerprint
from engine.records.library import ListedKeyword
from engine.workflows.words.candidates import Candidate

NEVER = -1e4  # the log-odds of a keyword that cannot be scored


class KeywordModel(ABC):
    """Immutable. It speaks of the rows of `table`; the copies of a photo share one."""

    table: ResultTable
    rows: Ints  # for each photo of the photo index, or -1 if it has not been analysed

    @property
    @abstractmethod
    def offered(self) -> Sequence[ListedKeyword]:
        """The words that the model brings along."""

    @abstractmethod
    def logits(self, rows: Ints | slice, candidates: Sequence[Candidate]) -> Floats:
        """(rows, candidates) log-odds."""

    def basis(self, candidate: Candidate) -> int:
        """The fingerprint of what its logits are made from, but for the rows that are revised."""
        return fingerprint(candidate.names)

    def is_taught(self, candidate: Candidate) -> bool:
        """Whether tagged photos have a say in its logits."""
        return False

    def revised_since(self, moment: int) -> tuple[int, Ints]:
        """The present moment, and the rows whose logits of taught candidates have changed."""
        return 0, self.rows[:0]

    def word_vector(self, names: tuple[str, ...]) -> Floats | None:
        return None
