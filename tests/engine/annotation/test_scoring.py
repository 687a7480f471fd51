import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from engine.annotation.calibration import fit_logistic
from engine.annotation.neighbours import Neighbours
from engine.annotation.tagged_photos import Teachers
from engine.common.arrays import unit
from engine.common.keywords import fold, leaf
from engine.workflows.suggesting.built_in import built_in


@pytest.fixture(scope="module")
def vectors():
    random, words = np.random.default_rng(0), built_in()
    things = words.vectors[random.integers(0, 200, (300, 3))].sum(axis=1)
    noise = unit(random.normal(size=(300, 768)))
    return unit(words.scorer.photo_mean + 0.2 * things + 0.4 * noise).astype(np.float32)


def test_propagation_gives_an_atom_without_synonyms_its_own_coefficient(vectors):
    scorer = built_in().scorer
    photos = scorer.coded(vectors)
    alone = np.sort(scorer.atoms @ scorer.atoms.T)[:, -2] < 0.55
    coefficients = scorer.evidence(photos, scorer.atoms[alone])[0][1]
    assert photos.codes[:, alone].max() > 0.05
    np.testing.assert_allclose(coefficients, photos.codes[:, alone], atol=3e-4)


def test_a_words_score_does_not_depend_on_the_list(vectors):
    words = built_in()
    photos = words.scorer.coded(vectors)
    among_all = words.scorer.logits(photos, words.vectors)
    for count in (1, 80):
        np.testing.assert_allclose(
            words.scorer.logits(photos, words.vectors[:count]), among_all[:, :count], atol=1e-3
        )


def test_codes_kept_up_step_by_step_equal_codes_made_afresh(vectors):
    scorer, rows = built_in().learner.prototype, np.arange(len(vectors))
    stepwise, afresh = Neighbours(scorer), Neighbours(scorer)
    for teachers in (rows[:100], rows[:101], rows[3:101], rows[3:160]):
        stepwise.teach(vectors, teachers)
        if len(teachers) == 101:
            assert not stepwise.stale.all()
        stepwise.recode(vectors, scorer.centred(vectors[teachers]), rows)
    afresh.teach(vectors, teachers)
    afresh.recode(vectors, scorer.centred(vectors[teachers]), rows)
    ours, theirs = stepwise.codes(rows), afresh.codes(rows)
    np.testing.assert_allclose(ours.weights.toarray(), theirs.weights.toarray(), atol=1e-3)
    photo, teacher = ours.weights.toarray().nonzero()
    assert not np.any(teachers[ours.teachers[teacher]] == photo)


def test_logistic_fit_agrees_with_scikit_learn():
    random = np.random.default_rng(0)
    terms = random.normal(size=(4000, 3)) * [1, 10, 0.1]
    truth = terms @ [1, -0.1, 5] + random.logistic(size=4000) > 0
    theirs = LogisticRegression(C=1e9, fit_intercept=False, tol=1e-9).fit(terms, truth).coef_[0]
    np.testing.assert_allclose(fit_logistic(terms, truth), theirs, rtol=1e-2)


def test_the_vocabulary_is_large_and_names_nothing_twice():
    words = built_in().words
    names = [fold(name) for word in words for name in (leaf(word.path), *word.synonyms)]
    assert len(words) >= 1500
    assert len(names) == len(set(names))
    assert not {"gorilla", "monkey", "ape", "chimpanzee", "wheelchair", "pregnant"} & set(names)


def test_teachers_that_come_and_go_keep_their_own_vectors(vectors):
    prototype, random = built_in().learner.prototype, np.random.default_rng(0)
    photos, teachers = prototype.words.coded(vectors), Teachers(prototype)
    for size in (3, 0, 100, 100, 20, 150, 149):
        rows, before = random.permutation(160)[:size], set(teachers.rows)
        assert teachers.update(photos, rows) == (len(set(rows) - before), len(before - set(rows)))
        assert sorted(teachers.rows) == sorted(rows)
        np.testing.assert_array_equal(teachers.photos.codes, photos.codes[teachers.rows])
        np.testing.assert_allclose(teachers.centred, prototype.centred(vectors[teachers.rows]))
        normal = teachers.centred.T.astype(float) @ teachers.centred + np.eye(768)
        np.testing.assert_allclose(teachers.inverse, np.linalg.inv(normal), atol=1e-4)
        naive = np.diag(teachers.centred @ np.linalg.solve(normal, teachers.centred.T))
        np.testing.assert_allclose(teachers.leverages(np.arange(size)), naive, atol=1e-4)
