"""`pyinstaller packaging/tagloom.spec` builds dist/tagloom."""

# ruff: noqa: F821 (PyInstaller defines its own names for a spec)
import runpy
import shutil
import sys
from pathlib import Path

from PyInstaller.utils.hooks import copy_metadata
from PySide6.QtGui import QGuiApplication, QIcon

here = Path(SPECPATH)
root, bundle, icon = here.parent, Path(DISTPATH, "tagloom"), Path(workpath, "tagloom.png")
application = QGuiApplication(["", "-platform", "offscreen"])
QIcon(str(root / "resources" / "icon.svg")).pixmap(512).save(str(icon))

shipped = [
    (str(file), str(file.parent.relative_to(root)))
    for folder in ("resources", "docs")  # the window's Help shows the manual
    for file in (root / folder).rglob("*")
    if file.is_file() and file.suffix not in (".py", ".pyc", ".ts")
]
# It imports its codecs by name, and all of them would add 70 MB.
codecs = [f"imagecodecs._{name}" for name in ("shared", "shared_cython", "imcd", "tiff", "brotli")]
for_development = ["_pytest", "hypothesis", "matplotlib", "mypy", "pygments", "pytest", "rich"]
analysis = Analysis(
    [str(here / "frozen.py")],
    pathex=[str(root)],
    # `doctor` and the hub's client read packages' versions.
    datas=shipped + copy_metadata("tagloom", recursive=True),
    hiddenimports=[*codecs, "socksio"],
    excludes=["hf_xet", "readline", "tkinter", *for_development],
)
# Graphics and font libraries must be the user's own; only those that Python needs come along.
for_python = ["libbz2*", "libcrypto*", "libexpat*", "libffi*", "liblzma*", "libsqlite3*", "libssl*"]
analysis.exclude_system_libraries(for_python)

code = PYZ(analysis.pure)
# Windows and macOS need one program for the terminal and one for the window.
kinds = {"tagloom": True} | ({} if sys.platform == "linux" else {"tagloom-window": False})
options = {"exclude_binaries": True, "icon": None if sys.platform == "linux" else str(icon)}
programs = [EXE(code, analysis.scripts, name=n, console=c, **options) for n, c in kinds.items()]
collected = COLLECT(*programs, analysis.binaries, analysis.datas, name="tagloom")
if sys.platform == "darwin":
    BUNDLE(
        collected,
        name="Tagloom.app",
        icon=str(icon),
        info_plist={"CFBundleExecutable": "tagloom-window", "LSBackgroundOnly": False},
    )

write_notices = runpy.run_path(str(here / "notices.py"))["write_notices"]
from_system = [
    source for _, source, _ in analysis.binaries if source.startswith(("/lib", "/usr/lib"))
]
write_notices([name for name, *_ in analysis.pure], from_system, bundle / "licences")
if sys.platform == "linux":
    for file in (here / "tagloom.desktop", here / "install", icon):
        shutil.copy(file, bundle)
