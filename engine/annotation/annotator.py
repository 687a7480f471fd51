"""What every trained annotator offers."""

from typing import Protocol

from engine.common.arrays import Floats


class Annotator(Protocol):
    """A frozen dataclass of arrays and numbers, which is all that a model file has to keep."""

    def scores(self, features: Floats) -> Floats:
        """(photos, words), finite and higher for likelier, from one row of features a photo."""
