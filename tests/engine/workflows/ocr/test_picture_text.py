import json
from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from benchmarks import ocr_model
from engine.common.progress import finish
from engine.features.ocr.detector import boxes_in
from engine.features.ocr.model import PUBLISHED, OcrModel, place_in
from engine.records.picture_text import Word
from engine.records.searching import Notice
from engine.text.misreading import misreadings
from tests.engine.features.conftest import hub  # noqa: F401
from tests.helpers import ROOT, SUBJECTS, add, make_photo

SAYS = {
    "pizza": "MENU\nLasagme al forno\nTIRAM1SU 4.50\n營業中",
    "car": "NOPARKING\nBeware of the dog",
}


class FakeReader:
    """A picture says what goes with its subject."""

    def __init__(self):
        self.read_in_full = []

    def has_text(self, picture):
        return self._subject(picture) in SAYS

    def read(self, picture):
        self.read_in_full.append(self._subject(picture))
        lines = SAYS[self._subject(picture)].splitlines()
        return [
            [Word(word, [[across, down]]) for across, word in enumerate(line.split())]
            for down, line in enumerate(lines)
        ]

    def _subject(self, picture):
        return SUBJECTS[picture.getpixel((0, 0))[0] // 40]


@pytest.fixture
def reader(monkeypatch):
    fake = FakeReader()
    monkeypatch.setattr(OcrModel, "ready", True)
    monkeypatch.setattr(OcrModel, "reader", lambda self: fake)
    return fake


@pytest.fixture
def photos(fake_model, reader, library, folder):
    """By their subjects, with their text read."""
    library.change_settings(ocr=True)
    subjects = ("car", "dog", "pizza")
    paths = [make_photo(folder / f"{number}.png", one) for number, one in enumerate(subjects)]
    found = dict(zip(subjects, add(library, *paths), strict=True))
    finish(library.analysis.run())
    return found


def test_text_is_found_by_its_field_and_by_bare_words_though_one_letter_is_misread(library, photos):
    wanted = {
        "pizza": [
            "text:menu",
            "text:MENUS",
            "lasagne",
            "tiramisu",
            'text:"lasagne al forno"',
            "營業",
        ],
        "car": ["no parking", "text:dog", "beware"],
    }
    for subject, queries in wanted.items():
        for query in queries:
            assert library.search.find(query, lookalikes=False).photos == [photos[subject]], query
    for query in ("text:mean", "text:lisagna", "text:4.60", 'text:"forno al"', 'text:"*"'):
        assert library.search.find(query).photos == [], query


def test_a_picture_of_a_thing_comes_before_one_of_its_name(library, photos):
    assert library.search.find("dog").photos == [photos["dog"], photos["car"]]


def test_a_glance_spares_the_others_and_nothing_is_read_twice(library, photos, reader):
    assert finish(library.analysis.run()) == 0
    assert sorted(reader.read_in_full) == ["car", "pizza"]


def test_the_text_is_in_the_record_and_its_matches_are_lit_but_it_is_never_exported(
    library, photos, folder, cli
):
    texts = [record["text"] for record in cli("show", folder, "--json").records]
    assert texts == [SAYS["car"], None, SAYS["pizza"]]
    lit = library.picture_text.of(photos["pizza"], "the lasagne year:2020 text:menu")
    assert lit == (SAYS["pizza"], [[[0, 0]], [[0, 1]]])
    assert cli("tag", folder, "--add", "lunch").status == cli("export", folder).status == 0
    sidecars = [file.read_text().lower() for file in folder.glob("*.xmp")]
    assert len(sidecars) == 3
    assert not any("forno" in text for text in sidecars)


def test_the_text_goes_with_its_photo_and_is_replaced_when_it_is_turned(library, photos, folder):
    def kept():
        return library._catalog.cache_database.value("SELECT count(*) FROM picture_text")

    library.details.rotate([photos["car"]], 1)
    assert (finish(library.analysis.run()), kept()) == (1, 2)
    library.files.remove_folder(folder)
    library.analysis.prune()
    assert kept() == 0


def test_a_search_for_text_says_that_none_is_read(library, folder):
    add(library, make_photo(folder / "a.png"))
    assert [note.notice for note in library.search.find("text:menu").remarks] == [
        Notice.TEXT_NOT_READ
    ]


def test_misreadings_are_the_words_within_one_edit():
    def distance(one, other):
        row = list(range(len(other) + 1))
        for letter in one:
            before, row = row, [row[0] + 1]
            for n, wanted in enumerate(other):
                row.append(min(before[n] + (letter != wanted), before[n + 1] + 1, row[n] + 1))
        return row[-1]

    chance, near = np.random.default_rng(0), misreadings("abbaab")
    for _ in range(300):
        other = "".join(chance.choice(list("ab"), chance.integers(4, 9)))
        assert (other in near) == (distance("abbaab", other) <= 1), other


@pytest.mark.parametrize("degrees", [0, 3, -20, 40])
def test_a_lines_box_lies_along_it(degrees):
    core = Image.new("F", (300, 300))
    ImageDraw.Draw(core).rectangle((50, 145, 249, 154), 1.0)
    (corners,) = boxes_in(np.asarray(core.rotate(-degrees)))
    along, down = corners[1] - corners[0], corners[3] - corners[0]
    assert np.degrees(np.arctan2(along[1], along[0])) == pytest.approx(degrees, abs=1)
    assert (np.hypot(*along), np.hypot(*down)) == pytest.approx((214, 24), abs=4)


def test_the_real_networks_read_a_slanted_menu(fake_model, tmp_path, folder, cli):
    ocr_model.make(source := tmp_path / "model")
    font = ImageFont.truetype(ROOT / "resources/fonts/Inter-Regular.otf", 30)
    menu = Image.new("RGB", (400, 240), "ivory")
    ImageDraw.Draw(menu).text((40, 60), "Crème brûlée 7.50\nSaltimbocca", "black", font, spacing=24)
    menu.rotate(8, Image.Resampling.BICUBIC, fillcolor="ivory").save(folder / "a.jpg")
    menu.rotate(90, expand=True).save(folder / "b.jpg")
    make_photo(folder / "c.jpg")
    for words in (("model", "--ocr", "--from", source), ("settings", "ocr", "on")):
        assert cli(*words).status == 0
    slanted, sideways, plain = (one["text"] for one in cli("index", folder, "--json").records)
    assert (slanted, plain) == ("Crème brûlée 7.50\nSaltimbocca", None)
    assert "Saltimbocca" in sideways

    place_in(source, "alphabet").write_text(json.dumps({"PostProcess": {"character_dict": ["a"]}}))
    assert "does not fit the network" in cli("model", "--ocr", "--from", source).err
    assert "inference.onnx" in cli("model", "--ocr", "--from", folder).err
    assert OcrModel().ready


def test_the_published_files_are_downloaded_checked_and_installed(hub, tmp_path, monkeypatch):  # noqa: F811
    ocr_model.make(tmp_path)
    for part, file in list(PUBLISHED.items()):
        content = hub.files[part] = place_in(tmp_path, part).read_bytes()
        copy = replace(file, name=part, size=len(content), sha256=sha256(content).hexdigest())
        monkeypatch.setitem(PUBLISHED, part, copy)
    model = OcrModel()
    wanted = model.bytes_to_download
    assert max(step.done for step in model.ensure()) == wanted
    assert not model.reader().has_text(Image.new("RGB", (64, 64)))
    assert not (model.folder / "download").exists()


def test_without_the_network_the_message_says_how_to_bring_the_model(cli):
    outcome = cli("model", "--ocr")
    assert outcome.status != 0
    assert "--ocr --from FOLDER" in outcome.err
