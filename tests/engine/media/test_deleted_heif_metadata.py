"""ExifTool deletes a HEIF file's XMP by leaving its item empty."""

import subprocess

import pillow_heif
import pytest
from PIL import Image

from engine.media.identity import identify, identify_by_bytes, sample
from tests.helpers import exiftool, needs_exiftool

pytestmark = needs_exiftool


@pytest.fixture
def heic(folder):
    picture = Image.radial_gradient("L").resize((64, 64)).convert("RGB")
    pillow_heif.from_pillow(picture).save(folder / "a.heic")
    return folder / "a.heic"


def test_the_picture_keeps_its_identity_and_tells_the_one_that_format_2_had(heic):
    with heic.open("rb") as file:
        before = identify(file)
    for title in ("-XMP:Title=Regatta", "-XMP:Title="):
        subprocess.run(["exiftool", "-q", "-overwrite_original", title, heic], check=True)
    with heic.open("rb") as file:
        samples = sample(file)
        assert (samples.identity, samples.in_format2) == (before, identify_by_bytes(file))


def test_its_last_value_can_be_taken_out_of_the_photo(cli, heic):
    for position in ("60.39,5.32", ""):
        cli("edit", heic, f"--gps={position}")
        assert cli("export", heic, "--embed").status == 0
        assert ("XMP-exif:GPSLatitude" in exiftool(heic)) == bool(position)
