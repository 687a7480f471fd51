"""Set Tagloom up in .venv if need be, and run it with the given arguments.

`--test [PYTEST ARGUMENTS]` runs the checks and the tests instead, and `--check` only the checks.
`--bundle` builds dist/tagloom, which runs without Python.
"""

# This must get as far as its message on a Python that is too old.
from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
OLDEST, NEWEST = (3, 11), (3, 14)  # as in pyproject.toml
_PINNED = ("--constraint", str(CONSTRAINTS), "--only-binary", ":all:")
_CHECKS = (["ruff", "check", "."], ["ruff", "format", "--check", "."], ["mypy"])
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"
_NAME_MISSING_LIBRARIES = """
from engine.common.system import missing_packages
if missing := missing_packages("offscreen"):
    print("The window's tests need system libraries. On Debian: sudo apt install", *missing)
"""


def set_up(extras: str) -> None:
    project = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()
    stamp = VENV / f"installed{extras}"
    if stamp.exists() and stamp.read_bytes() == project and PYTHON.exists():
        return
    if not any(PYTHON.parent.glob("pip*")) or not PYTHON.exists():
        if not OLDEST <= sys.version_info[:2] <= NEWEST:
            versions = "{}.{} to {}.{}".format(*OLDEST, *NEWEST)
            sys.exit(f"tagloom: Python {versions} is needed, and this is {sys.version.split()[0]}.")
        if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
            sys.exit("tagloom: Python's venv module failed (Debian: apt install python3-venv).")
    print(f"Installing Tagloom's Python packages in {VENV}", file=sys.stderr)
    install = [str(PYTHON), "-m", "pip", "install", "--quiet", "--prefer-binary"]
    install += ["--editable", f"{ROOT}{extras}"]
    failed = subprocess.call([*install, *_PINNED], stdout=sys.stderr)
    if failed:  # as on a Mac with an Intel processor, or before glibc 2.34
        print("The tested versions cannot be had here; trying others.", file=sys.stderr)
    if failed and subprocess.call(install, stdout=sys.stderr):
        sys.exit("tagloom: The packages could not be installed; pip says why above.")
    stamp.write_bytes(project)


def must(*words: str) -> None:
    if status := subprocess.call([str(PYTHON), *words], cwd=ROOT):
        sys.exit(status)


def check() -> None:
    set_up("[dev]")
    for words in _CHECKS:
        must("-m", *words)
    must("-c", _LINT_IMPORTS)


def test(arguments: list[str]) -> None:
    check()
    must("-c", _NAME_MISSING_LIBRARIES)
    if not shutil.which("exiftool"):
        print("Some tests need ExifTool (Debian: apt install libimage-exiftool-perl).")
    must("-m", "pytest", *(arguments or ["--numprocesses", "auto"]))


def bundle() -> None:
    if sys.platform == "linux" and not shutil.which("objdump"):
        sys.exit("tagloom: PyInstaller needs objdump (Debian: apt install binutils).")
    set_up("[bundle]")
    must("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", "packaging/tagloom.spec")


def run(arguments: list[str]) -> None:
    set_up("")
    command = [str(PYTHON), str(ROOT / "main.py"), *arguments]
    if sys.platform != "win32":  # where exec neither waits nor keeps arguments with spaces whole
        os.execv(PYTHON, command)
    with subprocess.Popen(command) as tagloom:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Tagloom gets Ctrl+C too, and stops in order
    sys.exit(tagloom.returncode)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--test"]:
        test(sys.argv[2:])
    elif sys.argv[1:2] == ["--check"]:
        check()
    elif sys.argv[1:2] == ["--bundle"]:
        bundle()
    else:
        run(sys.argv[1:])
