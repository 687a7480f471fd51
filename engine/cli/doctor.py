"""doctor: what a bug report needs."""

import platform
import re
import shutil
from importlib import metadata
from pathlib import Path

from engine import VERSION
from engine.cli.arguments import Arguments, Commands
from engine.cli.output import Output
from engine.common.parallel import usable_cores
from engine.common.system import missing_packages, platform_in_use
from engine.library import face_model, neural_model, ocr_model

_PACKAGES = ("PySide6_Essentials", "onnxruntime", "numpy", "pillow", "pillow_heif", "rawpy", "lxml")


def register(commands: Commands) -> None:
    commands.add_standalone("doctor", doctor)


def doctor(arguments: Arguments, output: Output) -> None:
    """Report versions, folders, the model's state and missing system libraries."""
    model, faces, ocr = neural_model(), face_model(), ocr_model()
    damaged = model.damaged_files()
    facts = {
        "tagloom": VERSION,
        "system": platform.platform(),
        "python": platform.python_version(),
        **{name: _version(name) for name in _PACKAGES},
        "library": str(arguments.library.absolute()),
        "model_folder": str(model.folder),
        "model": _state(
            f"ready, with {model.bits}-bit weights", model.ready, model.bytes_to_download, damaged
        ),
        "text_model": _state("ready", model.text_ready, model.text_bytes_to_download, damaged),
        "face_model": faces.name if faces.ready else None,
        "ocr_model": ocr.name if ocr.ready else None,
        "exiftool": shutil.which("exiftool"),
        "cores": usable_cores(),
        "processor": _processor(),
        "missing_packages": " ".join(missing_packages(platform_in_use())) or None,
    }
    output.record(facts, *(f"{name:20}{value or 'none'}" for name, value in facts.items()))


def _state(when_ready: str, is_ready: bool, to_download: int, damaged: list[Path]) -> str:
    if damaged:
        return f"damaged ({', '.join(file.name for file in damaged)}): run `tagloom model`"
    if is_ready:
        return when_ready
    return f"not ready, {to_download / 1e6:,.0f} MB to download: run `tagloom model`"


def _version(package: str) -> str | None:
    return next((found.version for found in metadata.distributions(name=package)), None)


def _processor() -> str:
    """With the instructions that decide how fast the encoder's integers are, where Linux tells."""
    facts = Path("/proc/cpuinfo")
    flags = (
        re.findall(r"\b(?:avx2|avx\w*vnni|asimddp)\b", facts.read_text()) if facts.exists() else []
    )
    return " ".join([platform.machine(), *sorted(set(flags))])
