import pytest

from engine.common.progress import finish
from engine.records.library import ListedKeyword
from engine.text.keywords import key
from engine.text.languages import LANGUAGES
from engine.workflows.words.thesaurus import built_in_thesaurus


def links(library):
    found = library.concepts.links()
    return {one.path: found[one.id].id for one in library.keywords.all() if one.id in found}


def suggested(album, stem):
    photo = album.ids[stem]
    return [one.keyword for one in finish(album.library.suggestions.for_photos([photo]))[photo]]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_word_has_a_label_that_leads_back_to_it(language):
    thesaurus = built_in_thesaurus()
    for concept in thesaurus.words:
        assert language in thesaurus.category_of(concept).names
        assert thesaurus.senses(concept.names[language][0], [language])[0] == (concept, language)
    assert len({key(one.label(language)) for one in thesaurus.words}) == len(thesaurus.words)


def test_keywords_are_linked_in_any_language_but_names_are_not(album):
    wanted = {
        "Tiere|Hund": "dog",
        "Tiere|Bär": "bear",
        "plage": "beach",
        "雪山": "snowy mountains",
        "gatto": "cat",
        "Flowers|Rose": "rose",
        "Flowers": "flower",
        "People|Children": "child",
        "Pets|Cats": "cat",
    }
    names = ["People|Rose", "Personen|Iris", "Pets|Pizza", "Haustiere|Olive", "cane", "pain"]
    album.library.keywords.create(map(ListedKeyword, [*wanted, *names]))
    found = links(album.library)
    assert {path: found.get(path) for path in [*wanted, *names]} == wanted | dict.fromkeys(names)


def test_a_linked_keyword_replaces_the_word_and_inherits_its_descendants(album):
    album.add("tagged", "dog", tags=["Tiere|Hund"])
    album.add("guessed", "dog")
    album.add("young", "car", tags=["puppy"])
    album.analyse()
    assert "Tiere|Hund" in suggested(album, "guessed")
    assert "dog" not in suggested(album, "guessed")
    for query in ("Hund", "dog", "animals", "Tiere"):
        assert album.found(query) == ["tagged", "young", "guessed"], query
    assert album.found("tag:dog") == []


def test_a_plural_in_a_language_that_is_not_in_use_is_linked_once_its_photos_agree(album):
    album.add("a", "cat", tags=["Katzen", "Berger"])
    assert links(album.library) == {}
    album.analyse()
    assert links(album.library) == {"Katzen": "cat"}


@pytest.mark.parametrize("language", ["en", "fr"])
def test_marie_is_no_french_groom(album, language):
    album.library.change_settings(language=language)
    album.add("her", tags=["People|Marie Curie"])
    album.add("him", tags=["groom"])
    assert (album.found("Marie"), album.found("marié")[0]) == (["her"], "him")


def test_rose_is_no_flower(album):
    album.add("her", tags=["People|Rose"])
    album.add("it", tags=["Garden|tulip"])
    assert (album.found("flower"), album.found("roses"), album.found("Rose")) == (
        ["it"],
        [],
        ["her"],
    )


@pytest.mark.parametrize("name", ["Pets|Pizza", "Pizza"])
def test_five_dogs_called_pizza_hide_no_pizza(album, name):
    for number in range(5):
        album.add(f"pet{number}", "dog", tags=[name])
    album.add("lunch", "pizza")
    album.analyse()
    assert name not in links(album.library)
    assert {"pizza", "Food|pizza"} & set(suggested(album, "lunch"))
    assert name not in suggested(album, "lunch")
    assert album.found("food") == ["lunch"]
    assert album.found("pizza")[5:] == ["lunch"]


def test_the_language_changes_the_built_in_words_and_no_keyword(album):
    album.add("a", "beach")
    album.add("b", "dog", tags=["dog"])
    album.add("c", "dog")
    album.analyse()
    english = album.found("beach")
    for language, label in {"de": "Strand", "fr": "plage", "zh": "海滩"}.items():
        album.library.change_settings(language=language)
        assert label in suggested(album, "a")
        assert "dog" in suggested(album, "c")
        assert album.found(label) == album.found("beach") == english == ["a"]
        assert label in [card.name for card in finish(album.library.search.explore())]


def test_a_rejection_and_a_block_outlast_a_change_of_language(album):
    album.add("a", "beach")
    album.add("b", "pizza")
    album.add("c", "car")
    album.analyse()
    album.library.change_settings(language="de")
    album.library.tags.edit([album.ids["a"]], reject=["Strand"])
    album.library.keywords.set_never_suggest("Auto", True)
    album.library.change_settings(language="en")
    assert "beach" not in suggested(album, "a")
    assert "car" not in suggested(album, "c")
    assert "pizza" in suggested(album, "b")


def test_the_user_sees_and_changes_kinds_and_links(album, cli):
    album.add("a", "dog", tags=["Wauwau", "People|Rose"])

    def listed(keyword):
        records = cli("keywords", "list", "--json").records
        return next((one["kind"], one["concept"]) for one in records if one["keyword"] == keyword)

    assert (listed("Wauwau"), listed("People|Rose")) == (("thing", None), ("person", None))
    assert cli("keywords", "concept", "Wauwau", "chien").out == "dog\n"
    assert album.found("animals") == ["a"]
    assert cli("keywords", "kind", "Wauwau", "note").out == "note\n"
    assert cli("keywords", "kind", "Wauwau", "auto").out == "thing\n"
    assert listed("Wauwau") == ("thing", "dog")
    assert cli("keywords", "concept", "Wauwau", "none").out == "none\n"
    assert cli("keywords", "kind", "Rose").out == "person\n"
    for wrong in (("concept", "Wauwau", "zorblat"), ("kind", "Nobody")):
        assert cli("keywords", *wrong).status == 2
