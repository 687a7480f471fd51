"""One answer for a photo's place, whatever it comes from and whoever asks."""

import pytest

from engine.catalog import saved_arrays
from engine.common.progress import finish
from engine.library import Library
from engine.records.maps import Area
from engine.records.results import Order
from engine.records.timeline import Stacking
from engine.workflows.places import photo_places
from tests.engine.media.reading import BERGEN, add_iptc, exif
from tests.helpers import add, make_photo

MUNICH_CENTRE, SALZBURG, NUREMBERG = (48.137, 11.575), (47.8, 13.045), (49.454, 11.077)


@pytest.fixture
def photo(library, folder):
    def photo(name, time=None, at=None, keywords=()):
        tags = exif(at, **({"DateTimeOriginal": f"2019:07:14 {time}:00"} if time else {}))
        (number,) = add(library, make_photo(folder / f"{name}.jpg", exif=tags))
        if keywords:
            library.tags.edit([number], add=list(keywords))
        return number

    return photo


def found(library, query):
    return set(library.search.find(query).photos)


def test_search_explore_the_map_and_the_timeline_agree(library, folder, photo):
    camera = photo("camera", "12:10")
    there = {
        photo("gps", "12:00", MUNICH_CENTRE),
        camera,
        photo("tagged", keywords=["München"]),
        *add(library, add_iptc(make_photo(folder / "typed.jpg"), {90: "Munich", 101: "DE"})),
    }
    nearby = photo("tagged abroad", at=SALZBURG, keywords=["München"])
    photo("evening", "19:00")
    finish(library.suggestions.learn())
    for query in ("place:Munich", "Munich", "München", "Germany", "place:Bavaria"):
        assert found(library, query) == there | {nearby}, query
    cards = {card.name: card for card in finish(library.search.explore())}
    for card in (cards["Munich"], cards["Germany"]):
        assert card.confirmed + card.suggested == len(found(library, card.query)) == 5
    assert set(library.map.photos_in(Area(48, 11.4, 48.3, 11.7))) == there
    timeline = library.photos.timeline([camera], Order.DATE, Stacking())
    assert timeline.section(0).places == ["Munich"]


@pytest.mark.parametrize(
    ("time", "place"),
    [
        ("07:30", "Munich, Bavaria, Germany"),
        ("06:30", "None"),
        ("10:00", "Munich, Bavaria, Germany"),
        ("14:00", "Bavaria, Germany"),  # on the way
        ("15:30", "Nuremberg, Bavaria, Germany"),
        ("19:00", "None"),  # between two countries
    ],
)
def test_a_photo_is_where_those_around_it_are(library, photo, time, place):
    for at, when in (
        (MUNICH_CENTRE, "08:00"),
        (MUNICH_CENTRE, "12:00"),
        (NUREMBERG, "16:00"),
        (SALZBURG, "22:00"),
    ):
        photo(when[:2], when, at)
    assert str(library.places.main_place([photo("a", time)])) == place


def test_a_scan_of_that_day_and_a_photo_whose_position_was_removed_borrow_nothing(library, photo):
    photo("night", "00:20", BERGEN)
    scan, private = photo("scan", "00:00"), photo("private", "00:21", BERGEN)
    library.details.set_positions({private: None})
    assert library.places.main_place([scan, private]) is None


def test_a_photo_is_on_the_island_of_its_neighbour_in_time(library, photo):
    both = {photo("phone", "12:00", (39.5696, 2.6502)), photo("camera", "12:05")}
    photo("elsewhere", "18:00", BERGEN)
    assert found(library, "place:Majorca") == both


@pytest.mark.parametrize(
    ("keyword", "place"),
    [
        ("Norway", "Norway"),
        ("Paris", "Paris, Île-de-France, France"),
        ("Berlin", "Berlin, Germany"),
        ("Mexico", "Mexico"),
        ("Trips|Toskana", "Tuscany, Italy"),
        ("Places|Florence", "Florence, Tuscany, Italy"),
        ("USA|Texas|Paris", "Paris, Texas, United States"),
        ("Places|Germany|Grandma's", "Germany"),
        *((word, "None") for word in ("Florence", "turkey", "Nice", "People|Lisbon", "Cambridge")),
    ],
)
def test_a_keyword_is_a_place_only_if_it_can_hardly_be_anything_else(
    library, photo, keyword, place
):
    assert str(library.places.main_place([photo("a", keywords=[keyword])])) == place


def test_the_other_photos_of_a_keyword_tell_whether_it_is_a_place(library, photo):
    photo("nice", at=(43.695, 7.265), keywords=["Nice"])
    photo("cat", at=BERGEN, keywords=["Cairo"])
    assert library.places.main_place([photo("a", keywords=["Nice"])]).name == "Nice"
    assert library.places.main_place([photo("b", keywords=["Cairo"])]) is None


def test_the_answer_follows_an_edit(library, photo):
    one = photo("a", keywords=["Munich"])
    assert found(library, "place:Germany") == {one}
    library.tags.edit([one], remove=["Munich"])
    assert not found(library, "place:Germany")


def test_the_answer_is_kept_on_disk_only_while_it_holds(library, photo, monkeypatch):
    monkeypatch.setattr(saved_arrays, "_WORTH_SAVING", 0)
    one = photo("a", keywords=["Munich"])
    assert found(library, "place:Germany") == {one}
    with Library(library.folder) as other, monkeypatch.context() as patched:
        patched.delattr(photo_places, "_worked_out")
        assert found(other, "place:Munich") == {one}
    library.tags.edit([one], remove=["Munich"])
    with Library(library.folder) as other:
        assert not found(other, "place:Germany")
