"""Measurements, and the scripts that make the shipped numbers. Run as `python -m benchmarks.X`."""

import os
from pathlib import Path

DATA = Path(os.environ.get("TAGLOOM_DATA", Path(__file__).parents[2] / "shared/data")).resolve()
