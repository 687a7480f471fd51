"""doctor: what a bug report needs."""

import platform
import re
from importlib import metadata
from pathlib import Path

from engine import VERSION
from engine.cli.arguments import Arguments, Commands
from engine.cli.output import Output
from engine.common.parallel import usable_cores
from engine.common.system import missing_packages, platform_in_use
from engine.library import neural_model

_PACKAGES = ("PySide6_Essentials", "onnxruntime", "numpy", "pillow", "pillow_heif", "rawpy", "lxml")


def register(commands: Commands) -> None:
    commands.add_standalone("doctor", doctor)


def doctor(arguments: Arguments, output: Output) -> None:
    """Report versions, folders, the model's state and missing system libraries."""
    model = neural_model()
    if model.ready:
        state = f"ready, with {model.bits}-bit weights"
    else:
        state = (
            f"not ready, {model.bytes_to_download / 1e9:.1f} GB to download: run `tagloom model`"
        )
    facts = {
        "tagloom": VERSION,
        "system": platform.platform(),
        "python": platform.python_version(),
        **{name: _version(name) for name in _PACKAGES},
        "library": str(arguments.library.absolute()),
        "model_folder": str(model.folder),
        "model": state,
        "cores": usable_cores(),
        "processor": _processor(),
        "missing_packages": " ".join(missing_packages(platform_in_use())) or None,
    }
    output.record(facts, *(f"{name:20}{value or 'none'}" for name, value in facts.items()))


def _version(package: str) -> str | None:
    return next((found.version for found in metadata.distributions(name=package)), None)


def _processor() -> str:
    """With the instructions that decide how fast the encoder's integers are, where Linux tells."""
    facts = Path("/proc/cpuinfo")
    flags = (
        re.findall(r"\b(?:avx2|avx\w*vnni|asimddp)\b", facts.read_text()) if facts.exists() else []
    )
    return " ".join([platform.machine(), *sorted(set(flags))])
