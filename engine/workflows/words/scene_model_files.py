"""A fitted scene model as two files: its parameters, which people read, and its arrays."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from engine.annotation.parameters import Parameters
from engine.annotation.region_codec import RegionCodec
from engine.annotation.scenes import SceneModel
from engine.annotation.vector_tree import VectorTree
from engine.annotation.words import LabelledWords, WordModel

PARAMETERS_FILE, ARRAYS_FILE = "parameters.json", "scene_model.npz"


def read_parameters(folder: Path) -> Parameters:
    stored = json.loads((folder / PARAMETERS_FILE).read_bytes())
    return Parameters(**{name: _frozen(value) for name, value in stored.items()})


def read(folder: Path, tree: VectorTree) -> SceneModel:
    with np.load(folder / ARRAYS_FILE) as stored:
        arrays = {name: stored[name].astype(np.float32) for name in stored if name != "stamp"}
        stamp = str(stored["stamp"])
    codec = RegionCodec(arrays["region_mean"], arrays["encoder"], arrays["decoder"])
    labelled = LabelledWords(arrays["labelled"], arrays["own_biases"])
    words = WordModel(
        read_parameters(folder), tree, arrays["records"], arrays["photo_mean"], codec, labelled
    )
    return SceneModel(words, arrays["word_shares"], stamp)


def write_parameters(folder: Path, parameters: Parameters) -> None:
    rounded = {name: np.round(value, 3).tolist() for name, value in asdict(parameters).items()}
    lines = ",\n".join(f' "{name}": {json.dumps(value)}' for name, value in rounded.items())
    (folder / PARAMETERS_FILE).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")


def write(folder: Path, model: SceneModel) -> None:
    write_parameters(folder, model.words.parameters)
    codec, labelled = model.codec, model.words.labelled
    np.savez(
        folder / ARRAYS_FILE,
        photo_mean=model.photo_mean,
        region_mean=codec.mean,
        encoder=codec.encoder.astype(np.float16),
        decoder=codec.decoder.astype(np.float16),
        labelled=labelled.vectors.astype(np.float16),
        own_biases=labelled.own_biases,
        records=model.words.records,
        stamp=model.stamp,
        word_shares=model.word_shares,
    )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
