"""The analyser that measures sharpness and colour, and tells screenshots."""

import numpy as np
from PIL import Image

from engine.annotation.scenes import Scenes
from engine.catalog import quality
from engine.catalog.catalog import Catalog
from engine.catalog.result_table import Rows
from engine.common.arrays import Floats
from engine.common.progress import Task
from engine.media.opening import shrunk
from engine.workflows.analysis.analyser import Analyser, Decoded
from engine.workflows.quality import measures
from engine.workflows.scenes.analyser import SceneAnalyser
from engine.workflows.words.built_in import built_in, words_under

# These were chosen with benchmarks/quality.py.
# The stray colour that a monochrome picture may have, in levels of chroma, at these log-odds of the
# model's. A stained print has more of it than a colour photo of fog.
_LOGITS_OF_MONOCHROME, _STRAY_COLOUR = (-5.25, -1.5), (2, 9.5)
_SURELY_THE_SUBJECT = 1  # log-odds; a blurred passer-by has less
# The model alone takes a photographed page or monitor for a screenshot, and ruled edges alone take
# a drawing for one. Photos have a share of about .06, and screenshots from .3.
_RULED_EVEN, _RULED_AT_MOST, _LOGITS_A_SHARE = 0.2, 0.4, 10
_SUBJECTS, _SCREENSHOTS = ("People", "Animals"), ("Documents and screens|screenshot",)
_MONOCHROME = ("Art and pictures|black and white", "Art and pictures|sepia")


class QualityAnalyser(Analyser):
    """One row for each picture."""

    side, version, teaches = SceneAnalyser.side, "1", False

    def __init__(self, catalog: Catalog, scene: SceneAnalyser) -> None:
        super().__init__(catalog, quality.NAME, quality.COLUMNS)
        self._scene = scene

    @property
    def needs_download(self) -> bool:
        return self._scene.needs_download

    def get_ready(self) -> Task[None]:
        return self._scene.get_ready()

    def analyse(self, picture: Decoded) -> Rows:
        return measured(picture.frames, Scenes(built_in().model, picture.result_of(self._scene)))


def measured(frames: list[Image.Image], scene: Scenes) -> Rows:
    """`scene` has the picture's one row. A video is neither blurry nor a screenshot."""
    # Another analyser may have asked for more pixels, and the limits hold for one size.
    side, scale = QualityAnalyser.side, Image.Resampling.BICUBIC
    first, *others = (frame.resize(shrunk(frame.size, side), scale) for frame in frames)
    ruled = min(measures.ruled_share(first), _RULED_AT_MOST) - _RULED_EVEN
    is_screenshot = not others and _seen(scene, _SCREENSHOTS) + _LOGITS_A_SHARE * ruled > 0
    allowed = np.interp(_seen(scene, _MONOCHROME), _LOGITS_OF_MONOCHROME, _STRAY_COLOUR)
    is_monochrome = max(map(measures.stray_colour, [first, *others])) < allowed
    sharpness = np.nan if others or is_screenshot else measures.sharpness(first, _subject(scene))
    return {
        "sharpness": np.array([sharpness], np.float32),
        "monochrome": np.array([is_monochrome and not is_screenshot]),
        "screenshot": np.array([is_screenshot]),
    }


def _seen(scene: Scenes, paths: tuple[str, ...]) -> float:
    """The log-odds of the likeliest of these built-in words."""
    return float(scene.word_logits(slice(1), words_under(paths)).max())


def _subject(scene: Scenes) -> Floats | None:
    """A square heat map of the person or the animal that the model is surest of, if any."""
    words = words_under(_SUBJECTS)
    (logits,) = scene.word_logits(slice(1), words)
    if logits.max() < _SURELY_THE_SUBJECT:
        return None
    (heat,) = scene.by_region(0, built_in().model.words.built_in[[words[logits.argmax()]]])
    return np.asarray(heat, np.float32).reshape(-1, round(len(heat) ** 0.5))
