"""Make resources/vocabulary.npz from resources/vocabulary.txt. Only new words are encoded.

Run `python -m benchmarks.fit` afterwards.
"""

import numpy as np

from benchmarks import data
from engine.features.neural import prompts
from engine.workflows.words.built_in import VECTORS_FILE, built_in

_SHIFT_SAMPLE = slice(None, None, 16)  # of the words


def main() -> None:
    known = {}
    if VECTORS_FILE.exists():
        with np.load(VECTORS_FILE) as old:
            known = dict(zip(old["words"].tolist(), old["vectors"], strict=True))
    words = built_in().names
    new = [word for word in words if word not in known]
    known |= {word: prompts.thorough_word_vector(data.text_vector, word) for word in new}
    vectors = np.array([known[word] for word in words], np.float16)
    np.savez(VECTORS_FILE, words=words, vectors=vectors)
    quick = [data.text_vector(prompts.QUICK_PROMPT.format(word)) for word in words[_SHIFT_SAMPLE]]
    np.save(prompts.SHIFT_FILE, np.mean(vectors[_SHIFT_SAMPLE] - np.array(quick), axis=0))
    print(f"{len(words)} words, {len(new)} of them new")


if __name__ == "__main__":
    main()
