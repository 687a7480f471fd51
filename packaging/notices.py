"""Gather the licences of everything in a bundle."""

import json
import re
import shutil
import sys
import sysconfig
from collections.abc import Collection, Iterable, Iterator
from importlib import metadata
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|thirdparty|patents", re.IGNORECASE)
_HERE = Path(__file__).parent


def write_notices(modules: Iterable[str], binaries: Collection[Path], folder: Path) -> None:
    """For the packages that these modules come from, and for these libraries."""
    names = {binary.name for binary in binaries}
    from_system = [one.name for one in binaries if one.parts[1] in ("lib", "usr")]
    shutil.copytree(_HERE / "licences", folder / "common")
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        _copy(Path(home, "LICENSE.txt"), folder / "Python" / "LICENSE.txt")
    for notice in (_HERE.parent / "resources").glob("*/LICENSE"):
        _copy(notice, folder / notice.parent.name / notice.name)
    for stem in {name.partition(".")[0] for name in from_system}:
        for notice in Path("/usr/share/doc").glob(f"{stem}*/copyright"):
            _copy(notice, folder / "system" / notice.parent.name)
    lines = [*_python_packages(modules, folder), *_conda_packages(names, folder)]
    preface = (_HERE / "NOTICES.txt").read_text("utf-8")
    (folder / "NOTICES.txt").write_text(preface + "\n".join([*lines, ""]), "utf-8")


def _python_packages(modules: Iterable[str], folder: Path) -> Iterator[str]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    for package in map(metadata.distribution, sorted(names | {"tagloom"}, key=str.lower)):
        for file in package.files or ():
            if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc"):
                _copy(Path(str(file.locate())), folder / package.name / "-".join(file.parts[1:]))
        facts = package.metadata.json
        licence = str(facts.get("license_expression") or facts.get("license") or "see its files")
        yield f"{package.name} {package.version}: {licence.splitlines()[0]}"


def _conda_packages(binaries: Collection[str], folder: Path) -> Iterator[str]:
    """Where Python is conda-forge's, its OpenSSL, SQLite and the like are packages of their own."""
    for record in sorted(Path(sys.base_prefix, "conda-meta").glob("*.json")):
        package = json.loads(record.read_bytes())
        if any(Path(file).name in binaries for file in package["files"]):
            texts = Path(package["extracted_package_dir"], "info", "licenses")
            for text in texts.rglob("*"):
                _copy(text, folder / package["name"] / text.name)
            yield f"{package['name']} {package['version']}: {package['license']}"


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
