import numpy as np

from benchmarks.replay import replaying
from benchmarks.replay.archives import Archive
from engine.common.progress import finish
from engine.records.library import Kind, Tag
from engine.records.suggestions import Because
from tests.engine.workflows.kinds.conftest import BERGEN, MUNICH
from tests.helpers import SUBJECTS

TEL_AVIV = (32.08, 34.78)


def describe(album, paths, *keywords):
    photo_at = album.ids()
    album.library.tags.edit([photo_at[path] for path in paths], add=keywords)


def found_for(album, path, **options):
    photo = album.ids()[path]
    found = finish(album.library.suggestions.for_photos([photo], **options))[photo]
    return {one.keyword: one for one in found}


def two_walks(album):
    """All but the last photo of the second are described."""
    first = album.shoot("2023-03-04T10:00", 6, camera="Zenit E")
    second = album.shoot("2023-09-09T10:00", 7, camera="Pixel 8")
    describe(album, first, "film", "mine", "muddy")
    describe(album, second[:-1], "phone", "mine", "hazy")
    return second[-1]


def test_a_replayed_archive_beats_copying_the_previous_photo_and_is_calibrated(album):
    chance, paths, chosen = np.random.default_rng(0), [], []
    for day in range(1, 9):
        for hour in range(10, 15):
            subject, camera = chance.choice(SUBJECTS[:3]), chance.choice(["Zenit E", "Pixel 8"])
            paths += album.shoot(f"2023-0{day}-01T{hour}:00", 1, subject=subject, camera=camera)
            words = {
                subject,
                "film" if camera == "Zenit E" else "phone",
                f"walk{'abcdefgh'[day - 1]}",
            }
            chosen.append(frozenset(map(str, words)))
    photos = list(map(album.ids().get, paths))
    finish(album.library.analysis.run())
    archive = Archive(album.library, photos, chosen, [str(n // 5) for n in range(len(paths))])
    figures = replaying.figures(replaying.replay(archive, "time"))
    assert figures["F1"] > max(0.8, figures["Copying the last photo"] + 0.15)
    assert figures["Chosen, of those at 90%"] >= 0.9


def test_the_first_described_photo_teaches_the_next_but_no_photo_unlike_it(album):
    first, second = album.shoot("2023-03-04T10:00", 2, subject="beach", every=2)
    (unlike,) = album.shoot("2019-01-01T10:00", 1, subject="pizza")
    describe(album, [first], "mine", "muddy", "hazy")
    assert {"mine", "muddy", "hazy"} <= set(found_for(album, second))
    assert not any(one.own for one in found_for(album, unlike).values())


def test_who_tags_only_the_dog_gets_it_on_no_other_photo(album):
    dogs, others = [], []
    for month in range(1, 10):
        dogs += album.shoot(f"2023-0{month}-05T09:00", 1, subject="dog", camera="Pixel 8")
        others += album.shoot(f"2023-0{month}-05T09:05", 2, camera="Pixel 8")
    describe(album, dogs[:-1], "dog", "Rex", "good boy")
    assert album.getting("Rex") == album.getting("good boy") == {dogs[-1]}


def test_a_keyword_follows_the_outing_and_says_so(album):
    last = two_walks(album)
    found = found_for(album, last)
    assert {word for word in found if found[word].own} == {"phone", "mine", "hazy"}
    assert Because.TIME in found["hazy"].because
    assert found["mine"].because[0] is Because.HABIT
    reasons = album.library.suggestions.reasons(album.ids()[last], "mine")
    assert (reasons.grounds[0].having, reasons.grounds[0].of) == (12, 12)
    assert all("mine" in photo.keywords for photo in reasons.photos) and reasons.photos


def test_undated_photos_follow_their_folder(album):
    first, second = (album.shoot(None, 6, into=name) for name in ("Box 1", "Box 2"))
    describe(album, first[:-1], "scan", "faded", "slide")
    describe(album, second[:-1], "scan", "torn", "negative")
    found = found_for(album, first[-1])
    assert {word for word in found if found[word].own} == {"scan", "faded", "slide"}
    assert Because.FOLDER in found["faded"].because


def test_a_keyword_brings_its_usual_companions(album):
    photos = album.shoot("2023-03-04T10:00", 15, subject="beach")
    describe(album, photos[:-1], "mine", "hazy", "muddy")
    describe(album, photos[:9:3], "low tide", "seaweed")
    before = found_for(album, photos[-1], top=20)["seaweed"].confidence
    describe(album, photos[-1:], "low tide")
    assert found_for(album, photos[-1], top=20)["seaweed"].confidence > 1.5 * before


def test_a_rejection_nearby_outweighs_habit(album):
    last = two_walks(album)
    rejected, twin = album.shoot("2023-09-09T11:30", 2, subject="dog", camera="Pixel 8", every=1)
    album.tag("hazy", [rejected], Tag.REJECTED)
    assert "hazy" not in found_for(album, twin) and "hazy" in found_for(album, last)


def test_people_notes_and_albums_never_come_from_habit(album):
    photos = album.shoot("2023-03-04T10:00", 9)
    describe(album, photos[:-1], "mine", "hazy", "muddy", "People|Jo", "to print", "Albums|Best")
    album.library.keywords.set_kind("muddy", Kind.NOTE)
    found = found_for(album, photos[-1])
    assert {word for word in found if found[word].own} == {"mine", "hazy"}


def test_no_place_or_event_goes_against_a_photos_position_or_date(album):
    trip = album.shoot("2019-07-04T10:00", 10, BERGEN, subject="beach")
    (abroad,) = album.shoot("2019-07-04T10:45", 1, TEL_AVIV, subject="beach")
    (later,) = album.shoot("2020-01-04T10:00", 1, BERGEN, subject="beach")
    describe(album, trip[:-1], "Norway 2019", "Bergen", "mine")
    assert album.getting("Norway 2019", top=5) == {trip[-1]}
    assert album.getting("Bergen", top=5) == {trip[-1], later}
    assert "mine" in found_for(album, abroad)


def test_a_confidence_that_the_user_has_set_holds_for_habit_too(album):
    last = two_walks(album)
    album.library.change_settings(confidence=found_for(album, last)["hazy"].confidence + 0.001)
    assert "hazy" not in found_for(album, last)
    assert "hazy" in album.library.suggestions.less_likely(album.ids()[last])


def test_new_words_come_last_and_stay_out_of_accept_all_beside_a_vocabulary(album):
    (dog,) = album.shoot("2023-09-09T11:05", 1, MUNICH, subject="dog", camera="Pixel 8")
    assert all(one.routine for one in found_for(album, dog).values())
    two_walks(album)
    found = list(found_for(album, dog).values())
    owns = [one.own for one in found]
    assert owns == sorted(owns, reverse=True) == [one.routine for one in found]
    assert {"dog", "Munich"} <= {one.keyword for one in found if not one.own}


def test_same_tags_the_run_around_a_photo_but_for_those_left_out(album, cli):
    album.shoot("2023-03-01T10:00", 3, subject="pizza")
    run = album.shoot("2023-06-04T10:00", 12, subject="beach", every=1)
    album.shoot("2023-09-04T10:00", 3, subject="car")
    describe(album, run[4:6], "mine", "muddy", "hazy", "People|Jo")
    album.suggestions()
    others = [str(path) for path in run[:4] + run[6:]]
    assert [one["path"] for one in cli("same", run[5], "--dry-run", "--json").records] == others
    cli("same", run[5], "--except", run[0])
    records = cli("show", album.folder, "--json").records
    tagged = {one["path"] for one in records if set(one["keywords"]) == {"mine", "muddy", "hazy"}}
    assert tagged == set(others[1:])


def test_names_of_dogs_compete_and_a_stranger_gets_none(album):
    rex, bella, stranger = (album.shoot(None, 5, subject="dog", look=look) for look in range(3))
    describe(album, rex[:3], "Rex")
    describe(album, bella[:3], "Bella")
    assert (album.getting("Rex"), album.getting("Bella")) == (set(rex[3:]), set(bella[3:]))
    found = album.library.search.find("Rex").photos
    assert set(found) == {album.ids()[path] for path in rex}
    assert "dog" in found_for(album, stranger[0])
