"""`python -m benchmarks.replay [PART...]`. Each archive is scored by a fit that never saw it."""

import argparse

import numpy as np

from benchmarks.replay import archives, fitting, replaying


def in_order(order: str, names: list[str]) -> None:
    rows = {}
    for name in names:
        with fitting.never_having_seen(name), archives.opened(name) as archive:
            steps = replaying.replay(archive, order)
        rows[name] = replaying.figures(steps)
        print(f"{name}, {order}: {replaying.calibration(steps)}", flush=True)
    columns = list(rows[names[0]])
    rows["Mean"] = {column: np.mean([rows[n][column] for n in names]) for column in columns}
    print(f"\n| {order} | {' | '.join(columns)} |\n|{'---|' * (1 + len(columns))}")
    for name, row in rows.items():
        print(f"| {name} | {' | '.join(f'{value:.3f}' for value in row.values())} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default="time", choices=[*replaying.ORDERS])
    parser.add_argument("--archives", nargs="+", default=archives.NAMES, choices=archives.NAMES)
    parser.add_argument("--fit", action="store_true", help="only write resources/habits.json")
    arguments = parser.parse_args()
    if arguments.fit:
        fitting.ship()
        return
    for part in [arguments.parts] if isinstance(arguments.parts, str) else arguments.parts:
        in_order(part, list(arguments.archives))


if __name__ == "__main__":
    main()
