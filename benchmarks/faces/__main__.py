"""How well faces are found, grouped and named, with the face model that is installed."""

import argparse

from benchmarks.faces import accuracy, lfw
from engine.features.faces.model import FaceModel


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    text = "on the people whom the settings were chosen on, and not the others"
    parser.add_argument("--tuning", action="store_true", help=text)
    parser.add_argument("--draws", type=int, default=20, help="of the people who are named")
    arguments = parser.parse_args()
    people = lfw.half(tuning=arguments.tuning)
    print(f"{FaceModel().name}: {len(lfw.regulars(people))} regulars among {len(people)} people")
    print("group photos: {} of {} faces found, {} false".format(*accuracy.detection()))
    with lfw.library_of([path for paths in people.values() for path in paths]) as (library, ids):
        score = accuracy.grouping(library, ids)
        print(f"grouping: B-cubed F {score.f:.3f} ({score})")
        for examples in (5, 1):
            score = accuracy.naming(library, ids, people, examples, arguments.draws)
            print(f"naming from {examples}: {score}")
    print(f"name keywords alone: {accuracy.name_keywords(people)}")
    grouped = accuracy.strangers(lfw.snapshots(tuning=arguments.tuning))
    print("snapshots: {} of {} strangers in groups, the largest of {}".format(*grouped))


if __name__ == "__main__":
    main()
