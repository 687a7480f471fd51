"""Negation, ratings, gear, shapes, possessives and `best`, without any prefix."""

import shutil

import pytest
from PIL.ExifTags import Base

from engine.common.progress import finish
from engine.records.details import TEXT_FIELDS
from engine.records.searching import Sense, rewritten
from engine.workflows.search.sources import lookup
from engine.workflows.search.sources.settings import Spelled
from tests.engine.workflows.search.conftest import BERGEN, ROME
from tests.helpers import add


def wrong_answers(album, wanted):
    """`wanted` has the queries that should find some stems, in any order."""
    answers = {
        (query, stems): " ".join(sorted(album.found(query)))
        for stems, queries in wanted.items()
        for query in queries.split("; ")
    }
    return {query: found for (query, stems), found in answers.items() if found != stems}


@pytest.fixture
def friends(album):
    album.add("a", "beach", tags=["People|Anna", "dog"], taken="2019-05-01", at=BERGEN)
    album.add("at", "car", tags=["People|Anna", "People|Tom"], taken="2019-05-02", at=ROME)
    album.add("aj", "car", tags=["People|Anna", "People|Jo", "dog"], taken="2020-05-02", at=ROME)
    album.add("t", "cat", tags=["People|Tom", "dog"], taken="2020-06-01")
    album.analyse()
    return album


def test_a_negation_leaves_out_what_follows_it_as_it_would_be_read_alone(friends):
    assert not wrong_answers(
        friends,
        {
            "a aj": "Anna without Tom; Anna but not Tom; Anna, no Tom; Anna ohne Tom; Anna sans Tom"
            "; Anna sin Tom; Anna ma non Tom; 没有Tom的Anna; photos without Tom; Hund ohne Katze"
            '; Anna without tag:Tom; Anna without "Tom"; Anna WITHOUT tom; Anna with no Tom',
            "aj t": "dogs but not on the beach; dog not in Norway; dog except 2019; 不在海滩的狗",
            "a": "Anna without Tom or Jo; without Jo, Tom and cat; Anna without (Tom OR Jo)"
            "; Anna without Tom in 2019; neither Tom nor Jo; without place:Rome and Tom"
            "; no Tom, 2019; no cat beach; dog not in a shiny car without cats",
            "aj": "Anna without Tom and with Jo; without Tom Rome",
            "a aj at": "Anna without; at.jpg OR Anna without Tom",
        },
    )


def test_a_negations_chip_says_so_and_takes_its_word_along(friends):
    def without(query, number):
        part = friends.results(query).parts[number]
        assert part.negated
        return rewritten(query, part, "")

    assert without("dogs but not on the beach 2020", 1) == "dogs 2020"
    assert without("Anna without Tom or Jo", 1) == "Anna without Jo"
    assert without("Anna without Tom or Jo", 2) == "Anna without Tom"
    query = "Anna without Tom or Jo"
    assert friends.found(rewritten(query, friends.results(query).parts[1], "tag:Tom")) == ["a"]


def test_a_name_or_a_title_with_a_negation_in_it_is_found_as_itself(friends):
    friends.add("land", caption="Crossing No Man's Land at dawn")
    friends.add("Sans Souci 2018/palace")
    friends.add("band", tags=["Bands|No Doubt", "best"])
    friends.add("film", caption="Without Tom")
    friends.add("sign", "pizza", caption="no cats allowed")
    assert not wrong_answers(
        friends,
        {
            "land": "No Man's Land; no man's land; dawn no man's land",
            "palace": "Sans Souci; sans souci",
            "band": "no doubt; best",
            "film": "Without Tom",
        },
    )
    no_cats = friends.found("no cats")
    assert (no_cats[0], "t" in no_cats, "a" in no_cats) == ("sign", False, True)


@pytest.fixture
def shot(album):
    def add(stem, camera, lens, *settings, **more):
        names = (Base.FocalLength, Base.FNumber, Base.ExposureTime, Base.ISOSpeedRatings)
        exposure = {Base.LensModel: lens, **dict(zip(names, settings, strict=True))}
        album.add(stem, camera=camera, exposure=exposure, **more)

    add("n", "NIKON D300S", "18.0-70.0 mm f/3.5-4.5", 50, 4, 1 / 250, 3200, rating=5, label="Red")
    add("c", "Canon EOS 5D Mark II", "EF50mm f/1.4 USM", 50, 1.78, 30, 100, rating=4, size=(48, 64))
    add("i", "Apple iPhone 12", "Sigma 24mm", 4.2, 1.6, 1 / 60, 32, rating=-1, size=(48, 48))
    album.add("p", size=(120, 40), label="Green")
    return album


def test_ratings_labels_gear_exposure_and_shape_need_no_prefix(shot):
    assert not wrong_answers(
        shot,
        {
            "n": "5 stars; five-star photos; ★★★★★; 5 Sterne; 五星; more than 4 stars; red label"
            "; favourites; my favorite photos"
            "; labelled red; étiquette rouge; Nikon; d300s; taken with the Nikon D300S; 18-70mm"
            "; ISO 3200; iso3200; 1/250; 1/250s; f/4; iso:>=3200; 50mm without Canon; lens:18-70",
            "c": "4 stars; Canon; EOS 5D; 5D Mark II; f1.8; F/1,8; 30 sec; portrait orientation"
            "; is:portrait; Hochformat; shutter:>=1; vertical photos",
            "c n": "50mm; 50 mm; 4+ stars; at least four stars; 4 stars or more; 4-5 stars"
            "; focal:40..60",
            "i": "iPhone; iphone 12; Sigma; 4.2mm; is:square; square photos; rating:-1",
            "p": "unrated; no stars; is:panorama; panoramas; green label",
            "n p": "landscape orientation; is:landscape",
            "": "Mark; 3 stars; f/1.4; landscape; portrait; red; 12",
        },
    )


def test_gear_takes_no_word_from_a_keyword(shot):
    shot.add("fruit", tags=["apple", "Pets|Nikon"])
    assert shot.found("apple") == shot.found("Nikon") == ["fruit"]
    (part,) = shot.results("apple").parts
    assert (Sense.CAMERA, 1) in [(one.sense, one.photos) for one in part.alternatives]
    assert shot.found("Apple iPhone") == ["i"]


def test_the_best_come_by_their_stars_and_without_the_rejected(shot):
    assert shot.found("best photos") == shot.found("die besten Fotos") == ["n", "c", "p"]
    assert shot.found("best of Canon") == ["c"]


def test_possessives_and_ordinals_match_keywords_folders_and_captions(album):
    album.add("k", tags=["Events|Grandpa 80"])
    album.add("2019 Grandpas 80th/f")
    album.add("c", caption="At Grandpa’s 80th, with cake")
    album.add("other", caption="Grandpa's 70th")
    album.add("baby", tags=["Mia's 1st birthday"])
    assert not wrong_answers(
        album,
        {
            "c f k": "Grandpa's 80th; grandpas 80th; Grandpa 80; Grandpa's eightieth",
            "baby": "Mia's first birthday; Mias 1st birthday",
        },
    )


@pytest.mark.parametrize("detail", TEXT_FIELDS)
def test_each_text_is_found_by_its_field_and_by_bare_words(album, detail):
    album.add("a")
    album.add("b")
    assert album.found("regatta") == []
    album.library.details.set([album.ids["a"]], {detail: "The Kiel Regattas"})
    assert not wrong_answers(album, {"a": f"regatta; kiel regatta; {detail}:REGAT"})
    assert album.results("Kiel").parts[0].reading.detail == detail


def test_a_persons_name_does_not_find_all_the_photos_that_they_took(album):
    album.add("of", tags=["People|Jo Example"])
    album.add("by")
    album.library.details.set([album.ids["by"]], {"creator": "Jo Example", "copyright": "© Jo"})
    assert not wrong_answers(album, {"of": "Jo; Jo Example", "by": "creator:jo; without Jo"})


def test_the_best_have_one_photo_of_each_stack(album):
    album.add("a", rating=2)
    album.add("other", "dog", rating=1)
    shutil.copy(album.folder / "a.jpg", album.folder / "copy.jpg")
    (album.ids["copy"],) = add(album.library, album.folder / "copy.jpg")
    album.library.details.rate([album.ids["copy"]], 3)
    album.analyse()
    assert album.found("best") == ["copy", "other"]


def test_in_german_the_city_of_bergen_is_no_mountain(album):
    album.library.change_settings(language="de")
    album.add("city", at=BERGEN, tags=["Bergen"])
    album.add("peak", "mountain")
    album.analyse()
    (card,) = (one for one in finish(album.library.search.explore()) if one.name == "Bergen")
    assert album.found(card.query) == album.found("Bergen") == ["city"]
    assert album.found("Berge") == ["peak"]


def test_a_source_of_bare_words_is_one_class_in_one_list(shot, monkeypatch):
    class LongExposures(Spelled):
        def field(self, phrase):
            return ("shutter", ">=1") if phrase.folded == "slow shutter" else None

    monkeypatch.setattr(lookup, "SOURCES", (*lookup.SOURCES, LongExposures()))
    assert not wrong_answers(shot, {"c": "slow shutter 50mm", "n": "50mm without slow shutter"})
