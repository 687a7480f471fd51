"""Install a package, run the main job, upgrade over it and uninstall. The library must survive.

python packaging/try_package.py PACKAGE [EARLIER PACKAGE]

Without an earlier package it upgrades over the same one. It replaces and then removes any Tagloom
that is installed, so run it on a machine for building. A .deb needs root.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from abc import ABC, abstractmethod
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs
from PIL import Image
from try_out import expect, try_out

_UNINSTALL_SECONDS = 120
_KEYWORD = "Kept through an upgrade"


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


class Installation(ABC):
    program: Path
    menu_entry: Path

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch

    @abstractmethod
    def install(self, package: Path) -> None: ...

    @abstractmethod
    def uninstall(self) -> None: ...


class Deb(Installation):
    program = Path("/usr/bin/tagloom")
    menu_entry = Path("/usr/share/applications/tagloom.desktop")

    def install(self, package: Path) -> None:
        run("apt-get", "install", "-qq", "--reinstall", "--no-install-recommends", package)

    def uninstall(self) -> None:
        run("dpkg", "--purge", "tagloom")


class Archive(Installation):
    program = Path.home() / ".local/bin/tagloom"
    menu_entry = platformdirs.user_data_path() / "applications/tagloom.desktop"

    def install(self, package: Path) -> None:
        shutil.rmtree(self.scratch / "tagloom", ignore_errors=True)
        run("tar", "-xf", package, "-C", self.scratch)
        run(self.scratch / "tagloom/install")

    def uninstall(self) -> None:
        run(self.scratch / "tagloom/install", "--remove")


class Installer(Installation):
    program = platformdirs.user_data_path() / "Programs/Tagloom/tagloom.exe"
    menu_entry = (
        platformdirs.user_data_path(roaming=True)
        / "Microsoft/Windows/Start Menu/Programs/Tagloom.lnk"
    )

    def install(self, package: Path) -> None:
        run(package, "/S")

    def uninstall(self) -> None:
        run(self.program.with_name("uninstall.exe"), "/S")
        for _ in range(_UNINSTALL_SECONDS):  # it hands over to a copy of itself, and returns
            if self.program.parent.exists():
                time.sleep(1)
        expect(self.program.parent.exists(), False)


class DiskImage(Installation):
    menu_entry = Path("/Applications/Tagloom.app")
    program = menu_entry / "Contents/MacOS/tagloom"

    def install(self, package: Path) -> None:
        volume = self.scratch / "volume"
        run("hdiutil", "attach", package, "-nobrowse", "-mountpoint", volume)
        shutil.rmtree(self.menu_entry, ignore_errors=True)
        run("ditto", volume / "Tagloom.app", self.menu_entry)
        run("hdiutil", "detach", volume)

    def uninstall(self) -> None:
        shutil.rmtree(self.menu_entry)


_KINDS: dict[str, type[Installation]] = {
    ".deb": Deb,
    ".gz": Archive,
    ".exe": Installer,
    ".dmg": DiskImage,
}


def try_package(package: Path, earlier: Path, scratch: Path) -> None:
    installed = _KINDS[package.suffix](scratch)
    library = platformdirs.user_data_path("tagloom", False) / "library" / "library.sqlite"
    os.environ.pop("TAGLOOM_LIBRARY", None)  # the default place is the one that must survive

    print("Installing", earlier.name, flush=True)
    installed.install(earlier)
    expect(installed.menu_entry.exists(), True)
    Image.new("RGB", (64, 48), "teal").save(photo := scratch / "photo.jpg")
    run(installed.program, "tag", photo, "--add", _KEYWORD)

    print("Upgrading to", package.name, flush=True)
    installed.install(package)
    found = subprocess.check_output([installed.program, "search", f'tag:"{_KEYWORD}"', "--json"])
    expect(photo.name in [Path(json.loads(line)["path"]).name for line in found.splitlines()], True)
    (scratch / "job").mkdir()
    try_out([str(installed.program)], scratch / "job", with_model=True, with_exiftool=True)

    print("Uninstalling", flush=True)
    stored = library.read_bytes()
    installed.uninstall()
    expect([path for path in (installed.program, installed.menu_entry) if path.exists()], [])
    expect(library.read_bytes() == stored, True)


if __name__ == "__main__":
    packages = [Path(word).resolve() for word in sys.argv[1:]]
    if not packages or any(package.suffix not in _KINDS for package in packages):
        sys.exit(__doc__)
    if sys.platform == "win32":  # so that no library is found beside the builder's Python
        os.environ["PATH"] = os.path.join(os.environ["SYSTEMROOT"], "System32")
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        try_package(packages[0], packages[-1], Path(temporary))
    print("It installs, works, upgrades and uninstalls.")
