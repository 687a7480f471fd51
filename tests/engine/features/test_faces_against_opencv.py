"""OpenCV publishes YuNet and SFace, so its code says how they are run. It is no dependency:

uv run --with opencv-python-headless pytest tests/engine/features/test_faces_against_opencv.py
"""

import numpy as np
import onnx
import pytest
from PIL import Image

from engine.features.faces.detector import Detector, for_any_size
from engine.features.faces.embedder import Embedder, align
from engine.features.faces.model import PUBLISHED_CARD
from tests.helpers import DATA, needs_data

cv2 = pytest.importorskip("cv2", reason="OpenCV is not installed")
pytestmark = needs_data
YUNET = DATA / "faces" / PUBLISHED_CARD.detector
# In place of SFace: it gives back what it gets.
STAND_IN = """<ir_version: 7, opset_import: ["": 11]>
    same (float[1,3,112,112] x) => (float[1,37632] y) { y = Flatten(x) }"""


@pytest.fixture(params=range(3))
def picture(request):
    return Image.open(sorted(DATA.glob("faces/lfw/*/*.jpg"))[100 * request.param]).convert("RGB")


def as_opencv_has_it(picture):
    return np.ascontiguousarray(np.asarray(picture)[..., ::-1])


def best_face(picture):
    """Box, five points and score."""
    detector = cv2.FaceDetectorYN.create(str(YUNET), "", picture.size, 0.8)
    return detector.detect(as_opencv_has_it(picture))[1][0]


def test_the_detector_finds_the_same_box_and_points(picture):
    found = Detector(for_any_size(YUNET))(picture, 0.8)
    ours = [*found.boxes[0], *found.points[0].ravel(), found.scores[0]]
    assert ours == pytest.approx(best_face(picture).tolist(), abs=0.01)


def test_the_embedder_gets_the_same_input(picture, tmp_path):
    onnx.save(onnx.parser.parse_model(STAND_IN), file := tmp_path / "same.onnx")
    face, recogniser = best_face(picture), cv2.FaceRecognizerSF.create(str(file), "")
    theirs = recogniser.feature(recogniser.alignCrop(as_opencv_has_it(picture), face)).ravel()
    aligned = align(picture, face[4:14].reshape(5, 2), PUBLISHED_CARD)
    assert np.abs(Embedder(file, PUBLISHED_CARD).run(aligned) - theirs).mean() < 1  # of 255
