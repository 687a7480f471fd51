"""What is stored of a picture scores nearly as the encoder's own vectors do."""

import numpy as np
import pytest

from engine.annotation import heat, screening
from engine.annotation.byte_vectors import ByteVectors
from engine.annotation.sampling import by_importance
from engine.annotation.scenes import Scenes
from engine.annotation.vector_tree import VectorTree
from engine.common.arrays import unit
from engine.text.keywords import fold, leaf
from engine.workflows.words.built_in import built_in
from tests.engine.annotation.pictures import pictures, scenes_of


def test_a_pictures_analysis_fits_in_8_kilobytes():
    columns = built_in().model.columns(*pictures([[0]]))
    assert sum(column.nbytes for column in columns.values()) <= 8000


def test_stored_scores_equal_the_formula():
    whole, regions = pictures(np.arange(40).reshape(20, 2))
    words, some = built_in().model.words, np.array([3, 1500, 130, 0])
    weights, vectors = words.parameters, words.vocabulary[some]
    best = -np.sort(-regions @ vectors.T, axis=1)
    naive = (
        weights.whole_weight * whole @ vectors.T
        + weights.region_weight * (best[:, 0] + best[:, :3].mean(axis=1)) / 2
        + words.built_in.biases[some]
    )
    scenes = Scenes(built_in().model, built_in().model.columns(whole, regions))
    stored = scenes.word_logits(slice(None), some)
    in_context = words.in_context(whole, words.built_in.logits(whole, regions))[:, some]
    np.testing.assert_allclose(words.built_in.logits(whole, regions)[:, some], naive, atol=1e-3)
    np.testing.assert_allclose(stored, np.clip(in_context, -12, 9.25), atol=0.05)
    decoded = scenes.logits(np.arange(20), words.detectors(vectors))
    assert np.abs(decoded - naive).mean() < 0.4


def test_a_words_detector_does_not_depend_on_the_list():
    words = built_in().model.words
    alone = words.detectors(words.vocabulary[700:701])
    assert alone.biases[0] == pytest.approx(words.built_in.biases[700], abs=1e-3)


def test_byte_vectors_multiply_like_floats():
    random = np.random.default_rng(0)
    vectors, other = unit(random.normal(size=(1100, 768))), unit(random.normal(size=(3, 768))).T
    np.testing.assert_allclose(ByteVectors.of(vectors) @ other, vectors @ other, atol=2e-3)


def test_a_video_shows_what_any_frame_shows():
    model, shown = built_in().model, [built_in().by_name[word] for word in ("dog", "pizza")]
    video = Scenes(model, model.video_columns(*pictures([[word] for word in shown])))
    logits = video.word_logits(slice(None), np.array([*shown, built_in().by_name["car"]]))
    assert (logits > 0).tolist() == [[True, True, False]]


def test_screening_finds_the_photos_that_reading_every_region_finds():
    random = np.random.default_rng(0)
    scenes, words = scenes_of(random.integers(100, 140, (500, 1))), built_in().model.words
    detectors = words.detectors(unit(words.vocabulary[100:104] + 0.4 * words.vocabulary[500:504]))
    detectors = detectors.shifted(2)
    exact = scenes.logits(np.arange(500), detectors)
    screened = screening.screened_logits(scenes, slice(None), detectors, shortlist=60)
    assert not np.allclose(screened, exact, atol=0.01)
    assert np.sum(exact > 0) > 20
    np.testing.assert_array_equal(screened > 0, exact > 0)


def test_a_sample_by_importance_stands_for_all_and_has_the_most_important():
    importance = np.random.default_rng(0).exponential(size=5000) ** 3
    chosen, standing_for = by_importance(importance, 300)
    assert len(chosen) == 300
    assert set(np.argsort(importance)[-20:]) <= set(chosen)
    assert standing_for @ importance[chosen] == pytest.approx(importance.sum(), rel=0.02)


def test_the_box_holds_the_best_patch_alone():
    grid = np.zeros((7, 7))
    grid[1:3, 4:6], grid[6, 0] = 5, 4
    values, box = heat.heat_map(grid.ravel())
    assert box == pytest.approx((4 / 7, 1 / 7, 2 / 7, 2 / 7), abs=0.04)
    assert (values[8, 20], values[20, 20]) == (1, 0)
    assert heat.heat_map(np.full(49, -1.0))[1] == (0, 0, 1, 1)


def test_the_vocabulary_is_large_and_names_nothing_twice():
    words = built_in().words
    names = [fold(name) for word in words for name in (leaf(word.path), *word.synonyms)]
    assert len(words) >= 1500
    assert len(names) == len(set(names))
    assert not {"gorilla", "monkey", "ape", "chimpanzee", "wheelchair", "pregnant"} & set(names)


def test_a_parent_rises_to_its_surest_child_but_only_so_far():
    tree = VectorTree(np.eye(4, dtype=np.float32), np.array([-1, 0, 1, 0]))
    logits = np.array([[-1, -1, 0.5, -4], [-9, -1, 6, -9], [3, 2, 1, 0]], np.float32)
    assert tree.lifted(logits, 2).tolist() == [[0, 0.25, 0.5, -4], [-7, 1, 6, -9], [3, 2, 1, 0]]


def test_every_parent_comes_before_its_children():
    parents = built_in().tree.parents
    assert (parents < np.arange(len(parents))).all()


def test_scores_of_another_fit_are_made_again_from_what_is_stored():
    model = built_in().model
    fresh = model.columns(*pictures(np.arange(40).reshape(20, 2)))
    stale = {name: 0 * rows if name.startswith("words") else rows for name, rows in fresh.items()}
    every = np.arange(len(built_in().words))
    rescored = Scenes(model, model.rescored(stale)).word_logits(slice(None), every)
    assert np.abs(rescored - Scenes(model, fresh).word_logits(slice(None), every)).mean() < 0.4


@pytest.mark.parametrize(("word", "lifts"), [("running", False), ("tennis", True)])
def test_what_a_dog_does_too_is_no_sign_of_sport(word, lifts):
    words, logits = built_in().by_name, np.full((1, len(built_in().words)), -1, np.float32)
    logits[0, words[word]] = 3
    assert (built_in().tree.lifted(logits, 2)[0, words["sport"]] > 0) == lifts
