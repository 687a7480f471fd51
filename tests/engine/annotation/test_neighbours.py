import numpy as np
import pytest
from sklearn.linear_model import Lasso

from engine.annotation import cells
from engine.annotation.coding import NEAREST, PENALTY
from engine.annotation.neighbours import Neighbours
from tests.engine.annotation.pictures import scenes_of

ROWS = np.arange(200)


@pytest.fixture(scope="module")
def scenes():
    return scenes_of(np.random.default_rng(0).integers(100, 400, (len(ROWS), 3)))


def dense(codes):
    """(photos, rows)"""
    return codes.times(np.eye(len(ROWS), dtype=np.float32)[codes.atoms])


def coded(scenes, tagged):
    return Neighbours.none().with_tagged(scenes, tagged).recoded(scenes, ROWS)


def test_a_code_is_the_lasso_over_the_nearest_other_tagged_photos(scenes):
    atoms, weights = coded(scenes, ROWS[:40]).code_of(scenes, 0)
    photo = scenes.centred(ROWS[:1])[0]
    nearest = 1 + np.argsort(scenes.centred(ROWS[1:40]) @ photo)[-NEAREST:]
    lasso = Lasso(PENALTY / 768, fit_intercept=False, positive=True, tol=1e-8)
    theirs = lasso.fit(scenes.centred(nearest).T, photo).coef_
    assert theirs.max() > 0.05
    np.testing.assert_allclose(
        np.bincount(atoms, weights, 40), np.bincount(nearest, theirs, 40), atol=2e-3
    )


def test_codes_kept_up_step_by_step_equal_codes_made_afresh(scenes):
    stepwise = coded(scenes, ROWS[:100])
    for tagged in (ROWS[:101], ROWS[3:101], ROWS[3:110]):
        before, changed = stepwise.moment, stepwise.with_tagged(scenes, tagged)
        afresh = dense(coded(scenes, tagged).pulls(ROWS))
        np.testing.assert_allclose(dense(changed.fresh(scenes, ROWS)), afresh, atol=2e-3)
        stepwise = changed.recoded(scenes, ROWS)
        assert 0 < len(stepwise.recoded_since(before)) < len(ROWS)
        np.testing.assert_allclose(dense(stepwise.pulls(slice(None))), afresh, atol=1e-3)


def test_saved_codes_are_outdated_by_what_was_tagged_since(scenes):
    restored = Neighbours.restored(coded(scenes, ROWS[:50]).arrays()).with_tagged(
        scenes, ROWS[1:52]
    )
    assert not restored.swept(scenes).stale.all()
    ours, afresh = restored.recoded(scenes, ROWS), coded(scenes, ROWS[1:52])
    np.testing.assert_allclose(dense(ours.pulls(ROWS)), dense(afresh.pulls(ROWS)), atol=1e-3)


def test_among_many_tagged_photos_a_cell_holds_a_photos_lookalike(monkeypatch):
    monkeypatch.setattr(cells, "_ONE_CELL_UP_TO", 50)
    monkeypatch.setattr(cells, "_PHOTOS_A_PIVOT", 8)
    scenes = scenes_of(np.tile(np.random.default_rng(0).integers(100, 400, (100, 4)), (2, 1)))
    neighbours = Neighbours.none().with_tagged(scenes, ROWS[:90]).with_tagged(scenes, ROWS[:100])
    sizes = [len(members) for _, members in neighbours.cells.groups(scenes.centred(ROWS[100:]))]
    assert np.mean(sizes) < 50
    heaviest = dense(neighbours.fresh(scenes, ROWS[100:])).argmax(axis=1)
    assert np.mean(heaviest == ROWS[:100]) >= 0.9
