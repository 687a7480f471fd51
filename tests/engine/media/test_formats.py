"""The formats and encodings that Pillow alone reads wrongly or not at all."""

import struct
import subprocess

import imagecodecs
import numpy as np
import pillow_heif
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageOps

from engine.common.errors import UnreadableError
from engine.media.decode import decode
from engine.media.embedded import read_embedded
from engine.media.opening import turned
from engine.records.orientation import between, reoriented_box
from tests.engine.media.reading import BERGEN, exif, properties, scanned
from tests.engine.media.test_decode import corners, quadrants
from tests.helpers import add, keywords_of, needs_exiftool, write_sidecar, xmp

LEVELS = np.array([[[200, 60, 30], [30, 160, 90]], [[20, 40, 180], [128, 128, 128]]], np.uint8)
PICTURE = LEVELS.repeat(32, axis=0).repeat(48, axis=1)
DEEP, SHARES = PICTURE.astype(np.uint16) * 257, (PICTURE / 255).astype(np.float32)
LIGHT = np.where(SHARES < 0.04045, SHARES / 12.92, ((SHARES + 0.055) / 1.055) ** 2.4)
SAMSUNG_TRAILER = b"\0\0\1\n\x0e\0\0\0Image_UTC_Data1624388655000\xff\xd8SEFH\x18\0\0\0SEFT"


def psd(pixels, mode=3, *, packed=False, version=1, resources=None):
    planes = pixels.transpose(2, 0, 1).astype(pixels.dtype.newbyteorder(">"))
    head = struct.pack(">4sH6xHIIHH", b"8BPS", version, *planes.shape, 8 * pixels.itemsize, mode)
    section = b"".join(
        struct.pack(">4sHHI", b"8BIM", number, 0, len(data)) + data + bytes(len(data) % 2)
        for number, data in (resources or {}).items()
    )
    rows = [row.tobytes() for plane in planes for row in plane]
    if packed:
        rows = list(map(imagecodecs.packbits_encode, rows))
        rows[:0] = [len(row).to_bytes(2 * version) for row in rows]
    head += bytes(4) + len(section).to_bytes(4) + section + bytes(4 * version)
    return head + packed.to_bytes(2) + b"".join(rows)


def with_channel(pixels, value):
    return np.dstack([pixels, np.full_like(pixels[..., 0], value)])


def jxl(pixels, **options):
    return imagecodecs.jpegxl_encode(pixels, effort=1, **options)


def tiff(pixels, **options):
    return imagecodecs.tiff_encode(pixels, photometric="rgb", **options)


ENCODINGS = {
    "lossless.jxl": lambda: jxl(PICTURE, lossless=True),
    "lossy.jxl": lambda: jxl(PICTURE, distance=0.5, usecontainer=True),
    "deep.jxl": lambda: jxl((LIGHT * 65535).astype(np.uint16), lossless=True),  # marked as linear
    "linear.jxl": lambda: jxl(LIGHT, lossless=True),
    "opaque.jxl": lambda: jxl(with_channel(PICTURE, 255), lossless=True),
    "from jpeg.jxl": lambda: imagecodecs.jpegxl_encode_jpeg(imagecodecs.jpeg8_encode(PICTURE, 95)),
    "animated.jxl": lambda: jxl(np.stack([PICTURE, 0 * PICTURE]), lossless=True),
    "plain.psd": lambda: psd(PICTURE),
    "packed.psd": lambda: psd(PICTURE, packed=True),
    "deep.psd": lambda: psd(DEEP),
    "linear.psd": lambda: psd(LIGHT),
    "selection.psd": lambda: psd(with_channel(PICTURE, 0), packed=True),
    "cmyk.psd": lambda: psd(with_channel(PICTURE, 255), mode=4),
    "large.psb": lambda: psd(PICTURE, packed=True, version=2),
    "plain.jp2": lambda: imagecodecs.jpeg2k_encode(PICTURE, codecformat="jp2"),
    "deep.jp2": lambda: imagecodecs.jpeg2k_encode(DEEP, codecformat="jp2"),
    "bare.j2k": lambda: imagecodecs.jpeg2k_encode(PICTURE, codecformat="j2k"),
    "float.tif": lambda: tiff(SHARES),
    "half.tif": lambda: tiff(SHARES.astype(np.float16), compression="deflate"),
    "double.tif": lambda: tiff(SHARES.astype(np.float64), bigtiff=True),
    "predicted.tif": lambda: tiff(SHARES, compression="deflate", predictor=True),
    "planar.tif": lambda: tiff(SHARES.transpose(2, 0, 1).copy(), planarconfig="separate"),
    "to 255.tif": lambda: tiff(PICTURE.astype(np.float32)),
    "to 65535.tif": lambda: tiff(DEEP.astype(np.float32)),
    "motorola.tif": lambda: tiff(PICTURE, bigtiff=True, byteorder=">"),
    "deep motorola.tif": lambda: tiff(DEEP, bigtiff=True, byteorder=">", compression="deflate"),
    "wide.tif": lambda: tiff(PICTURE.astype(np.uint32) * 0x01010101),
}


def written(folder, name):
    (folder / name).write_bytes(ENCODINGS[name]())
    return folder / name


@pytest.mark.parametrize("name", ENCODINGS)
def test_every_encoding_gives_the_same_picture(folder, name):
    path = written(folder, name)
    file = scanned(path)
    assert (file.error, file.size) == (None, (96, 64))
    for side in (64, 8):
        np.testing.assert_allclose(corners(decode(path, side)), LEVELS, atol=8)


@pytest.mark.parametrize(
    "name", ["lossless.jxl", "lossy.jxl", "packed.psd", "plain.jp2", "float.tif"]
)
@pytest.mark.parametrize("kept", [0.02, 0.6])
def test_a_file_cut_short_names_its_cause(folder, name, kept):
    path = written(folder, name)
    path.write_bytes(path.read_bytes()[: max(4, int(kept * path.stat().st_size))])
    with pytest.raises(UnreadableError, match=r"cut short|damaged"):
        decode(path, 64)


@needs_exiftool
def test_keywords_dates_and_positions_are_read_from_each_format(library, folder):
    paths = [written(folder, name) for name in ("lossy.jxl", "deep.psd", "plain.jp2", "float.tif")]
    tags = ["-XMP-dc:Subject=Tromsø", "-EXIF:DateTimeOriginal=2019:07:14 12:20:56"]
    tags += [f"-EXIF:GPSLatitude*={BERGEN[0]}", f"-EXIF:GPSLongitude*={BERGEN[1]}"]
    subprocess.run(["exiftool", "-q", "-overwrite_original", *tags, *paths], check=True)
    assert [
        (photo.keywords, photo.facts.taken, photo.facts.gps)
        for photo in library.photos.get(add(library, folder))
    ] == [(["Tromsø"], "2019-07-14T12:20:56", BERGEN)] * len(paths)


def test_a_psds_metadata_is_read_and_its_blank_picture_is_not(library, folder):
    resources = {1060: xmp(dc_subject=["boat"]).encode(), 1057: bytes(5)}
    (folder / "a.psd").write_bytes(psd(PICTURE, resources=resources))
    assert keywords_of(library, folder / "a.psd") == {"boat"}
    with pytest.raises(UnreadableError, match="Maximize Compatibility"):
        decode(folder / "a.psd", 64)


@pytest.mark.parametrize("orientation", [1, 3, 5, 6])
def test_a_jpeg_xl_made_from_a_jpeg_keeps_its_orientation_and_date(folder, orientation):
    tags = exif(Orientation=orientation, DateTimeOriginal="2019:07:14 12:20:56")
    quadrants().save(folder / "a.jpg", exif=tags)
    upright = ImageOps.exif_transpose(Image.open(folder / "a.jpg"))
    (folder / "a.jxl").write_bytes(imagecodecs.jpegxl_encode_jpeg((folder / "a.jpg").read_bytes()))
    file = scanned(folder / "a.jxl")
    assert (file.size, file.facts.taken) == (upright.size, "2019-07-14T12:20:56")
    np.testing.assert_allclose(corners(decode(folder / "a.jxl", 32)), corners(upright), atol=40)


@pytest.mark.parametrize(
    "tags",
    [
        {"ColorSpace": 2},
        {"ColorSpace": 0xFFFF, "PrimaryChromaticities": (0.64, 0.33, 0.21, 0.71, 0.15, 0.06)},
        {"ColorSpace": 0xFFFF, "ExifInteroperabilityOffset": {1: "R03"}},
    ],
)
def test_a_camera_says_adobe_rgb_without_a_profile(folder, tags):
    picture = Image.new("RGB", (16, 16), (180, 60, 60))
    picture.save(folder / "a.jpg", exif=exif(**tags))
    picture.save(folder / "b.jpg", exif=exif(ColorSpace=0xFFFF))
    assert decode(folder / "a.jpg", 16).getpixel((8, 8)) == pytest.approx((208, 57, 57), abs=3)
    assert decode(folder / "b.jpg", 16).getpixel((8, 8)) == pytest.approx((180, 60, 60), abs=3)


def test_linear_light_with_highlights_over_white_is_tone_mapped(folder):
    light = LIGHT.copy()
    light[28:36, 44:52] = 8
    light[0, 40] = np.nan
    (folder / "a.tif").write_bytes(tiff(light))
    picture = decode(folder / "a.tif", 64)
    np.testing.assert_allclose(corners(picture), LEVELS, atol=4)
    assert picture.getpixel((48, 32)) == (255, 255, 255)


def hdr_signal(curve):
    """PICTURE by ITU-R BT.2100, with BT.2020's primaries and white at 203 nits."""
    to_2020 = np.array(
        [[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.088, 0.8956]]
    )
    nits = 203 * LIGHT @ to_2020.T
    if curve == "pq":
        power = (nits / 10_000) ** (2610 / 16384)
        signal = ((3424 + 77216 * power) / (4096 + 76544 * power)) ** (2523 / 32)
    else:
        luminance = (nits / 1000) @ [0.2627, 0.6780, 0.0593]
        scene = nits / 1000 * luminance[..., None] ** (-0.2 / 1.2)
        bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-9)) + 0.55991073
        signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
    return (signal * 65535).astype(np.uint16)


@pytest.mark.parametrize("ending", ["heic", "avif"])
@pytest.mark.parametrize(("curve", "number"), [("pq", 16), ("hlg", 18)])
def test_an_hdr_picture_is_not_washed_out(folder, ending, curve, number):
    path, signal = folder / f"a.{ending}", hdr_signal(curve)
    if ending == "heic":
        coding = {
            "color_primaries": 9,
            "transfer_characteristics": number,
            "matrix_coefficients": 9,
        }
        pillow_heif.from_bytes("RGB;16", (96, 64), signal.tobytes()).save(
            path, quality=95, **coding
        )
    else:
        coding = {"primaries": 9, "transfer": number, "matrix": 9}
        path.write_bytes(
            imagecodecs.avif_encode(signal >> 6, 95, bitspersample=10, speed=10, **coding)
        )
    shown = corners(decode(path, 64))  # compared as light, since dark levels are coarse in PQ
    np.testing.assert_allclose((shown / 255) ** 2.2, (LEVELS / 255) ** 2.2, atol=0.04)


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
@pytest.mark.parametrize("trailer", [b"", bytes(100), SAMSUNG_TRAILER], ids=range(3))
def test_a_jpeg_may_lack_its_end_marker_and_no_more(folder, options, trailer):
    whole, path = folder / "whole.jpg", folder / "a.jpg"
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (64, 96, 3), np.uint8)).save(
        whole, **options
    )
    path.write_bytes(whole.read_bytes()[:-2] + trailer)
    assert read_embedded(path).size == (96, 64)
    assert decode(path, 64).tobytes() == decode(whole, 64).tobytes()
    path.write_bytes(whole.read_bytes()[:-400])
    assert "cut short" in scanned(path).error


@pytest.mark.parametrize("ending", ["jpg", "heic", "tif"])
@pytest.mark.parametrize(("own", "stated"), [(1, 6), (6, 1), (6, 6), (8, 3), (5, 2)])
def test_a_sidecars_orientation_replaces_the_photos(library, folder, ending, own, stated):
    path = folder / f"a.{ending}"
    quadrants().save(path, exif=exif(Orientation=own))
    write_sidecar(path, extra=properties(tiff_Orientation=stated))
    (photo,), upright = library.photos.get(add(library, path)), turned(quadrants(), stated)
    assert (photo.width, photo.height) == upright.size
    shown = decode(path, 32, photo.facts.orientation)
    np.testing.assert_allclose(corners(shown), corners(upright), atol=40)


@given(st.integers(1, 8), st.integers(1, 8))
def test_a_box_and_its_picture_turn_together(old, new):
    def box_in(picture):
        left, top, right, bottom = np.divide(picture.getbbox(), picture.size * 2)
        return left, top, right - left, bottom - top

    stored = Image.new("L", (20, 10))
    stored.paste(255, (2, 1, 7, 4))
    before, after = turned(stored, old), turned(stored, new)
    assert turned(before, between(old, new)) == after
    assert reoriented_box(box_in(before), old, new) == pytest.approx(box_in(after))


@pytest.mark.parametrize(
    ("encoded", "colour"),
    [  # 16 x 16 pixels of 180, 60, 30, by cjxl
        (
            "ff0a4340402637020802010068004b188b1500d417638cf1e2dd05220018240c002020407b83f71a",
            (196, 47, 6),
        ),
        (
            "ff0a434040d1220802010068004b188b1500d417638cf1e2dd05220018240c002020407b83f71a",
            (219, 133, 96),
        ),
    ],
    ids=["Display P3", "linear"],
)
def test_a_jpeg_xls_own_colour_space_is_followed(folder, encoded, colour):
    (folder / "a.jxl").write_bytes(bytes.fromhex(encoded))
    assert decode(folder / "a.jxl", 16).getpixel((8, 8)) == pytest.approx(colour, abs=2)
