"""The photos that a keyword may belong on, judged without their pictures."""

from dataclasses import dataclass

import numpy as np

from engine.common.arrays import Floats, Ints, locate
from engine.workflows.words.keyword_model import NEVER

# Log-odds for the grades of evidence. benchmarks/kinds.py measures how often each is right.
CERTAIN = 4.0  # 98%
LIKELY = 2.5  # 92%
PLAUSIBLE = 1.4  # 80%: suggested, but too little for accepting in bulk
UNCERTAIN = 0.4  # 60%: for an event that only its photos reveal; see benchmarks.replay's `few`
POSSIBLE = -1.0  # 27%: worth a look in review, and no suggestion


@dataclass(frozen=True)
class Evidence:
    indices: Ints  # in the photo index, ascending
    logits: Floats

    @classmethod
    def of(cls, *parts: tuple[Ints, Floats | float]) -> "Evidence":
        """Each part is some photos and their log-odds. A photo keeps its strongest."""
        indices = np.concatenate([np.empty(0, np.int32), *(photos for photos, _ in parts)])
        logits = np.concatenate([[], *(np.broadcast_to(x, len(photos)) for photos, x in parts)])
        order = np.lexsort((-logits, indices))
        first = order[np.diff(indices[order], prepend=-1) != 0]
        return cls(indices[first].astype(np.int32), logits[first].astype(np.float32))

    def at(self, indices: Ints) -> Floats:
        """NEVER for a photo that nothing speaks for."""
        found = locate(self.indices, indices)
        logits = np.full(len(indices), NEVER, np.float32)
        logits[found >= 0] = self.logits[found[found >= 0]]
        return logits

    def above(self, needed: float) -> tuple[Ints, Floats]:
        enough = self.logits >= needed
        return self.indices[enough], self.logits[enough]


NO_EVIDENCE = Evidence.of()
