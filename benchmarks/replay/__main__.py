"""`python -m benchmarks.replay`. Each archive is scored by a fit that never saw it."""

import argparse
from collections.abc import Callable, Mapping
from functools import partial

import numpy as np

from benchmarks.replay import ablation, archives, few, fitting, keys, replaying
from benchmarks.replay.archives import Archive
from engine.records.library import Kind


def print_table(title: str, rows: Mapping[str, Mapping[str, float]], form: str = ".3f") -> None:
    columns = next(iter(rows.values()))
    print(f"\n| {title} | {' | '.join(columns)} |\n|{'---|' * (1 + len(columns))}")
    for name, row in rows.items():
        print(
            f"| {name} | {' | '.join(format(value, form) for value in row.values())} |", flush=True
        )


def for_each(names: list[str], measure: Callable[[Archive], object]) -> dict:
    found = {}
    for name in names:
        with fitting.never_having_seen(name), archives.opened(name) as archive:
            found[name] = measure(archive)
    return found


def in_order(order: str, names: list[str]) -> None:
    steps = for_each(names, partial(replaying.replay, order=order))
    rows = {name: replaying.figures(steps[name]) for name in names}
    rows["Mean"] = {column: np.mean([rows[n][column] for n in names]) for column in rows[names[0]]}
    print_table(order, rows)
    for name in names:
        pairs = [(c, w in step.chosen) for step in steps[name] for w, c in step.offered.items()]
        print(f"{name}: {replaying.calibration(pairs)}")


def count_keys(names: list[str]) -> None:
    print_table("Keys and clicks", for_each(names, keys.count), ",")


def ablate(_: list[str]) -> None:
    f1s = {variant: list(ablation.f1s(variant)) for variant in ablation.VARIANTS}
    columns = (*archives.NAMES, "Mean")
    print_table(
        "F1", {v: dict(zip(columns, (*f, np.mean(f)), strict=True)) for v, f in f1s.items()}
    )


def with_few_tags(names: list[str]) -> None:
    found = [
        one for some in for_each(names, lambda a: list(few.suggested(a))).values() for one in some
    ]
    for kind in Kind:
        if pairs := [(confidence, right) for its, confidence, right in found if its is kind]:
            print(f"{kind.value}: {replaying.calibration(pairs)}")


_PARTS = {order: partial(in_order, order) for order in replaying.ORDERS}
_PARTS |= {"keys": count_keys, "ablation": ablate, "few": with_few_tags}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", default=list(_PARTS), choices=_PARTS)
    parser.add_argument("--archives", nargs="+", default=archives.NAMES, choices=archives.NAMES)
    parser.add_argument("--fit", action="store_true", help="only write resources/habits.json")
    arguments = parser.parse_args()
    if arguments.fit:
        fitting.ship()
    for part in () if arguments.fit else arguments.only:
        _PARTS[part](list(arguments.archives))


if __name__ == "__main__":
    main()
