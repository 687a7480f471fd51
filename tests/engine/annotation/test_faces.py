import numpy as np
import pytest

from engine.annotation.faces.closeness import DOUBT, SAME_PERSON, Scale
from engine.annotation.faces.recognition import Appearance, Look, against_rivals
from engine.common.arrays import unit
from tests.fake_faces import face_vector

NOBODY = np.empty(0, np.int64)


def faces_of(*people):
    return np.array([face_vector(person, seed) for seed, person in enumerate(people)])


def scaled(vectors, lookalike=0.2, deviation=0.09, pictures=None):
    pictures = np.arange(len(vectors)) if pictures is None else pictures
    return Scale.of(vectors, pictures, lookalike, deviation)(vectors)


def test_closeness_is_the_same_for_an_embedder_whose_cosines_are_all_high():
    vectors, common = faces_of(*range(200), *range(20)), 0.8
    narrow = np.hstack([vectors * (1 - common) ** 0.5, np.full((220, 1), common**0.5)])
    first, second = scaled(vectors), scaled(narrow, common + 0.2 * 0.2, 0.09 * 0.2)
    assert first.closeness(first) == pytest.approx(second.closeness(second), abs=1e-3)


def test_the_closeness_to_a_mean_is_the_mean_closeness():
    faces = scaled(faces_of(1, 1, 2, 3))
    expected = faces[:3].closeness(faces).mean(axis=0)
    assert faces[:3].mean().closeness(faces)[0] == pytest.approx(expected, abs=1e-4)


def test_a_face_that_is_like_everyone_is_held_back():
    vectors = faces_of(*range(200))
    faces = scaled(np.vstack([vectors, unit(vectors[:20].mean(axis=0))]))
    assert faces.offsets[-1] > np.quantile(faces.offsets, 0.99)


def test_a_library_never_lowers_the_cards_limit_on_average():
    vectors = faces_of(*range(300))
    scale = Scale.of(vectors, np.arange(300), 0.32, 0.09)
    assert 2 * scale.deviation * scale(vectors).offsets.mean() == pytest.approx(0.32, abs=0.005)


def test_relatives_in_one_picture_raise_the_limit():
    vectors = unit(faces_of(*[1, 2] * 100) + 0.8 * face_vector(99, 0))
    apart, together = (scaled(vectors, pictures=np.arange(200) // n) for n in (1, 2))
    assert apart[0::2].closeness(apart[1::2]).mean() > SAME_PERSON + DOUBT
    assert together[0::2].closeness(together[1::2]).mean() < SAME_PERSON


def test_a_face_does_not_vouch_for_itself():
    faces, everyone = scaled(faces_of(1, 1, 1, 2)), np.arange(4)
    within, without = (
        Appearance(faces, [Look(members, 2)], NOBODY).logits(-4)
        for members in (everyone, everyone[:3])
    )
    assert within[3] == pytest.approx(without[3], abs=1e-3)


def test_a_rejected_face_speaks_against_those_like_it():
    sisters = unit(faces_of(1, 1, 1, 2, 2) + face_vector(99, 0))
    faces, looks = scaled(sisters), [Look(np.arange(2), 2)]
    before, after = (Appearance(faces, looks, no).logits(-4) for no in (NOBODY, np.array([3])))
    assert before[4] > 0 > after[4]
    assert after[2] > 0


def test_rivals_share_the_probability_as_in_a_softmax():
    logits = np.array([2.0, 1.0, 3.0], np.float32)
    odds = np.exp(against_rivals(logits, np.array([0, 0, 1])))
    expected = [np.e**2 / (1 + np.e**2 + np.e), np.e / (1 + np.e**2 + np.e), 1 / (1 + np.e**-3)]
    assert odds / (1 + odds) == pytest.approx(expected)
