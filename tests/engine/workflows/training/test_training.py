import json
import math

import numpy as np
import pytest
from PIL import Image

from engine.common.progress import Stage, finish
from engine.media.array_files import read_arrays, write_arrays
from engine.records.recipe import Recipe
from engine.workflows.training import train
from tests.helpers import SUBJECTS, add, make_photo

RECIPES = [
    ["--method", "msc"], ["--method", "knn"], ["--features", "classic"], ["--as-published"],
    ["--method", "msc-no-mle", "--features", "classic"], ["--method", "sml"],
    ["--method", "scbl", "--levels", "3"],
]  # fmt: skip


def striped(path, subject):
    """Stripes whose width also tells the subject, for features that ignore the mean colour."""
    pixels = np.array(Image.open(make_photo(path, subject)))
    pixels[:, np.arange(64) // 2 ** SUBJECTS.index(subject) % 2 == 0, 1] = 200
    Image.fromarray(pixels).save(path)


@pytest.fixture
def labelled(fake_model, folder):
    for name, numbers in (("train", range(5)), ("test", range(5, 7))):
        lines = []
        for subject in SUBJECTS[:4]:
            for number in numbers:
                striped(folder / subject / f"{number}.png", subject)
                lines.append(f"{subject}/{number}.png\t{subject};<Set>|{subject}s")
        (folder / f"{name}.tsv").write_text("\n".join(lines))
    return folder


@pytest.mark.parametrize("recipe", RECIPES, ids=" ".join)
def test_a_model_from_20_photos_suggests(cli, labelled, tmp_path, recipe):
    assert cli("train", labelled / "train.tsv", "--output", tmp_path / "model", *recipe).status == 0
    Image.new("RGB", (300, 1), "grey").save(labelled / "flat.png")
    outcome = cli(
        "suggest",
        labelled / "cat" / "6.png",
        labelled / "flat.png",
        "--model",
        tmp_path / "model",
        "--top",
        8,
        "--json",
    )
    cat, flat = (record["suggestions"] for record in outcome.records)
    assert all(0 <= one["confidence"] <= 1 for one in cat + flat)
    assert len(flat) == 8
    assert {one["keyword"] for one in cat[:2]} == {"cat", "<Set>|cats"}


@pytest.mark.parametrize("recipe", [[], ["--as-published"], ["--method", "scbl"]], ids=str)
def test_test_labels_reach_nothing_but_the_measures(cli, labelled, tmp_path, recipe):
    def evaluated():
        files = ("--train", labelled / "train.tsv", "--test", labelled / "test.tsv")
        (measures,) = cli(
            "evaluate", *files, "--scores", tmp_path / "scores", "--json", *recipe
        ).records
        return measures, (tmp_path / "scores").read_text()

    measures, scores = evaluated()
    rows = [line.split("\t") for line in (labelled / "test.tsv").read_text().splitlines()]
    (labelled / "test.tsv").write_text(
        "".join(f"{a[0]}\t{b[1]};new\n" for a, b in zip(rows, rows[::-1], strict=True))
    )
    scrambled, same_scores = evaluated()
    assert same_scores == scores
    assert scrambled["map"] < 0.7 < measures["map"]
    assert all(map(math.isfinite, json.loads(scores.splitlines()[0])["scores"].values()))


def test_the_report_is_self_contained_and_compares(cli, labelled, tmp_path):
    files = ("--train", labelled / "train.tsv", "--test", labelled / "test.tsv")
    outcome = cli(
        "evaluate", *files, "--compare", "scbl", "--report", tmp_path / "r.html", "--json"
    )
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert outcome.records[1]["top1_accuracy"] == 1
    assert page.count("<polyline") == 2
    assert page.count("src=") == page.count('src="data:') > 12
    assert "<Set>" not in page
    assert "&lt;Set&gt;" in page


def test_flat_photos_and_a_word_with_one_photo_give_no_nan(cli, folder, tmp_path):
    for number in range(20):
        Image.new("RGB", (2 + number, 3), "white").save(folder / f"{number}.png")
    (folder / "a.tsv").write_text(
        "".join(f"{n}.png\t{'white' if n else 'rare'}\n" for n in range(20))
    )
    for recipe in (["--as-published"], ["--method", "sml"]):
        assert cli("train", folder / "a.tsv", "--output", tmp_path / "m", *recipe).status == 0
        outcome = cli("suggest", folder / "0.png", "--model", tmp_path / "m", "--top", 2, "--json")
        assert [math.isfinite(one["confidence"]) for one in outcome.records[0]["suggestions"]] == [
            True
        ] * 2
    assert (
        "folders"
        in cli("train", folder / "a.tsv", "--output", tmp_path / "m", "--method", "scbl").err
    )


def test_too_few_or_missing_photos_are_named(cli, labelled, tmp_path):
    assert "at least 20" in cli("train", labelled / "test.tsv", "--output", tmp_path / "m").err
    (labelled / "dog" / "2.png").unlink()
    outcome = cli("train", labelled / "train.tsv", "--output", tmp_path / "m")
    assert outcome.status == 2
    assert f"line 3: {labelled / 'dog' / '2.png'}" in outcome.err


def test_a_damaged_or_newer_model_is_refused(cli, labelled, tmp_path):
    model = tmp_path / "model"
    cli("train", labelled / "train.tsv", "--output", model)
    (facts, arrays), whole = read_arrays(model), model.read_bytes()
    for spoil, cause in (
        (lambda: model.write_bytes(whole[:-99]), "damaged"),
        (lambda: write_arrays(model, facts | {"words": ["a"]}, arrays), "damaged"),
        (lambda: write_arrays(model, facts | {"tagloom_model": 2}, arrays), "newer"),
        (model.unlink, "No such file"),
    ):
        spoil()
        outcome = cli("suggest", labelled / "cat", "--model", model)
        assert outcome.status == 2
        assert cause in outcome.err


def test_the_active_model_answers_searches_and_survives_a_cancelled_training(library, labelled):
    finish(library.tags.import_labels(labelled / "train.tsv"))
    new_cats = set(add(library, labelled / "cat" / "5.png", labelled / "cat" / "6.png"))
    finish(library.training.train_from_tags(Recipe.of("msc", "classic")))
    before = library.settings()
    task = library.training.train_from_tags(Recipe.of("sml"))
    while next(task).stage is not Stage.TRAINING:
        pass
    task.close()
    assert library.settings() == before
    finish(library.analysis.run(None))
    assert set(library.search.find("suggested:cat").photos) == new_cats
    assert library.search.find("suggested:pizza", closest=True).photos == []


def test_a_folders_words_and_a_new_folder_that_refits_no_other(
    cli, labelled, tmp_path, monkeypatch
):
    def trained_words():
        cli("train", labelled, "--output", tmp_path / "m", "--method", "scbl")
        return set(read_arrays(tmp_path / "m")[0]["words"])

    (labelled / "dog" / "keywords.txt").write_text("hound\n")
    cli("tag", labelled / "cat", "--add", "kitten")
    assert trained_words() == {"hound", "kitten", "beach", "car"}

    def fitted():
        files = ("--train", labelled / "train.tsv", "--test", labelled / "test.tsv")
        cli("evaluate", *files, "--method", "scbl")

    fitted()
    fits, summarise = [], train.summarise
    monkeypatch.setattr(train, "summarise", lambda *given: fits.append(1) or summarise(*given))
    make_photo(labelled / "new" / "a.png")
    (labelled / "train.tsv").write_text((labelled / "train.tsv").read_text() + "\nnew/a.png\t\n")
    fitted()
    assert len(fits) == 1
