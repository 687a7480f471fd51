"""What every feature extractor offers."""

from typing import Protocol

from PIL import Image

from engine.common.arrays import Floats


class Extractor(Protocol):
    @property
    def side(self) -> int:
        """The shorter side that a picture should be decoded to."""

    def __call__(self, picture: Image.Image, /) -> Floats:
        """A vector, or for SML and SCBL a bag of them. Safe to call from several threads."""
