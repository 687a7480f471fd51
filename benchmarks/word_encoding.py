"""What a new word costs, beside the first release's five prompts in floats, and what it loses."""

import time
from collections.abc import Callable

import numpy as np

from benchmarks import data, measures
from engine.cli.output import watch
from engine.features.network import Network
from engine.features.neural import prompts, towers
from engine.features.neural.encoder import ENCODER
from engine.workflows.words.built_in import built_in

_TIMED = 20  # words
_LIST = 10_000


def cpu_seconds_a_word(
    encode: prompts.Encode, way: Callable[[prompts.Encode, str], object]
) -> float:
    start = time.process_time()
    for word in built_in().names[:_TIMED]:
        way(encode, word)
    return (time.process_time() - start) / _TIMED


def speed() -> None:
    model = data.neural()
    watch(model.ensure_text())
    floats = Network(towers.text_tower(model.published_weights("text"), 32), threads=1)
    tokens = np.ones((ENCODER.text_length, ENCODER.dimensions), np.float32)
    before = cpu_seconds_a_word(
        lambda _: next(iter(floats(tokens).values()))[0], prompts.thorough_word_vector
    )
    now = cpu_seconds_a_word(model.text_encoder(), prompts.word_vector)
    print(
        f"{_LIST:,} words take {now * _LIST / 60:.1f} CPU minutes, and took"
        f" {before * _LIST / 60:.1f}: {before / now:.1f} times as fast"
    )


def quality() -> None:
    """The sets' words that are built in, as if they were not."""
    words = built_in()
    for name in data.SETS:
        test = data.load(f"{name}/test")
        enough = test.truth.sum(axis=0) >= measures.ENOUGH_PHOTOS
        columns = [n for n in np.flatnonzero(enough) if test.words[n] in words.names]
        names = [test.words[n] for n in columns]
        quick = words.centred(np.array([prompts.word_vector(data.text_vector, n) for n in names]))
        five, one = (
            measures.mean_ap(
                words.model.words.detectors(vectors).logits(test.vectors, test.regions),
                test.truth[:, columns],
            )
            for vectors in (data.word_vectors(names), quick)
        )
        print(f"{name}: mAP {five:.3f} with five prompts, {one:.3f} with one")


if __name__ == "__main__":
    speed()
    quality()
