import io
import shutil
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from engine.media.identity import full_hash, holds, identify, image_digest, sample
from tests.helpers import DATA, needs_data, needs_exiftool, xmp

FORMATS = ["JPEG", "PNG", "TIFF", "WEBP", "GIF", "AVIF"]


def encoded(kind, seed=0, side=32, **options):
    pixels = np.random.default_rng(seed).integers(0, 256, (side, side, 3), np.uint8)
    Image.fromarray(pixels).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def both(content):
    return identify(io.BytesIO(content)), image_digest(io.BytesIO(content))


@pytest.mark.parametrize("kind", FORMATS)
def test_the_picture_counts_and_the_metadata_does_not(kind):
    exif = Image.Exif()
    exif[0x010E] = "a description"
    described = encoded(kind, exif=exif, comment="a comment", xmp=xmp(dc_subject=["a"]).encode())
    assert described != encoded(kind)
    assert both(described) == both(encoded(kind))
    assert set(both(encoded(kind, seed=1))).isdisjoint(both(encoded(kind)))


def test_a_large_file_is_sampled_for_its_identity_and_read_whole_for_its_digest():
    class Counting(io.BytesIO):
        total = 0

        def read(self, size):
            self.total += len(data := super().read(size))
            return data

    content = encoded("TIFF", side=1200)
    identify(file := Counting(content))
    assert file.total < len(content) / 5
    changed = content[:50_000] + bytes([content[50_000] ^ 1]) + content[50_001:]
    assert both(changed)[1] != both(content)[1]


def test_pictures_that_differ_only_between_the_samples_have_other_full_hashes():
    one = encoded("TIFF", side=1200)
    one, other = map(io.BytesIO, (one, one[:50_000] + bytes([one[50_000] ^ 1]) + one[50_001:]))
    assert sample(one) == sample(other) == (identify(one), False, None)
    assert holds(other, full_hash(other))
    assert not holds(one, full_hash(other))


@pytest.mark.parametrize("side", [32, 1600])
@pytest.mark.parametrize(
    "trailer",
    [bytes(90_000) + b"\xff\xd8preview\xff\xd9", encoded("JPEG", 1, 1500), b"\xff\xe1" * 50_000],
    ids=["padded preview", "large preview", "no preview"],
)
def test_what_trails_a_jpeg_is_no_part_of_its_picture(side, trailer):
    bare = encoded("JPEG", side=side, quality=60)
    assert identify(io.BytesIO(bare + trailer)) == identify(io.BytesIO(bare))


@given(st.sampled_from(FORMATS), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255))))
def test_any_damage_still_gives_an_identity(kind, changes):
    content = bytearray(encoded(kind))
    for position, value in changes:
        content[position] = value
    for length in (len(content), 5 * len(changes)):
        assert 0 < identify(io.BytesIO(content[:length])) < 1 << 63


@needs_data
@needs_exiftool
def test_real_files_keep_their_identity_through_exiftool(folder):
    videos = [file for file in (DATA / "videos").iterdir() if file.suffix in (".mp4", ".mov")]
    for file in [*(DATA / "formats" / "photos").iterdir(), *videos]:
        shutil.copyfile(file, folder / file.name)
    edits = [
        "-XMP:Subject+=" + "long " * 900,
        "-Artist=Jo",
        "-DateTimeOriginal=2020:01:01 10:00:00",
    ]
    subprocess.run(["exiftool", "-q", "-m", *edits, folder], capture_output=True, check=False)
    originals = list(folder.glob("*_original"))
    assert len(originals) > 35
    for original in originals:
        edited = original.with_name(original.name.removesuffix("_original"))
        assert both(edited.read_bytes()) == both(original.read_bytes()), edited.name
