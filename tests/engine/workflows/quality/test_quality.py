import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageOps
from PIL.ExifTags import Base

from engine.common.progress import finish
from engine.records.searching import Notice
from engine.workflows.quality.measures import ruled_share, sharpness, stray_colour
from tests.helpers import add

MIDDLE = (100, 40, 260, 200)


def pebbles(seed=0):
    chance, picture = np.random.default_rng(seed), Image.new("RGB", (360, 240))
    for x, y, radius in chance.integers((0, 0, 3), (360, 240, 16), (900, 3)).tolist():
        colour = tuple(chance.integers(0, 256, 3).tolist())
        ImageDraw.Draw(picture).ellipse((x - radius, y - radius, x + radius, y + radius), colour)
    return picture


def soft(picture, radius=2.5):
    return picture.filter(ImageFilter.GaussianBlur(radius))


def with_middle(around, middle):
    around.paste(middle.crop(MIDDLE), MIDDLE)
    return around


def test_sharpness_falls_with_blur_and_with_a_shake_in_any_direction():
    steps = [sharpness(soft(pebbles(), radius)) for radius in (0, 0.5, 1, 2, 4)]
    assert steps == sorted(steps, reverse=True)
    assert steps[1] > 1 > steps[3]
    for step in ((0, 1), (1, 0), (1, 1), (1, -1)):
        moves = [np.roll(pebbles(), (n * step[0], n * step[1]), (0, 1)) for n in range(7)]
        assert sharpness(Image.fromarray(np.mean(moves, axis=0).astype(np.uint8))) < 1


def test_a_soft_background_is_no_blur_but_a_soft_subject_is():
    subject = np.zeros((7, 7), np.float32)
    subject[2:5, 2:5] = 1
    assert sharpness(with_middle(soft(pebbles()), pebbles()), subject) > 1
    missed = with_middle(pebbles(), soft(pebbles(), 4))
    assert sharpness(missed, subject) < 1 < sharpness(missed)


@pytest.mark.parametrize("size", [(1, 1), (3, 900), (360, 240)])
def test_a_blank_or_tiny_picture_is_not_judged(size):
    blank = Image.new("RGB", size, "navy")
    assert np.isnan(sharpness(blank))
    assert ruled_share(blank) == 0
    assert stray_colour(blank) < 0.1


def test_search_finds_what_was_measured_by_its_state_and_in_plain_words(
    fake_model, library, folder
):
    grey, exif = pebbles(1).convert("L"), Image.Exif()
    exif[Base.Model] = "Pixel 7"
    pictures = {
        "sharp": pebbles(2),
        "soft": soft(pebbles(3)),
        "grey": grey,
        "sepia": ImageOps.colorize(grey, "#201000", "#ffe8c0"),
        "Screenshot_1": pebbles(4),
    }
    for name, picture in pictures.items():
        picture.save(folder / f"{name}.png")
    pebbles(5).save(folder / "screenshot by a camera.jpg", exif=exif)
    add(library, folder)

    def found(query):
        return [photo.path.stem for photo in library.photos.get(library.search.find(query).photos)]

    (note,) = library.search.find("is:blurry").remarks
    assert (note.notice, note.count) == (Notice.NOT_ANALYSED, 6)
    finish(library.analysis.run())
    assert found("is:blurry") == found("blurry photos") == found("unscharf") == ["soft"]
    assert found("is:monochrome") == found("black and white") == found("黑白") == ["grey", "sepia"]
    assert found("is:screenshot") == found("captures d'écran") == ["Screenshot_1"]
    assert found("best")[-1] == "soft"
    assert "soft" not in found("not blurry") + found("-blurry")
