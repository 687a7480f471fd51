"""Arrays and JSON in one zip file, never a pickle."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from engine.common.atomic import replacing
from engine.common.errors import TagloomError, UsageError, cause


def write_arrays(path: Path, facts: Mapping[str, Any], arrays: Mapping[str, Any]) -> None:
    try:
        with replacing(path) as file:
            encoded = np.frombuffer(json.dumps(facts).encode(), np.uint8)
            np.savez(file, allow_pickle=False, facts=encoded, **arrays)
    except OSError as error:
        raise TagloomError(f"{path} cannot be written: {cause(error)}.") from error


def read_arrays(path: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            arrays = dict(stored)
        return dict(json.loads(arrays.pop("facts").tobytes())), arrays
    except Exception as error:  # zip, NumPy and JSON each have their own
        if isinstance(error, OSError) and error.filename:
            raise UsageError(f"{path} cannot be read: {cause(error)}.") from error
        raise damaged(path) from error


def damaged(path: Path) -> UsageError:
    return UsageError(f"{path} is damaged, or is not a Tagloom model. Copy or train it again.")
