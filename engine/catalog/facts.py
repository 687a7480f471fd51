"""How a photo's `Facts` are stored in the photos table."""

import json
from collections.abc import Sequence
from typing import Any

from engine.common.facts import Facts

COLUMNS = ("taken", "camera", "rating", "label", "caption", "people")


def to_columns(facts: Facts) -> tuple[object, ...]:
    """A value for each of `COLUMNS`."""
    people = json.dumps(facts.people) if facts.people else None
    return facts.taken, facts.camera, facts.rating, facts.label, facts.caption, people


def from_columns(values: Sequence[Any]) -> Facts:
    taken, camera, rating, label, caption, people = values
    return Facts(taken, camera, rating, label, caption, tuple(json.loads(people or "[]")))
