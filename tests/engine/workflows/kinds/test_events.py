import pytest

from engine.records.library import Tag
from tests.engine.workflows.kinds.conftest import BERGEN, MUNICH, OSLO


@pytest.mark.parametrize("name", ["Ferien 2023", "Den store turen", "Events|North"])
def test_a_few_photos_of_a_trip_bring_the_rest_and_the_camera_without_gps(album, name):
    album.live_at_home()
    album.shoot("2023-07-02T18:00", 3, MUNICH)  # the evening before
    days = [album.shoot(f"2023-07-0{day}T10:00", 3, BERGEN) for day in range(3, 7)]
    days += [album.shoot("2023-07-07T10:00", 3, OSLO), album.shoot("2023-07-04T15:00", 3)]
    album.shoot("2023-07-08T09:00", 3, MUNICH)
    album.shoot("2019-07-04T10:00", 3, BERGEN)  # another trip to the same town
    examples = [days[1][0], days[1][2], days[2][0], days[2][1], days[3][1]]
    album.tag(name, examples)
    assert album.kind(name) == "event"
    assert album.getting(name) == {path for day in days for path in day} - set(examples)


def test_a_party_goes_on_past_midnight_and_ends_before_breakfast(album):
    album.live_at_home()
    album.shoot("2023-05-06T09:00", 3, MUNICH)
    party = album.shoot("2023-05-06T19:00", 12, MUNICH, every=35)
    album.shoot("2023-05-07T09:30", 3, MUNICH)
    album.tag("Hochzeit Tom", party[2:7])
    assert album.getting("Hochzeit Tom") == set(party) - set(party[2:7])


def test_an_event_stops_at_a_rejected_photo(album):
    evening = album.shoot("2023-05-06T15:00", 10, every=30)
    album.tag("Party 2023", evening[:3])
    album.tag("Party 2023", [evening[6]], Tag.REJECTED)
    assert album.getting("Party 2023") == set(evening[3:6])


def test_an_events_folder_gives_it_undated_photos_but_no_stray_from_another_year(album):
    dated = album.shoot("2024-08-01T10:00", 6, into="Ferien 2024")
    undated = album.shoot(None, 2, into="Ferien 2024")
    album.shoot("2019-03-01T10:00", 1, into="Ferien 2024")
    album.shoot(None, 2, into="Scans")
    album.tag("Ferien 2024", dated[:5])
    assert album.getting("Ferien 2024") == {dated[5], *undated}


def test_a_year_means_all_of_it(album):
    year = album.shoot("2021-01-01T00:10", 2) + album.shoot("2021-12-31T23:00", 2)
    album.shoot("2022-01-01T00:10", 2)
    album.tag("2021", year[:1])
    assert album.getting("2021") == set(year[1:])


def test_an_event_is_reviewed_counted_and_explained_by_its_dates(album):
    party = album.shoot("2023-05-06T19:00", 5)
    next_day = album.shoot("2023-05-07T19:00", 1)
    album.shoot("2020-01-01T10:00", 5)
    album.tag("Geburtstag 2023", party[:3])
    album.suggestions()
    suggestions, photo_at = album.library.suggestions, album.ids()
    page = suggestions.review("Geburtstag 2023", [], 10)
    assert [photo for photo, _ in page] == [photo_at[path] for path in party[3:] + next_day]
    assert [confidence > 0.5 for _, confidence in page] == [True, True, False]
    reasons = suggestions.reasons(photo_at[party[4]], "Geburtstag 2023")
    assert reasons.dates == ("2023-05-06T19:00:00", "2023-05-06T19:20:00")
    assert reasons.photos[0].path == party[2]
