"""Fit resources/parameters.json and scene_model.npz, starting from the present parameters.

After the `words` stage, libraries score their stored vectors again. After the `codec` stage they
must analyse every photo again, so it runs only when it is named.
"""

import argparse
from collections.abc import Callable
from functools import cache

import resources
from benchmarks import data
from benchmarks.fit import descriptions, prototypes, teaching, words
from engine.annotation.parameters import Parameters
from engine.annotation.scenes import SceneModel
from engine.workflows.words import scene_model_files
from engine.workflows.words.built_in import built_in


def _stored() -> SceneModel:
    return scene_model_files.read(resources.FOLDER, built_in().tree)


def _fit_descriptions() -> Parameters:
    return descriptions.fit(words.training()["coco"], _stored().words.parameters)


def _fit_prototypes() -> Parameters:
    return prototypes.fit(_stored(), [*_complete(), _topics()])


def _fit_trust() -> Parameters:
    return prototypes.fit_trust(_stored(), _complete())


def _fit_learner() -> Parameters:
    """Each set's users get a model that never saw their set, as real users do."""
    model = _stored()
    users = [
        user
        for name, split in words.training().items()
        for user in teaching.users(split, words.without_set(model, name))
    ]
    users.append(teaching.with_topics(_topics(), model))
    users.append(teaching.with_second_shots(words.training()["ade20k"], model))
    return teaching.search(users, model.words.parameters)


def _complete() -> list[data.Split]:
    return [split for name, split in words.training().items() if name != data.INCOMPLETE]


@cache
def _topics() -> data.Split:
    return prototypes.topics(words.corel())


_STAGES: dict[str, Callable[[], Parameters]] = {
    "descriptions": _fit_descriptions,
    "prototypes": _fit_prototypes,
    "trust": _fit_trust,
    "learner": _fit_learner,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    stages = ["words", *_STAGES]
    parser.add_argument("--only", nargs="+", choices=["codec", *stages], default=stages)
    for stage in parser.parse_args().only:
        if stage in ("codec", "words"):
            fit = words.fit_codec if stage == "codec" else words.fit
            scene_model_files.write(resources.FOLDER, fit(_stored()))
        else:
            scene_model_files.write_parameters(resources.FOLDER, _STAGES[stage]())
        print(f"fitted: {stage}", flush=True)


if __name__ == "__main__":
    main()
