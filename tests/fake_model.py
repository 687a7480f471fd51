"""Fast encoders that read the subject and the look that `make_photo` writes into a picture."""

import zlib
from functools import cache

import numpy as np
import pytest

from engine.common.arrays import unit
from engine.features.neural import prompts
from engine.features.neural.encoder import ENCODER
from engine.features.neural.model import NeuralModel
from engine.features.neural.runtime import PictureVectors
from engine.workflows.words.built_in import built_in
from tests.helpers import SUBJECTS, direction

SUBJECT_REGIONS = [11, 12, 18, 19]  # two by two, right of the middle and above it
_EVERYWHERE = ["person", "sky"]  # an average photo has them as often as not


def _word(name):
    return built_in().vectors[built_in().by_name[name]]


@cache
def _sharpening():
    """Damps what words have in common, so that a fake cat is not half a dog."""
    words = built_in().vectors
    return 2.1 * np.linalg.inv(np.eye(768) + words.T @ words / 12).astype(np.float32)


def fake_image_vector(picture):
    red, green, _ = np.asarray(picture).mean(axis=(0, 1))
    subject = _word(SUBJECTS[min(int(red // 40), 5)])
    look = direction(int(red // 40) * 10 + int(green // 40))
    own = direction(zlib.crc32(picture.tobytes()))
    return unit(0.6 * built_in().photo_mean + 0.3 * subject + 0.6 * look + 0.3 * own)


def fake_text_vector(text):
    """A text that mentions a subject means it; any other means nothing."""
    meant = [_word(word) for word in SUBJECTS if word in text]
    meaning = meant[0] if meant else direction(zlib.crc32(text.encode()))
    shift = prompts._shift() if text.startswith(prompts.QUICK_PROMPT[:-4]) else 0
    return unit(built_in().tree.mean + 0.4 * meaning) - shift


class FakeImageEncoder:
    def __init__(self):
        self.seen = []
        self.whole = fake_image_vector  # a test may put its own function of a picture here

    def __call__(self, picture):
        return self.with_regions(picture).whole

    def with_regions(self, picture):
        self.seen.append(picture)
        whole = self.whole(picture)
        model = built_in().model
        regions = np.tile(
            model.codec.mean - 0.1 * sum(map(_word, _EVERYWHERE)), (ENCODER.regions, 1)
        )
        regions[SUBJECT_REGIONS] += _sharpening() @ (whole - 0.6 * model.photo_mean)
        return PictureVectors(whole, regions)


@pytest.fixture
def fake_encoder(monkeypatch):
    encoder = FakeImageEncoder()
    monkeypatch.setattr(NeuralModel, "ready", True)
    monkeypatch.setattr(NeuralModel, "text_ready", True)
    monkeypatch.setattr(NeuralModel, "image_encoder", lambda self, *_: encoder)
    monkeypatch.setattr(NeuralModel, "text_encoder", lambda self: fake_text_vector)
    return encoder


@pytest.fixture
def fake_model(fake_encoder):
    """The pictures that the encoder has seen."""
    return fake_encoder.seen
