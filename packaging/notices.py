"""Gather the licences of everything in a bundle."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

_PREFACE = """\
Tagloom is under the MIT licence. This bundle also holds Python and the packages below, each with
its own licence files in the folder of its name. Their source code is published under these names
and versions.

Qt (PySide6, shiboken6) is used under the LGPL 3.0. Its libraries are separate files, which you may
replace. pillow-heif and PyAV hold codecs such as x265, which are under the GPL 2.0 or later, so
the bundle as a whole may be passed on only under the GPL 3.0, with its source code. The texts of
those licences are at https://www.gnu.org/licenses/ and, if the bundle was built on Debian or
Ubuntu, in `common`.

The names of places are from GeoNames (CC BY 4.0), and the map's outlines from Natural Earth (public
domain). The icons are Lucide's (ISC) and the font is Inter (OFL 1.1); their licences are in `icons`
and `fonts`.

The SigLIP 2 model (Apache-2.0) is not in the bundle. resources/vocabulary.npz was made with it.

"""
_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|thirdparty", re.IGNORECASE)
_RESOURCES = Path(__file__).parents[1] / "resources"
_COMMON = Path("/usr/share/common-licenses")


def write_notices(modules: Iterable[str], system_files: Iterable[str], folder: Path) -> None:
    """For the packages that these modules come from, and these libraries of the system."""
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    lines = []
    for package in map(metadata.distribution, sorted(names | {"tagloom"}, key=str.lower)):
        facts = package.metadata.json
        licence = str(facts.get("license_expression") or facts.get("license") or "see its files")
        lines.append(f"{package.name} {package.version}: {licence.splitlines()[0]}\n")
        for file in package.files or ():
            if _LICENCE_FILE.match(file.name) and file.suffix not in (".py", ".pyc"):
                _copy(Path(str(file.locate())), folder / package.name / "-".join(file.parts[1:]))
    for home in (sysconfig.get_path("stdlib"), sys.base_prefix):
        _copy(Path(home, "LICENSE.txt"), folder / "Python" / "LICENSE.txt")
    for notice in _RESOURCES.glob("*/LICENSE"):
        _copy(notice, folder / notice.parent.name / notice.name)
    for name in ("Apache-2.0", "GPL-2", "GPL-3", "LGPL-2.1", "LGPL-3"):
        _copy(_COMMON / name, folder / "common" / name)
    for stem in {Path(file).name.partition(".")[0] for file in system_files}:
        for notice in Path("/usr/share/doc").glob(f"{stem}*/copyright"):
            _copy(notice, folder / "system" / notice.parent.name)
    (folder / "NOTICES.txt").write_text(_PREFACE + "".join(lines), encoding="utf-8")


def _copy(source: Path, target: Path) -> None:
    if source.is_file():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
