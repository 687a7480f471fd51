"""Cut a face out so that its five points lie on the model's template, and make its vector."""

from pathlib import Path

import numpy as np
from PIL import Image

from engine.common.arrays import Floats, unit
from engine.features.faces.card import Card
from engine.features.network import Network


class Embedder:
    def __init__(self, file: Path, card: Card) -> None:
        self._network, self._card = Network(file), card

    def __call__(self, picture: Image.Image, points: Floats) -> Floats:
        """The unit vector of the face with these five points."""
        return unit(self.run(align(picture, points, self._card)))

    def run(self, face: Image.Image) -> Floats:
        """What the network makes of an aligned face."""
        card = self._card
        order = ["RGB".index(channel) for channel in card.channels.upper()]
        planes = np.asarray(face, np.float32).transpose(2, 0, 1)[None, order]
        outputs = self._network((planes - card.offset) * card.scale)
        return next(iter(outputs.values())).ravel()


def align(picture: Image.Image, points: Floats, card: Card) -> Image.Image:
    """By the turn, scale and shift that best take the points to the template (Umeyama, 1991).

    With points as complex numbers, that is a linear regression: template = factor * point + shift.
    """
    # OpenCV, and so every template, counts from the centre of a pixel; Pillow from its corner.
    source, target = (np.asarray(five) @ [1, 1j] + (0.5 + 0.5j) for five in (points, card.template))
    centred = source - source.mean()
    factor = np.vdot(centred, target - target.mean()) / np.vdot(centred, centred)
    step, origin = 1 / factor, source.mean() - target.mean() / factor
    if (shrink := int(abs(step))) > 1:  # a warp samples without averaging
        corners = origin + step * card.size * np.array([0, 1, 1j, 1 + 1j])
        first = np.floor([corners.real.min(), corners.imag.min()]).clip(0, picture.size)
        last = np.ceil([corners.real.max(), corners.imag.max()]).clip(first + 1, None)
        picture = picture.crop((*first.tolist(), *last.tolist())).reduce(shrink)
        step, origin = step / shrink, (origin - complex(*first)) / shrink
    matrix = (step.real, -step.imag, origin.real, step.imag, step.real, origin.imag)
    size = (card.size, card.size)
    return picture.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
