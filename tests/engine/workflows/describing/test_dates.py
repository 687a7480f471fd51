"""Setting and shifting dates."""

import pytest
from PIL import Image

from engine.common.errors import UsageError
from engine.common.progress import finish
from engine.library import Library
from engine.records.dates import Shift, typed_date
from engine.records.results import Order
from tests.helpers import add, export, make_photo


def taken_at(path, time, offset=None):
    exif = Image.Exif()
    exif.get_ifd(0x8769).update({0x9003: time} | ({0x9011: offset} if offset else {}))
    return make_photo(path, exif=exif)


@pytest.mark.parametrize(
    ("typed", "date"),
    [
        *((one, "2019-07-14T22:30:00") for one in ("2019:07:14 22:30:00", "14.7.2019, 22.30")),
        *((one, "2019-07-14T22:30:00") for one in ("July 14, 2019 10:30 pm", "2019-07-14t22:30")),
        *((one, "2019-07-14") for one in ("2019/7/14", "14/07/2019", "7/14/2019", "14 Jul 2019")),
        *((one, "2019-07") for one in ("2019-7", "07/2019", "july 2019")),
        ("2019-07-14 10:30:00.25+0200", "2019-07-14T10:30:00+02:00"),
        (" 1887 ", "1887"),
    ],
)
def test_a_date_as_people_type_it(typed, date):
    assert typed_date(typed) == date


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2019", "can swap"),
        ("1492", "between the years"),
        *((one, "not a date") for one in ("2019-02-30", "87", "2019 10:30", "2019-07-14 25:00")),
    ],
)
def test_a_wrong_date_is_refused_with_the_cause(typed, cause):
    with pytest.raises(UsageError, match=cause):
        typed_date(typed)


@pytest.mark.parametrize(
    ("date", "shift", "moved"),
    [
        ("2019-12-31T23:00:00+01:00", "+1h30m", "2020-01-01T00:30:00+01:00"),
        ("2020-02-29T10:00:00", "+1y", "2021-02-28T10:00:00"),
        ("2019-03-31T10:00:00Z", "-1mo 2d", "2019-02-26T10:00:00Z"),
        ("1987", "-2y", "1985"),
        ("1987", "-2d", "1987"),
        ("1987-06-01", "-2h", "1987-06-01"),
    ],
)
def test_a_shift(date, shift, moved):
    assert Shift.typed(shift).applied(date) == moved
    assert Shift.typed(str(Shift.typed(shift))) == Shift.typed(shift)


@pytest.mark.parametrize("date", ["1970", "2019", "2019-07-14", "2019-07-14T09:30:00+00:00"])
def test_a_date_that_resembles_the_cameras_still_replaces_it(cli, folder, tmp_path, date):
    photo = taken_at(folder / "a.jpg", "2019:07:14 10:30:00")
    (record,) = cli("edit", photo, "--date", date, "--json").records
    assert (record["date"], record["taken_from"]) == (date, "user")
    cli("export", photo)
    with Library(tmp_path / "other") as other:
        facts = other.photos.get(add(other, photo))[0].facts
    assert (facts.date, facts.taken) == (date, record["taken"])


def test_a_shift_keeps_the_zone_and_search_follows(cli, folder):
    photo, _ = (
        taken_at(folder / "a.jpg", "2019:12:31 23:30:00", "+01:00"),
        make_photo(folder / "b.jpg"),
    )
    outcome = cli("edit", folder, "--shift=+1h", "--json")
    assert [one["date"] for one in outcome.records] == ["2020-01-01T00:30:00+01:00", None]
    assert "1 photo without a date" in outcome.err
    assert cli("search", "--paths", "2020").out == f"{photo}\n"


def test_one_moment_in_two_cameras_gives_the_shift_and_the_zone(cli, folder):
    wrong = taken_at(folder / "a.jpg", "2019:07:14 03:00:10", "+02:00")
    taken_at(folder / "b.jpg", "2019:07:14 04:00:10", "+02:00")
    right = taken_at(folder / "phone.jpg", "2019:07:14 10:00:00", "+09:00")
    records = cli("edit", folder, "--same-moment", wrong, right, "--json").records
    assert [one["date"][11:] for one in records] == [f"{h}:00:00+09:00" for h in (10, 11, 10)]


def test_a_position_gives_the_time_its_zone_and_the_place_its_names(cli, library, folder):
    photo = taken_at(folder / "a.jpg", "2019:07:14 10:30:00")
    cli("edit", photo, "--gps=60.39,5.32")
    facts = library.photos.get(add(library, photo))[0].facts
    assert (facts.place.city, facts.instant % 86400) == ("Bergen", 8.5 * 3600)
    export(library, photo)
    assert ">Bergen</photoshop:City>" in photo.with_name("a.jpg.xmp").read_text()
    (record,) = cli("edit", photo, "--gps=", "--json").records
    export(library, photo)
    assert (record["gps"], record["place"]) == (None, None)
    assert not any(word in photo.with_name("a.jpg.xmp").read_text() for word in ("GPS", "Bergen"))


def test_the_timeline_and_the_suggestions_follow_a_new_date(fake_model, library, folder):
    for day, keyword in (("07:14", "Events|Regatta"), ("09:01", "Events|Fair"), ("11:11", "cake")):
        for minute in range(0, 50, 10):
            photo = taken_at(folder / f"{day[:2]}-{minute}.jpg", f"2019:{day} 10:{minute:02}:00")
            library.tags.edit(add(library, photo), add=[keyword])
    (lost,) = add(library, taken_at(folder / "lost.jpg", "2001:01:01 10:25:00"))

    def seen():
        found = finish(library.suggestions.for_photos(add(library, folder)))[lost]
        place = library.photos.everything(Order.DATE).photos.index(lost)
        return place, "Events|Regatta" in [one.keyword for one in found]

    assert seen() == (15, False)
    library.details.set_date([lost], "2019-07-14 10:25")
    assert seen() == (12, True)
