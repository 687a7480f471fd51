"""A face model's card: the JSON file that says how to run its two networks."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np

from engine.common.errors import ModelUnavailableError, cause

CARD_FILE = "face_model.json"
MOST_DIMENSIONS = 512  # of a vector


@dataclass(frozen=True)
class Card:
    name: str
    detector: str  # a YuNet ONNX file beside the card
    embedder: str  # an ONNX file that takes (1, 3, size, size) floats and gives (1, dimensions)
    size: int
    template: list[list[float]]  # x and y of the eyes, the nose and the mouth's corners
    channels: str  # "RGB" or "BGR"
    offset: float  # the embedder gets (byte - offset) * scale
    scale: float
    lookalike_cosine: float  # the mean cosine of a face to the nearest 3% of strangers
    stranger_deviation: float  # the standard deviation of the cosines of strangers
    dimensions: int = 0  # this and the next are filled in when the model is installed
    fingerprint: str = ""

    @classmethod
    def read(cls, path: Path) -> "Card":
        """Raises ModelUnavailableError with the cause if the file is not a card."""
        try:
            card = cls(**json.loads(path.read_bytes()))
            card._check()
        except (OSError, ValueError, TypeError) as error:
            reason = cause(error).removeprefix("Card.__init__() ")
            raise ModelUnavailableError(f"{path} cannot be used: {reason}.") from error
        return card

    def to_bytes(self) -> bytes:
        return json.dumps(asdict(self), indent=1).encode()

    def _check(self) -> None:
        def is_number(value: object) -> bool:
            return isinstance(value, int | float) and bool(np.isfinite(value))

        points = np.asarray(self.template, object)
        rules = {
            "detector and embedder must be file names": all(
                isinstance(name, str) and name for name in (self.detector, self.embedder)
            ),
            "size must be a whole number from 16 to 1024": isinstance(self.size, int)
            and 16 <= self.size <= 1024,
            "template must be five different points": points.shape == (5, 2)
            and all(map(is_number, points.flat))
            and len(set(map(tuple, points))) == 5,
            "channels must be RGB or BGR": str(self.channels).upper() in ("RGB", "BGR"),
            "offset and scale must be numbers": is_number(self.offset) and is_number(self.scale),
            "lookalike_cosine must be a cosine": is_number(self.lookalike_cosine)
            and -1 < self.lookalike_cosine < 1,
            "stranger_deviation must be above 0": is_number(self.stranger_deviation)
            and self.stranger_deviation > 0,
        }
        if broken := [rule for rule, holds in rules.items() if not holds]:
            raise ValueError(broken[0])
