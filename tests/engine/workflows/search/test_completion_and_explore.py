import pytest

from engine.common.progress import finish
from engine.library import search_fields
from engine.records.searching import Section, Sense, rewritten
from tests.engine.workflows.search.conftest import BERGEN, ROME
from tests.helpers import ROOT, add


@pytest.fixture
def family(album):
    album.add("a", "beach", tags=["People|Bea Smith", "Places|Bergen"], taken="2023-07-08")
    album.add("b", "beach", tags=["to print"], taken="2023-07-09", at=BERGEN)
    album.add("c", "dog", tags=["Pets|dog"], taken="2022-06-01", at=ROME, person="Ben Brown")
    album.add("d", "dog")
    album.add("e", "dog")
    album.library.tags.edit([album.ids["e"]], reject=["Pets|dog"])
    album.analyse()
    return album


def offered(album, text, cursor=None):
    return album.library.search.complete(text, len(text) if cursor is None else cursor, 12)


def test_completion_offers_what_has_photos_with_true_counts(family):
    readings = [one.reading for one in offered(family, "dog be")]
    assert {(one.sense, one.value) for one in readings} >= {
        (Sense.PERSON, "People|Bea Smith"),
        (Sense.PERSON, "Ben Brown"),
        (Sense.PLACE, "Bergen"),
        (Sense.KEYWORD, "beach"),
    }
    for text in ("be", "ju", "jul", "202", "july 20", "tag:p", "is:", 'place:"It', "do"):
        readings += [one.reading for one in offered(family, text) if not one.unfinished]
    assert {"2023-07", "--07", "2022", "Italy", "undated"} <= {one.value for one in readings}
    assert "beagle" not in {one.value for one in readings}
    for reading in readings:
        assert len(family.found(reading.query)) == reading.photos, reading


def test_a_completion_replaces_all_the_words_of_its_name(family):
    query = "2023 -bea sm dog"
    first = offered(family, query, len("2023 -bea sm"))[0]
    assert rewritten(query, first, first.reading.query) == '2023 -"People|Bea Smith" dog'
    assert [(one.reading.query, one.unfinished) for one in offered(family, "rat")] == [
        ("rating:", True)
    ]


def test_explore_counts_what_each_cards_query_finds(family):
    cards = finish(family.library.search.explore())
    counts = {(card.section, card.name): (card.confirmed, card.suggested) for card in cards}
    assert counts.items() >= {
        ((Section.THINGS, "Pets|dog"), (1, 1)),
        ((Section.THINGS, "beach"), (0, 2)),
        ((Section.PEOPLE, "People|Bea Smith"), (1, 0)),
        ((Section.PEOPLE, "Ben Brown"), (1, 0)),
        ((Section.PLACES, "Bergen"), (2, 0)),
        ((Section.PLACES, "Italy"), (1, 0)),
        ((Section.YEARS, "2023"), (2, 0)),
    }
    assert not {"to print", "dog", "Places|Bergen"} & {card.name for card in cards}
    for card in cards:
        results = family.results(card.query)
        assert len(results.suggested) == card.suggested, card
        assert len(results.photos) == card.confirmed + card.suggested, card
        assert card.covers and set(card.covers) <= set(results.photos)


def test_a_raw_file_and_its_jpeg_count_as_one_photo(album):
    album.add("pair", tags=["Rex"])
    (album.folder / "pair.nef").write_bytes(b"not decoded here")
    album.library.tags.edit(add(album.library, album.folder), add=["Rex"])
    assert len(album.results("Rex").photos) == 2
    assert [card.confirmed for card in finish(album.library.search.explore())] == [1]
    assert offered(album, "re")[0].reading.photos == 1


def test_an_event_that_is_named_like_a_built_in_word_has_one_card(album):
    album.add("a", "beach", tags=["Events|Beach"])
    album.add("b", "beach")
    album.analyse()
    cards = finish(album.library.search.explore())
    assert [card.section for card in cards if "beach" in card.name.lower()] == [Section.EVENTS]


def test_the_commands_say_how_each_photo_matched(family, cli):
    family.add("dog show/f")
    assert [one["match"] for one in cli("search", "dog", "--json").records] == [
        "confirmed",
        "text",
        "suggested",
    ]
    assert "Did you mean “Bergen”?" in cli("search", "Bregen").err
    dog = next(one for one in cli("explore", "--json").records if one["name"] == "Pets|dog")
    assert (dog["section"], dog["confirmed"], dog["suggested"]) == ("things", 1, 1)


def test_every_field_is_in_the_manual_and_takes_its_examples(family):
    manual = (ROOT / "docs" / "search.md").read_text(encoding="utf-8")
    for field in search_fields():
        assert f"`{field.name}:" in manual
        for example in field.examples if field.name != "like" else ():
            assert len(family.results(example).parts) == 1
