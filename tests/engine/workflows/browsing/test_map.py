import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.records.maps import Area, View, project, unproject
from engine.records.places import Place
from engine.workflows.browsing.maps.clusters import Pins, clusters
from engine.workflows.browsing.maps.outlines import outlines
from engine.workflows.browsing.maps.projection import project_all

WORLD = View(0.5, 0.5, 1000, 1000, 1000)
TOWNS = {
    Place("Rome", "Lazio", "Italy"): (41.9, 12.5),
    Place("Oslo", "Oslo", "Norway"): (59.91, 10.75),
    Place("Bergen", "Vestland", "Norway"): (60.39, 5.32),
    Place("Voss", "Vestland", "Norway"): (60.63, 6.42),
}


def pins_around_towns(seed, count=300):
    random = np.random.default_rng(seed)
    numbers = random.integers(len(TOWNS), size=count)
    degrees = np.array(list(TOWNS.values()))[numbers] + random.normal(0, 0.02, (count, 2))
    return Pins(np.arange(count), *degrees.T, numbers, list(TOWNS))


@given(st.floats(-85, 85), st.floats(-180, 180))
def test_the_projection_goes_there_and_back(latitude, longitude):
    point = project(latitude, longitude)
    assert unproject(*point) == pytest.approx((latitude, longitude), abs=1e-9)
    assert project_all(np.array([latitude]), np.array([longitude]))[0] == pytest.approx(point)


@given(st.integers(0, 100), st.integers(0, 6))
def test_each_photo_is_in_one_cluster_which_names_what_they_share(seed, zoomed_out):
    pins = pins_around_towns(seed)
    fitted = WORLD.around(pins.area, 1e9, 50)
    found = clusters(pins, fitted.scaled(fitted.scale / 2**zoomed_out, 500, 500), 70)
    members = [pins.inside(cluster.area) for cluster in found]
    assert sorted(np.concatenate(members)) == list(pins.photos)
    for cluster, photos in zip(found, members, strict=True):
        places = {pins.places[number] for number in pins.place_numbers[photos]}
        assert (cluster.count, cluster.cover in photos) == (len(photos), True)
        for level in ("country", "region", "city"):
            names = {getattr(place, level) for place in places}
            assert getattr(cluster.place, level) == (names.pop() if len(names) == 1 else None)


def test_clusters_come_apart_with_zooming_and_stay_put_with_panning():
    pins = pins_around_towns(0)
    assert [str(one.place) for one in clusters(pins, WORLD, 30) if one.count > 150] == ["Norway"]
    close = WORLD.around(Area(60.2, 5, 60.8, 7), 1e9, 50)
    assert {one.place.city for one in clusters(pins, close, 70)} == {"Bergen", "Voss"}
    assert clusters(pins, close.moved(33, -21), 70) == clusters(pins, close, 70)


def is_inside(rings, left, top):
    crossings = 0
    for lefts, tops in rings:
        x, y = np.array(lefts), np.array(tops)
        spans = (y > top) != (np.roll(y, 1) > top)
        x, y, x2, y2 = (some[spans] for some in (x, y, np.roll(x, 1), np.roll(y, 1)))
        crossings += np.count_nonzero(left < x + (top - y) * (x2 - x) / (y2 - y))
    return crossings % 2 == 1


@pytest.mark.parametrize("scale", [2e3, 1e5, 1e7])
@pytest.mark.parametrize(
    ("position", "is_land", "is_lake"),
    [
        ((48.86, 2.35), True, False),  # Paris
        ((-23.7, 133.9), True, False),  # Alice Springs
        ((67.0, -177.0), True, False),  # Chukotka, across the date line
        ((56.5, 3.0), False, False),  # the North Sea
        ((-1.0, 33.0), True, True),  # Lake Victoria
    ],
)
def test_outlines_cut_to_a_view_still_tell_land_from_water(position, is_land, is_lake, scale):
    seen = outlines(View(*project(*position), scale, 400, 300))
    assert is_inside(seen.countries, 200, 150) == is_land
    assert is_inside(seen.lakes, 200, 150) == is_lake
