import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from PIL import Image, ImageCms, ImageOps

from engine.common.errors import UnreadableError
from engine.media.decode import decode
from engine.media.embedded import read_embedded


def quadrants():
    colours = np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 0]]], np.uint8)
    return Image.fromarray(colours).resize((96, 64), Image.Resampling.NEAREST)


def corners(picture):
    return np.asarray(picture.resize((4, 4), Image.Resampling.BOX), float)[::3, ::3]


@pytest.mark.parametrize("ending", ["jpg", "png", "tif", "webp", "avif", "heic"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_orientation_is_applied_once(folder, ending, orientation):
    stored, path = quadrants(), folder / f"a.{ending}"
    stored.getexif()[0x112] = orientation
    stored.save(path, exif=stored.getexif().tobytes())
    upright = ImageOps.exif_transpose(stored)
    assert read_embedded(path).size == decode(path, 500).size == upright.size
    np.testing.assert_allclose(corners(decode(path, 32)), corners(upright), atol=40)


@pytest.mark.parametrize(
    ("image", "ending", "colour"),
    [
        (Image.new("I;16", (40, 40), 32896), "png", (128, 128, 128)),
        (Image.new("I;16B", (40, 40), 16448), "tif", (64, 64, 64)),
        (Image.new("F", (40, 40), 0.5), "tif", (128, 128, 128)),
        (Image.new("1", (40, 40), 1), "png", (255, 255, 255)),
        (Image.new("RGBA", (40, 40), (255, 0, 0, 0)), "png", (128, 128, 128)),
        (Image.new("LA", (40, 40), (0, 0)), "png", (128, 128, 128)),
        (Image.new("CMYK", (40, 40), (0, 255, 255, 0)), "jpg", (255, 0, 0)),
        (Image.new("RGB", (1, 1), (0, 0, 255)), "bmp", (0, 0, 255)),
    ],
)
def test_every_mode_keeps_its_colour(folder, image, ending, colour):
    image.save(folder / f"a.{ending}")
    assert decode(folder / f"a.{ending}", 10).getpixel((0, 0)) == pytest.approx(colour, abs=3)


def test_a_colour_profile_is_converted_and_a_broken_one_ignored(folder):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    for profile, colour in ((swapped, (0, 0, 255)), (b"nonsense", (255, 0, 0))):
        Image.new("RGB", (8, 8), "red").save(folder / "a.png", icc_profile=profile)
        assert decode(folder / "a.png", 8).getpixel((0, 0)) == pytest.approx(colour, abs=3)


def test_the_content_and_not_the_name_decides_the_format(folder):
    for name in ("a.png", "b.NEF"):
        quadrants().save(folder / name, "JPEG")
        assert decode(folder / name, 64).size == (96, 64)


@pytest.mark.parametrize("ending", ["jpg", "png", "heic", "avif", "gif"])
def test_a_file_cut_short_is_refused_without_analysing_it(folder, ending):
    path = folder / f"a.{ending}"
    Image.effect_noise((200, 200), 60).convert("RGB").save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 2 // 3])
    with pytest.raises(UnreadableError, match=r"cut short|damaged"):
        read_embedded(path)


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [(b"", "a.jpg", "empty"), (b"text", "a.jpg", "format"), (b"text" * 99, "a.cr3", "RAW")],
)
def test_a_bad_file_names_its_cause(folder, content, name, cause):
    (folder / name).write_bytes(content)
    with pytest.raises(UnreadableError, match=cause):
        decode(folder / name, 64)


def claiming_size(width, height):
    buffer = io.BytesIO()
    Image.new("L", (1, 1)).save(buffer, "PNG")
    data = buffer.getvalue()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def test_the_pixel_limit_is_above_a_phones_and_is_named(folder):
    (folder / "phone.png").write_bytes(claiming_size(16320, 12240))
    assert read_embedded(folder / "phone.png").size == (16320, 12240)
    (folder / "bomb.png").write_bytes(claiming_size(30_000, 30_000))
    with pytest.raises(UnreadableError, match="500 megapixels"):
        decode(folder / "bomb.png", 64)


def test_a_heics_own_thumbnail_stands_in_only_when_large_enough(folder):
    pillow_heif.from_pillow(quadrants().resize((1200, 800))).save(
        folder / "a.heic", thumbnails=[300]
    )
    assert decode(folder / "a.heic", 100).size == (150, 100)
    assert decode(folder / "a.heic", 600).size == (900, 600)
