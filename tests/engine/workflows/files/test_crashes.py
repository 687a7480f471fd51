"""Kill a process at random moments of tagging and exporting."""

import os
import subprocess
import sys

import pytest

from engine.media.xmp.packet import Packet
from tests.helpers import ROOT, add, export, make_photo

# Forks a child for each kill, since starting Python takes longer than all the rest.
DRIVER = """
import os, random, signal, sys, time
from pathlib import Path
from engine.library import Library
from engine.media.xmp.arrays import read_fields
from engine.media.xmp.packet import Packet
from engine.common.progress import finish

home, folder = map(Path, sys.argv[1:])
random.seed(0)
acknowledged = set()
for kill in range(200):
    hear, tell = os.pipe()
    if (child := os.fork()) == 0:
        library = Library(home)
        photos = finish(library.files.add([folder])).photos
        os.write(tell, b"!")
        for step in range(10**6):
            library.tags.edit(photos, add=[f"k{kill}-{step}"], remove=[f"k{kill}-{step - 1}"])
            os.write(tell, b".")
            finish(library.exports.write(photos, "full", dry_run=False))
    os.close(tell)
    with os.fdopen(hear, "rb", 0) as heard:
        assert heard.read(1) == b"!"
        # The second edit follows a whole export, which a busy machine might else never reach.
        awaited = b"".join(heard.read(1) for _ in range(2 if kill % 10 == 9 else 0))
        time.sleep(random.uniform(0, 0.04))
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
        steps = len(awaited + heard.readall())
    for sidecar in folder.glob("*.xmp"):
        fields = read_fields(Packet(sidecar.read_bytes()))
        assert fields["dc:subject"] == fields["lr:hierarchicalSubject"]
    with Library(home) as library:
        photos = finish(library.files.add([folder])).photos
        first, second = (set(photo.keywords) for photo in library.photos.get(photos))
        # The edit after the last acknowledged one may have been made too.
        allowed = [{f"k{kill}-{n}"} if n >= 0 else set() for n in (steps - 1, steps)]
        assert first == second and first - acknowledged in allowed, (kill, steps, first, second)
        assert first >= acknowledged
        library.tags.edit(photos, remove=acknowledged)
        acknowledged = first - acknowledged
print("survived")
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_200_kills_lose_no_acknowledged_edit_and_break_no_sidecar(library, folder):
    photos = add(library, make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg"))
    command = [sys.executable, "-c", DRIVER, library.folder, folder]
    outcome = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert outcome.stdout == "survived\n", outcome.stderr
    export(library, folder)
    assert sorted(os.listdir(folder)) == ["a.jpg", "a.jpg.xmp", "b.jpg", "b.jpg.xmp"]
    for photo in library.photos.get(photos):
        written = Packet(photo.path.with_suffix(".jpg.xmp").read_bytes()).values("dc:subject")
        assert written and written == list(photo.keywords)
