"""`pyinstaller packaging/tagloom.spec` builds dist/tagloom, and on macOS dist/Tagloom.app.

TAGLOOM_EXIFTOOL names a folder with ExifTool, which the bundle then brings along.
"""

# ruff: noqa: F821 (PyInstaller defines its own names for a spec)
import os
import re
import runpy
import shutil
import sys
from pathlib import Path

from PIL import Image
from PyInstaller.utils.hooks import copy_metadata
from PySide6.QtGui import QGuiApplication, QIcon

here = Path(SPECPATH)
root, bundle, icon = here.parent, Path(DISTPATH, "tagloom"), Path(workpath, "tagloom.png")
version = runpy.run_path(str(root / "engine" / "__init__.py"))["VERSION"]
application = QGuiApplication(["", "-platform", "offscreen"])
QIcon(str(root / "resources" / "icon.svg")).pixmap(512).save(str(icon))

shipped = [
    (str(file), str(file.parent.relative_to(root)))
    for folder in ("resources", "docs")  # the window's Help shows the manual
    for file in (root / folder).rglob("*")
    if file.is_file() and file.suffix not in (".py", ".pyc", ".ts")
]
# It imports its codecs by name, and all of them would add 70 MB.
codecs = ("shared", "shared_cython", "imcd", "tiff", "brotli", "jpegxl")
# The engine imports these on first use, through engine/common/late.py.
source = "".join(file.read_text("utf-8") for file in (root / "engine").rglob("*.py"))
late = sorted(set(re.findall(r"\b(?:scipy|sklearn)\.[a-z]+", source)))
for_development = ["_pytest", "hypothesis", "matplotlib", "mypy", "pygments", "pytest", "rich"]
analysis = Analysis(
    [str(here / "frozen.py")],
    pathex=[str(root)],
    # `doctor` and the hub's client read packages' versions.
    datas=shipped + copy_metadata("tagloom", recursive=True),
    hiddenimports=[*(f"imagecodecs._{name}" for name in codecs), *late, "socksio"],
    excludes=["hf_xet", "readline", "tkinter", *for_development],
)
# Graphics and font libraries must be the user's own; only those that Python needs come along.
for_python = ["libbz2*", "libcrypto*", "libexpat*", "libffi*", "liblzma*", "libsqlite3*", "libssl*"]
analysis.exclude_system_libraries(for_python)
# It says where the package was installed from, which is a folder of the builder's.
analysis.datas = [entry for entry in analysis.datas if not entry[0].endswith("direct_url.json")]
if sys.platform == "win32":
    # ONNX Runtime needs the Visual C++ runtime, which Windows itself lacks.
    brought = {name.lower() for name, *_ in analysis.binaries}
    for name in ("msvcp140.dll", "msvcp140_1.dll", "vcruntime140.dll", "vcruntime140_1.dll"):
        if name not in brought:
            homes = (Path(sys.base_prefix), Path(os.environ["SYSTEMROOT"], "System32"))
            source = next(home / name for home in homes if (home / name).exists())
            analysis.binaries.append((name, str(source), "BINARY"))

licences = Path(workpath, "licences")
shutil.rmtree(licences, ignore_errors=True)
write_notices = runpy.run_path(str(here / "notices.py"))["write_notices"]
binaries = [Path(source) for _, source, kind in analysis.binaries if kind != "SYMLINK"]
extensions = [Path(name).parts[0] for name, _, kind in analysis.binaries if kind == "EXTENSION"]
write_notices([*extensions, *(name for name, *_ in analysis.pure)], binaries, licences)
if exiftool := os.environ.get("TAGLOOM_EXIFTOOL"):
    analysis.datas += Tree(exiftool, "exiftool")
if sys.platform == "darwin":  # nothing may be added to an app after PyInstaller has signed it
    analysis.datas += Tree(str(licences), "licences")

code = PYZ(analysis.pure)
# Windows and macOS need one program for the terminal and one for the window.
kinds = {"tagloom": True} | ({} if sys.platform == "linux" else {"tagloom-window": False})
options = {"exclude_binaries": True, "icon": None if sys.platform == "linux" else str(icon)}
programs = [EXE(code, analysis.scripts, name=n, console=c, **options) for n, c in kinds.items()]
collected = COLLECT(*programs, analysis.binaries, analysis.datas, name="tagloom")
shutil.copytree(licences, bundle / "licences")

if sys.platform == "darwin":
    BUNDLE(
        collected,
        name="Tagloom.app",
        icon=str(icon),
        bundle_identifier="app.tagloom.Tagloom",
        version=version,
        info_plist={
            "CFBundleExecutable": "tagloom-window",
            "CFBundleVersion": version,
            "LSApplicationCategoryType": "public.app-category.photography",
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
        },
    )
elif sys.platform == "win32":
    Image.open(icon).save(bundle / "tagloom.ico")
else:
    for file in (here / "linux" / "tagloom.desktop", here / "linux" / "install", icon):
        shutil.copy(file, bundle)
