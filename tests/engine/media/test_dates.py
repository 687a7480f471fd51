"""The local time of capture, and where it came from."""

import os
import time
from datetime import UTC, datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL.PngImagePlugin import PngInfo, putchunk

from engine.media.dates import parse_date
from engine.media.name_dates import date_in_name
from engine.records.facts import DateSource
from tests.engine.media.reading import (
    BERGEN,
    NEW_YORK,
    TOKYO,
    add_iptc,
    date_of,
    exif,
    properties,
    write_takeout,
)
from tests.helpers import add, make_photo, write_sidecar, xmp

CAMERA, TAKEN = "2019:07:14 12:20:56", "2019-07-14T12:20:56"
INSTANT = int(datetime(2019, 7, 14, 10, 20, 56, tzinfo=UTC).timestamp())  # TAKEN in Bergen


@pytest.fixture
def in_denver():
    if not hasattr(time, "tzset"):
        pytest.skip("this system's time zone cannot be set for one process")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "MST7MDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


def test_each_source_gives_way_to_those_before_it(folder):
    def photo(rank):
        tags = {"DateTime": "2007:01:01 12:00:00"}
        if rank <= 1:
            tags["DateTimeOriginal"] = "2002:01:01 12:00:00"
        if rank <= 3:
            tags |= {"GPSDateStamp": "2004:01:01", "GPSTimeStamp": (11.0, 0.0, 0.0)}
        name = "IMG_20060101_120000.jpg" if rank <= 5 else "a.jpg"
        path = make_photo(folder / str(rank) / name, exif=exif(BERGEN, **tags))
        if rank <= 0:
            write_sidecar(path, extra=properties(exif_DateTimeOriginal="2001-01-01T12:00:00"))
        if rank <= 2:
            add_iptc(path, {55: "20030101", 60: "120000+0100"})
        if rank == 4:  # beside a date of the photo's own, it would be a correction
            write_takeout(path.with_name(f"{name}.json"), 1104577200)
        return path

    sources = ["sidecar", "exif", "iptc", "gps", "takeout", "name", "edited"]
    assert [date_of(photo(rank)) for rank in range(len(sources))] == [
        (f"{2001 + rank}-01-01T12:00:00", source) for rank, source in enumerate(sources)
    ]


@pytest.mark.parametrize(
    ("stated", "expected"),
    [
        ({"xmp_CreateDate": "2024-08-01T09:00:00"}, (TAKEN, "exif")),
        ({"xmp_ModifyDate": "2024-08-01T09:00:00"}, (TAKEN, "exif")),
        ({"exif_DateTimeOriginal": "2019-07-14T10:20:56Z"}, (TAKEN, "exif")),
        ({"exif_DateTimeOriginal": "2019-07-14T10:20:56.120+00:00"}, (TAKEN, "exif")),
        ({"photoshop_DateCreated": "2019-07-14"}, (TAKEN, "exif")),
        ({"photoshop_DateCreated": "2019-07-14T12:20+02:00"}, (TAKEN, "exif")),
        ({"exif_DateTimeOriginal": "0000-00-00T00:00:00"}, (TAKEN, "exif")),
        ({"exif_DateTimeOriginal": "2019-07-14T18:20:56"}, ("2019-07-14T18:20:56", "sidecar")),
        ({"exif_DateTimeOriginal": "2019:07:15 08:00:00.000"}, ("2019-07-15T08:00:00", "sidecar")),
        ({"photoshop_DateCreated": "1987-06"}, ("1987-06-01T00:00:00", "sidecar")),
        (
            {"exif_DateTimeOriginal": TAKEN, "photoshop_DateCreated": "1987-06-05T04:03:02"},
            ("1987-06-05T04:03:02", "sidecar"),
        ),
    ],
)
def test_a_sidecars_date_wins_only_as_a_correction(folder, stated, expected):
    photo = make_photo(folder / "a.jpg", exif=exif(DateTimeOriginal=CAMERA))
    write_sidecar(photo, extra=properties(**stated))
    assert date_of(photo) == expected


def test_the_files_time_dates_no_photo_and_a_sidecars_making_only_an_undated_one(folder):
    photo = make_photo(folder / "a.jpg")
    os.utime(photo, (INSTANT, INSTANT))
    assert date_of(photo) == (None, None)
    write_sidecar(photo, extra=properties(xmp_CreateDate="2024-08-01T09:00:00"))
    assert date_of(photo) == ("2024-08-01T09:00:00", "sidecar")


@pytest.mark.parametrize(
    "unset", ["0000:00:00 00:00:00", "    :  :     :  :  ", "", "1970:01:01 00:00:00", "2019:13:45"]
)
def test_a_camera_without_a_clock_leaves_the_date_to_the_name(folder, unset):
    photo = make_photo(folder / "IMG_20190714_122056.jpg", exif=exif(DateTimeOriginal=unset))
    assert date_of(photo) == (TAKEN, "name")


@pytest.mark.parametrize(
    "text",
    [
        CAMERA,
        "2019-07-14 12:20:56",
        "2019/07/14 12:20:56",
        "2019.07.14 12.20.56",
        "2019:07:14:12:20:56",
        "2019:07:14  12:20:56",
        "2019:7:14 12:20:56",
        "2019: 7:14 12:20:56\0",
    ],
)
def test_a_cameras_date_is_read_as_cameras_really_write_it(folder, text):
    photo = make_photo(folder / "a.jpg", exif=exif(DateTimeOriginal=text))
    assert date_of(photo) == (TAKEN, "exif")


@pytest.mark.parametrize(
    ("text", "taken"),
    [
        ("2019:07:14 24:20:56", "2019-07-14T00:20:56"),  # some Android apps count hours from 1
        ("2019:07:14 12:20:60", "2019-07-14T12:20:00"),
        ("2019:07:14 99:99:99", "2019-07-14T00:00:00"),
        ("2019:07:14   :  :  ", "2019-07-14T00:00:00"),
        ("2019:07:14 01:20:56 PM", "2019-07-14T13:20:56"),
    ],
)
def test_an_odd_time_does_not_cost_the_day(folder, text, taken):
    assert date_of(make_photo(folder / "a.jpg", exif=exif(DateTimeOriginal=text)))[0] == taken


@pytest.mark.parametrize("offset", ["+09:00", "+00:00", "Z", "   :  ", "+99:99"])
def test_a_cameras_time_is_local_whatever_its_offset(folder, in_denver, offset):
    tags = exif(NEW_YORK, DateTimeOriginal=CAMERA, OffsetTimeOriginal=offset)
    assert date_of(make_photo(folder / "a.jpg", exif=tags)) == (TAKEN, "exif")


@pytest.mark.parametrize(
    "text",
    [
        TAKEN,
        CAMERA,
        "Sun, 14 Jul 2019 12:20:56 +0200",
        "14 Jul 2019 18:20:56 GMT",
        "Sun 14 Jul 2019 12:20:56 PM CEST",
        "Sun Jul 14 12:20:56 2019",
    ],
)
def test_a_pngs_creation_time(folder, in_denver, text):
    info = PngInfo()
    info.add_text("Creation Time", text)
    assert date_of(make_photo(folder / "a.png", pnginfo=info)) == (TAKEN, "png")


def test_a_png_may_keep_its_metadata_after_its_pixels(folder):
    photo = make_photo(folder / "a.png")
    data = photo.read_bytes()
    with photo.open("wb") as file:
        file.write(data[:-12])
        putchunk(file, b"eXIf", exif(DateTimeOriginal=CAMERA)[6:])
        file.write(data[-12:])
    assert date_of(photo) == (TAKEN, "exif")


def test_a_scans_stated_date_beats_the_day_of_scanning(folder):
    inside = xmp(extra=properties(photoshop_DateCreated="1987", xmp_CreateDate=TAKEN)).encode()
    photo = make_photo(folder / "a.jpg", xmp=inside, exif=exif(DateTimeDigitized=CAMERA))
    assert date_of(photo) == ("1987-01-01T00:00:00", "xmp")
    photo = add_iptc(
        make_photo(folder / "b.jpg", exif=exif(DateTimeDigitized=CAMERA)), {55: "19870600"}
    )
    assert date_of(photo) == ("1987-06-01T00:00:00", "iptc")


@pytest.mark.parametrize(
    ("at", "taken"),
    [(BERGEN, TAKEN), (TOKYO, "2019-07-14T19:20:56"), (NEW_YORK, "2019-07-14T06:20:56")],
)
def test_utc_takes_the_zone_of_the_position(folder, in_denver, at, taken):
    write_takeout(folder / "a.jpg.json", INSTANT, at)
    assert date_of(make_photo(folder / "a.jpg"))[0] == taken


def test_utc_takes_the_zone_that_the_name_implies(folder, in_denver):
    write_takeout(folder / "IMG_20190714_155055.jpg.json", INSTANT)
    assert date_of(make_photo(folder / "IMG_20190714_155055.jpg"))[0] == "2019-07-14T15:50:56"


def test_utc_takes_the_zone_of_photos_around_then_else_the_systems(library, folder, in_denver):
    def taken():
        add(library, folder)
        return library.photos.get(add(library, folder / "a.jpg"))[0].facts.taken

    make_photo(folder / "a.jpg")
    write_takeout(folder / "a.jpg.json", INSTANT)
    make_photo(folder / "weeks ago.jpg", exif=exif(BERGEN, DateTimeOriginal="2019:06:20 12:00:00"))
    assert taken() == "2019-07-14T04:20:56"
    make_photo(folder / "next day.jpg", exif=exif(TOKYO, DateTimeOriginal="2019:07:15 12:00:00"))
    assert taken() == "2019-07-14T19:20:56"
    tags = exif(DateTimeOriginal="2019:07:14 16:00:00", OffsetTimeOriginal="+07:00")
    make_photo(folder / "same hour.jpg", exif=tags)
    assert taken() == "2019-07-14T17:20:56"


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("IMG-20190304-WA0007.jpg", "2019-03-04T00:00:00"),
        ("WhatsApp Image 2019-03-04 at 10.20.30 (1).jpeg", "2019-03-04T10:20:30"),
        ("WhatsApp Bild 2019-03-04 um 10.20.30_4f2c1ab9.jpg", "2019-03-04T10:20:30"),
        ("Screenshot_2019-03-04-10-20-30-123_com.android.chrome.png", "2019-03-04T10:20:30"),
        ("Screenshot_20190304-102030.png", "2019-03-04T10:20:30"),
        ("Screenshot 2019-03-04 102030.png", "2019-03-04T10:20:30"),
        ("Screenshot from 2019-03-04 10-20-30.png", "2019-03-04T10:20:30"),
        ("Screen Shot 2019-03-04 at 1.20.30\u202fPM.png", "2019-03-04T13:20:30"),
        ("Screen Shot 2019-03-04 at 12.20.30 AM.png", "2019-03-04T00:20:30"),
        ("Captura de pantalla 2019-03-04 a las 10.20.30.png", "2019-03-04T10:20:30"),
        ("截屏2019-03-04 下午1.20.30.png", "2019-03-04T13:20:30"),
        ("IMG_20190304_102030_HDR.jpg", "2019-03-04T10:20:30"),
        ("IMG20190304102030.jpg", "2019-03-04T10:20:30"),
        ("20190304_102030(0).jpg", "2019-03-04T10:20:30"),
        ("2019-03-04 10.20.30-1.jpg", "2019-03-04T10:20:30"),
        ("signal-2019-03-04-102030.jpg", "2019-03-04T10:20:30"),
        ("photo_12@04-03-2019_10-20-30.jpg", "2019-03-04T10:20:30"),
        ("DJI_20190304102030_0001_D.JPG", "2019-03-04T10:20:30"),
        ("WP_20190304_10_20_30_Pro.jpg", "2019-03-04T10:20:30"),
        ("WP_20190304_001.jpg", "2019-03-04T00:00:00"),
        ("2019_0304_102030_001.MOV", "2019-03-04T10:20:30"),
        ("PXL_20190304_172030123.MP.jpg", "2019-03-04T10:20:30"),
        ("20190304_172030000_iOS.heic", "2019-03-04T10:20:30"),
        ("FB_IMG_1551720030123.jpg", "2019-03-04T10:20:30"),
        ("Scan 24.12.1987.tif", "1987-12-24T00:00:00"),
        ("Scan 12-24-1987.tif", "1987-12-24T00:00:00"),
        ("Photo Mar 04 2019, 10 20 30.jpg", "2019-03-04T10:20:30"),
        ("4 March 1962 wedding.jpg", "1962-03-04T00:00:00"),
        ("1987-06 Italy 003.jpg", "1987-06-01T00:00:00"),
        ("1898-07-04 parade.jpg", "1898-07-04T00:00:00"),
    ],
)
def test_a_date_in_a_name(in_denver, name, taken):
    assert date_in_name(name).as_facts().taken == taken


@pytest.mark.parametrize(
    "name",
    [
        "IMG_2019.jpg",
        "DSC_20191399.jpg",
        "P1020304.JPG",
        "03-04-2019.jpg",
        "20990101_120000.jpg",
        "wallpaper 1920x1080.jpg",
        "COCO_val2014_000020190304.jpg",
        "20190304-5b1c-4d2e-9f3a-0123456789ab.jpg",
        "ab20190304cdef0123456789abcdef01.jpg",
        "20100304_1234567890123456_987654321_n.jpg",
        "2010030412_3f2a9c81d0.jpg",
    ],
)
def test_a_number_that_is_no_sure_date_gives_none(name):
    assert date_in_name(name) is None


@given(
    st.datetimes(datetime(1981, 1, 1), datetime(2024, 1, 1)),
    st.integers(-48, 56).map(lambda quarters: timezone(timedelta(minutes=15 * quarters))),
)
def test_a_written_date_is_read_back(local, zone):
    local = local.replace(microsecond=0)
    stated = local.replace(tzinfo=zone)
    for form in ("%Y-%m-%dT%H:%M:%S%z", "%Y:%m:%d %H:%M:%S%z", "%Y%m%dT%H%M%S%z"):
        facts = parse_date(stated.strftime(form), DateSource.XMP).as_facts()
        assert (facts.taken, facts.instant) == (local.isoformat(), stated.timestamp())
    assert date_in_name(f"IMG_{local:%Y%m%d_%H%M%S}.jpg").time == local


@given(st.text("0123456789:-+ TZ._apm", max_size=30) | st.text())
def test_any_text_gives_a_plausible_date_or_none(text):
    for date in (parse_date(text, DateSource.EXIF), date_in_name(f"{text}.jpg")):
        assert date is None or "1799" < date.as_facts().taken < "2201"
