import numpy as np
import pytest
from PIL import Image

from engine.media.opening import turned
from engine.media.versions import framing

MARK = (150, 60, 30, 24)  # in pixels


def scene(seed):
    patches = np.random.default_rng(seed).integers(0, 200, (12, 16, 3), np.uint8)
    picture = Image.fromarray(patches).resize((320, 240), Image.Resampling.BICUBIC)
    picture.paste("white", (*MARK[:2], MARK[0] + MARK[2], MARK[1] + MARK[3]))
    return picture


def mark_in(picture):
    left, top, right, bottom = picture.convert("L").point(lambda v: 255 * (v == 255)).getbbox()
    return tuple(np.divide((left, top, right - left, bottom - top), picture.size * 2))


@pytest.mark.parametrize("turn", [1, 3, 5, 6])
@pytest.mark.parametrize("crop", [(0, 0, 320, 240), (48, 0, 320, 240), (100, 30, 270, 190)])
def test_a_box_follows_its_pixels_through_a_crop_and_back(crop, turn):
    whole = scene(1)
    edited = turned(whole.crop(crop), turn)
    for new, old in ((edited, whole), (whole, edited)):
        assert framing(new, old).moved(mark_in(old)) == pytest.approx(mark_in(new), abs=0.015)


def test_a_box_that_was_cropped_away_is_nowhere():
    assert framing(scene(1).crop((0, 80, 320, 240)), scene(1)).moved(mark_in(scene(1))) is None


def test_other_pictures_have_no_framing():
    assert [framing(scene(seed), scene(0)) for seed in (1, 2, 3)] == [None] * 3
