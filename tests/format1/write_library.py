"""Has the first release write the library that the migration tests open.

Run it with a checkout of ba74574 on the path, whose `engine` and `tests` it imports:

    PYTHONPATH=CHECKOUT python tests/format1/write_library.py
"""

import contextlib
import io
import json
import os
import shutil
import tarfile
from pathlib import Path

from engine.cli.commands import run
from engine.features.neural.model import NeuralModel
from engine.library import Library
from tests import helpers

ROOT = Path("/tmp/tagloom-format1")  # the tests rewrite it
PHOTOS, DRIVE = ROOT / "photos", ROOT / "drive"
WHOLE_SECOND = 1_700_000_000  # an archive keeps such a time exactly
ASKED = [
    ["folders"],
    ["keywords", "list"],
    ["settings"],
    ["search", "", "--sort", "name"],
    ["search", "Bello", "--sort", "name"],
    ["search", "is:unsaved", "--sort", "name"],
    ["show", PHOTOS],
]


def tagloom(*words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = run([*map(str, words), "--json"], None)
    assert status == 0, words
    return list(map(json.loads, printed.getvalue().splitlines()))


def set_times():
    for path in [*PHOTOS.rglob("*"), *DRIVE.rglob("*")]:
        os.utime(path, (WHOLE_SECOND, WHOLE_SECOND))


def make_photos():
    for subject in ("dog", "cat", "beach"):
        for number in range(8):
            helpers.make_photo(PHOTOS / subject / f"{number}.jpg", subject)
    helpers.make_photo(PHOTOS / "private" / "0.jpg", "pizza")
    helpers.make_photo(PHOTOS / "Smørbrød.png", "pizza")
    helpers.make_photo(DRIVE / "away.jpg", "car")
    helpers.write_sidecar(PHOTOS / "beach/0.jpg", dc_subject=["Sylt", "sand", "Smith, Jo"])
    helpers.write_sidecar(PHOTOS / "beach/1.jpg", dc_subject=["Sylt", "wind"])
    set_times()


def do_some_work():
    tagloom("index", PHOTOS, DRIVE)
    tagloom("tag", PHOTOS / "dog/0.jpg", PHOTOS / "dog/1.jpg", "--add", "Pets|Rex")
    tagloom("export", PHOTOS / "dog/0.jpg")
    tagloom("tag", PHOTOS / "cat/0.jpg", "--add", "Pets|Mia", "--reject", "Pets|Rex")
    tagloom("tag", PHOTOS / "beach/0.jpg", "--remove", "sand")  # pending until an export
    tagloom("tag", PHOTOS / "private", "--add", "secret")
    tagloom("tag", DRIVE, "--add", "Cars|Volvo", "--reject", "bus")
    tagloom("accept", PHOTOS / "beach/3.jpg", "--confidence", "0.5", "--under", "Auto")
    tagloom("keywords", "synonyms", "Pets|Rex", "Bello", "Rexi")
    tagloom("keywords", "create", "Unused|so far")
    tagloom("keywords", "block", "pizza")
    tagloom("keywords", "block", "Sylt")
    tagloom("folders", "remove", PHOTOS / "private")
    for setting in (("confidence", 0.4), ("naming", "short"), ("pair_raw", "false")):
        tagloom("settings", *setting)
    with Library(ROOT / "library") as library:
        library.change_settings(searches={"Our dog": "Rex -is:unsaved"})
    helpers.write_sidecar(PHOTOS / "beach/1.jpg", dc_subject=["Sylt"])  # another program's removal
    set_times()
    tagloom("index", PHOTOS)
    shutil.move(DRIVE, ROOT / "unplugged")
    with contextlib.suppress(AssertionError):  # it reports the folder that is away
        tagloom("folders", "rescan")


def train_models():
    """Returns what each suggests for a photo that it has not seen."""
    labels = ROOT / "labels.tsv"
    lines = (f"photos/{s}/{n}.jpg\t{s}" for s in ("dog", "cat", "beach") for n in range(7))
    labels.write_text("\n".join(lines))
    suggested = {}
    for method in ("msc", "knn"):
        model = ROOT / f"{method}.model"
        tagloom("train", labels, "--output", model, "--method", method, "--library", ROOT / "own")
        words = ("--model", model, "--top", 3, "--library", ROOT / "own")
        suggested[method] = tagloom("suggest", PHOTOS / "cat/7.jpg", *words)[0]["suggestions"]
    return suggested


def main():
    shutil.rmtree(ROOT, ignore_errors=True)
    os.environ.update(TAGLOOM_LIBRARY=str(ROOT / "library"), TAGLOOM_CACHE=str(ROOT / "cache"))
    NeuralModel.ready = True
    NeuralModel.image_encoder = lambda *_: helpers.fake_image_vector
    NeuralModel.text_encoder = lambda _: helpers.fake_text_vector
    make_photos()
    do_some_work()
    tagloom("backup", ROOT / "backup.sqlite")
    printed = [[list(map(str, words)), tagloom(*words)] for words in ASKED]
    expected = {"root": str(ROOT), "printed": printed, "suggested": train_models()}
    (ROOT / "expected.json").write_text(json.dumps(expected))
    with tarfile.open(Path(__file__).with_name("library.tar.xz"), "w:xz") as archive:
        for path in sorted(set(ROOT.iterdir()) - {ROOT / "cache", ROOT / "own"}):
            archive.add(path, path.name)


if __name__ == "__main__":
    main()
