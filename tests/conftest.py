import json
import os
import threading
from collections import namedtuple

import pytest
from hypothesis import HealthCheck, settings

from engine.cli.commands import run
from engine.common.directories import cache_folder
from engine.features.neural.model import NeuralModel
from engine.library import Library
from tests import helpers
from tests.fake_model import fake_encoder, fake_model  # noqa: F401

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

_USERS_CACHE = cache_folder()
Outcome = namedtuple("Outcome", "status out err records")


@pytest.fixture(autouse=True, scope="session")
def temporary_root(tmp_path_factory):
    os.environ[helpers.TEMPORARY_ROOT] = str(tmp_path_factory.getbasetemp())


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No model, no network, nobody's library, and no thread left behind."""
    monkeypatch.setenv("TAGLOOM_LIBRARY", str(tmp_path / "library"))
    monkeypatch.setenv("TAGLOOM_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    yield
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("tagloom")]


@pytest.fixture
def real_model(isolated, monkeypatch):
    """SigLIP 2 itself, downloaded to the user's cache the first time."""
    monkeypatch.setenv("TAGLOOM_CACHE", str(_USERS_CACHE))
    monkeypatch.delenv("HF_HUB_OFFLINE")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    outcome = helpers.run_tagloom("model")
    assert outcome.returncode == 0, outcome.stderr
    return NeuralModel()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "photos").mkdir()
    return tmp_path / "photos"


@pytest.fixture
def library(isolated, tmp_path):
    with Library(tmp_path / "library") as opened:
        yield opened


@pytest.fixture
def cli(capsys):
    def call(*words):
        status = run(list(map(str, words)), None)
        out, err = capsys.readouterr()
        records = list(map(json.loads, out.splitlines())) if "--json" in words else None
        return Outcome(status, out, err, records)

    return call
