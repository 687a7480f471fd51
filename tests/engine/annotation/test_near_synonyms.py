import numpy as np
import pytest

from engine.annotation.near_synonyms import without_near_synonyms


@pytest.mark.parametrize(
    ("first", "second", "cosine", "lead", "stays"),
    [
        ("Light|sunset", "Light|sunrise", 0.7, 0, False),
        ("sunset", "Light|sunrise", 0.7, 0, False),
        ("Animals|cat", "Animals|cat|kitten", 0.7, 0, False),
        ("Home|room|bedroom", "Home|furniture|bed", 0.7, 0, True),
        ("Sport|skateboard", "Sport|sport|skateboarding", 0.9, 0, False),
        ("building|skyscraper", "building", 0.7, 3, True),
        ("flower|wisteria", "flower|lilac", 0.5, 1, True),
        ("flower|wisteria", "flower|lilac", 0.5, 3, False),
    ],
)
def test_a_second_word_stays_if_it_says_something_new(first, second, cosine, lead, stays):
    words, logits = np.array([[1, 0], [cosine, np.sqrt(1 - cosine**2)]]), np.array([lead, 0])
    for protected in (False, True):
        kept = without_near_synonyms(words, logits, np.array([False, protected]), [first, second])
        assert kept.tolist() == [True, stays or protected]
