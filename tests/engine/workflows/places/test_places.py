"""`library.places`."""

import pytest

from tests.engine.media.reading import BERGEN, NEW_YORK, add_iptc, exif
from tests.helpers import add, make_photo


@pytest.fixture
def photos(library, folder):
    positions = {"bergen": BERGEN, "harbour": BERGEN, "oslo": (59.9139, 10.7522), "ny": NEW_YORK}
    paths = {
        name: make_photo(folder / f"{name}.jpg", exif=exif(at)) for name, at in positions.items()
    }
    paths["typed"] = add_iptc(make_photo(folder / "typed.jpg"), {92: "Fløyen", 101: "Norge"})
    paths["nowhere"] = make_photo(folder / "nowhere.jpg")
    return {name: add(library, path)[0] for name, path in paths.items()}


def photos_in(library, place):
    return set(library.search.find(f"place:{place}").photos)


def test_a_photo_is_in_every_level_of_its_place(library, photos):
    in_bergen = {photos["bergen"], photos["harbour"]}
    assert photos_in(library, "Bergen") == photos_in(library, "Vestland") == in_bergen
    assert photos_in(library, "Norway") == {*in_bergen, photos["oslo"], photos["typed"]}


@pytest.mark.parametrize(
    ("names", "place"),
    [
        (["bergen", "harbour", "nowhere"], "Bergen"),
        (["bergen", "oslo"], "Norway"),
        (["bergen", "ny"], None),
        (["nowhere"], None),
    ],
)
def test_the_main_place_is_the_smallest_that_holds_most(library, photos, names, place):
    main = library.places.main_place([photos[name] for name in names])
    assert (main and main.name) == place


def test_a_corrected_position_moves_the_photo(library, folder, photos):
    assert len(photos_in(library, "Norway")) == 4
    make_photo(folder / "oslo.jpg", exif=exif(NEW_YORK))
    add(library, folder)
    assert len(photos_in(library, "Norway")) == 3


def test_the_maps_towns_are_the_largest_without_their_districts(library):
    assert [town.name for town in library.places.towns(39.5, -75.5, 41, -73, 2)] == [
        "New York City",
        "Philadelphia",
    ]


@pytest.mark.parametrize(
    ("at", "names"),
    [
        ((50.8739, 0.0088), ["England", "Sussex", "East Sussex"]),
        ((40.5749, -73.9786), ["Coney Island", "Brooklyn", "Long Island", "NYC"]),
        ((50.4501, 30.5234), ["Kiev", "Kiew"]),
        ((50.0617, 19.9373), ["Cracow", "Krakau"]),
        ((39.5696, 2.6502), ["Mallorca", "Majorca", "Majorque"]),
        ((57.41, -6.19), ["Skye", "Highlands"]),
    ],
)
def test_a_photo_is_found_by_its_county_island_district_or_another_spelling(cli, folder, at, names):
    photo = make_photo(folder / "a.jpg", exif=exif(at))
    cli("show", photo, make_photo(folder / "b.jpg", exif=exif(BERGEN)))
    for name in names:
        assert cli("search", "--paths", f'place:"{name}"').out == f"{photo}\n", name
