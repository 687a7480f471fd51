import pytest

from engine.common.progress import finish
from engine.records.library import Kind, ListedKeyword, Tag
from tests.engine.workflows.kinds.conftest import BERGEN, MIAMI, MUNICH, OSLO, SEATTLE


def places_for(album, path):
    photo = album.ids()[path]
    found = finish(album.library.suggestions.for_photos([photo]))[photo]
    return {one.keyword for one in found if one.kind is Kind.PLACE}


@pytest.mark.parametrize("name", ["USA", "Vereinigte Staaten", "美国", "Orte|Amerika|USA"])
def test_seattle_teaches_the_country_to_miami_and_not_to_lookalikes(album, name):
    seattle = album.shoot("2022-04-01T10:00", 6, SEATTLE, subject="dog")
    miami = album.shoot("2024-02-01T10:00", 3, MIAMI)
    borrower = album.shoot("2024-02-01T10:05", 1)
    album.shoot("2023-04-01T10:00", 4, MUNICH, subject="dog")
    album.tag(name, seattle[:5])
    assert album.getting(name) == {seattle[5], *miami, *borrower}


def test_a_country_without_any_gps_stays_with_its_trip(album):
    trip = album.shoot("2022-04-01T10:00", 8, subject="dog")
    album.shoot("2023-04-01T10:00", 4, subject="dog")
    album.tag("USA", trip[:5])
    assert album.kind("USA") == "place"
    assert album.getting("USA") == set(trip[5:])


@pytest.mark.parametrize("name", ["Grandma's house", "Solbakken"])
def test_a_private_place_is_learned_from_its_position(album, name):
    album.live_at_home()
    house, across_town = (49.012, 12.09), (49.03, 12.12)
    visits = [album.shoot(f"2023-0{month}-03T14:00", 3, house) for month in (2, 5, 8)]
    borrower = album.shoot("2023-08-03T14:15", 1)
    album.shoot("2023-09-03T14:00", 3, across_town)
    album.tag(name, visits[0] + visits[1])
    assert album.kind(name) == "place"
    assert album.getting(name) == {*visits[2], *borrower}
    reasons = album.library.suggestions.reasons(album.ids()[borrower[0]], name)
    assert reasons.borrowed
    assert reasons.kilometres < 0.01


@pytest.mark.parametrize(
    ("tree", "expected"),
    [
        ([], {"Norway", "Vestland", "Bergen"}),
        (["dove"], {"Norway", "Vestland", "Bergen"}),
        (["Oslo"], {"Norway", "Bergen"}),
        (["Places|Norway|Oslo"], {"Places|Norway", "Places|Norway|Bergen"}),
        (["Orte|Oslo"], {"Orte|Norway", "Orte|Bergen"}),
        (["World|Norwegen|Oslo"], {"World|Norwegen", "World|Norwegen|Bergen"}),
    ],
)
def test_new_place_names_follow_the_users_tree(album, tree, expected):
    oslo = album.shoot("2023-07-01T10:00", 2, OSLO)
    (bergen,) = album.shoot("2023-07-05T10:00", 1, BERGEN)
    for keyword in tree:
        album.tag(keyword, oslo)
    if tree and "Norw" in tree[0]:
        album.tag(tree[0].rpartition("|")[0], oslo[:1])
    assert places_for(album, bergen) == expected


def test_a_place_name_can_be_rejected_blocked_and_left_out(album):
    first, second = album.shoot("2023-07-05T10:00", 2, BERGEN)
    album.tag("Bergen", [first], Tag.REJECTED)
    album.library.keywords.set_never_suggest("Vestland", True)
    assert places_for(album, first) == {"Norway"}
    waiting = {one.keyword: one.photos for one in finish(album.library.suggestions.waiting())}
    assert (waiting["Bergen"], waiting["Norway"], "Vestland" in waiting) == (1, 2, False)
    assert [p for p, _ in album.library.suggestions.review("Bergen", [], 9)] == [
        album.ids()[second]
    ]
    assert album.suggestions(vocabulary=[ListedKeyword("dog")], top=5)[second] == ["dog"]
    album.library.change_settings(only_my_keywords=True)
    assert places_for(album, second) == set()


def test_a_town_is_not_offered_under_a_second_spelling(album):
    first, second = album.shoot("2023-02-05T10:00", 2, (47.1296, 10.2682))
    album.tag("St. Anton", [first])
    assert {name for name in places_for(album, second) if "Anton" in name} == {"St. Anton"}
