import random
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from engine.features.neural.model import NeuralModel
from engine.media import opening
from engine.records.library import ListedKeyword
from engine.records.searching import Notice, Sense, rewritten
from engine.text.keywords import quoted
from engine.workflows.search.similarity import Similarity
from tests.engine.workflows.search.conftest import BERGEN, CAPE_TOWN, ROME
from tests.helpers import add, make_photo


def test_a_bare_word_finds_the_users_own_data_without_any_model(album, monkeypatch):
    monkeypatch.setattr(NeuralModel, "ready", False)
    album.add("a", tags=["People|Marie Curie", "東京タワー", "nephew"])
    album.add("Lofoten 2019/day 1/b", caption="Alvin's new boats")
    album.add("IMG_6253", taken="2015-07-14", at=ROME, person="Joanna Example")
    album.add("d", tags=["Annemarie"], taken="2016-07-01", at=CAPE_TOWN)
    wanted = {
        "a": ["Marie", "curie", "Marie's", "東京", "タワー", "nephews", "Marie nephew"],
        "b": ["lofoten", "Alvin", "boat", "new boats", "Alvin Lofoten"],
        "IMG_6253": ["IMG_6253", "img_6253.JPG", "6253", "2015", "July 2015", "Joanna", "Rom"],
        "d": ["Cape Town", "Kapstadt", "photos from South Africa in 2016", "July -tag:x 2016"],
    }
    for stem, queries in wanted.items():
        for query in queries:
            results = album.results(query)
            assert (results.photos, results.text) == ([album.ids[stem]], {album.ids[stem]}), query
            assert not results.needs_model


def test_folders_above_the_librarys_own_are_not_searched(album):
    album.add("trip/a")
    assert album.found("photos trip") == ["a"]
    assert album.found(album.folder.parent.name) == []


def test_a_new_caption_and_a_new_name_are_found_at_once(album):
    album.add("before")
    assert album.found("Alvin") == []
    album.library.details.set_caption([album.ids["before"]], "Alvin")
    (album.folder / "before.jpg").rename(album.folder / "afterwards.jpg")
    add(album.library, album.folder)
    assert album.found("Alvin afterwards") == ["before"]
    assert album.found("before") == []


def test_own_data_ranks_before_guesses_and_a_rejection_still_excludes(album):
    album.add("guessed", "dog")
    album.add("dogs/filed", "pizza")
    album.add("tagged", "dog", tags=["dog"])
    album.add("dogs/rejected", "dog", caption="dog")
    album.library.tags.edit([album.ids["rejected"]], reject=["dog"])
    album.analyse()
    assert album.found("dog") == ["tagged", "filed", "guessed"]
    assert "rejected" not in album.found("doggies") + album.found("Hund") + album.found("dog jpg")
    assert album.found('"dog"') == ["tagged", "guessed"]
    assert album.found("tag:dog") == ["tagged"]
    assert set(album.found("-dog")) == {"filed", "rejected"}


def test_a_year_comes_before_a_file_with_that_number(album):
    album.add("IMG_2015", taken="2019-01-01")
    album.add("z", taken="2015-03-01")
    assert album.found("2015") == ["z", "IMG_2015"]


@pytest.fixture
def trips(album):
    album.add("wanted", "beach", tags=["People|Jo"], taken="2023-07-08", at=BERGEN)
    album.add("earlier", "beach", tags=["People|Jo"], taken="2022-07-08", at=BERGEN)
    album.add("south", "beach", tags=["People|Jo"], taken="2023-09-08", at=ROME)
    album.add("alone", "beach", taken="2023-07-09", at=BERGEN)
    album.add("driving", "car", tags=["Events|Norway 2022"], taken="2024-08-01")
    album.analyse()
    return album


@pytest.mark.parametrize(
    "query", ["Jo beach Norway 2023", "photos of jo at the beach in Norway, 2023"]
)
def test_a_mixed_query_is_split_and_needs_no_text_encoder(trips, query, monkeypatch):
    monkeypatch.delattr(NeuralModel, "text_encoder")
    assert trips.understood(query) == [
        (Sense.PERSON, "People|Jo"),
        (Sense.KEYWORD, "beach"),
        (Sense.PLACE, "Norway"),
        (Sense.DATE, "2023"),
    ]
    assert trips.found(query) == ["wanted"]


def test_where_no_photo_fits_the_parts_they_are_taken_as_one_description(trips):
    assert trips.found("Jo beach Norway 2021") == []  # no picture shows a year
    query = "Jo beach Norway in March"
    results = trips.results(query)
    assert set(results.photos) == set(trips.results(quoted(query)).photos)
    assert [(note.notice, note.count) for note in results.remarks] == [(Notice.LOOKALIKES, 4)]
    assert trips.library.search.find(query, lookalikes=False).photos == []


def test_a_description_is_kept_whole_beside_a_date(trips):
    trips.add("red/other", "pizza", caption="a shiny thing")
    trips.analyse()
    for described in ("red car", "shiny car"):
        query = f"{described} last summer"
        assert trips.understood(query) == [
            (Sense.DESCRIPTION, described),
            (Sense.DATE, "2024-06..2024-08"),
        ]
        assert trips.found(query) == ["driving"]


def test_photos_that_fit_a_caption_come_before_those_that_only_fit_the_description(trips):
    trips.add("zz", "beach", caption="Alvin", taken="2023-01-01")
    trips.analyse()
    assert trips.found("Alvin beach")[0] == trips.found("Alvin beach 2023")[0] == "zz"


def test_a_word_of_an_unused_keyword_or_of_a_thing_may_still_describe(trips):
    trips.library.keywords.create([ListedKeyword("People|Shiny Smith")])
    trips.add("lamp", "pizza", tags=["traffic light"])
    trips.analyse()
    assert trips.found("shiny car 2024") == trips.found("light car 2024") == ["driving"]


def test_a_description_needs_less_proof_where_its_thing_is_confirmed(trips, monkeypatch):
    def doubtful(self, scenes, text):
        return np.full(len(scenes.rows), -1, np.float32)

    monkeypatch.setattr(Similarity, "to_description", doubtful)
    trips.library.tags.edit([trips.ids["south"]], add=["bicycle"])
    assert trips.found("red bicycle 2023") == ["south"]
    assert trips.found('"red bicycle" 2023') == trips.found("red bicycle") == []


def test_a_name_is_no_plural_of_another(album):
    album.add("her", tags=["People|Andrea"])
    album.add("him", tags=["People|Andreas Berg"])
    assert (album.found("Andrea"), album.found("Andreas")) == (["her"], ["him"])


def test_a_keyword_that_is_a_place_and_a_year_finds_both(trips):
    assert trips.found("Norway 2022") == ["driving", "earlier"]


def test_a_script_without_spaces_is_split_too(trips):
    assert trips.found("2022年挪威的海滩") == ["earlier"]


def test_a_part_can_be_changed_or_removed(trips):
    trips.add("Bergen/filed")
    query = "Bergen  2023"
    place, year = trips.results(query).parts
    assert [(one.sense, one.photos) for one in place.alternatives] == [
        (Sense.PLACE, 3),
        (Sense.FOLDER, 1),
        (Sense.DESCRIPTION, None),
    ]
    assert trips.found(
        rewritten(rewritten(query, year, ""), place, place.alternatives[1].query)
    ) == ["filed"]


def test_an_empty_result_names_the_part_to_blame_and_a_near_spelling(trips):
    dead_end = trips.results("Jo Italy 2022").dead_end
    assert (dead_end.part.reading.value, dead_end.others_find) == ("2022", 1)
    dead_end = trips.results("Jo Bregen 2023").dead_end
    assert (dead_end.part.reading.value, dead_end.others_find) == ("Bregen", 2)
    assert dead_end.respelled == "Jo Bergen 2023"
    assert trips.results("place:Norwey").dead_end.respelled == "place:Norway"
    assert trips.results("Jo Bergen").dead_end is None


def test_places_and_states_have_fields(trips):
    in_bergen = ["alone", "earlier", "wanted"]
    trips.add("scan")
    for query, wanted in {
        "place:Norway": in_bergen,
        'place:"Bergen, Norwegen"': in_bergen,
        'place:"Bergen, Italy"': [],
        "near:60.39,5.32": in_bergen,
        "near:60.2,5.32": [],
        "near:60.2,5.32,25km": in_bergen,
        "-has:gps": ["driving", "scan"],
        "is:undated": ["scan"],
        "is:video OR has:faces OR is:missing": [],
        "date:--07-08": ["earlier", "wanted"],
    }.items():
        assert trips.found(query) == wanted, query


def test_like_on_a_slow_file_holds_up_no_suggestion(trips, tmp_path, monkeypatch):
    example, library = make_photo(tmp_path / "slow.png", "car", 4), trips.library
    is_reading, may_go_on, read = threading.Event(), threading.Event(), opening.reading

    def slowly(path):
        is_reading.set()
        assert may_go_on.wait(30)
        return read(path)

    monkeypatch.setattr(opening, "reading", slowly)
    with ThreadPoolExecutor(1) as pool:
        search = pool.submit(library.search.find, f"like:{quoted(str(example))}")
        assert is_reading.wait(30)
        library.tags.edit([trips.ids["wanted"]], add=["beach"])
        suggested = library.suggestions.so_far([trips.ids["alone"]])[trips.ids["alone"]]
        assert not search.done()
        may_go_on.set()
        assert search.result().photos == [trips.ids["driving"]]
    assert "beach" in [one.keyword for one in suggested]


def test_no_mixture_of_words_breaks_a_search_its_chips_or_its_completion(trips):
    words = "Jo beach Norway 2022 red the in of last June 14 videos 的 东京 年 🐕 ² ½ ß 0000"
    marks = "- -car OR AND NOT ( ) \" , 's | * tag: place: near:1 date:--02 has: suggested:car"
    plain = "without no but or 没有 best 5 stars label 50mm f/2 ISO blurry 80th text:a ★"
    pieces = f"{words} {marks} {plain} {plain}".split()
    chance, search = random.Random(0), trips.library.search
    for _ in range(100):
        some = chance.choices(pieces, k=chance.randint(1, 5))
        query = "".join(word + chance.choice(["", " ", " ", " ", "\u3000"]) for word in some)
        results = search.find(query, forgiving=True)
        assert not results.text & results.suggested
        for part in results.parts:
            assert query[part.start : part.end].strip(), query
            for reading in (part.reading, *part.alternatives):
                assert search.find(reading.query).parts, (query, reading)
        for completion in search.complete(query, chance.randint(0, len(query)), 5):
            assert completion.start < completion.end <= len(query)
