"""Placing photos by a name, by another photo and by a track."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.common.errors import UsageError
from engine.geography.lookup import places_beginning, the_place
from engine.media.gpx import read_track
from engine.records.tracks import typed_zone
from tests.engine.media.reading import BERGEN, TOKYO, exif
from tests.helpers import make_photo

WALK = [("10:00", 60.0, 10.0), ("11:00", 60.1, 10.0), ("12:00", 60.2, 10.0)]  # in Norway, in UTC


def gpx(*segments, day="2019-07-14", zone="Z"):
    point = '<trkpt lat="{1}" lon="{2}"><ele>5</ele><time>{day}T{0}:00{zone}</time></trkpt>\n'
    parts = ("".join(point.format(*one, day=day, zone=zone) for one in some) for some in segments)
    inner = "".join(f"<trkseg>{part}</trkseg>" for part in parts)
    return f'<gpx xmlns="http://www.topografix.com/GPX/1/1"><trk>{inner}</trk></gpx>'


@pytest.fixture
def follow(cli, folder, tmp_path):
    def follow(text, time, *flags, day="2019:07:14", **tags):
        (tmp_path / "a.gpx").write_text(text)
        photo = make_photo(folder / "a.jpg", exif=exif(DateTimeOriginal=f"{day} {time}:00", **tags))
        return cli("edit", photo, "--json", "--track", tmp_path / "a.gpx", *flags)

    return follow


@pytest.mark.parametrize(
    ("text", "label"),
    [
        ("oslo", "Oslo, Norway"),
        ("Paris", "Paris, Île-de-France, France"),
        ("Paris, Texas", "Paris, Texas, United States"),
        ("portland  or", "Portland, Oregon, United States"),
        ("Cambridge (UK)", "Cambridge, England, United Kingdom"),
        ("München", "Munich, Bavaria, Germany"),
        ("Cracow", "Kraków, Lesser Poland, Poland"),
        ("st. moritz", "St. Moritz, Grisons, Switzerland"),
        ("Coney Island", "Coney Island, New York City, New York, United States"),
        ("Italien", "Italy"),
    ],
)
def test_a_name_means_the_one_place_that_stands_out(text, label):
    assert the_place(text).label == label
    assert the_place(label) == the_place(text)


def test_an_ambiguous_name_is_refused_with_choices_that_can_be_typed(cli, folder):
    outcome = cli("edit", make_photo(folder / "a.jpg"), "--place", "Springfield")
    choices = outcome.err.partition("Choose one of: ")[2].split("; ")[:-1]
    assert outcome.status == 2
    assert "Springfield, Illinois, United States" in choices
    assert [the_place(choice).label for choice in choices] == choices
    assert "no town" in cli("edit", folder, "--place", "Xyzzy").err


def test_choices_come_as_a_name_is_typed():
    assert places_beginning("Troms", 5)[1].label.startswith("Tromsø, ")


@settings(max_examples=25)
@given(st.text(max_size=12))
def test_any_text_gives_a_place_or_a_message(text):
    try:
        assert the_place(text).place.country
    except UsageError as error:
        assert "ambiguous" in str(error) or "has no town" in str(error)


def test_a_town_gives_its_position_and_a_country_only_its_name(cli, folder):
    photo = make_photo(folder / "a.jpg")

    def placed(name):
        (record,) = cli("edit", photo, "--json", "--place", name).records
        return record["gps"], record["place"] and [*record["place"].values()]

    bergen = (pytest.approx(BERGEN, abs=0.01), ["Bergen", "Vestland", "Norway"])
    assert placed("Bergen, Norway") == bergen
    assert placed("Norway") == bergen
    assert placed("Italy") == (None, [None, None, "Italy"])
    assert placed("") == (None, None)


def test_a_position_is_copied_from_another_photo(cli, folder):
    photo, source = make_photo(folder / "a.jpg"), make_photo(folder / "b.jpg", exif=exif(TOKYO))
    assert "has no position" in cli("edit", source, "--position-from", photo).err
    assert cli("edit", photo, "--json", "--position-from", source).records[0]["gps"] == [*TOKYO]


@pytest.mark.parametrize(
    ("flags", "tags", "latitude"),
    [
        ([], {}, 60.05),  # summer time in Norway
        ([], {"OffsetTimeOriginal": "+01:00"}, 60.15),
        (["--zone", "europe/london"], {}, 60.15),
        (["--zone", "+02:00"], {"OffsetTimeOriginal": "+01:00"}, 60.05),
        (["--zone", "-00:00", "--shift=-1h"], {}, 60.15),
        (["--shift=+30m"], {}, 60.1),
    ],
)
def test_a_track_places_a_photo_by_its_clocks_zone(follow, flags, tags, latitude):
    (record,) = follow(gpx(WALK), "12:30", *flags, **tags).records
    assert (record["gps"], record["place"]["country"]) == ([latitude, 10], "Norway")


@pytest.mark.parametrize(
    ("track", "time", "tags", "why"),
    [
        (gpx(WALK), "11:59", {}, "outside the track's times"),
        (gpx(WALK), "00:00", {"day": "2019:07:15"}, "outside the track's times"),
        (gpx(WALK[:1], WALK[1:]), "12:30", {}, "in a gap"),
        (gpx([WALK[0], ("19:00", 61, 10)]), "15:00", {}, "in a gap"),
        (gpx([("10:00", 30, -40), ("12:00", 30, -41)]), "11:00", {}, "--zone"),
        (
            gpx([("00:00", 60, 10), ("02:00", 60.2, 10)], day="2019-10-27"),
            "02:30",
            {"day": "2019:10:27"},
            "showed twice",
        ),
    ],
    ids=range(6),
)
def test_a_photo_that_the_track_cannot_place_is_left_alone(follow, track, time, tags, why):
    outcome = follow(track, time, **tags)
    assert (outcome.status, outcome.records[0]["gps"]) == (0, None)
    assert why in outcome.err


def test_a_photo_keeps_the_position_that_it_has(follow):
    assert follow(gpx(WALK), "12:30", at=BERGEN).records[0]["gps"] == [*BERGEN]


@pytest.mark.parametrize(
    ("track", "time", "at"),
    [
        (gpx(WALK[:1], [("11:00", 60.001, 10)]), "12:30", [60.0005, 10]),  # a rest
        (gpx(WALK[1:], WALK[:1]), "13:30", [60.15, 10]),
        (gpx(WALK, zone="+02:00"), "10:30", [60.05, 10]),
        (gpx(WALK, zone=""), "12:30", [60.05, 10]),
        (gpx(WALK).replace("trkpt", "rtept").replace("1/1", "1/0"), "12:30", [60.05, 10]),
        (gpx([("00:00", -16.8, 179.9), ("01:00", -16.8, -179.9)]), "12:45", [-16.8, -179.95]),
        # From Sweden into Finland, whose clocks are an hour ahead.
        (gpx([("08:00", 65.85, 23.1), ("10:00", 65.85, 25.1)]), "12:30", [65.85, 24.6]),
    ],
    ids=range(7),
)
def test_tracks_of_every_shape(follow, track, time, at):
    assert follow(track, time).records[0]["gps"] == pytest.approx(at)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lat,lon\n60,10\n", "not a GPX file"),
        ("", "not a GPX file"),
        ("<kml><Document/></kml>", "holds <kml>"),
        ("<gpx/>", "no points"),
        (gpx(WALK)[:150], "damaged"),
        (gpx(WALK).replace("time>", "name>"), "no times"),
        (gpx(WALK).replace("2019-07-14T11", "7/14/19 11"), "line 2"),
        (gpx(WALK).replace('lat="60.2"', 'lat="160.2"'), "line 3"),
        (
            '<!DOCTYPE gpx [<!ENTITY t SYSTEM "a.gpx">]>' + gpx([]).replace("<trk>", "<trk>&t;"),
            "no points",
        ),
    ],
    ids=range(9),
)
def test_a_bad_track_names_its_cause(tmp_path, text, cause):
    (tmp_path / "a.gpx").write_text(text)
    with pytest.raises(UsageError, match=cause):
        read_track([tmp_path / "a.gpx"])


def test_a_zone_as_people_type_it():
    assert [str(typed_zone(text)) for text in ("new york", "UTC+5:30", "-0800", "utc")] == [
        "America/New_York",
        "UTC+05:30",
        "UTC-08:00",
        "UTC",
    ]
    with pytest.raises(UsageError, match="not a time zone"):
        typed_zone("../etc")
