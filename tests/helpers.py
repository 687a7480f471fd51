"""Photos, sidecars and outside programs for tests."""

import json
import os
import shutil
import subprocess
import sys
import zlib
from pathlib import Path
from xml.sax.saxutils import escape

import numpy as np
import pytest
from PIL import Image

from engine.common.arrays import unit
from engine.common.progress import finish
from engine.media.xmp.packet import NAMESPACES

ROOT = Path(__file__).parents[1]
DATA = Path(os.environ.get("TAGLOOM_DATA", ROOT.parent / "shared" / "data")).resolve()
TEMPORARY_ROOT = "TAGLOOM_TESTS_TEMPORARY_ROOT"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason=f"the real photos are not in {DATA}")
needs_exiftool = pytest.mark.skipif(not shutil.which("exiftool"), reason="exiftool is missing")

# What the fake encoder sees in a photo is written in its red level.
SUBJECTS = ["dog", "cat", "beach", "car", "pizza", "mountain"]


def _within_the_test(path):
    """The path below the test's own temporary folder, whose name differs from run to run."""
    root = os.environ.get(TEMPORARY_ROOT)
    if root and path.is_relative_to(root):
        return "/".join(path.relative_to(root).parts[1:])
    return "/".join(path.parts[-2:])


def make_photo(path, subject="dog", look=0, **options):
    """Photos with one subject and `look` are alike; no two have the same bytes."""
    path.parent.mkdir(parents=True, exist_ok=True)
    random = np.random.default_rng(zlib.crc32(os.fsencode(_within_the_test(path))))
    pixels = np.empty((48, 64, 3), np.uint8)
    pixels[...] = (20 + 40 * SUBJECTS.index(subject), 20 + 40 * look, 0)
    pixels[..., 2] = random.integers(0, 256, (48, 64))
    Image.fromarray(pixels).save(path, **options)
    return path


def direction(seed):
    return unit(np.random.default_rng(seed).normal(size=768)).astype(np.float32)


def xmp(container="Bag", extra="", **fields):
    """`dc_subject=["a"]` gives that property."""
    body = ""
    for name, entries in fields.items():
        name = name.replace("_", ":")
        items = "".join(f"<rdf:li>{escape(entry)}</rdf:li>" for entry in entries)
        body += f"<{name}><rdf:{container}>{items}</rdf:{container}></{name}>\n"
    declared = " ".join(f'xmlns:{prefix}="{uri}"' for prefix, uri in NAMESPACES.items())
    return (
        f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF {declared}>\n'
        f'<rdf:Description rdf:about="">\n{body}{extra}</rdf:Description></rdf:RDF></x:xmpmeta>'
    )


def write_sidecar(photo, name=None, **parts):
    path = photo.with_name(name or f"{photo.name}.xmp")
    path.write_text(xmp(**parts), encoding="utf-8")
    return path


def add(library, *paths):
    return finish(library.files.add(paths)).photos


def keywords_of(library, path):
    (photo,) = library.photos.get(add(library, path))
    return set(photo.keywords)


def export(library, path, naming="full"):
    return finish(library.exports.write(add(library, path), naming, dry_run=False))


def exiftool(path):
    command = ["exiftool", "-json", "-G1", "-struct", "-n", "-XMP:all", str(path)]
    (tags,) = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    return tags


def run_tagloom(*words, **options):
    command = [sys.executable, str(ROOT / "main.py"), *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)
