import pytest

from engine.common.progress import finish
from engine.records.library import Kind, ListedKeyword
from engine.records.recipe import Recipe
from engine.workflows.kinds.looks import Looks
from tests.engine.workflows.kinds.conftest import MUNICH


def show_people(monkeypatch):
    monkeypatch.setattr(Looks, "share_showing", lambda _, word, __: float(word == "person"))
    monkeypatch.setattr(Looks, "show_a_pet", lambda *_: False)


def dogs_on_many_days(album):
    days = (f"2023-{month:02}-05T09:00" for month in range(1, 11))
    return [album.shoot(day, 1, MUNICH, subject="dog")[0] for day in days]


@pytest.mark.parametrize("name", ["Rex", "Zorblat", "Pets|Victoria"])
def test_what_looks_alike_on_different_days_is_a_thing(album, name):
    album.live_at_home()
    dogs = dogs_on_many_days(album)
    album.tag(name, dogs[:5])
    assert album.kind(name) == "thing"
    assert album.getting(name) == set(dogs[5:])


@pytest.mark.parametrize("name", ["to print", "Drucken", "待处理", "Workflow|Step 2", "© Jo Doe"])
def test_a_note_is_never_guessed_even_if_its_photos_look_alike(album, name):
    album.tag(name, dogs_on_many_days(album)[:5])
    assert album.kind(name) == "note"
    assert album.getting(name, vocabulary=[ListedKeyword(name)], top=1) == set()


def test_a_keyword_whose_photos_share_nothing_is_kept_quiet_but_can_be_reviewed(album):
    album.tag("v2", album.live_at_home()[::11])
    assert album.kind("v2") == "note"
    assert album.getting("v2") == set()
    assert len(album.library.suggestions.review("v2", [], 10)) == 10


@pytest.mark.parametrize("name", ["People|Rose", "Anna", "Marie Curie", "Oma", "王小明"])
def test_a_name_is_never_guessed_from_the_whole_picture(album, monkeypatch, name):
    show_people(monkeypatch)
    album.tag(name, dogs_on_many_days(album)[:5])
    assert album.kind(name) == "person"
    assert album.getting(name, vocabulary=[ListedKeyword(name)], top=1) == set()


def test_a_keyword_takes_the_kind_of_its_siblings(album, monkeypatch):
    show_people(monkeypatch)
    photos = dogs_on_many_days(album)
    for number, name in enumerate(["Anna", "Tom", "Xoqi"]):
        album.tag(f"The gang|{name}", photos[3 * number : 3 * number + 3])
    assert album.kind("The gang|Xoqi") == "person"


def test_the_user_overrules_the_kind_and_can_take_that_back(album):
    dogs = dogs_on_many_days(album)
    album.tag("Zorblat", dogs[:5])
    album.library.keywords.set_kind("Zorblat", Kind.NOTE)
    assert album.getting("Zorblat") == set()
    album.library.keywords.set_kind("Zorblat", None)
    assert album.getting("Zorblat") == set(dogs[5:])


def test_a_new_tag_changes_the_evidence_of_the_keyword_and_of_its_parent(album):
    first, second = (album.shoot(f"{year}-05-06T19:00", 3) for year in (2020, 2023))
    album.tag("Events|Parties", first[:1])
    assert album.getting("Events|Parties") == set(first[1:])
    album.tag("Events|Parties|Mine", second[:1])
    assert album.getting("Events|Parties") == {*first[1:], *second[1:]}


def test_a_trained_model_suggests_its_words_whatever_they_are_called(album, library):
    dogs, beaches = (album.shoot(None, 12, subject=subject) for subject in ("dog", "beach"))
    album.tag("Holiday", beaches[1:])
    album.tag("Rex", dogs[1:])
    album.tag("People|Jo", dogs[1:])
    finish(library.training.train_from_tags(Recipe.of("msc", "neural")))
    suggested = album.suggestions()
    assert (suggested[dogs[0]], suggested[beaches[0]]) == (["Rex"], ["Holiday"])


@pytest.mark.parametrize("name", ["USA|Williams", "india"])
def test_a_place_that_is_also_a_given_name_is_no_person(album, monkeypatch, name):
    show_people(monkeypatch)
    album.tag(name, album.shoot("2023-05-06T19:00", 3))
    assert album.kind(name) == "place"


def test_a_word_on_some_described_photos_of_one_occasion_is_no_event(album):
    album.live_at_home()
    walk = album.shoot("2023-05-06T09:00", 12)
    for word in ("one", "two", "three", "Zorblat"):
        album.tag(word, walk)
    album.tag("overcast v2", walk[::3])
    assert album.kind("Zorblat") == "event" != album.kind("overcast v2")
