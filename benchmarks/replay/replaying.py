"""Ask for a photo's default suggestions, then give it its owner's keywords, and go on.

Only keywords that the owner has used before are scored.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from benchmarks.replay.archives import Archive
from engine.text.keywords import leaf

_SURE = 0.9
ORDERS = ("time", "random", "fifth")


@dataclass(frozen=True)
class Step:
    offered: dict[str, float]
    chosen: frozenset[str]
    previous: frozenset[str]  # the keywords of the photo that was tagged last
    starts_a_day: bool


def replay(archive: Archive, order: str) -> list[Step]:
    """In the order of `time`, at `random`, or in time with only every `fifth` photo tagged."""
    numbers = np.arange(len(archive.photos))
    numbers = np.random.default_rng(0).permutation(numbers) if order == "random" else numbers
    steps, used, previous = [], frozenset[str](), frozenset[str]()
    for turn, n in enumerate(numbers.tolist()):
        if used:
            found = archive.suggested(n)
            offered = {leaf(one.keyword).lower(): one.confidence for one in found}
            offered = {word: offered[word] for word in used.intersection(offered)}
            starts_a_day = archive.days[n] != archive.days[n - 1]
            steps.append(Step(offered, archive.chosen[n] & used, previous, starts_a_day))
        if order != "fifth" or turn % 5 == 0:
            archive.tag(n)
            used, previous = used | archive.chosen[n], archive.chosen[n]
    return steps


def f1(pairs: Sequence[tuple[set[str], frozenset[str]]]) -> float:
    """Micro, over pairs of what was shown and what was chosen."""
    right = sum(len(shown & chosen) for shown, chosen in pairs)
    return 2 * right / max(1, sum(len(shown) + len(chosen) for shown, chosen in pairs))


def figures(steps: list[Step]) -> dict[str, float]:
    sure = [word in one.chosen for one in steps for word, c in one.offered.items() if c >= _SURE]
    return {
        "F1": f1([(set(one.offered), one.chosen) for one in steps]),
        "Copying the last photo": f1([(set(one.previous), one.chosen) for one in steps]),
        "Each day's first photo": f1([(set(s.offered), s.chosen) for s in steps if s.starts_a_day]),
        "Chosen, of those at 90%": float(np.mean(sure)) if sure else np.nan,
    }


def calibration(pairs: Sequence[tuple[float, bool]]) -> str:
    """From each suggestion's confidence and whether it was chosen."""
    table = np.array(pairs)
    bins = np.digitize(table[:, 0], (0.5, 0.7, _SURE))
    parts = (table[bins == number] for number in np.unique(bins))
    return "; ".join(f"at {p[:, 0].mean():.0%}, {p[:, 1].mean():.0%} of {len(p)}" for p in parts)
