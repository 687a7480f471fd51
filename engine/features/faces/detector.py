"""YuNet (Wu, Peng and Yu, 2023): where the faces are, with five points on each."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from engine.common.arrays import Bools, Floats, Ints
from engine.features.network import Network
from engine.numerics.boxes import intersection_share

_STRIDES = (8, 16, 32)
_SAME_FACE = 0.5  # of the smaller box, covered by the other


@dataclass(frozen=True)
class Detections:
    """In pixels."""

    boxes: Floats  # (faces, 4): left, top, width and height
    points: Floats  # (faces, 5, 2): the eyes, the nose and the mouth's corners, each from the left
    scores: Floats  # (faces,) from 0 to 1

    def __len__(self) -> int:
        return len(self.scores)

    def __getitem__(self, chosen: Ints | Bools) -> "Detections":
        return Detections(self.boxes[chosen], self.points[chosen], self.scores[chosen])

    def scaled(self, factor: float) -> "Detections":
        return Detections(self.boxes * factor, self.points * factor, self.scores)

    def moved(self, right: float, down: float) -> "Detections":
        boxes = self.boxes + np.array([right, down, 0, 0])
        return Detections(boxes, self.points + np.array([right, down]), self.scores)

    @property
    def sides(self) -> Floats:
        return np.asarray(np.sqrt(self.boxes[:, 2] * self.boxes[:, 3]))


def strongest(*parts: Detections) -> Detections:
    """Of the detections that cover one face, the one with the best score."""
    found = Detections(
        np.concatenate([part.boxes for part in parts]),
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.scores for part in parts]),
    )
    left, kept = np.argsort(-found.scores, kind="stable"), []
    while len(left):
        best, left = left[0], left[1:]
        kept.append(best)
        left = left[intersection_share(found.boxes[best], found.boxes[left]) < _SAME_FACE]
    return found[np.array(kept, np.int64)]


class Detector:
    def __init__(self, graph: Path | bytes) -> None:
        """`graph` is what `for_any_size` gives."""
        self._network = Network(graph)

    def __call__(self, picture: Image.Image, least_score: float) -> Detections:
        height, width = (-(-side // _STRIDES[-1]) * _STRIDES[-1] for side in picture.size[::-1])
        pixels = np.zeros((1, 3, height, width), np.float32)
        for plane, band in zip(pixels[0], reversed(picture.split()), strict=True):  # BGR
            plane[: picture.height, : picture.width] = band
        outputs = self._network(pixels)
        return strongest(*(_read(outputs, stride, width, least_score) for stride in _STRIDES))


def _read(outputs: dict[str, Floats], stride: int, width: int, least_score: float) -> Detections:
    """Each cell of a grid gives offsets from its corner and a log size, in units of the stride."""
    is_face, is_object, shapes, points = (
        outputs[f"{name}_{stride}"][0] for name in ("cls", "obj", "bbox", "kps")
    )
    scores = np.sqrt(np.clip(is_face * is_object, 0, 1)).ravel()
    cells = np.flatnonzero(scores >= least_score)
    corners = np.stack(np.divmod(cells, width // stride)[::-1], axis=1)
    sizes = np.exp(shapes[cells, 2:])
    boxes = np.hstack([corners + shapes[cells, :2] - sizes / 2, sizes])
    found = Detections(boxes, corners[:, None] + points[cells].reshape(-1, 5, 2), scores[cells])
    return found.scaled(stride)


def for_any_size(file: Path) -> bytes:
    """The published graph is declared for 640 x 640, though nothing in it depends on that."""
    import onnx  # slow, so this is done once, when the model is installed

    model = onnx.load_model_from_string(file.read_bytes())
    height, width = model.graph.input[0].type.tensor_type.shape.dim[2:]
    height.dim_param, width.dim_param = "height", "width"
    for output in model.graph.output:
        output.type.tensor_type.ClearField("shape")
    model.graph.ClearField("value_info")
    return bytes(model.SerializeToString())
