"""Cuts a text into the tokens of SigLIP 2, by byte-pair encoding.

The `tokenizers` library gives the same, but takes two seconds to read its file, and every command
with a description would wait for that. These arrays load in a hundredth of the time.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.common.arrays import Ints, locate
from engine.features.neural.checked_file import CheckedFile

_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"  # as the vocabulary writes one
_BITS = 20  # of a token's number


@dataclass(frozen=True, eq=False)
class Tokenizer:
    characters: Ints  # the code points that have a token, ascending
    of_character: Ints
    of_byte: Ints  # for the UTF-8 of all other characters
    pairs: Ints  # of tokens that may be merged, each as one number, ascending
    ranks: Ints  # for each pair: the lowest is merged first
    merged: Ints  # for each pair, the token that it becomes

    @classmethod
    def cached(cls, published: Path, arrays: CheckedFile) -> "Tokenizer":
        if arrays.is_sound(thorough=True):
            with np.load(arrays.path) as stored:
                return cls(**stored)
        tokenizer = cls.read(published)
        with suppress(OSError), arrays.writing() as file:  # the folder may be read-only
            np.savez(file, **vars(tokenizer))
        return tokenizer

    @classmethod
    def read(cls, published: Path) -> "Tokenizer":
        model = json.loads(published.read_bytes())["model"]
        token, merges = model["vocab"], model["merges"]
        characters = sorted(text for text in token if len(text) == 1)
        pairs = np.array([token[left] << _BITS | token[right] for left, right in merges])
        ranks = np.argsort(pairs).astype(np.int32)
        return cls(
            np.array(list(map(ord, characters))),
            np.array([token[character] for character in characters]),
            np.array([token.get(f"<0x{byte:02X}>", 0) for byte in range(256)]),
            pairs[ranks],
            ranks,
            np.array([token[left + right] for left, right in merges], np.int32)[ranks],
        )

    def __call__(self, text: str) -> Ints:
        """Markup such as `<pad>` is text like any other, and all white space is one space."""
        text, spelled = _SPACE.join(text.split()), []
        found = locate(self.characters, np.array(list(map(ord, text)), np.int64))
        for character, index in zip(text, found.tolist(), strict=True):
            as_bytes = self.of_byte[list(character.encode(errors="replace"))]
            spelled += list(as_bytes) if index < 0 else [self.of_character[index]]
        tokens = np.array(spelled, np.int64)
        while True:
            pairs = locate(self.pairs, tokens[:-1] << _BITS | tokens[1:])
            if not len(places := np.flatnonzero(pairs >= 0)):
                return tokens
            first = places[self.ranks[pairs[places]].argmin()]
            tokens[first] = self.merged[pairs[first]]
            tokens = np.delete(tokens, first + 1)
