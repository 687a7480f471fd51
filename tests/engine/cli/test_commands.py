import csv
import json
import os

import pytest
from PIL import Image

from engine.common.progress import finish
from engine.features.neural.model import NeuralModel
from engine.workflows.analysis import analyser
from engine.workflows.files import batches
from tests.fake_model import FakeImageEncoder, fake_image_vector
from tests.helpers import add, make_photo, run_tagloom
from tests.systems import needs_byte_names


def test_a_record_has_the_promised_keys(fake_model, cli, folder):
    photo = make_photo(folder / "a.png", "beach")
    cli("tag", photo, "--add", "Places|Oslo", "--add", "-5, cold")
    outcome = cli("suggest", photo, "--top", 3, "--json")
    (record,) = outcome.records
    assert outcome.status == 0
    assert record.items() >= {"path": str(photo), "width": 64, "height": 48, "error": None}.items()
    assert record["keywords"] == ["-5, cold", "Places|Oslo"]
    keys = ["keyword", "confidence", "seen", "because"]
    assert [list(one) for one in record["suggestions"]] == [keys] * 3
    assert record["suggestions"][0]["keyword"] == "beach"


def test_a_vocabulary_prints_as_spelled_with_none_merged(fake_model, cli, folder, tmp_path):
    (tmp_path / "words.txt").write_text("DOG\ndoggy\nmy dog Bo\nCat\n")
    (record,) = cli(
        "suggest", make_photo(folder / "a.png"), "--vocabulary", tmp_path / "words.txt", "--json"
    ).records
    assert {one["keyword"] for one in record["suggestions"]} == {"DOG", "doggy", "my dog Bo"}


def test_bad_photos_are_listed_and_the_rest_go_on(fake_model, cli, folder):
    make_photo(folder / "b.png", "cat"), make_photo(folder / "d.png", "car")
    (folder / "a.jpg").touch()
    (folder / "c.tif").write_bytes(make_photo(folder / "c.tif").read_bytes()[:5000])
    outcome = cli("suggest", folder, "--top", 1, "--json")
    assert outcome.status == 1
    assert [bool(record["error"]) for record in outcome.records] == [True, False, True, False]
    assert [s["keyword"] for r in outcome.records for s in r["suggestions"]] == ["cat", "car"]
    assert len(outcome.err.splitlines()) == 2


def test_a_second_index_reads_nothing_and_loads_no_model(fake_model, cli, folder, monkeypatch):
    make_photo(folder / "a.png")
    (folder / "b.tif").write_bytes(make_photo(folder / "b.tif").read_bytes()[:5000])
    cli("index", folder)
    for owner, name in ((batches, "read"), (analyser, "frames"), (NeuralModel, "image_encoder")):
        monkeypatch.setattr(owner, name, lambda *_: pytest.fail("work was repeated"))
    assert "0 new" in cli("index", folder).err


def test_without_the_model_all_else_works(cli, folder):
    photo = make_photo(folder / "a.jpg")
    for command in ("index", "suggest"):
        outcome = cli(command, folder)
        assert outcome.status == 1
        assert "tagloom model --from" in outcome.err
    assert cli("tag", photo, "--add", "dog").status == cli("export", folder).status == 0
    assert cli("search", "dog", "-cat", "--paths")[:2] == (0, f"{photo}\n")
    assert cli("search", "Rex")[:2] == (0, "")
    for query in ('"a dog at rest"', f"like:{photo}"):
        outcome = cli("search", query)
        assert outcome.status == 1
        assert "neural model" in outcome.err


@pytest.mark.parametrize(
    "words",
    [
        ["show"], ["show", "/no/such"], ["serach", "dog"], ["search", "(dog"], ["tag", "."],
        ["tag", ".", "--add", " | "], ["suggest", ".", "--top", "0"],
        ["settings", "confidence", "7"],
        ["suggest", ".", "--vocabulary", "/no/such"], ["keywords", "delete", "nothing"],
        ["export", ".", "--format", "csv", "--output", "a.jpg"], ["tag", "--from", "/no/such"],
    ],
)  # fmt: skip
def test_a_wrong_call_exits_2_with_one_line(cli, folder, monkeypatch, words):
    monkeypatch.chdir(folder)
    outcome = cli(*words)
    assert (outcome.status, outcome.out, len(outcome.err.splitlines())) == (2, "", 1)


def test_a_label_file_names_the_line_of_a_missing_photo(cli, folder):
    make_photo(folder / "a.jpg")
    (folder / "labels.tsv").write_text("a.jpg\tsea;Places|Oslo\ngone.jpg\tsky\n")
    outcome = cli("tag", "--from", folder / "labels.tsv", "--json")
    assert (outcome.status, outcome.records[0]["keywords"]) == (1, ["Places|Oslo", "sea"])
    assert "line 2" in outcome.err


def test_tables_and_dry_runs(cli, folder, tmp_path):
    photo = make_photo(folder / "a.jpg")
    cli("tag", photo, "--add", "=1+1", "--add", 'say "é", twice')
    assert "+=1+1" in cli("export", folder, "--dry-run").out
    assert os.listdir(folder) == ["a.jpg"]
    cli("export", folder, "--format", "csv", "--output", tmp_path / "out.csv")
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["keyword"] for row in rows] == ["'=1+1", 'say "é", twice']
    assert json.loads(cli("export", folder, "--format", "json").out)[0]["keywords"][0] == "=1+1"
    assert cli("export", folder, "--format", "txt").out == f'{photo}\t=1+1;say "é", twice\n'


def test_export_after_every_edit_is_a_setting(cli, folder):
    cli("settings", "export_after_edit", "on")
    cli("tag", make_photo(folder / "a.jpg"), "--add", "boat")
    cli("keywords", "rename", "boat", "ship")
    assert "ship" in (folder / "a.jpg.xmp").read_text(encoding="utf-8")


def test_keyword_commands(cli, folder, tmp_path):
    cli("tag", make_photo(folder / "a.jpg"), "--add", "Rex", "--add", "hound")
    (tmp_path / "list.txt").write_text("[Pets]\n\tDog\n")
    cli("keywords", "import", tmp_path / "list.txt")
    assert cli("keywords", "merge", "hound", "dog", "--json").records == [
        {"keywords": 1, "photos": 1}
    ]
    cli("keywords", "move", "rex", "dog")
    cli("keywords", "synonyms", "dog", "Hund")
    assert cli("keywords", "move", "Pets", "Rex").status == 2
    assert cli("keywords", "export").out == "[Pets]\n\tDog\n\t\t{Hund}\n\t\tRex\n"
    assert [record["photos"] for record in cli("keywords", "list", "--json").records] == [1, 1, 1]


def test_accept_previews_accepts_and_undoes(fake_model, cli, folder):
    photo = make_photo(folder / "a.png", "cat")
    assert {"keyword": "cat", "photos": 1} in cli("accept", folder, "--dry-run", "--json").records
    assert cli("show", photo, "--json").records[0]["keywords"] == []
    cli("accept", folder, "--under", "Auto")
    assert "Auto|cat" in cli("show", photo, "--json").records[0]["automatic"]
    cli("accept", folder, "--undo")
    assert cli("show", photo, "--json").records[0]["keywords"] == []


@needs_byte_names
def test_keywords_are_kept_as_typed_in_the_c_locale(folder):
    photo = make_photo(folder / os.fsdecode(b"caf\xe9.jpg"))
    environment = os.environ | {"LANG": "C", "LC_ALL": "C"}
    outcome = run_tagloom("tag", photo, "--add", "2024", "--add", "豆娘", "--json", env=environment)
    assert json.loads(outcome.stdout).items() >= {"path": str(photo)}.items()
    assert json.loads(outcome.stdout)["keywords"] == ["2024", "豆娘"]


@pytest.mark.parametrize("words", [["--help"], ["show", "."], ["tag", ".", "--add", "a"]])
def test_light_commands_import_nothing_heavy(folder, words):
    make_photo(folder / "a.jpg")
    outcome = run_tagloom(*words, cwd=folder, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.split("|")[-1].strip() for line in outcome.stderr.splitlines()}
    assert outcome.returncode == 0
    assert "numpy" in imported
    assert not imported & {"PySide6", "onnxruntime", "sklearn", "scipy"}


def test_turning_fast_analysis_off_analyses_its_photos_again_once(
    fake_model, cli, library, folder, monkeypatch
):
    def encoder(_, merging):
        subject = make_photo(folder.parent / "seen.png", "cat" if merging else "dog")
        made = FakeImageEncoder()
        made.whole = lambda _: fake_image_vector(Image.open(subject))
        return made

    monkeypatch.setattr(NeuralModel, "image_encoder", encoder)
    (photo,) = add(library, make_photo(folder / "a.png"))
    for setting, waiting, seen in (("on", 1, "cat"), ("off", 1, "dog"), ("on", 0, "dog")):
        cli("settings", "fast_analysis", setting)
        assert library.analysis.count_waiting() == waiting
        assert finish(library.suggestions.for_photos([photo]))[photo][0].keyword == seen
        finish(library.analysis.run())  # suggestions do not wait for the analysers that run last
        assert library.analysis.count_waiting() == 0


def test_the_language_and_faces_are_settings(cli):
    assert cli("settings", "language", "DE", "--json").records == [{"language": "de"}]
    assert cli("settings", "faces", "on", "--json").records == [{"faces": True}]
    assert "system, en, de, fr, es, it, zh" in cli("settings", "language", "xx").err


def test_a_scan_says_what_it_passed_over(cli, folder):
    make_photo(folder / "a.jpg")
    for name in ("a.PDF", "b.pdf", "c.exr", "a.aae", "Thumbs.db", ".DS_Store"):
        (folder / name).touch()
    outcome = cli("show", folder)
    assert outcome.status == 0
    assert "3 files" in outcome.err
    assert "2 .pdf, 1 .exr." in outcome.err
