"""What the system refuses ends in one line with the cause."""

import json
import shutil
import subprocess
import sys

import pytest

from engine.cli import arguments
from tests.helpers import ROOT, make_photo
from tests.systems import AS_A_USER, needs_modes


def run_as_a_user(*words, stdout=subprocess.PIPE):
    command = [*AS_A_USER, sys.executable, ROOT / "main.py", *words]
    return subprocess.run(command, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)


@needs_modes
def test_a_closed_folder_stops_nothing_else_and_loses_nothing(cli, folder):
    closed = make_photo(folder / "closed" / "a.jpg")
    cli("tag", folder, "--add", "boat")
    shutil.copy(closed, folder / "copy.jpg")
    closed.parent.chmod(0)
    whole, single = (run_as_a_user("show", path, "--json") for path in (folder, closed))
    closed.parent.chmod(0o700)
    for outcome in (whole, single):
        assert outcome.returncode == 1
        (line,) = outcome.stderr.splitlines()
        assert "Permission denied" in line
    assert json.loads(whole.stdout)["keywords"] == []
    assert cli("show", closed, "--json").records[0]["keywords"] == ["boat"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has /dev/full")
def test_a_full_standard_output(folder):
    make_photo(folder / "a.jpg")
    with open("/dev/full", "w") as full:
        outcome = run_as_a_user("export", folder, "--format", "csv", stdout=full)
    assert outcome.returncode == 1
    (line,) = outcome.stderr.splitlines()
    assert "No space left" in line


@pytest.mark.parametrize(
    "words",
    [["show"], ["backup"], ["restore"], ["tag", "--from"],
     ["keywords", "--library"], ["missing", "dismiss"]],
)  # fmt: skip
def test_an_overlong_name(cli, folder, words):
    outcome = cli(*words, folder / f"{'x' * 300}.tsv")
    assert outcome.status
    assert len(outcome.err.splitlines()) == 1


def test_wildcards_are_expanded_where_the_shell_does_not(cli, folder, monkeypatch):
    monkeypatch.setattr(arguments, "_SHELL_EXPANDS_NOTHING", True)
    first, second, _ = (make_photo(folder / "[1]" / name) for name in ("a.jpg", "b.jpg", "c.png"))
    assert cli("show", folder / "[1]" / "*.jpg").out == f"{first}\n{second}\n"
    assert cli("show", f'{first}"').out == f"{first}\n"
    assert cli("show", folder / "*.gif").status == 2
