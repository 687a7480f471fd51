"""A wrong build mapping passes every other test."""

import json
import os
import subprocess
import sys

from tests.helpers import ROOT, make_photo


def test_the_wheel_runs_from_another_folder_and_keeps_its_names_to_itself(folder, tmp_path):
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--target", site, ROOT], check=True, capture_output=True)
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"tagloom", "bin"}

    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONVERBOSE": "1"}
    for words in (["tag", make_photo(folder / "a.jpg"), "--add", "puppy"], ["search", "dog"]):
        command = [site / "bin" / "tagloom", *words, "--json"]
        ran = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
        assert json.loads(ran.stdout)["keywords"] == ["puppy"]
        assert str(ROOT / "engine") not in ran.stderr
