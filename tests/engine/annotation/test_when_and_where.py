import numpy as np
import pytest

from engine.annotation.alike import Crowd, WordCrowd, mean_cosine
from engine.annotation.when_and_where.spots import Spot
from engine.annotation.when_and_where.timeline import DAY, Timeline
from engine.common.arrays import unit
from engine.records.places import Position, distances_km

NOWHERE = np.empty((0, 2))


@pytest.mark.parametrize("seed", range(5))
def test_the_photos_around_each_are_those_of_a_full_search(seed):
    random = np.random.default_rng(seed)
    taken = np.where(random.random(60) < 0.2, np.nan, random.permutation(60) * 100.0)
    known = random.random(60) < 0.3
    around = Timeline(taken, np.full((60, 2), np.nan)).around(known)
    assert set(around.others) == set(np.flatnonzero(~known & ~np.isnan(taken)))
    for photo in around.others:
        for side, direction in enumerate((-1, 1)):
            ahead = direction * (taken - taken[photo])
            ahead = np.where(known & (ahead > 0), ahead, np.inf)
            assert around.seconds[side, photo] == ahead.min()
            assert around.indices[side, photo] == (ahead.argmin() if ahead.min() < np.inf else -1)


def test_home_follows_a_move_and_ignores_a_trip_with_more_photos():
    munich, oslo, rome = (48.1, 11.6), (59.9, 10.7), (41.9, 12.4)
    weeks = [(7 * week, munich if week < 150 else oslo) for week in range(300)]
    trip = [(100 + shot / 50, rome) for shot in range(700)]
    days, positions = zip(*weeks, *trip, strict=True)
    timeline = Timeline(np.array(days) * DAY, np.array(positions))
    assert timeline.home(105 * DAY) == pytest.approx(munich)
    assert timeline.home(1900 * DAY) == pytest.approx(oslo)


@pytest.mark.parametrize("centre", [(48, 11), (-17, 179.999), (89.99, 0)], ids=str)
def test_a_spot_reaches_what_a_full_search_does(centre):
    random = np.random.default_rng(0)
    positions = (centre + random.normal(0, 0.003, (500, 2))).clip((-90, -360), (90, 360))
    positions[:, 1] = (positions[:, 1] + 180) % 360 - 180
    positions[-1] = np.nan
    spot = Spot.of(positions[:3], NOWHERE)
    near, reaches = spot.around(positions, 0.5)
    away = np.min([distances_km(positions, Position(*one)) for one in positions[:3]], axis=0)
    assert near.tolist() == np.flatnonzero(away < 0.5 * spot.reach_km).tolist()
    assert reaches * spot.reach_km == pytest.approx(away[near], abs=1e-3)


def test_the_mean_cosine_is_that_of_all_pairs():
    vectors = np.random.default_rng(0).normal(0.3, 1, (9, 20))
    cosines = unit(vectors) @ unit(vectors).T
    assert mean_cosine(vectors) == pytest.approx(cosines[~np.eye(9, dtype=bool)].mean())


def test_random_photos_are_seldom_alike_and_those_of_one_thing_are():
    random = np.random.default_rng(0)
    photos = random.normal(1, 1, (300, 64)).astype(np.float32)
    crowd = Crowd.of(photos)
    chances = [crowd.chance_of_similarity(random.permutation(photos)[:6]) for _ in range(300)]
    assert 0.02 < np.mean(np.array(chances) < 0.05) < 0.09
    assert crowd.chance_of_similarity(photos[:6] + random.normal(size=64)) == 0


def test_random_photos_seldom_share_a_word_and_those_with_one_small_thing_do():
    random = np.random.default_rng(0)
    photos = random.beta(0.05, 2, (300, 200)).astype(np.float32)
    crowd = WordCrowd(photos)
    chances = [crowd.chance_of_shared_word(random.permutation(photos)[:5]) for _ in range(300)]
    assert 0.02 < np.mean(np.array(chances) < 0.05) < 0.09
    examples = photos[:5].copy()
    examples[:, 7] = 0.6
    assert crowd.chance_of_shared_word(examples) == 0
