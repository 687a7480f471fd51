"""Naming positions, and knowing places by their names."""

from zoneinfo import ZoneInfo

import matplotlib.path
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import haversine_distances

from benchmarks.places import position, spots, verdicts
from engine.geography import table
from engine.geography.borders import DEGREE, Borders
from engine.geography.gazetteer import gazetteer
from engine.geography.names import name_in, places_named
from engine.geography.stated import recognised
from engine.records.places import EARTH_RADIUS_KM, Place, Position, distances_km

POSITIONS = st.builds(Position, st.floats(-90, 90), st.floats(-180, 180))
ROME = Place("Rome", "Lazio", "Italy")


def test_well_known_spots_get_the_names_that_a_visitor_would_give():
    rows = spots("test") + spots("outskirts")
    countries, cities, _ = verdicts(rows, [gazetteer().place_at(position(row)) for row in rows])
    assert len(cities) >= 200
    assert np.mean(countries) >= 0.995
    assert np.mean(cities) >= 0.95


@pytest.mark.parametrize(
    ("at", "named"),
    [
        ((48.8584, 2.2945), "Paris, Île-de-France, France"),
        ((52.4597, 13.322), "Berlin, Germany"),
        ((42.3050, -83.0300), "Windsor, Ontario, Canada"),  # across the river from Detroit
        ((41.9022, 12.4539), "Vatican City"),
        ((41.9031, 12.4663), "Rome, Lazio, Italy"),
        ((42.3736, -71.1097), "Cambridge, Massachusetts, United States"),
        ((51.8113, 5.7979), "Nijmegen, Gelderland, Netherlands"),
        ((-25.0, 126.0), "Western Australia, Australia"),
        ((-89.0, 30.0), "Antarctica"),
        ((30.0, -40.0), "None"),
        ((-45.0, 180.0), "None"),
    ],
)
def test_a_name_is_only_as_fine_as_is_sure(at, named):
    assert str(gazetteer().place_at(Position(*at))) == named


def test_a_district_gives_its_citys_name_and_keeps_its_own():
    place, district, zone, _ = gazetteer().locate(Position(40.6501, -73.9496))
    assert (place.city, district, zone) == ("New York City", "Brooklyn", "America/New_York")


def test_outlines_hold_what_matplotlib_says_they_do():
    random = np.random.default_rng(0)
    angles = np.linspace(0, 2 * np.pi, 40, endpoint=False)
    ring = np.rint(DEGREE * random.uniform(0.3, 2, 40) * [np.cos(angles), np.sin(angles)])
    ring = np.hstack([ring, ring[:, :1]])
    steps = np.diff(ring, prepend=0).astype("<i4")
    packed = ((steps << 1) ^ (steps >> 31))[..., None].view(np.uint8).transpose(2, 0, 1)
    borders = Borders({"steps": packed, "sizes": np.array([41]), "sides": np.array([[1, 0]])})
    points = random.uniform(-2.5, 2.5, (500, 2))
    inside = [borders.holders(Position(y, x)) == [1] for x, y in points]
    assert inside == matplotlib.path.Path(ring.T / DEGREE).contains_points(points).tolist()


def test_the_date_line_is_no_border():
    west, east = (gazetteer().place_at(Position(-16.8, side * 179.999)) for side in (1, -1))
    assert west == east
    assert west.country == "Fiji"


def test_every_time_zone_is_known_to_python():
    assert all(ZoneInfo(name) for name in table.lines("zones"))


@given(POSITIONS)
def test_a_city_is_named_only_near_a_town(at):
    towns, place = gazetteer().towns, gazetteer().place_at(at)
    if place and place.city:
        assert distances_km(np.column_stack([towns.latitudes, towns.longitudes]), at).min() < 26


@given(POSITIONS, POSITIONS)
def test_distances_agree_with_scikit_learns(one, other):
    expected = EARTH_RADIUS_KM * haversine_distances(np.radians([one]), np.radians([other]))[0]
    assert distances_km(np.array([one]), other) == pytest.approx(expected, abs=1e-3)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        *((text, "Rome") for text in ("Rome", "ROM", "Roma", "罗马")),
        *((text, "United States") for text in ("USA", "U.S.A.", "États-Unis", "美国")),
        *((text, "Cologne") for text in ("Köln", "Koln")),
        ("St. Petersburg", "Saint Petersburg"),
        ("Toskana", "Tuscany"),
    ],
)
def test_a_place_is_known_by_its_names_in_other_languages(text, name):
    assert places_named(text)[0].name == name


def test_a_place_is_shown_in_the_users_language_else_in_english():
    assert [name_in(ROME, code) for code in ("en", "de", "fr", "zh")] == [
        "Rome",
        "Rom",
        "Rome",
        "罗马",
    ]
    assert name_in(Place("Flåm", "Vestland", "Norway"), "zh") == "Flåm"


@pytest.mark.parametrize(
    ("stated", "located", "expected"),
    [
        (Place("Roma", None, "Italia"), None, ROME),
        (Place("Rom", None, "ITA"), None, ROME),
        (Place("Roma"), ROME, ROME),
        (Place(country="Italien"), ROME, ROME),
        (Place("Paris", "Texas"), None, Place("Paris", "Texas", "United States")),
        (Place("Portland", "OR", "USA"), None, Place("Portland", "Oregon", "United States")),
        (Place("York", None, "England"), None, Place("York", "England", "United Kingdom")),
        (Place("Springfield"), None, Place("Springfield")),
        (Place("Grandma's", None, "Atlantis"), None, Place("Grandma's", None, "Atlantis")),
        (Place(country="France"), ROME, Place(country="France")),
        (Place("Milano"), ROME, Place("Milan", "Lombardy", "Italy")),
    ],
)
def test_typed_fields_are_completed_only_where_that_is_certain(stated, located, expected):
    assert recognised(stated, located) == expected
