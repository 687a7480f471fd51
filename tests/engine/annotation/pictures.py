"""Vectors as the encoder might give them, for pictures that show built-in words."""

import numpy as np

from engine.annotation.scenes import Scenes
from engine.common.arrays import unit
from engine.workflows.words.built_in import built_in


def pictures(shown):
    """For each picture, the words' indices. A word fills three regions, which depend on it."""
    model, random, shown = built_in().model, np.random.default_rng(0), np.array(shown)
    things = built_in().vectors[shown]
    noise = unit(random.standard_normal((len(shown), 768), np.float32))
    whole = unit(model.photo_mean + 0.3 * things.sum(axis=1) + 0.4 * noise)
    coordinates = random.standard_normal((len(shown), 49, 320), np.float32)
    regions = model.codec.mean + 0.5 * coordinates @ model.codec.decoder
    for offset in range(3):
        regions[np.arange(len(shown))[:, None], (3 * shown + offset) % 49] += 0.3 * things
    return whole, regions


def scenes_of(shown):
    return Scenes(built_in().model, built_in().model.columns(*pictures(shown)))
