"""The weights that a library starts from. `python -m benchmarks.replay --fit` writes them."""

import json
from functools import cache

import numpy as np

import resources
from engine.annotation.habits.companions import COMPANION_SIGNS
from engine.annotation.habits.habit import Weights
from engine.annotation.habits.signs import Signs

WEIGHTS_FILE = resources.FOLDER / "habits.json"


@cache
def shipped_weights() -> Weights:
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    parts = ([stored[name] for name in names] for names in (Signs._fields, COMPANION_SIGNS))
    return Weights(*(np.array(part, np.float32) for part in parts))
