"""Has the second release write the library that the migration tests open.

Run it with a checkout of 4abea76 on the path, whose `engine` and `tests` it imports:

    PYTHONPATH=CHECKOUT python tests/format2/write_library.py
"""

import contextlib
import io
import json
import os
import shutil
import tarfile
from pathlib import Path

from PIL import Image

from engine.cli.commands import run
from engine.features.faces.model import FaceModel
from engine.features.neural.model import NeuralModel
from engine.library import Library
from tests import fake_faces, fake_model, helpers

ROOT = Path("/tmp/tagloom-format2")  # the tests rewrite it
PHOTOS, DRIVE, PEOPLE = ROOT / "photos", ROOT / "drive", ROOT / "photos" / "people"
WHOLE_SECOND = 1_700_000_000  # an archive keeps such a time exactly
ASKED = [
    ["folders"],
    ["keywords", "list"],
    ["settings"],
    ["missing"],
    ["search", "", "--sort", "name"],
    ["search", "is:unsaved", "--sort", "name"],
    ["search", "rating:5", "--sort", "name"],
    ["search", "Ferry", "--sort", "name"],
    ["show", PHOTOS],
]


def tagloom(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = run([*map(str, words), "--json"], None)
    assert status == 0, words
    return list(map(json.loads, printed.getvalue().splitlines()))


def set_times():
    for number, path in enumerate(sorted([*PHOTOS.rglob("*"), *DRIVE.rglob("*")])):
        if path.stat().st_mtime > WHOLE_SECOND + 1000:
            os.utime(path, (WHOLE_SECOND + number, WHOLE_SECOND + number))


def make_photos():
    for subject in ("dog", "cat"):
        for number in range(4):
            helpers.make_photo(PHOTOS / subject / f"{number}.jpg", subject)
    for name, people in {"both": (11, 52), "anna": (11,), "stranger": (52, 83)}.items():
        fake_faces.make_people_photo(PEOPLE / f"{name}.jpg", *people)
    helpers.make_photo(PHOTOS / "private" / "0.jpg", "pizza")
    helpers.make_photo(DRIVE / "away.jpg", "car")
    rated = "<xmp:Rating>3</xmp:Rating>"
    helpers.write_sidecar(PHOTOS / "cat/1.jpg", dc_subject=["Mia", "wrong"], extra=rated)
    helpers.write_sidecar(PHOTOS / "cat/2.jpg", dc_subject=["left behind"], extra=rated)
    # That release took the trailer for image data, and these two pages for one picture.
    with helpers.make_photo(PHOTOS / "trailer.jpg", "beach").open("ab") as file:
        file.write(bytes(70_000) + b"\xff\xd8preview\xff\xd9")
    for name, left in (("page 1", 0), ("page 2", 400)):
        page = Image.new("L", (800, 800), 150)
        page.paste(0, (left, 752, left + 300, 757))
        page.save(PHOTOS / f"{name}.bmp")
    set_times()


def do_some_work():
    tagloom("index", PHOTOS, DRIVE)
    tagloom("tag", PHOTOS / "dog", "--add", "Pets|Rex")
    tagloom("edit", PHOTOS / "dog/0.jpg", "--rating", 5, "--rotate", "right", "--caption", "Ferry")
    tagloom("people", "find", PEOPLE)
    tagloom("people", "name", PEOPLE / "both.jpg", "People|Anna", "--face", 1)
    tagloom("export", PHOTOS / "dog/0.jpg", PEOPLE / "both.jpg")
    tagloom("edit", PHOTOS / "dog/1.jpg", "--rating", -1, "--rotate", "left", "--caption", "Pier")
    tagloom("people", "name", PEOPLE / "anna.jpg", "People|Anna")
    tagloom("people", "reject", PEOPLE / "stranger.jpg", "People|Anna", "--face", 2)
    tagloom("tag", PHOTOS / "cat/0.jpg", "--add", "Pets|Mia", "--reject", "Pets|Rex")
    tagloom("tag", PHOTOS / "cat/1.jpg", "--remove", "wrong")  # pending until an export
    for name in ("trailer.jpg", "page 1.bmp", "page 2.bmp", "private"):
        tagloom("tag", PHOTOS / name, "--add", Path(name).stem)
    tagloom("tag", DRIVE, "--add", "Cars|Volvo")
    tagloom("keywords", "synonyms", "Pets|Rex", "Bello")
    tagloom("folders", "remove", PHOTOS / "private")
    for setting in (("confidence", 0.4), ("naming", "short"), ("language", "de")):
        tagloom("settings", *setting)
    with Library(ROOT / "library") as library:
        library.change_settings(searches={"Our dog": "Rex -is:unsaved"})
    (PHOTOS / "dog/3.jpg").rename(ROOT / "deleted.jpg")
    (PHOTOS / "cat/2.jpg").rename(PHOTOS / "cat/9.jpg")
    (PHOTOS / "cat/3.jpg").rename(PHOTOS / "cat/2.jpg")
    set_times()
    tagloom("index", PHOTOS)
    shutil.move(DRIVE, ROOT / "unplugged")
    with contextlib.suppress(AssertionError):  # it reports the folder that is away
        tagloom("folders", "rescan")


def without_owner(member):
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main():
    shutil.rmtree(ROOT, ignore_errors=True)
    os.environ.update(TAGLOOM_LIBRARY=str(ROOT / "library"), TAGLOOM_CACHE=str(ROOT / "cache"))
    encoder, finder = fake_model.FakeImageEncoder(), fake_faces.FakeFinder()
    NeuralModel.ready = NeuralModel.text_ready = True
    NeuralModel.image_encoder = lambda *_: encoder
    NeuralModel.text_encoder = lambda _: fake_model.fake_text_vector
    FaceModel.card, FaceModel.finder = finder.card, lambda _: finder
    make_photos()
    do_some_work()
    tagloom("backup", ROOT / "backup.sqlite")
    printed = [[list(map(str, words)), tagloom(*words)] for words in ASKED]
    expected = {"root": str(ROOT), "printed": printed, "faces": tagloom("people", "find", PEOPLE)}
    (ROOT / "expected.json").write_text(json.dumps(expected))
    with tarfile.open(Path(__file__).with_name("library.tar.xz"), "w:xz") as archive:
        for path in sorted(set(ROOT.iterdir()) - {ROOT / "cache"}):
            archive.add(path, path.name, filter=without_owner)


if __name__ == "__main__":
    main()
