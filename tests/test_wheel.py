"""A wrong build mapping passes every other test."""

import os
import subprocess
import sys

from tests.helpers import ROOT


def test_the_wheel_runs_from_another_folder_and_keeps_its_names_to_itself(tmp_path):
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation"]
    subprocess.run([*install, "--no-compile", "--target", site, ROOT], check=True)
    assert {path.name.split("-")[0] for path in site.iterdir()} == {"tagloom", "bin"}

    (program,) = (site / "bin").iterdir()
    command = [sys.executable, ROOT / "packaging" / "try_out.py", "--without-model", program]
    environment = os.environ | {"PYTHONPATH": str(site), "PYTHONVERBOSE": "1"}
    ran = subprocess.run(command, env=environment, capture_output=True, errors="replace")
    assert ran.stdout.endswith("It works.\n")
    assert str(ROOT / "engine") not in ran.stderr
