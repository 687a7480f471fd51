"""The whole model on real photos. The first three come with scikit-learn and Matplotlib."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from matplotlib.cbook import get_sample_data
from sklearn.datasets import images

from engine.media.label_files import read_label_file
from tests.helpers import DATA, needs_data

SAMPLES = Path(images.__file__).parent
RIGHT = {
    "china.jpg": {"temple", "pagoda", "tower", "building", "tree", "sky", "lake", "water"}
    | {"architecture", "palace", "roof", "park", "plant", "forest", "boat"},
    "flower.jpg": {"flower", "dahlia", "plant", "blossom", "close-up", "garden", "flower bud"},
    "grace_hopper.jpg": {"person", "woman", "portrait", "uniform", "flag", "hat", "glasses"}
    | {"necktie", "soldier", "suit", "shirt", "medal", "jacket"},
}


@pytest.fixture
def suggestions(real_model, cli):
    def of(*paths):
        records = cli("suggest", *paths, "--explain", "--json").records
        return {Path(record["path"]).name: record for record in records}

    return of


def words(record):
    return {one["keyword"] for one in record["suggestions"]}


def test_subject_and_setting_are_suggested_and_little_else(suggestions, folder):
    for photo in (*SAMPLES.glob("*.jpg"), get_sample_data("grace_hopper.jpg", asfileobj=False)):
        shutil.copy(photo, folder)
    found = suggestions(folder)
    assert {"tree", "sky"} <= words(found["china.jpg"])
    assert "flower" in words(found["flower.jpg"])
    assert {"person", "flag"} <= words(found["grace_hopper.jpg"])
    verdicts = [word in RIGHT[name] for name in RIGHT for word in words(found[name])]
    assert np.mean(verdicts) >= 0.8
    assert sum(verdicts) >= 4 * len(RIGHT)
    left, _, width, _ = found["grace_hopper.jpg"]["explanation"]["where"]["flag"]
    assert left + width < 0.5


@needs_data
def test_most_skies_are_found_and_few_are_imagined(suggestions):
    entries = read_label_file(DATA / "ade20k" / "train.tsv")[::15]
    found = suggestions(*(entry.path for entry in entries))
    has = np.array(["sky" in entry.keywords for entry in entries])
    gets = np.array(["sky" in words(found[entry.path.name]) for entry in entries])
    assert 2 * np.sum(has & gets) / (has.sum() + gets.sum()) >= 0.6
