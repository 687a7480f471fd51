import math
import random
import shutil

import pytest

from engine.common.on_screen import NO_SCREEN, OnScreen
from engine.common.progress import finish
from engine.library import Library
from engine.records.library import ListedKeyword, Tag
from tests.helpers import SUBJECTS, add, export, make_photo


@pytest.fixture
def photos(fake_model, library, folder):
    """Eight photos of each subject, and eight of a second dog."""
    groups = {name: (name, 0) for name in SUBJECTS} | {"other dog": ("dog", 1)}
    return {
        name: add(library, *(make_photo(folder / name / f"{n}.png", *look) for n in range(8)))
        for name, look in groups.items()
    }


def suggested(library, photo, **options):
    found = finish(library.suggestions.for_photos([photo], **options))[photo]
    assert all(math.isfinite(one.confidence) for one in found)
    return {one.keyword: one.confidence for one in found}


def test_confirmed_and_rejected_keywords_are_left_out(library, photos):
    dog, cat = photos["dog"][0], photos["cat"][0]
    assert next(iter(suggested(library, dog))) == "dog"
    library.tags.edit([dog], add=["Pets|Dog|Rex"])
    library.tags.edit([cat], reject=["KITTY"])
    assert not {"dog", "Pets|Dog", "Pets|Dog|Rex"} & set(suggested(library, dog, top=2000))
    assert "cat" not in suggested(library, cat, top=2000)


def test_the_users_own_word_wins(library, photos):
    library.keywords.create([ListedKeyword("Animals|Dog"), ListedKeyword("Katze", ("cat",))])
    everything = suggested(library, photos["dog"][0], top=2000)
    assert next(iter(everything)) == "Animals|Dog"
    assert not {"dog", "cat", "Animals"} & set(everything)
    assert next(iter(suggested(library, photos["cat"][0]))) == "Katze"


@pytest.mark.parametrize("name", ["Projekt 7", "Daisy"])
def test_a_private_keyword_is_learned_and_undo_unlearns_it(library, photos, name):
    edit = library.tags.edit(photos["dog"][:4], add=[name])
    assert name in suggested(library, photos["dog"][-1])
    assert not any(name in suggested(library, photos[other][0]) for other in SUBJECTS[1:])
    finish(library.history.set_undone(edit, True))
    assert name not in suggested(library, photos["dog"][-1])


def test_rejections_tell_two_dogs_apart(library, photos):
    library.tags.edit(photos["dog"][:4], add=["Rex"])
    library.tags.edit(photos["other dog"][:3], reject=["Rex"])
    assert "Rex" in suggested(library, photos["dog"][-1])
    assert "Rex" not in suggested(library, photos["other dog"][-1])
    finish(library.analysis.run(None))
    page = library.suggestions.review("Rex", [photos["dog"][-1]], 3)
    assert {photo for photo, _ in page} == set(photos["dog"][4:7])


def test_a_rejection_is_strong_and_a_missing_keyword_weak(library, photos):
    library.tags.edit(photos["car"][:4], add=["Holiday"])
    assert suggested(library, photos["car"][-1])["car"] > 0.9
    library.tags.edit(photos["car"][:4], reject=["car"])
    assert "car" not in suggested(library, photos["car"][-1])


def test_tagging_a_photo_does_not_sink_its_other_suggestions(library, photos):
    library.tags.edit(photos["dog"][:4], add=["Rex"])
    before = suggested(library, photos["dog"][-1])["Rex"]
    library.tags.edit(photos["dog"][-1:], add=["garden"])
    assert suggested(library, photos["dog"][-1])["Rex"] == pytest.approx(before, abs=0.1)


def test_settings_narrow_the_suggestions(library, photos):
    library.keywords.set_never_suggest("dog", True)
    assert "dog" not in suggested(library, photos["dog"][0], top=2000)
    library.keywords.create([ListedKeyword("beach")])
    library.change_settings(only_my_keywords=True)
    assert list(suggested(library, photos["beach"][0], top=5)) == ["beach"]
    library.change_settings(confidence=suggested(library, photos["cat"][0], top=1)["beach"] * 0.9)
    assert list(suggested(library, photos["cat"][0])) == ["beach"]


def test_the_explanation_names_tagged_photos_but_never_the_photo(library, photos):
    library.tags.edit(photos["dog"][:3] + photos["cat"][:3], add=["mine"])
    finish(library.analysis.run(None))
    explanation = library.suggestions.explain(photos["dog"][0])
    assert explanation.words[0][0] == "dog"
    assert {photo.id for photo, _ in explanation.photos[:2]} == set(photos["dog"][1:3])


def test_a_keywords_reasons_are_its_own_examples_that_look_like_the_photo(library, photos):
    library.tags.edit(photos["dog"][:2] + photos["beach"][:1], add=["dog"])
    library.tags.edit(photos["dog"][2:4], add=["Holiday"])
    finish(library.analysis.run(None))
    reasons = library.suggestions.reasons(photos["dog"][-1], "dog")
    assert {photo.id for photo in reasons.photos} == set(photos["dog"][:2])
    assert library.suggestions.reasons(photos["cat"][0], "cat").photos == ()


def test_words_and_private_keywords_are_found_where_the_subject_is(library, photos, folder, cli):
    library.tags.edit(photos["dog"][:4], add=["Rex"])
    (record,) = cli("suggest", folder / "dog" / "7.png", "--explain", "--json").records
    boxes = record["explanation"]["where"]
    assert set(boxes) == {one["keyword"] for one in record["suggestions"]}
    for keyword in ("dog", "Rex"):
        assert boxes[keyword] == pytest.approx([4 / 7, 1 / 7, 2 / 7, 2 / 7], abs=0.04)


def test_confirming_a_keyword_on_one_of_many_photos_does_not_teach_against_it(library, photos):
    library.tags.edit(photos["car"][:7], add=["2024"])
    library.tags.edit(photos["car"][:1], add=["car"])
    (found,) = finish(library.suggestions.for_photos(photos["car"][-1:])).values()
    assert {one.keyword: one.seen for one in found}["car"] > 0.9


def test_a_keyword_on_most_of_its_photos_is_learned_not_to_fit_the_others(library, photos):
    library.tags.edit(photos["dog"][:6], add=["Rex"])
    library.tags.edit(photos["other dog"][:3], add=["Bello"])
    assert "Bello" not in suggested(library, photos["dog"][-1])
    assert "Rex" not in suggested(library, photos["other dog"][-1])


def test_bulk_keywords_never_teach_and_keep_their_mark(library, photos, folder, tmp_path):
    finish(library.analysis.run(None))
    before = suggested(library, photos["dog"][-1], top=20)
    found = finish(library.suggestions.confident(photos["dog"][:5], 0.9))
    edit = library.tags.accept_in_bulk({word: one.photos for word, one in found.items()}, "Auto")
    assert suggested(library, photos["dog"][-1], top=20) == before
    assert "dog" not in suggested(library, photos["dog"][0])
    assert edit.photos == set(photos["dog"][:5])
    library.tags.edit(photos["dog"][:1], add=["mine"])
    export(library, folder)
    with Library(tmp_path / "another") as another:
        (photo,) = another.photos.get(add(another, folder / "dog" / "0.png"))
        assert (photo.tags["Auto|dog"], photo.tags["mine"]) == (Tag.AUTOMATIC, Tag.CONFIRMED)
    library.tags.remove_automatic(None)
    assert [keyword.path for keyword in library.keywords.all() if keyword.listed] == ["mine"]


def test_odd_tagged_photos_give_sensible_suggestions(library, photos, folder):
    burst = add(
        library, *(make_photo(folder / "burst" / f"{n}.png", "pizza", 2) for n in range(200))
    )
    library.tags.edit(burst, add=["Projekt 7"])
    library.tags.edit([photo for some in photos.values() for photo in some[:2]], add=["2024"])
    library.tags.edit(photos["dog"][:1], add=["Rex"])
    library.tags.edit(
        add(library, shutil.copy(folder / "dog" / "0.png", folder / "copy.png")), reject=["Rex"]
    )
    library.tags.edit(photos["cat"][:2], add=["Tom"])
    finish(library.analysis.run(None))
    (folder / "cat" / "0.png").unlink()
    shutil.rmtree(folder / "car")
    finish(library.files.rescan())
    words = suggested(library, photos["beach"][-1])
    assert "beach" in words
    assert not {"Projekt 7", "Rex", "Tom"} & set(words)
    assert len(suggested(library, photos["dog"][-1], top=2000)) > 1500


def test_analysis_puts_urgent_photos_first_and_resumes(library, photos):
    library.change_settings(cores=1)
    last = photos["other dog"][-1]
    task = library.analysis.run_unasked(OnScreen(lambda: [last]), slow=False)
    next(task), next(task)
    task.close()
    assert list(library.suggestions.so_far([last])) == [last]
    assert finish(library.analysis.run_unasked(NO_SCREEN, slow=False)) in (54, 55)
    assert finish(library.analysis.run(None)) == 56  # for the analysers that run last
    assert library.analysis.count_waiting() == 0


def test_counts_and_searches_kept_up_step_by_step_equal_what_review_finds(library, folder, photos):
    chance, words = random.Random(0), ["beach", "Rex", "Pets|cat", "Projekt 7"]
    everything = add(library, *(make_photo(folder / f"{n}.png", "car", n % 5) for n in range(250)))
    library.tags.edit(everything, add=["Wheels"])
    everything += [photo for some in photos.values() for photo in some]
    library.keywords.create(map(ListedKeyword, words))
    for step in range(12):
        photo, word = chance.choice(everything[-70:]), chance.choice(words)
        library.tags.edit([photo], **{chance.choice(["add", "add", "reject", "remove"]): [word]})
        if step == 6:
            everything += add(library, make_photo(folder / "new.png"))
        library.change_settings(confidence=(needed := 0.5 if step < 9 else 0.2))
        found = finish(library.suggestions.for_photos(everything))
        finish(library.suggestions.learn())
        counts = finish(library.suggestions.counts())
        if step % 4 == 0:
            finish(library.suggestions.counts(own=False))
        pizzas = {p for p in found if "pizza" in (one.keyword for one in found[p])}
        assert set(library.search.find("suggested:pizza").photos) == pizzas != set()
        for word in words:
            page = library.suggestions.review(word, [], len(everything))
            naive = {photo for photo, confidence in page if confidence >= needed}
            assert counts[word] == len(naive)
            searched = set(library.search.find(f'suggested:"{word}"').photos)
            with_kittens = naive | (searched & set(photos["cat"]))  # it includes descendants
            assert searched == (with_kittens if word == "Pets|cat" else naive)


def test_an_open_library_agrees_with_a_reopened_one_after_a_few_clicks(library, folder, photos):
    cars = add(library, *(make_photo(folder / f"{n}.png", "car", n % 5) for n in range(250)))
    library.tags.edit(cars, add=["Wheels"])
    library.tags.edit(photos["dog"][:3] + photos["cat"][:1], add=["Rex", "dog"])
    asked = [some[n] for some in photos.values() for n in (4, 7)]
    words = {"vocabulary": list(map(ListedKeyword, ["Rex", "dog", "Wheels", "Tom"])), "top": 4}
    finish(library.suggestions.for_photos(asked, **words))
    library.tags.edit([photos["other dog"][7], photos["dog"][7]], add=["garden"])
    library.tags.edit(photos["pizza"][:3], add=["Tom"])
    with Library(library.folder) as reopened:
        for photo in asked:
            ours, afresh = (suggested(one, photo, **words) for one in (library, reopened))
            assert ours == pytest.approx(afresh, abs=0.1)
