"""The manual says what the product does."""

import argparse
import json
import re
import shlex
from datetime import datetime

import pytest
from PIL import Image
from PIL.ExifTags import IFD, Base

from engine.cli.commands import _parser
from tests.helpers import ROOT, make_photo

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
GUIDE, REFERENCE = ROOT / "docs" / "guide.md", ROOT / "docs" / "commands.md"
MOST_WORDS_OF_THE_GUIDE = 6000
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.S | re.M)


def read(page):
    return page.read_text(encoding="utf-8")


def prose(page):
    return FENCED.sub("", read(page))


def section(page, title):
    return re.search(rf"^## {title}\n(.*?)(?=^## |\Z)", read(page), re.S | re.M)[1]


def code_in(text):
    return re.findall(r"`([^`]+)`", FENCED.sub("", text))


def flags_in(spans):
    return {flag for span in spans for flag in re.findall(r"--[a-z][a-z-]*", span)}


def commands(parser):
    """The name and the flags of it and of every command below it."""
    flags = {flag for action in parser._actions for flag in action.option_strings}
    yield parser.prog.removeprefix("tagloom").strip(), flags - {"-h"}
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for inner in action.choices.values():
                yield from commands(inner)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """With the photos that the manual's examples name."""
    for hour, (name, subject) in enumerate({"a": "dog", "b": "dog", "c": "beach"}.items()):
        exif = Image.Exif()
        exif[IFD.Exif] = {Base.DateTimeOriginal: f"{datetime(2023, 7, 14, hour):%Y:%m:%d %X}"}
        make_photo(tmp_path / "Pictures" / "trip" / f"{name}.jpg", subject, exif=exif)
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("page", [ROOT / "README.md", GUIDE, REFERENCE], ids=lambda one: one.name)
def test_the_examples_run(fake_model, cli, home, page):
    blocks = (block for _, block in FENCED.findall(read(page)))
    examples = [line for one in blocks for line in one.splitlines() if line.startswith("tagloom ")]
    assert examples
    for line in examples:
        words = [re.sub("^~", lambda _: str(home), one) for one in shlex.split(line, comments=True)]
        outcome = cli(*words[1:])
        assert outcome.status == 0, f"{line}\n{outcome.err}"


def test_the_reference_has_every_command_with_exactly_its_flags():
    spans = code_in(read(REFERENCE))
    recipe = flags_in(
        span for span in code_in(section(REFERENCE, "Trained models")) if span[0] == "-"
    )
    (_, everywhere), *named = commands(_parser()[0])
    assert everywhere <= flags_in(spans)
    for name, flags in named:
        below = tuple(other for other, _ in named if other.startswith(f"{name} "))
        usages = [one for one in spans if f"{one} ".startswith(f"{name} ")]
        assert usages, f"{name} is missing"
        usages = [one for one in usages if not one.startswith(below)]
        listed = flags_in(usages) | (recipe if "[RECIPE]" in "".join(usages) else set())
        assert listed - everywhere == flags - everywhere, name


def test_the_reference_has_every_setting_with_its_default(cli):
    (defaults,) = cli("settings", "--json").records
    rows = re.findall(r"^\| (`.*?) \| (.*?) \|", section(REFERENCE, "Settings"), re.M)
    listed = {name: value.strip("`") for names, value in rows for name in code_in(names)}
    spelled = {"True": "on", "False": "off", "": "Empty"}
    assert listed == {name: spelled.get(str(one), str(one)) for name, one in defaults.items()}


def test_the_sample_record_has_the_keys_of_a_real_one(fake_model, cli, home):
    sample = json.loads(dict(FENCED.findall(read(REFERENCE)))["json"])
    (record,) = cli("suggest", "Pictures/trip/a.jpg", "--json").records
    assert sample.keys() == record.keys()
    assert sample["suggestions"][0].keys() == record["suggestions"][0].keys()


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=lambda one: one.name)
def test_no_link_is_dead(page):
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_guide_is_short():
    assert len(read(GUIDE).split()) <= MOST_WORDS_OF_THE_GUIDE
